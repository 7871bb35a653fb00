"""After a restore, ended links stay ended and no round has an id that a posted button carries."""

import shutil

import pytest
import sqlalchemy as sa

from bot.cli.databases import opened
from bot.cli.hosting import copies
from bot.storage import links, restores, serials, tables
from bot.storage.migrate import migrate
from tests.hosting.test_backup import database_line
from tests.service.game import ADA
from tests.storage.played import query
from tests.transactions import transact


async def play(url):
    """Start as a bot does, open a round and make a link. Returns the id, and whether old links worked."""
    async with opened(url) as database:
        with database.sole_use():
            await migrate(database)
            await restores.check_in(database)
            async with database.write() as connection:
                had_link = bool(await links.holders(connection, [(ADA, 0)]))
                await links.add_key(connection, ADA, "a key")
                row = (await connection.execute(tables.rounds.select())).mappings().first()
                new = {**row, "guild_id": None, "owner_id": ADA}
                del new["id"]
                return await connection.scalar(
                    tables.rounds.insert().returning(tables.rounds.c.id), new
                ), had_link


def move_away(live):
    for path in live.parent.glob("pangram.db*"):
        path.unlink()


@pytest.mark.parametrize("source", ["sqlite", "postgresql"])
@pytest.mark.parametrize("way", ["in place", "in a new folder", "copy", "copy to postgresql"])
async def test_the_same_backup_restored_twice(live, tmp_path, postgres, monkeypatch, source, way):
    url, backup = f"sqlite:///{live}", tmp_path / "backup.db"
    if source == "postgresql":
        await copies.copy(str(live), url := postgres.new_database())
        monkeypatch.setenv("PANGRAM_DATABASE_URL", url)
    await play(url)
    await copies.backup(backup, force=False)
    since, had_link = await play(url)
    assert had_link
    posted = {since}
    for time in range(2):
        file = tmp_path / f"new{time}" / "pangram.db" if way == "in a new folder" else live
        url = postgres.new_database() if way == "copy to postgresql" else f"sqlite:///{file}"
        if way.startswith("copy"):
            move_away(live)
            assert "need new links" in await copies.copy(str(backup), url)
        else:
            file.parent.mkdir(exist_ok=True)
            shutil.copy(backup, file)
        new_id, had_link = await play(url)
        assert not had_link
        assert new_id not in posted
        assert await play(url) == (new_id + 1, True)  # a plain restart
        posted |= {new_id, new_id + 1}


@pytest.mark.parametrize("ran_since_upgrade", [False, True])
async def test_a_plain_copy_of_the_stopped_file_is_a_restore_too(live, tmp_path, ran_since_upgrade):
    url = f"sqlite:///{live}"
    if ran_since_upgrade:
        await play(url)
    copy = shutil.copy(live, tmp_path / "copy.db")
    posted, _ = await play(url)
    move_away(live)
    shutil.copy(copy, live)
    new_id, had_link = await play(url)
    assert (new_id > posted, had_link) == (True, False)


async def test_an_upgrade_is_no_restore(live):
    async with opened(f"sqlite:///{live}") as database:
        await migrate(database)
        await transact(database, lambda c: c.execute(tables.link_keys.insert(), {"user_id": ADA, "key": "k"}))
    assert await play(f"sqlite:///{live}") == (8, True)


async def test_a_move_keeps_links_and_going_back_ends_them(live, postgres):
    last_id, _ = await play(f"sqlite:///{live}")
    assert "new links" not in await copies.copy(str(live), moved := postgres.new_database())
    assert await play(moved) == (last_id + 1, True)
    await copies.copy(str(live), again := postgres.new_database())
    for stale in (again, f"sqlite:///{live}"):
        new_id, had_link = await play(stale)
        assert (new_id > last_id + 1, had_link) == (True, False)


async def test_a_backup_put_beside_a_killed_bots_log_is_not_ruined_by_it(live, tmp_path, capsys):
    url, backup, log = f"sqlite:///{live}", tmp_path / "backup.db", live.with_name("pangram.db-wal")
    await play(url)
    await copies.backup(backup, force=False)
    async with opened(url) as database:
        await transact(database, lambda c: c.execute(sa.text("UPDATE players SET name = 'Since'")))
        left = log.read_bytes()
    shutil.copy(backup, live)
    log.write_bytes(left)
    assert (await database_line(capsys)).startswith("warn")
    assert (live.read_bytes(), log.read_bytes()) == (backup.read_bytes(), left)
    await play(url)
    assert query(live, "PRAGMA integrity_check") == [("ok",)]
    assert query(live, "SELECT name FROM players") == query(backup, "SELECT name FROM players")


async def test_ids_stay_under_the_limit_however_many_restores(live):
    def leap_often(connection):
        serials.continue_after(connection, {"rounds": 10**15 - 10**12})
        for _ in range(200):
            serials.leap(connection)
        return serials.last_ids(connection)["rounds"]

    async with opened(f"sqlite:///{live}") as database:
        assert await transact(database, leap_often) < 10**15 - 10**11
