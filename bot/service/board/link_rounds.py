"""Finds the rounds that a link to the web board leads to."""

from dataclasses import dataclass
from datetime import datetime

from bot.errors import InputError
from bot.game import calendar
from bot.game.rounds import Round
from bot.service.board.links import Link
from bot.service.lookup import live_daily
from bot.storage import rounds, servers
from bot.storage.database import Connection, Database


class NoRound(InputError):
    """Says the same of a round that is gone and of one that is someone else's."""

    def __init__(self) -> None:
        super().__init__("This link has no such puzzle to show.")


@dataclass(frozen=True)
class Neighbors:
    """The other rounds that a player can go to from one round, by id."""

    daily: int | None = None  # the open one
    daily_at: datetime | None = None  # when the next opens, if none is open
    previous: int | None = None  # the daily before this one
    practice: int | None = None  # the other round of their own that the player took up last


async def current(database: Database, link: Link) -> int:
    """The id of the latest round in the link's place, open or not. Raises NoRound."""
    async with database.read() as connection:
        if link.has_dailies:
            round_ = await rounds.latest(connection, link.guild_id)
        elif link.has_solo:
            round_ = await rounds.latest_solo(connection, link.user_id)
        else:
            round_ = await rounds.get(connection, link.round_id)
    if round_ is None:
        raise NoRound
    return round_.id


async def named(database: Database, link: Link, round_id: int) -> Round:
    """Raises NoRound unless the round is in the link's place."""
    round_ = await database.ask(rounds.get, round_id)
    if round_ is None or not link.opens(round_):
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
        still_open = await rounds.open_solo(connection, link.user_id, now)
        practice = next((each for each in still_open if each.id != round_.id), None)

    def id_if_open(other: Round | None) -> int | None:
        return other.id if other and other.id != round_.id and not other.is_over(now) else None

    return Neighbors(id_if_open(daily), daily_at, previous.id if previous else None, id_if_open(practice))
