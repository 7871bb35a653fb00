"""Finds the round that a player means, or says why there is none."""

from datetime import datetime

from bot.errors import InputError
from bot.game import calendar
from bot.game.rounds import Round
from bot.game.servers import Server
from bot.storage import rounds, servers
from bot.storage.database import Connection, Database


class NotSetUp(InputError):
    def __init__(self) -> None:
        super().__init__(
            "There's no daily puzzle here yet. An admin can start one with `/setup`, "
            "and anyone can play alone with `/practice`."
        )


class NoLiveRound(InputError):
    def __init__(self, opens_at: datetime | None) -> None:
        super().__init__("No puzzle is open right now." if opens_at else "The daily puzzle is paused here.")
        self.opens_at = opens_at


class RoundClosed(InputError):
    def __init__(self, message: str = "That puzzle has closed.") -> None:
        super().__init__(message)


class NoPractice(InputError):
    def __init__(self) -> None:
        super().__init__("You have no practice puzzle open. Start one with `/practice`.")


def is_over(round_: Round, now: datetime) -> bool:
    """Whether the round takes no more guesses, even if it is not wound up yet."""
    return round_.closed or now >= round_.closes_at


async def server_of(connection: Connection, guild_id: int) -> Server:
    """The server's settings. Raises NotSetUp if it has none."""
    if server := await servers.get(connection, guild_id):
        return server
    raise NotSetUp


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
    async with database.read() as connection:
        round_ = await rounds.latest_solo(connection, user_id)
    if round_ is None or is_over(round_, now):
        raise NoPractice
    return round_


async def named(connection: Connection, round_id: int, user_id: int, guild_id: int) -> Round:
    """The round that a button or a link names, open or not. Raises RoundClosed if it is gone or another's."""
    round_ = await rounds.get(connection, round_id)
    if round_ is None or not round_.admits(user_id, guild_id):
        raise RoundClosed
    return round_
