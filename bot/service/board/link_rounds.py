"""Finds the rounds that a link to the web board leads to."""

import math
from dataclasses import dataclass
from datetime import datetime

from bot.errors import InputError
from bot.game import calendar
from bot.game.formats.match.match import Match, Stage
from bot.game.rounds import Round
from bot.service.board.links import Link
from bot.service.lookup import live_daily
from bot.storage import matches, rounds, seats, servers
from bot.storage.database import Connection, Database
from bot.translation import tr


class NoRound(InputError):
    """Says the same of a round that is gone and of one that is someone else's."""

    def __init__(self) -> None:
        super().__init__(tr("This link has no such puzzle to show."))


class NotBegun(InputError):
    def __init__(self, match: Match, now: datetime) -> None:
        seconds = max(1, math.ceil(((match.due_at or now) - now).total_seconds()))
        left = f"{seconds // 60}:{seconds % 60:02}"
        super().__init__(
            tr("You’re in! It starts in {left}, or sooner if its host presses Start in Discord.", left=left)
            if match.stage is Stage.LOBBY
            else tr("The letters come in {seconds}…", seconds=seconds)
        )


@dataclass(frozen=True)
class Neighbors:
    """The other rounds that a player can go to from one round, by id."""

    daily: int | None = None  # the open one
    daily_at: datetime | None = None  # when the next opens, if none is open
    previous: int | None = None  # the daily before this one
    practice: int | None = None  # the other round of their own that the player took up last


async def current(database: Database, link: Link, now: datetime) -> int:
    """The id of the latest round in the link's place, open or not. Raises NoRound or NotBegun."""
    async with database.read() as connection:
        if link.has_matches:
            return await _current_race(connection, link, now)
        if link.has_dailies:
            round_ = await rounds.latest(connection, link.guild_id)
        elif link.has_solo:
            round_ = await rounds.latest_solo(connection, link.user_id)
        else:
            round_ = await rounds.get(connection, link.scope_id)
    if round_ is None:
        raise NoRound
    return round_.id


async def _current_race(connection: Connection, link: Link, now: datetime) -> int:
    match = await matches.latest_joined(connection, link.guild_id, link.scope_id, link.user_id)
    if match is None or not await _is_race_of(connection, link, match.id):
        raise NoRound
    if (round_id := await matches.round_id(connection, match.id)) is None:
        raise NotBegun(match, now) if match.is_running else NoRound
    return round_id


async def _is_race_of(connection: Connection, link: Link, match_id: int) -> bool:
    """Whether the link's player has joined that match, in the link's channel, and it is played in private."""
    match, table = await matches.get(connection, match_id), await seats.table(connection, match_id)
    is_here = match is not None and match.channel_id == link.scope_id and not match.rules.traits.takes_typed
    return is_here and table.seat_of(link.user_id) is not None


async def named(database: Database, link: Link, round_id: int) -> Round:
    """Raises NoRound unless the round is in the link's place."""
    async with database.read() as connection:
        round_ = await rounds.get(connection, round_id)
        if round_ is None or not link.opens(round_):
            raise NoRound
        if round_.match_id and not await _is_race_of(connection, link, round_.match_id):
            raise NoRound
    return round_


async def neighbors(connection: Connection, link: Link, round_: Round, now: datetime) -> Neighbors:
    daily = daily_at = previous = practice = None
    if link.has_dailies:
        daily = await live_daily(connection, link.guild_id, now)
        if daily is None and (server := await servers.get(connection, link.guild_id)):
            daily_at = calendar.next_opening(server, now)
        if round_.format.is_scheduled:
            previous = await rounds.latest(connection, link.guild_id, up_to=round_.day - calendar.DAY)
    if link.has_solo:
        still_open = await rounds.open_solo(connection, link.user_id, now, 2, with_archived=False)
        practice = next((each for each in still_open if each.id != round_.id), None)

    def id_if_open(other: Round | None) -> int | None:
        return other.id if other and other.id != round_.id and not other.is_over(now) else None

    return Neighbors(id_if_open(daily), daily_at, previous.id if previous else None, id_if_open(practice))
