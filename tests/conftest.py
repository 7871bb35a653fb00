import contextlib
import gc
import multiprocessing.process
import os
import subprocess
from pathlib import Path

import pytest
from hypothesis import settings

from bot.cli.databases import opened
from bot.storage.migrate import migrate
from tests.postgres import Databases, Postgres, find_programs
from tests.schema import migrated_sqlite, share_compiled_sql

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

POSTGRES_PORT = pytest.StashKey()
SLOWEST_FIRST = ("release", "dictionary", "process", "web", "cli", "storage", "service", "chat", "hosting")
NEVER_QUICK = ("process", "release")  # folders


def pytest_addoption(parser):
    parser.addoption(
        "--quick",
        action="store_true",
        help="leave out the tests that need a process, a browser or PostgreSQL, and the exhaustive ones",
    )


def pytest_xdist_auto_num_workers(config):
    """Two workers for each core, since the tests of a running bot mostly wait. The quick ones seldom do."""
    cores = os.cpu_count() or 1
    return min(cores + 1 if config.option.quick else 2 * cores, 12)


def pytest_configure():
    gc.set_threshold(20_000)
    share_compiled_sql()


def pytest_ignore_collect(collection_path, config):
    is_never_quick = collection_path.parent == Path(__file__).parent and collection_path.name in NEVER_QUICK
    return (config.option.quick and is_never_quick) or None


def is_quick(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    needs_postgres = "postgres" in item.fixturenames or parameters.get("database_url") == "postgresql"
    needs_browser = getattr(item.module, "expect", None).__class__.__module__.startswith("playwright")
    return not (needs_postgres or needs_browser or item.get_closest_marker("exhaustive"))


@pytest.fixture(scope="session", autouse=True)
def _no_processes_when_quick(pytestconfig):
    """No fixture gives away that a test starts a process, so it is skipped when it tries to."""

    def skip(*_, **__):
        pytest.skip("it starts a process, which --quick leaves out")

    with pytest.MonkeyPatch.context() as patch:
        if pytestconfig.option.quick:
            patch.setattr(subprocess.Popen, "__init__", skip)
            patch.setattr(multiprocessing.process.BaseProcess, "start", skip)
        yield


def pytest_collection_modifyitems(config, items):
    if config.option.quick:
        config.hook.pytest_deselected(items=[item for item in items if not is_quick(item)])
        items[:] = filter(is_quick, items)
    # In a parallel run, start with the slow folders, so that no long test is left for the end.
    if hasattr(config, "workerinput"):
        places = {folder: place for place, folder in enumerate(SLOWEST_FIRST)}
        items.sort(key=lambda item: places.get(item.path.parent.name, len(places)))


def pytest_collection_finish():
    """Spare each garbage collection a walk through every imported library."""
    gc.freeze()


def pytest_configure_node(node):
    """Start one PostgreSQL server, and tell each worker its port."""
    config = node.config
    if find_programs() and not config.option.quick and POSTGRES_PORT not in config.stash:
        stack = contextlib.ExitStack()
        config.add_cleanup(stack.close)
        config.stash[POSTGRES_PORT] = stack.enter_context(Postgres()).port
    node.workerinput["postgres_port"] = config.stash.get(POSTGRES_PORT, None)


@pytest.fixture(scope="session")
def test_data():
    """The folder with enable1.txt and the other reference data, which the project does not ship."""
    folder = os.environ.get("PANGRAM_TEST_DATA")
    if not folder:
        pytest.skip("PANGRAM_TEST_DATA is not set to a folder with the reference data")
    return Path(folder)


@pytest.fixture(scope="session")
def postgres(pytestconfig):
    """The server that all tests share. A test that stops a server starts a `Postgres` of its own."""
    if find_programs() is None:
        pytest.skip("PostgreSQL is not installed")
    if port := getattr(pytestconfig, "workerinput", {}).get("postgres_port"):
        yield Databases(port)
    else:
        with Postgres() as server:
            yield Databases(server.port)


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """A new database of each kind. It is empty, unless the test uses a fixture that needs the schema."""
    migrated = not {"database", "stage_on_each_database"}.isdisjoint(request.fixturenames)
    if request.param == "sqlite":
        path = tmp_path / "pangram.db"
        yield migrated_sqlite(path) if migrated else f"sqlite:///{path}"
    else:
        postgres = request.getfixturevalue("postgres")
        url = postgres.new_database(migrated=migrated)
        yield url
        postgres.drop_database(url)


@pytest.fixture
async def database(database_url):
    async with opened(database_url) as database:
        await migrate(database)  # for a folder that has a `database_url` of its own
        yield database
