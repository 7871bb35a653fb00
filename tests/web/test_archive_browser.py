"""The archive and a puzzle's difficulty, in Chromium."""

import re

import pytest
from playwright.async_api import expect

from tests.web.chromium import IN_CHROMIUM, PHONE, assert_accessible, button, playing, visit
from tests.web.league import WORDS, play_days
from tests.web.site import ADA, PUZZLE, open_site

pytestmark = IN_CHROMIUM


async def open_archive(page):
    await button(page, "Rules").tap()
    await button(page.get_by_role("dialog"), "Archive").tap()


@pytest.mark.parametrize("scheme", ["light", "dark"])
async def test_the_calendar_shows_ranks_and_turns_its_months(browser, sqlite_url, scheme):
    async with open_site(sqlite_url) as site:
        await site.set_up()
        for words in (["darn"], WORDS[:20], WORDS, PUZZLE.required):
            await play_days(site, 1, {ADA: " ".join(words)})
        await site.wait(days=1)
        async with visit(browser, await site.link(ADA), color_scheme=scheme, **PHONE) as page:
            await open_archive(page)
            days = page.locator(".calendar button")
            await expect(days).to_have_class(
                [f"day {each}" for each in ("low", "high", "genius", "queen", "unplayed")]
            )
            await expect(days.nth(3)).to_have_accessible_name(re.compile("Feb 4: Queen Bee, 47 words"))
            await expect(button(page, "Later month")).to_be_disabled()
            await assert_accessible(page)

            await page.route("**/archive?*", lambda route: route.abort(), times=1)
            await button(page, "Earlier month").tap()
            await button(page, "Try again").tap()
            await expect(page.locator("#month")).to_have_text("January 2027")
            first_week = page.locator(".calendar tbody tr").first.locator("td")
            await expect(first_week).to_have_text(["", "", "", "", "1", "2", "3"])  # from a Friday
            await button(page, "Later month").press("Enter")
            await expect(page.locator("#month")).to_have_text("February 2027")
            await expect(button(page, "Later month")).to_be_focused()


async def test_a_day_goes_on_from_its_words_and_leads_back(browser, sqlite_url):
    async with open_site(sqlite_url) as site:
        await site.set_up()
        await site.guess_elsewhere(await site.daily(), ADA, "darn")
        await site.set_up(puzzle="wheel")  # the same letters again would keep the day shut
        await site.wait(days=1)
        async with visit(browser, await site.link(ADA), **PHONE) as page:
            await open_archive(page)
            await button(page, "Feb 1").tap()
            await expect(page.locator("#title")).to_contain_text("February 1")
            await page.keyboard.type("award\n")
            await expect(page.locator("#recent")).to_have_text("award darn")
            await open_archive(page)
            await expect(button(page, "Feb 1")).to_have_accessible_name(re.compile("2 words"))
            await button(page, "Close").tap()
            await button(page, "Rules").tap()
            await button(page, "Today").tap()
            await expect(page.locator("#title")).to_have_text("Tuesday, February 2")


async def test_the_header_tells_the_difficulty(browser, sqlite_url):
    async with playing(browser, sqlite_url) as (site, page):
        difficulty = (await (await site.player(ADA)).call("board"))["round"]["difficulty"]
        gauge = page.get_by_role("img", name="Difficulty: {name}, {level} of 5".format(**difficulty))
        await expect(gauge).to_have_text(difficulty["name"])
        await expect(gauge.locator(".lit")).to_have_count(difficulty["level"])
