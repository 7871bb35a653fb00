"""Copies whole databases: a backup of a live one, or a move from SQLite to PostgreSQL."""

import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import get_args

import sqlalchemy as sa

from bot.errors import StorageError
from bot.storage import scores, tables
from bot.storage.database import Connection, Database
from bot.storage.migrate import migrate

_ROWS_AT_ONCE = 5000


def snapshot(source: Path, target: Path) -> None:
    """A consistent copy of a SQLite file, whatever is being written to it meanwhile."""
    try:
        with closing(sqlite3.connect(source)) as connection:
            connection.execute("VACUUM INTO ?", [str(target)])
        with closing(sqlite3.connect(target)) as connection:
            if (verdict := connection.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
                raise StorageError(f"the copy is damaged: {verdict}")
    except sqlite3.Error as error:
        raise StorageError(str(error)) from error


async def copy(source: Database, target: Database) -> dict[str, int]:
    """Fill an unused database from one moment of another, all or nothing. Returns row counts."""
    await migrate(target)
    async with source.read(slow=True) as old, target.write(slow=True) as new:
        if await new.scalar(sa.select(sa.func.count()).select_from(tables.servers)):
            raise StorageError("it already has servers in it, and only an unused database is filled")
        await new.execute(tables.installation.delete())
        counts = {table.name: await _copy_table(table, old, new) for table in tables.metadata.sorted_tables}
        if new.dialect.name == "postgresql":
            for table in (tables.rounds, tables.finds):
                sequence = sa.func.pg_get_serial_sequence(table.name, "id")
                await new.execute(
                    sa.select(sa.func.setval(sequence, sa.func.coalesce(sa.func.max(table.c.id), 1)))
                )
        for guild_id in await old.scalars(sa.select(tables.servers.c.guild_id)):
            if await _leaderboards(old, guild_id) != await _leaderboards(new, guild_id):
                raise StorageError(
                    f"the leaderboards of server {guild_id} differ after copying, so nothing was kept"
                )
    return counts


async def _copy_table(table: sa.Table, old: Connection, new: Connection) -> int:
    count = 0
    async for rows in (await old.stream(table.select())).mappings().partitions(_ROWS_AT_ONCE):
        await new.execute(table.insert(), [dict(row) for row in rows])
        count += len(rows)
    return count


async def _leaderboards(connection: Connection, guild_id: int) -> list[list[scores.Entry]]:
    """By each measure from the players' totals, and by points from the days that shorter periods sum."""
    boards = [scores.lasting_values(guild_id, measure) for measure in get_args(scores.Measure)]
    boards.append(scores.period_values(guild_id, "points", date.min, date.max))
    return [await scores.ranked(connection, guild_id, values, range(1, 2**31)) for values in boards]
