"""Queries on the messages that are still to be removed from their channels."""

from collections.abc import Collection
from datetime import datetime
from functools import cache
from typing import NamedTuple

import sqlalchemy as sa

from bot.storage.database import Connection, upsert
from bot.storage.tables import removals


class Removal(NamedTuple):
    message_id: int
    guild_id: int
    channel_id: int
    due_at: datetime


async def enqueue(connection: Connection, new: Collection[Removal]) -> None:
    await connection.execute(_add_once(connection.dialect.name), [removal._asdict() for removal in new])


@cache
def _add_once(dialect: str) -> sa.Insert:
    return upsert(dialect, removals).on_conflict_do_nothing()
