"""Wipes erased names out of a SQLite file and its log.

`secure_delete` wipes a deleted row, but not the copies that it left in the unused part of a page when it
moved to another. No statement reaches those, short of rewriting whole tables, which holds up guesses for
seconds. So they are overwritten in the file itself. SQLite's file format calls these pages b-tree pages.
"""

import sqlite3
import struct
from collections.abc import Callable, Collection, Iterator
from contextlib import closing
from io import FileIO
from pathlib import Path

import aiosqlite

from bot.storage import files
from bot.storage.failures import damaged

EMPTY_LOG = "PRAGMA wal_checkpoint(TRUNCATE)"
_WAIT_SECONDS = 0.1  # for readers to finish, while guesses wait
_NAME_COLUMNS = """SELECT t.name AS its_table, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
    WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' AND c.name LIKE '%name'"""
_ROOTS_WITH_NAMES = f"""SELECT tbl_name, rootpage FROM sqlite_master AS tree
    WHERE name IN (SELECT its_table FROM ({_NAME_COLUMNS})) OR type = 'index'
    AND EXISTS (SELECT * FROM pragma_index_info(tree.name) AS c WHERE c.name LIKE '%name')"""
_LEAF_HEADER, _BRANCH_HEADER = 8, 12
_HEADER_SIZES = {2: _BRANCH_HEADER, 5: _BRANCH_HEADER, 10: _LEAF_HEADER, 13: _LEAF_HEADER}  # by first byte


async def watch(writer: aiosqlite.Connection, on_erasure: Callable[[str], None]) -> None:
    """Have a connection tell in which table it deletes or changes a name, by cascade too."""
    await writer.create_function("on_erasure", 1, on_erasure)
    for table, column in await writer.execute_fetchall(_NAME_COLUMNS):
        for event, condition in (
            ("DELETE", f'old."{column}" IS NOT NULL'),
            (f'UPDATE OF "{column}"', f'old."{column}" IS NOT new."{column}"'),
        ):
            await writer.execute_fetchall(
                f"""CREATE TEMP TRIGGER IF NOT EXISTS "{event.split()[0]} {table} {column}"
                AFTER {event} ON main."{table}" WHEN {condition} BEGIN SELECT on_erasure('{table}'); END"""
            )


def wipe(file: Path, opened: FileIO, tables: Collection[str] | None) -> bool:
    """Empty the log, and zero the unused parts of pages with names. False if others kept the file busy.

    With `tables`, only their pages are looked at. It blocks, and takes a lock of its own, so that the lock
    lasts until the last write even if the caller is canceled.
    """
    uri = files.uri(file, "mode=rw")
    with closing(sqlite3.connect(uri, uri=True, timeout=_WAIT_SECONDS, isolation_level=None)) as connection:
        is_busy, _, _ = connection.execute(EMPTY_LOG).fetchone()
        if is_busy:
            return False
        connection.execute("BEGIN IMMEDIATE")
        # With an empty log and this lock, the file is the whole database and nobody else can change it.
        if files.log_of(file).stat().st_size:
            return False
        (page_size,) = connection.execute("PRAGMA page_size").fetchone()
        trees = connection.execute(_ROOTS_WITH_NAMES)
        roots = [root for table, root in trees if tables is None or table in tables]
        try:
            leftovers = list(_leftovers(opened, roots, page_size))
        except (ValueError, LookupError, struct.error):
            raise damaged("a page of names is malformed") from None
        for offset, length in leftovers:
            opened.seek(offset)
            opened.write(bytes(length))
    return True


def _leftovers(opened: FileIO, roots: list[int], page_size: int) -> Iterator[tuple[int, int]]:
    """The offset and length of each unused stretch that is not all zeros, in the trees with these roots."""
    waiting, seen = list(roots), set()
    while waiting:
        number = waiting.pop()
        if number in seen or number < 2:
            raise ValueError
        seen.add(number)
        offset = opened.seek((number - 1) * page_size)
        page = opened.read(page_size)
        if _HEADER_SIZES[page[0]] == _BRANCH_HEADER:
            waiting += (int.from_bytes(page[at : at + 4]) for at in (_LEAF_HEADER, *_cells(page)))
        for start, end in _unused(page):
            if page[start:end] != bytes(end - start):
                if end > page_size or any(start <= cell < end for cell in _cells(page)):
                    raise ValueError
                yield offset + start, end - start


def _cells(page: bytes) -> tuple[int, ...]:
    """Where each of a page's rows starts."""
    return struct.unpack_from(f">{int.from_bytes(page[3:5])}H", page, _HEADER_SIZES[page[0]])


def _unused(page: bytes) -> Iterator[tuple[int, int]]:
    """The start and end of the gap before a page's rows, and of each free block among them."""
    block, cells, content = struct.unpack_from(">3H", page, 1)
    end = content or 1 << 16
    yield _HEADER_SIZES[page[0]] + 2 * cells, end
    while block:
        if block < end:
            raise ValueError
        following, size = struct.unpack_from(">2H", page, block)
        end = block + size
        yield block + 4, end
        block = following
