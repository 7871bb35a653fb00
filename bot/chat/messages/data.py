"""What the bot says about exporting and erasing data."""

import csv
import io
import json
import zipfile
from collections.abc import Sequence
from functools import partial
from typing import Any, Literal

import discord

from bot.chat.messages import policy, text
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Attachment, Message
from bot.storage.scores import Player

Scope = Literal["here", "everywhere"]

_MOST_BYTES_UNZIPPED = 8_000_000  # Discord refuses a file of over 10 MB


class RemoveScoresButton(Button, action="remove-scores", label="Remove", style=discord.ButtonStyle.danger):
    user_id: int | None = None  # None for everyone


class AskToEraseButton(Button, action="ask-erase", label="Erase everywhere"):
    where: Scope


class EraseButton(Button, action="erase", label="Erase", style=discord.ButtonStyle.danger):
    where: Scope


class CancelButton(Button, action="cancel", label="Cancel"):
    pass


def export(players: Sequence[tuple[int, Player]]) -> Message:
    file = Attachment("leaderboard.csv", partial(spreadsheet, players))
    return Message(f"The all-time leaderboard, with {text.count(len(players), 'player')}.", attachment=file)


def ask_to_remove(user_id: int, name: str) -> Message:
    question = (
        f"Remove all of **{text.plain(name)}**'s scores in this server? "
        "Everyone behind them moves up a place, in past puzzles too, and their wins go to the runners-up."
    )
    return _confirmation(question, RemoveScoresButton(user_id))


def ask_to_reset() -> Message:
    question = "Erase **everyone's** scores and streaks in this server? `/scores export` keeps a copy."
    return _confirmation(question, RemoveScoresButton().labeled("Reset the leaderboard"))


def removed(players: int) -> Message:
    return Message(
        f"Removed the scores of {text.count(players, 'player')}."
        if players
        else "There were no scores to remove."
    )


def my_data(records: list[dict[str, Any]], guild_id: int | None, host: policy.Host) -> Message:
    contact = f"-# {policy.contact_line(host)}"
    if not records:
        return Message(f"I keep nothing about you.\n{contact}", buttons=[policy.button(host)])
    guild_ids = [record["guild_id"] for record in records if record["guild_id"]]
    here, sources = str(guild_id) in guild_ids, [text.count(len(guild_ids), "server")] * bool(guild_ids)
    sources += ["your play outside the dailies"] * (len(records) > len(guild_ids))
    return Message(
        f"This is all I keep about you, from {' and '.join(sources)}: your id, your name, "
        f"the words you found and your scores. I never keep your chat.\n{contact}",
        buttons=[
            *[AskToEraseButton("here").labeled("Erase in this server")] * here,
            AskToEraseButton("everywhere"),
            policy.button(host),
        ],
        attachment=_zipped_if_large("my-data", json.dumps(records, ensure_ascii=False).encode()),
    )


def _zipped_if_large(stem: str, as_json: bytes) -> Attachment:
    def zipped() -> bytes:
        output = io.BytesIO()
        with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(f"{stem}.json", as_json)
        return output.getvalue()

    if len(as_json) > _MOST_BYTES_UNZIPPED:
        return Attachment(f"{stem}.zip", zipped)
    return Attachment(f"{stem}.json", lambda: as_json)


def ask_to_erase(where: Scope) -> Message:
    scope = "in this server" if where == "here" else "in every server, with your practice and your companion"
    return _confirmation(
        f"Erase your name, words, scores and streaks {scope}? Your web links stop working too.",
        EraseButton(where),
    )


def _confirmation(question: str, confirm: Button) -> Message:
    return Message(f"{question} This can't be undone.", buttons=[confirm, CancelButton()])


def spreadsheet(players: Sequence[tuple[int, Player]]) -> bytes:
    """Players by all-time points, as CSV that a spreadsheet opens without running or rounding anything."""
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(["place", "name", "user_id", "points", "words", "pangrams", "streak", "best_streak"])
    for place, player in players:
        name = f"'{player.name}" if player.name.lstrip().startswith(tuple("=+-@＝＋－＠")) else player.name
        counts = player.points, player.words, player.pangrams, player.streak, player.best_streak
        writer.writerow([place or "", name, f"'{player.user_id}", *counts])
    return output.getvalue().encode("utf-8-sig")
