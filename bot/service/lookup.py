"""Finds the round that a player means, or says why there is none."""

from datetime import date, datetime

from bot.errors import InputError
from bot.game import calendar
from bot.game.rounds import Round
from bot.game.servers import Server
from bot.storage import rounds, servers
from bot.storage.database import Connection, Database
from bot.translation import date_text, spoken, tr
from bot.when.dates import parse_date


class NotSetUp(InputError):
    def __init__(self) -> None:
        super().__init__(
            tr(
                "There's no daily puzzle here yet. An admin can start one with `/setup`, and anyone "
                "can play a `/match`, or alone with `/practice`."
            )
        )


class NoLiveRound(InputError):
    def __init__(self, opens_at: datetime | None) -> None:
        super().__init__(
            tr("No puzzle is open right now.") if opens_at else tr("The daily puzzle is paused here.")
        )
        self.opens_at = opens_at


class RoundClosed(InputError):
    def __init__(self, message: str = "") -> None:
        super().__init__(message or tr("That puzzle has closed."))


class NoPractice(InputError):
    def __init__(self) -> None:
        super().__init__(tr("You have no practice puzzle open. Start one with `/practice`."))


class NoHints(InputError):
    def __init__(self) -> None:
        super().__init__(tr("A match has no hints or clues."))


async def server_of(connection: Connection, guild_id: int) -> Server:
    """The server's settings. Raises NotSetUp if it has no dailies."""
    if (server := await servers.get(connection, guild_id)) and server.has_dailies:
        return server
    raise NotSetUp


async def locked_server(connection: Connection, guild_id: int) -> Server:
    """Lock the server for a write, and return its settings. A new one takes the language spoken."""
    await servers.add(connection, Server(guild_id, language=spoken()))
    await servers.lock(connection, [guild_id])
    server = await servers.get(connection, guild_id)
    assert server
    return server


async def live_daily(connection: Connection, guild_id: int, now: datetime) -> Round | None:
    """The server's daily, if one is open."""
    latest = await rounds.latest(connection, guild_id)
    return latest if latest and now < latest.closes_at else None


async def daily(database: Database, guild_id: int, now: datetime) -> Round:
    """The server's open daily. Raises NotSetUp or NoLiveRound."""
    async with database.read() as connection:
        if round_ := await live_daily(connection, guild_id, now):
            return round_
        raise NoLiveRound(calendar.next_opening(await server_of(connection, guild_id), now))


async def practice(database: Database, user_id: int, now: datetime) -> Round:
    """The player's own open round. Raises NoPractice."""
    round_ = await database.ask(rounds.latest_solo, user_id)
    if round_ is None or round_.is_over(now):
        raise NoPractice
    return round_


async def named(connection: Connection, round_id: int, user_id: int, guild_id: int) -> Round:
    """The round that a button or a link names, open or not. Raises RoundClosed if it is gone or another's."""
    round_ = await rounds.get(connection, round_id)
    if round_ is None or not round_.admits(user_id, guild_id):
        raise RoundClosed
    return round_


def puzzle_day(server: Server, latest: Round | None, now: datetime) -> date:
    """What "today" means in a server: the open daily's date, or the date that one would have."""
    if latest and now < latest.closes_at:
        return latest.day
    day = calendar.local_date(server, now)
    begun = day if now >= calendar.post_moment(server, day) else day - calendar.DAY
    return max(begun, latest.day + calendar.DAY) if latest else begun


async def past_daily(database: Database, guild_id: int, typed_date: str | None, now: datetime) -> Round:
    """The server's closed daily of that date, or the latest one. Raises InputError if there is none."""
    async with database.read() as connection:
        server = await server_of(connection, guild_id)
        if typed_date:
            day = parse_date(typed_date, puzzle_day(server, await rounds.latest(connection, guild_id), now))
        elif days := await rounds.past_days(connection, guild_id, now, 1):
            day = days[0]
        else:
            raise InputError(tr("No puzzle has closed here yet. Come back when the first one has."))
        round_ = await rounds.latest(connection, guild_id, up_to=day)
    if round_ is None or round_.day != day:
        before_first = (" " + tr("`/archive` has some for the month before the first.")) * (round_ is None)
        raise InputError(
            tr("There was no puzzle here on {date}.", date=date_text(day, "yMMMMd")) + before_first
        )
    if now < round_.closes_at:
        raise InputError(tr("That puzzle is still open, so its answers are still secret."))
    return round_


async def past_days(database: Database, guild_id: int, now: datetime) -> tuple[date, list[date]]:
    """The server's puzzle day, and the days of its closed dailies, newest first, for up to a year."""
    async with database.read() as connection:
        today = puzzle_day(
            await server_of(connection, guild_id), await rounds.latest(connection, guild_id), now
        )
        return today, await rounds.past_days(connection, guild_id, now, 366)
