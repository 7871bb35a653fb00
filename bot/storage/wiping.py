"""Wipes erased names out of a SQLite file and its log."""

import aiosqlite

_TABLES_WITH_NAMES = """SELECT DISTINCT t.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
    WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' AND c.name LIKE '%name'"""


async def empty_log(writer: aiosqlite.Connection) -> bool:
    """Move the log into the file, since its old pages hold names. False if a reader was in the way."""
    ((is_busy, _, _),) = await writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
    return not is_busy


async def rewrite_names(writer: aiosqlite.Connection) -> None:
    """Write the tables that hold names afresh, in one transaction.

    `secure_delete` wipes a deleted row, but not the copies that it left behind when it moved between pages.
    """
    steps = [
        f"""CREATE TEMP TABLE kept AS SELECT * FROM "{table}"; DELETE FROM "{table}";
        INSERT INTO "{table}" SELECT * FROM kept; DROP TABLE kept;"""
        for (table,) in await writer.execute_fetchall(_TABLES_WITH_NAMES)
    ]
    try:
        await writer.executescript(
            f"PRAGMA foreign_keys=OFF; PRAGMA temp_store=MEMORY; BEGIN IMMEDIATE; {''.join(steps)} COMMIT"
        )
    finally:
        await writer.rollback()  # or a failure would leave the transaction open
        await writer.executescript("PRAGMA foreign_keys=ON; PRAGMA temp_store=DEFAULT")
