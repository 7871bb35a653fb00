"""Clues for a count in the hints, in Chromium."""

import re

from playwright.async_api import expect

from tests.web.chromium import IN_CHROMIUM, PHONE, assert_accessible, button, playing, visit
from tests.web.site import ADA, open_site

pytestmark = IN_CHROMIUM


async def test_a_clue_that_costs_is_asked_about_first_and_then_comes_into_sight(browser, sqlite_url):
    async with playing(browser, sqlite_url) as (site, page):
        await button(page, "Hints").tap()
        await assert_accessible(page)
        await button(page, "Clue for a pangram").tap()
        await expect(page.get_by_role("dialog")).to_contain_text("scores half")
        await button(page, "Close").tap()
        assert (await (await site.player(ADA)).call("board"))["cluedWords"] == 0

        shown = page.locator(".clue:focus .pattern")
        for such, letters in (
            ("of 7 letters that starts with D", "7 letters: D"),
            ("that starts with NA", "letters: N"),
            ("that starts with NA", "letters: N"),  # the only one, so the same clue again
        ):
            await button(page, f"Clue for a word {such}").tap()
            await button(page, "Take the clue").tap()
            await expect(shown).to_have_accessible_name(re.compile(letters))
            await expect(shown).to_be_in_viewport(ratio=1)
        await expect(page.locator(".clue")).to_have_count(2)
        await assert_accessible(page)


async def test_a_free_clue_comes_at_once_by_keyboard_too(browser, sqlite_url):
    async with open_site(sqlite_url) as site:
        await site.set_up()
        async with visit(browser, await site.link(ADA, "local"), **PHONE) as page:
            await button(page, "Rules").tap()
            await button(page, "Practice a wheel").tap()
            await expect(page.locator(".tile")).to_have_count(9)
            await button(page, "Hints").tap()
            await page.locator("#hints").press("Tab")
            await expect(button(page, "Clue for a pangram")).to_be_focused()
            await page.keyboard.press("Enter")
            await expect(page.locator(".clue .pattern span")).to_have_count(9)


async def test_with_clues_off_the_counts_are_no_buttons(browser, sqlite_url):
    async with playing(browser, sqlite_url, clues=False) as (_, page):
        await button(page, "Hints").tap()
        await expect(page.locator("#hints")).to_contain_text("3 pangrams")
        await expect(page.locator("#hints button")).to_have_count(0)
        await expect(page.locator("#hints")).not_to_contain_text("Tap")
