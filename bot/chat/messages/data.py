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
from bot.translation import listed, mark, tr, trn

Scope = Literal["here", "everywhere"]

_MOST_BYTES_UNZIPPED = 8_000_000  # Discord refuses a file of over 10 MB


class RemoveScoresButton(
    Button, action="remove-scores", label=mark("Remove"), style=discord.ButtonStyle.danger
):
    user_id: int | None = None  # None for everyone


class AskToEraseButton(Button, action="ask-erase", label=mark("Erase everywhere")):
    where: Scope


class EraseButton(Button, action="erase", label=mark("Erase"), style=discord.ButtonStyle.danger):
    where: Scope


class CancelButton(Button, action="cancel", label=mark("Cancel")):
    pass


class SeasonDaysButton(Button, action="season-days", label=mark("Every day, as CSV")):
    season: int | None = None  # by default the latest


def export(rows: Sequence[AllTimeRow], *, has_seasons: bool) -> Message:
    file = Attachment("leaderboard.csv", partial(spreadsheets.all_time, rows))
    buttons = [SeasonDaysButton().labeled(tr("The season's days"))] * has_seasons
    return Message(
        trn(
            "The all-time leaderboard, with {count} player.",
            "The all-time leaderboard, with {count} players.",
            len(rows),
        ),
        None,
        buttons,
        file,
    )


def season_days(season: Season, rows: Sequence[SeasonRow]) -> Message:
    """Call it in a thread."""
    file = _zipped_if_large(f"season-{season.number}", "csv", spreadsheets.season_days(season, rows))
    players = text.player_count(len(rows))
    return Message(
        tr(
            "**{name}**: {players}, with their share of each day's puzzle.",
            name=text.plain(season.name),
            players=players,
        ),
        attachment=file,
    )


def ask_to_remove(user_id: int, name: str) -> Message:
    question = tr(
        "Remove all of **{name}**'s scores in this server? Everyone behind them moves up a place, in past "
        "puzzles too, and their wins go to the runners-up.",
        name=text.plain(name),
    )
    return _confirmation(question, RemoveScoresButton(user_id))


def ask_to_reset() -> Message:
    question = tr(
        "Erase **everyone's** scores, streaks, ratings and badges here, and the hall of fame? `/scores "
        "export` saves the all-time table first."
    )
    return _confirmation(question, RemoveScoresButton().labeled(tr("Reset the leaderboard")))


def removed(players: int) -> Message:
    return Message(
        trn("Removed the scores of {count} player.", "Removed the scores of {count} players.", players)
        if players
        else tr("There were no scores to remove.")
    )


def my_data(records: list[dict[str, Any]], guild_id: int | None, host: policy.Host) -> Message:
    contact = f"-# {policy.contact_line(host)}"
    if not records:
        return Message(tr("I keep nothing about you.") + f"\n{contact}", buttons=[policy.button(host)])
    guild_ids = [record["guild_id"] for record in records if record["guild_id"]]
    here, sources = (
        str(guild_id) in guild_ids,
        [trn("{count} server", "{count} servers", len(guild_ids))] * bool(guild_ids),
    )
    sources += [tr("your play outside the dailies")] * (len(records) > len(guild_ids))
    kept_from = listed(sources)
    return Message(
        tr(
            "This is all I keep about you, from {kept_from}: your id, your name, the words you found, your "
            "scores, matches, teams and badges. I never keep your chat.",
            kept_from=kept_from,
        )
        + f"\n{contact}",
        buttons=[
            *[AskToEraseButton("here").labeled(tr("Erase in this server"))] * here,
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
    question = (
        tr("Erase your name, words, scores, rating, streaks and badges in this server?")
        if where == "here"
        else tr(
            "Erase your name, words, scores, rating, streaks and badges in every server, with your practice "
            "and your companion?"
        )
    )
    effects = tr("Your web links stop working too. Your past places stay, under “A former player”.")
    return _confirmation(f"{question} {effects}", EraseButton(where))


def _confirmation(question: str, confirm: Button) -> Message:
    return Message(f"{question} " + tr("This can't be undone."), buttons=[confirm, CancelButton()])
