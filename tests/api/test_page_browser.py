"""Uses the solvers' page in Chromium, against the real server under a path prefix."""

import asyncio
import contextlib
import re
from functools import cache

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import expect

from bot.api import replies
from bot.api.server import make_app
from bot.engine import Lexicon, wordlists
from bot.engine.reports import Reporter
from tests.web import conftest
from tests.web.chromium import DESKTOP, HOSTILE_NAME, IN_CHROMIUM, PHONE, assert_accessible, button, visit

pytestmark = IN_CHROMIUM
browser = conftest.browser
built_in = cache(Reporter.built_in)

SMALL_TARGETS = """[...document.querySelectorAll("a, button, summary, label")]
  .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML)"""


@contextlib.asynccontextmanager
async def solving(browser, words=None, device=PHONE):
    """The page of a server that has these words, or else the built-in list."""
    proxy = web.Application()
    proxy.add_subapp("/tools", make_app(Reporter(Lexicon(words)) if words else built_in()))
    async with (
        TestServer(proxy, host="127.0.0.1") as server,
        visit(browser, str(server.make_url("/tools/")), **device) as page,
    ):
        yield page


async def ask(page, solver, text):
    await button(page, solver).click()
    await page.locator("#letters").fill(text)
    await page.get_by_role("button", name="Solve", exact=True).click()


def heading(page):
    return page.locator("#results h2")


@pytest.mark.parametrize("scheme", ["light", "dark"])
async def test_every_example_is_solved_accessibly_on_a_small_phone(browser, scheme):
    async with solving(browser, device=PHONE | {"color_scheme": scheme}) as page:
        for solver in "Honeycomb", "Wheel", "Pattern", "Anagram", "Letter Boxed", "Grid":
            await button(page, solver).tap()
            await button(page, "Try").tap()
            await expect(heading(page)).to_have_text(re.compile(r"^[\d,]+ (word|anagram|solution)s$"))
            await expect(heading(page)).to_be_in_viewport()
            await assert_accessible(page)
            assert await page.evaluate(SMALL_TARGETS) == []


async def test_a_grid_nudges_first_and_then_draws_a_path_in_view(browser):
    async with solving(browser, ["quit", "quite", "tie"]) as page:
        await button(page, "Grid").tap()
        await page.locator("#letters").press_sequentially("qi\nte\n\n")
        for opening in "Q", "QU", "QUI":
            await expect(page.locator(".pattern")).to_have_text(opening)
            await button(page, "More letters").tap()
        await expect(page.locator(".pattern")).to_have_text("QUIT")
        await expect(button(page, "More letters")).to_be_disabled()
        await expect(page.locator(".word")).to_have_count(0)
        await button(page, "Show words").tap()
        await expect(button(page, "quite")).to_be_focused()
        await button(page, "tie").tap()
        await expect(page.locator("#sheet polyline")).to_have_attribute("points", "25,75 75,25 75,75")
        await expect(page.locator("#sheet .part").first).to_be_visible()
        await assert_accessible(page)
        await expect(page.locator("#sheet .drawing")).to_be_in_viewport(ratio=1)
        await page.go_back()
        await expect(page.locator("#sheet")).to_be_hidden()
        await expect(page.locator(".word")).to_have_text(["quite", "quit", "tie"])


async def test_a_pointer_moves_the_query_and_back_and_reload_keep_it(browser):
    async with solving(browser, device=DESKTOP) as page:
        await page.locator("#letters").press_sequentially("vrq wue isl dmo\n")
        await button(page, "Solve as Letter Boxed").click()
        await expect(page.locator(".pattern")).to_have_text(["W", "S"])
        await page.reload()
        await button(page, "Show words").click()
        await expect(page.locator(".rows li").first.locator(".word")).to_have_text(["wolves", "squirmed"])
        await page.go_back()
        await expect(page.locator(".message")).to_contain_text("A honeycomb needs 7 letters")
        await expect(page.locator("#letters")).to_have_value("vrq wue isl dmo")


async def test_common_words_come_first_and_more_come_on_a_press(browser):
    async with solving(browser) as page:
        await ask(page, "Wheel", "triangles")
        await expect(page.locator(".word")).to_have_count(200)
        await expect(page.locator(".rare")).to_have_count(0)
        await button(page, "Show more").tap()
        await expect(page.locator(".rare").first).to_be_attached()
        common = await page.locator(".word:not(.rare)").count()
        await expect(page.locator("#results")).to_contain_text(f"{common} common words")


