"""A database that was played on in the first release, and ways to look into a file."""

import sqlite3
import subprocess
import sys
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


def damage_table(file, name):
    """Overwrite the start of a table's first page, from another process so that our locks stay."""
    query(file, "PRAGMA wal_checkpoint(TRUNCATE)")
    ((page,),) = query(file, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")
    ((size,),) = query(file, "PRAGMA page_size")
    scribble = "import sys; f = open(sys.argv[1], 'r+b'); f.seek(int(sys.argv[2])); f.write(b'?' * 200)"
    subprocess.run([sys.executable, "-S", "-c", scribble, file, str((page - 1) * size)], check=True)
