"""A database that was played on in the first release, and ways to look into a file."""

import sqlite3
from contextlib import closing
from pathlib import Path

DUMP = Path(__file__).with_name("dumps") / "0001.sql"


def released_file(file):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript("PRAGMA synchronous=OFF;" + DUMP.read_text("utf-8"))
    return file


def query(file, sql):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


def rows_of(file):
    """Every table's rows, by the table's name."""
    names = query(file, "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
    return {name: set(query(file, f"SELECT * FROM {name}")) for (name,) in names}
