"""Opens a match's lobby, and lets players join it, leave it and start it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.errors import InputError
from bot.game.formats.match.match import Card, Match, Stage
from bot.game.formats.match.table import MOST_PLAYERS, NEWCOMER, Seat, Table, side_for_newcomer
from bot.service.lookup import live_daily, locked_server
from bot.storage import boards, matches, seats, servers
from bot.storage.database import Connection, Database
from bot.translation import tr

MOST_RUNNING = 25  # in a server, lobbies included
MOST_LOBBIES_HOSTED = 3  # by a member
# A lobby is the answer to a command. Only if that is not noted within this time is it looked for, or posted.
_ANSWERED_WITHIN = timedelta(seconds=15)


class Player(NamedTuple):
    user_id: int
    name: str
    is_admin: bool = False


class PlaceTaken(InputError):
    def __init__(self, match_id: int) -> None:
        super().__init__(
            tr("A match is already on here. Join it, or start yours in another channel or thread.")
        )
        self.match_id = match_id


async def open_lobby(database: Database, wanted: Match, host: Player, now: datetime) -> Match:
    """Open a lobby with the place and rules of `wanted`, and seat its host. The caller posts its card."""
    async with database.write() as connection:
        server = await locked_server(connection, wanted.guild_id)
        running = await running_in(connection, server.guild_id)
        for each in running:
            if each.is_played_in(wanted.place_id) and not wanted.needs_thread:
                raise PlaceTaken(each.id)
        if not (server.matches or host.is_admin):
            raise InputError(
                tr("An admin has turned members' matches off here. You can still play `/practice`.")
            )
        if len(running) >= MOST_RUNNING:
            raise InputError(
                tr(
                    "{most_running} matches are on here, which is the limit. Join one, or wait.",
                    most_running=MOST_RUNNING,
                )
            )
        if await seats.lobbies_hosted(connection, server.guild_id, host.user_id) >= MOST_LOBBIES_HOSTED:
            raise InputError(
                tr(
                    "You have {most_lobbies_hosted} lobbies open, which is the limit. Start one first.",
                    most_lobbies_hosted=MOST_LOBBIES_HOSTED,
                )
            )
        lobby = await matches.add(connection, replace(wanted.in_lobby(now), post_at=now + _ANSWERED_WITHIN))
        await _seat(connection, lobby, Seat(host.user_id, host.name, is_host=True), now)
    return lobby


async def join(
    database: Database, guild_id: int, match_id: int, player: Player, now: datetime
) -> tuple[Match, Seat]:
    """Seat the player from the next round on, unless they have a seat already."""
    async with _changing(database, guild_id, match_id) as (connection, match, table):
        if seat := table.seat_of(player.user_id):
            return match, seat
        if len(table.seats) >= MOST_PLAYERS:
            raise InputError(
                tr("This match has {most_players} players, which is the limit.", most_players=MOST_PLAYERS)
            )
        side = side_for_newcomer(table.seats) if match.rules.teams and match.number else None
        seat = Seat(player.user_id, player.name, first_round=match.first_round_of_newcomer(), side=side)
        return match, await _seat(connection, match, seat, now)


async def leave(database: Database, guild_id: int, match_id: int, user_id: int, now: datetime) -> None:
    """Give up a seat in a lobby. A host hands on to the next who joined, or else the lobby closes."""
    async with _changing(database, guild_id, match_id) as (connection, match, table):
        if (seat := table.seat_of(user_id)) is None:
            raise InputError(tr("You aren't in this match."))
        if match.stage is not Stage.LOBBY:
            raise InputError(tr("This match has begun, so it counts whether you play on or not."))
        await seats.delete(connection, match_id, [user_id])
        others = [each for each in table.seats if each != seat]
        if seat.is_host and others:
            await seats.save(connection, match_id, [replace(others[0], is_host=True)])
        elif seat.is_host:
            await matches.save(connection, replace(match, due_at=now))


async def start(
    database: Database, guild_id: int, match_id: int, player: Player, lobby: Card, now: datetime
) -> None:
    """End the wait in a lobby. Only its host may, or an admin."""
    async with _changing(database, guild_id, match_id) as (connection, match, table):
        if match.stage is not Stage.LOBBY:
            raise InputError(tr("This match has begun already."))
        if not (
            player.is_admin or any(seat.is_host and seat.user_id == player.user_id for seat in table.seats)
        ):
            raise InputError(
                tr("Only an admin can start this match early. It starts by itself when the time is up.")
                if match.planned_for
                else tr("Only its host can start this match early. It starts by itself when the time is up.")
            )
        if not table.seats:
            raise InputError(tr("Nobody has joined yet."))
        await matches.save(connection, replace(match, due_at=now, post_at=None, card=lobby))


async def running_in(connection: Connection, guild_id: int) -> list[Match]:
    return [each for each in await matches.unfinished(connection, guild_id) if each.is_running]


async def is_puzzle_channel(connection: Connection, guild_id: int, place_id: int, now: datetime) -> bool:
    """Whether today's daily or tomorrow's is played there, so that a match needs a thread."""
    server, daily = await servers.get(connection, guild_id), await live_daily(connection, guild_id, now)
    board = await boards.get(connection, daily.id) if daily else None
    return place_id in (server and server.channel_id, board and board.channel_id)


@asynccontextmanager
async def _changing(
    database: Database, guild_id: int, match_id: int
) -> AsyncIterator[tuple[Connection, Match, Table]]:
    async with database.write() as connection:
        match = await matches.locked(connection, guild_id, match_id)
        if match is None or not match.is_running:
            raise InputError(tr("That match is over. Start another with `/match`."))
        yield connection, match, await seats.table(connection, match_id)
        await matches.raise_version(connection, match_id)


async def _seat(connection: Connection, match: Match, seat: Seat, now: datetime) -> Seat:
    skills = await seats.skills(connection, match.guild_id, [seat.user_id])
    seat = replace(seat, skill=skills.get(seat.user_id, NEWCOMER))
    await seats.add(connection, match, seat, now)
    return seat
