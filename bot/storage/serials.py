"""The counters that number rows. Posted buttons carry ids, so a deleted row's id must never come again."""

import secrets
from collections.abc import Mapping

import sqlalchemy as sa

_ID_LIMIT = 10**15  # the web board reads ids as JavaScript numbers
_SQLITE_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%'"
_POSTGRES_SEQUENCES = """
    SELECT table_name, column_name, pg_get_serial_sequence(quote_ident(table_name), column_name)
    FROM information_schema.columns
    WHERE table_schema = current_schema() AND (column_default LIKE 'nextval%' OR is_identity = 'YES')"""
_COUNTERS = sa.table("sqlite_sequence", sa.column("name"), sa.column("seq"))


def last_ids(connection: sa.Connection) -> dict[str, int]:
    """The last id given out in each table that has a counter; 0 if there was none yet."""
    if connection.dialect.name == "sqlite":
        return {
            name: connection.scalar(sa.select(_COUNTERS.c.seq).where(_COUNTERS.c.name == name)) or 0
            for name in connection.scalars(sa.text(_SQLITE_TABLES)).all()
        }
    return {
        name: connection.scalar(sa.text(f"SELECT last_value FROM {sequence} WHERE is_called")) or 0
        for name, _, sequence in connection.execute(sa.text(_POSTGRES_SEQUENCES)).all()
    }


def leap(connection: sa.Connection) -> None:
    """Move every counter far on, past the ids that were given out after a backup was made.

    The distance is random, from a billion to a trillion, since the same backup may be restored twice.
    It shrinks with the room that is left, so no number of restores reaches the limit.
    """
    ahead = {}
    for name, last in last_ids(connection).items():
        longest = (_ID_LIMIT - last) // 1000
        ahead[name] = last + longest // 1000 + secrets.randbelow(longest)
    continue_after(connection, ahead)


def continue_after(connection: sa.Connection, used: Mapping[str, int]) -> None:
    """Move every counter past the rows in its table, and past the ids in `used`."""
    if connection.dialect.name == "sqlite":
        for name, last in last_ids(connection).items():
            if used.get(name, 0) > last:
                connection.execute(_COUNTERS.delete().where(_COUNTERS.c.name == name))
                connection.execute(_COUNTERS.insert().values(name=name, seq=used[name]))
        return
    for name, column, sequence in connection.execute(sa.text(_POSTGRES_SEQUENCES)).all():
        highest = connection.scalar(sa.select(sa.func.max(sa.column(column))).select_from(sa.table(name)))
        if last := max(highest or 0, used.get(name, 0)):
            connection.execute(sa.text(f"SELECT setval('{sequence}', {last})"))