async def test_a_crude_word_is_in_no_nudge_and_needs_a_press(browser):
    assert "crap" in wordlists.crude()
    async with solving(browser) as page:
        await ask(page, "Grid", "cr\nap")
        await expect(page.locator(".grid")).to_be_visible()
        await expect(page.locator(".grid tr", has_text="C").last.locator("td").last).to_have_text("1")  # carp
        await button(page, "Show words").tap()
        await expect(button(page, "carp")).to_be_visible()
        await expect(button(page, "crap")).to_have_count(0)
        await button(page, "Show 1 crude word").tap()
        await expect(button(page, "crap")).to_be_visible()


async def test_options_are_sent_and_a_shared_address_fills_them_in(browser):
    async with solving(browser, ["award", "awards", "wad"]) as page:
        await page.goto(f"{page.url}#wheel?letters=awards&plurals=false")
        await expect(page.locator(".word")).to_have_text(["award"])
        await page.get_by_label("Plurals").check()
        await page.get_by_label("Minimum length").press_sequentially("3\n")
        await expect(page.locator(".word")).to_have_text(["awards", "award", "wad"])
        assert page.url.endswith("#wheel?letters=awards&min_length=3")


async def test_a_slow_reply_never_replaces_a_later_one(browser):
    async with solving(browser, ["darn", "rain"]) as page:
        held = asyncio.Queue()
        await page.route("**/wheel?letters=darn*", held.put)
        await ask(page, "Wheel", "darn")
        await held.get()
        await expect(page.locator("#results")).to_have_text("Solving…")
        async with page.expect_event("requestfailed"):
            await ask(page, "Wheel", "rain")
        await expect(page.locator(".word")).to_have_text(["rain"])
        await expect(page.locator("#spoken")).to_have_text("1 word")


async def test_a_failure_can_be_tried_again_and_a_refusal_is_shown_as_text(browser):
    async with solving(browser, ["darn"]) as page:
        await page.context.set_offline(True)
        await ask(page, "Wheel", "darn")
        await expect(page.locator(".message")).to_contain_text("did not answer")
        await page.context.set_offline(False)
        await button(page, "Try again").tap()
        await expect(page.locator(".word")).to_have_text(["darn"])
        await page.route("**/wheel?*", lambda route: route.fulfill(status=400, json={"error": HOSTILE_NAME}))
        await ask(page, "Wheel", "darn")
        await expect(page.locator(".message")).to_have_text(HOSTILE_NAME)


async def test_a_busy_server_is_said_to_be_so(browser, monkeypatch):
    monkeypatch.setattr(replies, "OPEN_QUERIES", 0)
    async with solving(browser, ["darn"]) as page:
        await ask(page, "Wheel", "darn")
        await expect(page.locator(".message")).to_contain_text("busy")
        await expect(button(page, "Try again")).to_be_in_viewport()


async def test_the_page_speaks_the_browsers_language_and_solves_in_any(browser):
    async with solving(browser, device=PHONE | {"locale": "es-MX"}) as page:
        await page.goto(f"{page.url}#pattern")
        await page.locator("#letters").fill("canci?n")
        await page.keyboard.press("Enter")
        await expect(heading(page)).to_have_text("1 palabra")
        await page.get_by_role("button", name="canción").tap()
        await expect(page.locator("#sheet a")).to_have_attribute("href", re.compile("es.wiktionary.org"))
        await page.keyboard.press("Escape")
        await assert_accessible(page)
        await page.locator("summary").tap()
        await page.locator("select").select_option("de")
        await page.locator("#letters").fill("hü?el")
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("button", name="Hügel")).to_be_visible()
        await page.locator("#letters").fill("h1")
        await page.keyboard.press("Enter")
        await expect(page.locator(".message")).to_contain_text("letra")
        await page.goto(f"{page.url.partition('#')[0]}#grid?rows=coe/xru&language=fr")
        await expect(page.locator(".pattern span")).to_have_count(5)
        await page.goto(f"{page.url.partition('#')[0]}#boxed?sides=vrq+wue+isl+dmo")  # as shared in English
        await expect(heading(page)).to_have_text("10 soluciones")
