"""What the bot says about exporting and erasing data."""

import io
import json
import zipfile
from collections.abc import Sequence
from functools import partial
from typing import Any, Literal

import discord

from bot.chat.messages import policy, spreadsheets, text
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Attachment, Message
from bot.game.seasons import Season
from bot.service.scores.spreadsheets import AllTimeRow, SeasonRow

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


class SeasonDaysButton(Button, action="season-days", label="Every day, as CSV"):
    season: int | None = None  # by default the latest


def export(rows: Sequence[AllTimeRow], *, has_seasons: bool) -> Message:
    file = Attachment("leaderboard.csv", partial(spreadsheets.all_time, rows))
    buttons = [SeasonDaysButton().labeled("The season's days")] * has_seasons
    return Message(f"The all-time leaderboard, with {text.count(len(rows), 'player')}.", None, buttons, file)


def season_days(season: Season, rows: Sequence[SeasonRow]) -> Message:
    """Call it in a thread."""
    file = _zipped_if_large(f"season-{season.number}", "csv", spreadsheets.season_days(season, rows))
    players = text.count(len(rows), "player")
    return Message(
        f"**{text.plain(season.name)}**: {players}, with their share of each day's puzzle.",
        attachment=file,
    )


def ask_to_remove(user_id: int, name: str) -> Message:
    question = (
        f"Remove all of **{text.plain(name)}**'s scores in this server? "
        "Everyone behind them moves up a place, in past puzzles too, and their wins go to the runners-up."
    )
    return _confirmation(question, RemoveScoresButton(user_id))


def ask_to_reset() -> Message:
    question = (
        "Erase **everyone's** scores, streaks, ratings and badges here, and the hall of fame? "
        "`/scores export` saves the all-time table first."
    )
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
        f"the words you found, your scores, matches, teams and badges. I never keep your chat.\n{contact}",
        buttons=[
            *[AskToEraseButton("here").labeled("Erase in this server")] * here,
            AskToEraseButton("everywhere"),
            policy.button(host),
        ],
        attachment=_zipped_if_large("my-data", "json", json.dumps(records, ensure_ascii=False).encode()),
    )


def _zipped_if_large(stem: str, suffix: str, content: bytes) -> Attachment:
    def zipped() -> bytes:
        output = io.BytesIO()
        with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(f"{stem}.{suffix}", content)
        return output.getvalue()

    if len(content) > _MOST_BYTES_UNZIPPED:
        return Attachment(f"{stem}.zip", zipped)
    return Attachment(f"{stem}.{suffix}", lambda: content)


def ask_to_erase(where: Scope) -> Message:
    scope = "in this server" if where == "here" else "in every server, with your practice and your companion"
    return _confirmation(
        f"Erase your name, words, scores, rating, streaks and badges {scope}? "
        "Your web links stop working too. Your past places stay, under “A former player”.",
        EraseButton(where),
    )


def _confirmation(question: str, confirm: Button) -> Message:
    return Message(f"{question} This can't be undone.", buttons=[confirm, CancelButton()])
