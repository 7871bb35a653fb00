"""Sets players' reminders, and says which to send.

A reminder is marked as sent before anyone sends it. So a crash may lose one, but never doubles one.
"""

from dataclasses import replace
from datetime import datetime, time, timedelta
from typing import NamedTuple

from bot.errors import InputError
from bot.game import calendar
from bot.game.ranks import Progress
from bot.game.reminders import Reminder, next_moment
from bot.game.rounds import Round
from bot.game.servers import Server
from bot.service.lookup import live_daily, server_of
from bot.storage import assists, boards, finds, reminders, scores, servers
from bot.storage.boards import Board
from bot.storage.database import Connection, Database
from bot.translation import tr

_WAIT_FOR_BOARD = timedelta(minutes=1)


class Owed(NamedTuple):
    reminder: Reminder
    daily: Round
    board: Board
    streak: int  # that the player would lose


async def set_reminder(
    database: Database, guild_id: int, user_id: int, at: time | None, zone: str | None, now: datetime
) -> Reminder:
    """Set or change it. Without a zone it has the player's last, or else the server's. Raises InputError."""
    async with database.write() as connection:
        await servers.lock(connection, [guild_id])
        server, own = await server_of(connection, guild_id), await reminders.of_player(connection, user_id)
        earlier = own.get(guild_id)
        if (at := at or (earlier.at if earlier else None)) is None:
            raise InputError(tr("At what time? Add one, such as `time:8pm`."))
        zone = zone or (earlier or next(iter(own.values()), server)).zone
        last_day = earlier.last_day if earlier else None
        reminder = Reminder(guild_id, user_id, at, zone, next_moment(at, zone, now), last_day)
        await reminders.save(connection, reminder)
    return reminder


async def stop(database: Database, guild_id: int, user_id: int) -> bool:
    """Stop the player's reminder in one server or, with 0, in all. Tells whether they had any."""
    async with database.write() as connection:
        return bool(await reminders.delete(connection, user_id, guild_id))


async def claim(database: Database, guild_id: int, user_id: int, now: datetime) -> Owed | None:
    """Move a reminder on to its next time, and return what to send now, if anything."""
    async with database.write() as connection:
        await servers.lock(connection, [guild_id])
        reminder = (await reminders.of_player(connection, user_id)).get(guild_id)
        server = await servers.get(connection, guild_id)
        if reminder is None or server is None:
            return None
        is_due, owed = reminder.due_at <= now and reminder.is_on_time(now), None
        daily = await live_daily(connection, guild_id, now) if is_due and not server.left_at else None
        board = await boards.get(connection, daily.id) if daily else None
        if daily and board and board.posted:
            owed = await _owed(connection, reminder, daily, board)
        elif is_due and (daily or _is_about_to_open(server, now)):
            await reminders.update(connection, replace(reminder, due_at=now + _WAIT_FOR_BOARD))
            return None
        if owed and owed.reminder.has_lapsed:
            await reminders.delete(connection, user_id, guild_id)
        else:
            await reminders.update(connection, (owed.reminder if owed else reminder).moved_on(now))
    return owed


def _is_about_to_open(server: Server, now: datetime) -> bool:
    return (opening := calendar.next_opening(server, now)) is not None and opening <= now


async def _owed(connection: Connection, reminder: Reminder, daily: Round, board: Board) -> Owed | None:
    last_played = await scores.last_day_played(connection, reminder.guild_id, reminder.user_id)
    if daily.day in (last_played, reminder.last_day) or not await _can_score(
        connection, daily, reminder.user_id
    ):
        return None
    player = await scores.player(connection, reminder.guild_id, reminder.user_id)
    streak = player.streak if player and player.last_round == daily.number - 1 else 0
    return Owed(reminder.sent_for(daily.day, last_played), daily, board, streak)


async def _can_score(connection: Connection, daily: Round, user_id: int) -> bool:
    """Not once Show all has ended the player's scoring, or their hive has found every word."""
    found = await finds.of_teams(connection, {(daily.id, daily.team_of(user_id))})
    return bool(Progress.of(daily.puzzle, found).left) and not await assists.has(
        connection, daily.id, user_id
    )
