"""PostgreSQL connections that hang, drop or are slow, through a relay on loopback."""

import asyncio
import os
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import pytest
import sqlalchemy as sa

from bot.cli.databases import opened
from bot.errors import StorageError
from bot.storage import postgres as backend
from tests.loopback import until
from tests.transactions import transact

RAISE = sa.text("UPDATE counter SET value = value + 1 RETURNING value")


class Relay:
    """Passes connections on to the server, until it is told to leave those that are open hanging."""

    def __init__(self, port):
        self._port, self._ends, self._silent = port, [], set()

    def silence(self):
        self._silent.update(self._ends)

    def cut(self):
        for end in self._ends:
            end.close()

    async def accept(self, from_client, to_client):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        self._ends += [to_client, to_server]
        await asyncio.gather(self._pass(from_client, to_server), self._pass(from_server, to_client))

    async def _pass(self, reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                if writer not in self._silent:
                    writer.write(data)
        if writer not in self._silent:
            writer.close()


@pytest.fixture
def relay(postgres):
    return Relay(postgres.port)


@pytest.fixture
async def database(postgres, relay, monkeypatch):
    monkeypatch.setattr(backend, "PATIENCE_SECONDS", 0.5)
    async with await asyncio.start_server(relay.accept, "127.0.0.1", 0) as server:
        port = server.sockets[0].getsockname()[1]
        async with opened(postgres.new_database().replace(f":{postgres.port}/", f":{port}/")) as database:
            async with database.write() as connection:
                await connection.execute(sa.text("CREATE TABLE counter AS SELECT 0 AS value"))
            yield database
        relay.cut()


async def count_up(database):
    return await asyncio.wait_for(transact(database, lambda connection: connection.scalar(RAISE)), 15)


@pytest.mark.parametrize("fault", [Relay.silence, Relay.cut])
async def test_idle_connections_that_died_are_replaced_unnoticed(database, relay, fault):
    async with AsyncExitStack() as stack:
        for begin in [database.read, database.write] * 3:
            await stack.enter_async_context(begin())
    fault(relay)
    assert await count_up(database) == 1
    async with database.read() as connection:
        assert await connection.scalar(sa.text("SELECT value FROM counter")) == 1
    assert database.trouble is None


@pytest.mark.parametrize("fault", [Relay.silence, Relay.cut])
@pytest.mark.parametrize("moment", ["statement", "commit", "rollback"])
async def test_a_write_that_hangs_fails_and_frees_its_locks(database, relay, fault, moment):
    with pytest.raises(StorageError, match="connection"):
        async with asyncio.timeout(15), database.write() as connection:
            await connection.execute(RAISE)
            fault(relay)
            if moment == "statement":
                await connection.execute(RAISE)
            if moment == "rollback":
                raise LookupError
    assert "connection" in database.trouble
    assert await count_up(database) == 1
    assert database.trouble is None


async def test_a_read_that_hangs_fails(database, relay):
    with pytest.raises(StorageError, match="stopped answering"):
        async with asyncio.timeout(15), database.read() as connection:
            relay.silence()
            await connection.execute(sa.select(1))


@pytest.mark.parametrize("slow", [False, True])
async def test_a_slow_statement_is_left_to_finish(database, slow):
    async with database.write(slow=slow) as connection:
        await connection.execute(sa.text("SELECT pg_sleep(1.2)"))
        await connection.execute(RAISE)
    assert await count_up(database) == 2


async def test_a_slow_statement_is_left_to_finish_behind_a_pooler(database, monkeypatch):
    monkeypatch.setattr("asyncpg.Connection.get_server_pid", lambda _: -1)  # as a pooler makes one up
    await transact(database, lambda connection: connection.execute(sa.text("SELECT pg_sleep(0.8)")))
    assert await count_up(database) == 1


async def test_a_probe_does_not_take_a_read_only_server_for_recovered(database, relay):
    async with database.write() as connection:
        await connection.exec_driver_sql("CREATE TABLE finds (word text)")
        await connection.exec_driver_sql(
            f"ALTER DATABASE {database.url.database} SET default_transaction_read_only = on"
        )
    relay.cut()
    with pytest.raises(StorageError, match="read-only"):
        await count_up(database)
    await database.probe()
    await database._probing
    assert "read-only" in database.trouble


async def test_a_probe_does_not_take_a_full_disk_for_recovered(database):
    """The server's refusal to make a table is staged, since a test cannot fill its disk."""
    async with database.write() as connection:
        await connection.exec_driver_sql("""CREATE FUNCTION no_room() RETURNS event_trigger LANGUAGE plpgsql
            AS 'BEGIN RAISE disk_full USING MESSAGE = ''No space left on device''; END'""")
        await connection.exec_driver_sql("""CREATE EVENT TRIGGER no_room ON ddl_command_start
            WHEN TAG IN ('CREATE TABLE', 'CREATE TABLE AS') EXECUTE FUNCTION no_room()""")
    with pytest.raises(StorageError, match="No space"):
        async with database.write() as connection:
            await connection.exec_driver_sql("CREATE TABLE more (word text)")
    await database.probe()
    await database._probing
    assert "No space" in database.trouble

    async with opened(database.url.render_as_string(False)) as admin, admin.write() as connection:
        await connection.exec_driver_sql("DROP EVENT TRIGGER no_room")
    await database.probe()
    await database._probing
    assert database.trouble is None


async def test_a_probe_notices_a_server_that_is_not_there(unused_tcp_port):
    async with opened(f"postgresql://pangram@127.0.0.1:{unused_tcp_port}/pangram") as database:
        await database.probe()
        assert "failing" in await until(lambda: database.trouble)


async def test_a_home_folder_that_may_not_be_entered(postgres, monkeypatch, tmp_path):
    """As systemd's ProtectHome leaves it. The refusal is staged, since root may enter any folder."""
    stat = Path.stat

    def guarded(path, **options):
        if path.is_relative_to(tmp_path):
            raise PermissionError(13, os.strerror(13), str(path))
        return stat(path, **options)

    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(Path, "stat", guarded)
    async with opened(postgres.new_database()) as database, database.read() as connection:
        assert await connection.scalar(sa.select(1)) == 1
