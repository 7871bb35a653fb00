"""The web board in other languages, on the smallest phone."""

import re

import pytest
from playwright.async_api import expect

from bot.engine import Honeycomb, selection
from bot.languages import LANGUAGES
from bot.translation import speaking, tr
from tests.chat.test_languages import assert_no_english
from tests.web.chromium import IN_CHROMIUM, PHONE, assert_accessible, visit
from tests.web.site import ADA, BEA, open_site
from tests.web.test_small_screens_browser import assert_fits

pytestmark = IN_CHROMIUM


@pytest.mark.parametrize(
    ("code", "letters", "typed", "shown"),
    [
        ("es", "acinoñs", "cancion", "canción"),
        ("fr", "eaclort", "école", "école"),
        ("de", "eghlnrü", "huegel", "Hügel"),
    ],
)
async def test_a_daily_is_played_and_fits(browser, sqlite_url, monkeypatch, code, letters, typed, shown):
    tiles = Honeycomb(letters[0], letters[1:], LANGUAGES[code])
    monkeypatch.setattr(selection, "pick_honeycomb", lambda *_, **__: tiles)

    async def check():
        await assert_fits(page)
        assert_no_english(await page.locator("body").inner_text())

    async def press(english):
        await page.get_by_role("button", name=re.compile(f"^{re.escape(tr(english))}")).last.tap()

    with speaking(code):
        async with open_site(sqlite_url) as site:
            daily = await site.set_up(language=code)
            await site.guess_elsewhere(daily, BEA, " ".join(sorted(daily.puzzle.required)[:9]))
            async with visit(browser, await site.link(ADA), **PHONE, reduced_motion="reduce") as page:
                await expect(page.locator("#tiles")).to_contain_text(letters[-1].upper())
                await page.locator("#word").press_sequentially(typed)
                await page.keyboard.press("Enter")
                await expect(page.locator("#recent")).to_contain_text(shown, ignore_case=True)
                await assert_accessible(page)
                for tab in "words", "standings", "hints":
                    await page.locator(f"#{tab}-tab").tap()
                    await check()
                await press("Get a clue")
                await expect(page.locator(".clue")).to_be_visible()
                await check()
                for opener, content in ("#open-menu", ".ranks"), ("#open-league", ".chart"):
                    await page.locator(opener).tap()
                    await expect(page.locator(content)).to_be_attached()
                    await check()
                    await press("Close")
                await page.locator("#words-tab").tap()
                await page.locator("#words .word").first.tap()
                await expect(page.locator("#sheet a")).to_have_attribute(
                    "href", re.compile(f"//{code}.wiktionary")
                )
                await press("Close")
                await site.wait(days=1)
                await expect(page.locator("#ending")).to_be_visible()
                await check()
                await page.goto(page.url[:-3])  # with no puzzle to show, the heading is the game's name
                await expect(page.locator("#notice")).to_contain_text(tr("This link doesn’t work"))
                await expect(page.locator("#title")).to_have_text("Pangram")
