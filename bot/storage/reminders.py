"""Queries on reminders."""

from datetime import datetime, timedelta

import sqlalchemy as sa

from bot.game.reminders import Reminder
from bot.storage.database import Connection, put
from bot.storage.servers import Shards, on_shards
from bot.storage.tables import reminders

_MISDATED = timedelta(days=2)  # only a clock that was wrong puts one so far ahead
_AT_ONCE = 200
_DUE = (
    sa.select(*reminders.c["guild_id", "user_id"])
    .where((reminders.c.due_at <= sa.bindparam("now")) | (reminders.c.due_at > sa.bindparam("far")))
    .where(on_shards(reminders.c.guild_id))
    .order_by(reminders.c.due_at)
    .limit(_AT_ONCE)
)


async def due(connection: Connection, shards: Shards, now: datetime) -> list[tuple[int, int]]:
    """The server and the player of some reminders that need attention."""
    rows = await connection.execute(_DUE, shards.values | {"now": now, "far": now + _MISDATED})
    return [(guild_id, user_id) for guild_id, user_id in rows]


async def of_player(connection: Connection, user_id: int) -> dict[int, Reminder]:
    """By server id."""
    rows = await connection.execute(reminders.select().filter_by(user_id=user_id))
    return {row.guild_id: Reminder(**row._asdict()) for row in rows}


async def save(connection: Connection, reminder: Reminder) -> None:
    await put(connection, reminders, vars(reminder), replacing=True)


async def update(connection: Connection, reminder: Reminder) -> None:
    """Like `save`, but one that has been deleted meanwhile stays so."""
    own = reminders.update().filter_by(guild_id=reminder.guild_id, user_id=reminder.user_id)
    await connection.execute(
        own.values(due_at=reminder.due_at, last_day=reminder.last_day, unheeded=reminder.unheeded)
    )


async def delete(connection: Connection, user_id: int, guild_id: int = 0) -> int:
    """Delete the player's reminder in one server or, with 0, in all. Returns how many went."""
    theirs = reminders.delete().filter_by(user_id=user_id)
    return (await connection.execute(theirs.filter_by(guild_id=guild_id) if guild_id else theirs)).rowcount
