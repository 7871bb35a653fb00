"""The page in Chromium when play is not plain: going back, offline, paused and revealed."""

import asyncio
import re

from playwright.async_api import expect

from bot.service.play import spoilers
from tests.web.chromium import DESKTOP, IN_CHROMIUM, PHONE, assert_accessible, button, playing, visit
from tests.web.league import play_days
from tests.web.site import ADA, GUILD, HONEYCOMB, PUZZLE, open_site

pytestmark = IN_CHROMIUM


async def go_back(page, depth):
    """Presses Back once the history has an entry for each of so many open things."""
    await page.wait_for_function("depth => history.state.depth === depth", arg=depth)
    await page.go_back()


async def test_back_returns_to_the_puzzle_from_other_rounds(browser, sqlite_url):
    async with open_site(sqlite_url) as site:
        await site.set_up()
        await play_days(site, 2, {ADA: "darn"})
        async with visit(browser, await site.link(ADA, "local"), **PHONE) as page:
            title = page.locator("#title")
            for day in ("Tuesday", "Monday"):
                await button(page, "Rules").tap()
                await button(page, "Previous answers").tap()
                await expect(title).to_contain_text(day)
            await expect(button(page, "Today")).to_be_visible()
            await button(page, "darn").tap()
            await go_back(page, 2)
            await expect(page.get_by_role("dialog")).to_be_hidden()
            await go_back(page, 1)
            await expect(title).to_contain_text("Wednesday")

            await button(page, "Rules").tap()
            await button(page, "Practice a wheel").tap()
            await expect(title).to_have_text("Practice")
            await page.wait_for_function("() => history.state.depth === 1")
            await page.reload()
            await expect(title).to_have_text("Practice")
            await go_back(page, 1)
            await expect(title).to_contain_text("Wednesday")

            await button(page, "Rules").tap()
            await button(page, "Back to practice").tap()
            await expect(title).to_have_text("Practice")
            await page.route("**/rounds/*", lambda route: route.abort())
            await go_back(page, 1)
            await expect(page.get_by_role("dialog")).to_contain_text("no connection")
            await go_back(page, 1)
            await go_back(page, 0)
            assert page.url == "about:blank"


async def test_back_closes_a_panel_on_a_wide_screen_and_in_a_closed_round(browser, sqlite_url):
    async with playing(browser, sqlite_url, DESKTOP) as (site, page):
        await button(page, "Hints").click()
        await go_back(page, 1)
        await expect(page.locator("#words")).to_be_visible()

        await page.set_viewport_size(PHONE["viewport"])
        await site.wait(days=1)
        await expect(page.locator("#ending")).to_be_visible()
        await button(page, "Standings").click()
        await go_back(page, 1)
        await expect(page.locator("#words")).to_be_visible()


async def test_the_verdicts_of_words_that_waited_stay_in_a_summary(browser, sqlite_url):
    async with playing(browser, sqlite_url) as (_, page):
        await page.clock.install()
        summary = page.locator("#summary")
        await page.context.set_offline(True)
        await page.keyboard.type("darn\ndddd\naward\n")
        await expect(page.locator("#waiting")).to_contain_text("award, dddd, darn")
        await page.context.set_offline(False)
        await expect(summary).to_have_text("2 words counted, +6. dddd: Not in the word list")
        await page.clock.fast_forward(60_000)
        await expect(summary).to_be_in_viewport(ratio=1)
        await assert_accessible(page)
        await summary.tap()
        await expect(page.locator("dialog dd")).to_have_text(["+1", "not in the word list", "+5"])
        await button(page, "Close").tap()
        await expect(summary).to_be_hidden()

        await page.route("**/guesses", lambda route: route.abort())
        await page.keyboard.type("darn\n")
        await page.goto("about:blank")
        await page.unroute("**/guesses")
        await page.go_back()
        await expect(summary).to_have_text("darn: Already found")
        await page.clock.fast_forward(60_000)
        await page.keyboard.type("ward\n")
        await expect(summary).to_have_attribute("hidden", "")


async def test_a_closed_puzzle_tells_of_a_pause(browser, sqlite_url):
    async with playing(browser, sqlite_url) as (site, page):
        await site.set_up(paused=True)
        await site.wait(days=1)
        await expect(page.locator("#ending-text")).to_contain_text("The daily puzzle is paused")
        await expect(button(page, "Play the new puzzle")).to_be_hidden()


async def test_a_revealed_word_is_never_called_found(browser, sqlite_url):
    async with playing(browser, sqlite_url) as (site, page):
        daily, ada = await site.daily(), await site.player(ADA)
        await site.guess_elsewhere(daily, ADA, " ".join(PUZZLE.required - {"darn", "ward"}))
        await button(page, "Hints").tap()
        for name in ("Get a clue", "More letters", "Reveal", "Reveal it"):
            await button(page, name).tap()
        await expect(page.locator("#next-rank")).to_have_text("1 word left")
        (revealed,) = [each["word"] for each in (await ada.call("board"))["words"] if each["revealed"]]
        await site.guess_elsewhere(daily, ADA, *({"darn", "ward"} - {revealed}))
        await expect(page.locator("#hints")).to_contain_text("No word is left, with 1 revealed.")
        await button(page, "Rules").tap()
        await expect(page.locator("body")).not_to_contain_text(re.compile("every word (is )?found", re.I))


async def test_a_clue_can_be_pressed_before_its_reply_comes_and_a_double_tap_takes_one(browser, sqlite_url):
    async with playing(browser, sqlite_url) as (_, page):
        may_reply = asyncio.Event()

        async def reply_late(route):
            response = await route.fetch()
            await may_reply.wait()
            await route.fulfill(response=response)

        await page.route("**/clues", reply_late)
        await button(page, "Hints").tap()
        for name in "Get a clue", "New clue", "More letters":
            await button(page, name).tap()
        may_reply.set()
        await expect(button(page, "Reveal")).to_be_visible()
        await expect(page.locator(".clue")).to_have_count(1)


async def test_after_show_all_no_next_rank_is_promised(browser, sqlite_url):
    async with playing(browser, sqlite_url) as (site, page):
        daily = await site.daily()
        await site.guess_elsewhere(daily, ADA, "darn")
        held = await spoilers.for_letters(site.services, ADA, GUILD, HONEYCOMB)
        await spoilers.accept_warning(site.services, held, ADA, ["drawing"])
        await expect(page.locator("#next-rank")).to_have_text("Scoring has ended")
