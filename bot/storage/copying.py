"""Copies every row of one database into another. It asks the databases which tables they have."""

from collections.abc import AsyncIterator, Sequence
from typing import Any

import sqlalchemy as sa

from bot.errors import StorageError
from bot.storage import serials
from bot.storage.database import Connection, Database
from bot.storage.migrate import migrate, read_revision, revisions

_ROWS_AT_ONCE = 5000
_ALEMBIC = "alembic_version"
_MADE_BY_MIGRATIONS = "installation"  # the one table with a row in an unused database


async def copy(source: Database, target: Database) -> dict[str, int]:
    """Fill an unused database from one moment of another, all or nothing. Returns each table's row count.

    The target is given the source's revision, and the copy is read back and compared before it is kept.
    """
    async with target.read(slow=True) as new:
        await _check_unused(new, await new.run_sync(_tables))  # an older bot may be using it
    async with source.read(slow=True) as old:
        await migrate(target, to=await old.run_sync(read_revision) or revisions()[-1], keep_copy=False)
        async with target.write(slow=True) as new:
            originals, tables = await old.run_sync(_tables), await new.run_sync(_tables)
            await _check_unused(new, tables)
            await new.execute(tables[_MADE_BY_MIGRATIONS].delete())
            try:
                await _copy_rows(old, originals, new, tables)
            except (sa.exc.IntegrityError, sa.exc.DataError) as error:
                reason = str(error.orig).splitlines()[0]
                raise StorageError(f"it refused a row ({reason}), so nothing was kept") from error
            counts = {}
            for name, table in tables.items():
                counts[name], checksum = await _fingerprint(new, table, table.c.keys())
                if (counts[name], checksum) != await _fingerprint(old, originals[name], table.c.keys()):
                    raise StorageError(f"the table {name} differs after copying, so nothing was kept")
            await new.run_sync(serials.continue_after, await old.run_sync(serials.last_ids))
    return counts


async def _check_unused(connection: Connection, tables: dict[str, sa.Table]) -> None:
    for name, table in tables.items():
        if name != _MADE_BY_MIGRATIONS and await connection.scalar(sa.select(sa.exists(table.select()))):
            raise StorageError(f"it already has {name} in it, and only an unused database is filled")


def _tables(connection: sa.Connection) -> dict[str, sa.Table]:
    """The tables by name, each after those that it must refer to."""
    schema = sa.MetaData()
    schema.reflect(connection, only=lambda name, _: name != _ALEMBIC)
    # In a circle of references, those that may be null are left out of the order.
    ordered = sa.schema.sort_tables_and_constraints(  # type: ignore[no-untyped-call]
        list(schema.tables.values()),
        filter_fn=lambda key: None if any(column.nullable for column in key.columns) else False,
    )
    return {table.name: table for table, _ in ordered if table is not None}


async def _copy_rows(
    old: Connection, originals: dict[str, sa.Table], new: Connection, tables: dict[str, sa.Table]
) -> None:
    """Insert all rows. A reference to a row that may come later is null at first, and set at the end."""
    late: dict[str, list[str]] = {}
    for name, table in tables.items():
        late[name] = [
            key.parent.name
            for key in table.foreign_keys
            if key.parent.nullable and key.column.table.name not in late
        ]
        async for rows in _batches(old, originals[name].select().order_by(*originals[name].primary_key)):
            await new.execute(table.insert(), [row._asdict() | dict.fromkeys(late[name]) for row in rows])
    for name, columns in late.items():
        if columns:
            await _set_references(old, originals[name], new, tables[name], columns)


async def _set_references(
    old: Connection, original: sa.Table, new: Connection, table: sa.Table, columns: list[str]
) -> None:
    keys = [original.c[key.name].label(f"key_{key.name}") for key in table.primary_key]
    references = [original.c[name] for name in columns]
    query = sa.select(*keys, *references).where(sa.or_(*(each.is_not(None) for each in references)))
    update = table.update().where(*(key == sa.bindparam(f"key_{key.name}") for key in table.primary_key))
    async for rows in _batches(old, query):
        await new.execute(update, [row._asdict() for row in rows])


async def _fingerprint(connection: Connection, table: sa.Table, columns: list[str]) -> tuple[int, int]:
    """A table's row count, and a checksum that does not depend on the order of its rows."""
    count = checksum = 0
    async for rows in _batches(connection, sa.select(*(table.c[name] for name in columns))):
        count += len(rows)
        checksum += sum(hash(repr(tuple(row))) for row in rows)
    return count, checksum


async def _batches(connection: Connection, query: sa.Executable) -> AsyncIterator[Sequence[sa.Row[Any]]]:
    async for rows in (await connection.stream(query)).partitions(_ROWS_AT_ONCE):
        yield rows
