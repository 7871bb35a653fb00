import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from bot.engine import selection
from tests.demo_page import CHROMIUM
from tests.schema import migrated_sqlite
from tests.web.site import HONEYCOMB, PATIENCE, WHEEL, open_site


@pytest.fixture
def known_puzzles(monkeypatch):
    """Center D with AGINRW, or the wheel of DANGEROUS."""
    monkeypatch.setattr(selection, "pick_honeycomb", lambda *_, **__: HONEYCOMB)
    monkeypatch.setattr(selection, "pick_wheel", lambda *_, **__: WHEEL)


@pytest.fixture
def sqlite_url(tmp_path, known_puzzles):
    return migrated_sqlite(tmp_path / "pangram.db")


@pytest.fixture
async def site(sqlite_url):
    async with open_site(sqlite_url) as site:
        yield site


@pytest.fixture
def url_of_each_database(database_url, database, known_puzzles):
    """Asking for `database` gives it its schema."""
    return database_url


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    expect.set_options(timeout=PATIENCE * 1000)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        yield browser
        await browser.close()
