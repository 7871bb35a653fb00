"""The league in Chromium."""

import re

from playwright.async_api import expect

from tests.web.chromium import HOSTILE_NAME, IN_CHROMIUM, PHONE, assert_accessible, button, visit
from tests.web.league import CROWD, play_today, with_divisions, with_par, with_season
from tests.web.site import ADA, BEA, PUZZLE, open_site

pytestmark = IN_CHROMIUM

SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
SET_SHARING = """([share, clipboard]) => {
  const take = (way) => async (sent) => { window.sent = [way, sent]; };
  Object.defineProperties(navigator, {
    share: { value: share ? take("share") : undefined, configurable: true },
    clipboard: { value: clipboard ? { writeText: take("clipboard") } : undefined, configurable: true },
  });
}"""


async def test_par_the_cost_of_a_clue_and_the_goal_fit_small_screens(browser, sqlite_url):
    async with open_site(sqlite_url) as site:
        await with_par(site, others=CROWD[:6])
        async with visit(browser, await site.link(ADA), **PHONE) as page:
            await expect(page.locator("#par")).to_contain_text("6 points to beat your par of 5")
            await page.keyboard.type("award\ndarn\n")
            await expect(page.locator("#verdict")).to_contain_text("Par beaten!")
            await expect(page.locator("#spoken")).to_contain_text("You beat your par of 5 points!")
            await expect(page.locator("#par")).to_contain_text("1 point above your par of 5")
            await play_today(site, {BEA: " ".join(PUZZLE.required)})
            await expect(page.locator("#shared")).to_contain_text(re.compile("Words found by 2 of us"))
            await assert_accessible(page)

            await button(page, "Hints").tap()
            await expect(button(page, "Get a clue")).to_contain_text("half points")
            await expect(button(page, "Get a clue")).to_have_accessible_description(re.compile("scores half"))
            await expect(button(page, "Enter")).to_be_in_viewport(ratio=1)
            await page.go_back()
            await expect(page.locator("#hints")).to_be_hidden()
            for width, height in ((320, 568), (375, 553), (568, 320)):
                await page.set_viewport_size({"width": width, "height": height})
                for part in ("#par", "#shared-rank", "#enter", "#open-league", "#open-menu"):
                    await expect(page.locator(part)).to_be_in_viewport(ratio=1)


async def test_a_badge_waits_for_a_visible_page_and_stays_until_it_is_pressed(browser, sqlite_url):
    async with open_site(sqlite_url) as site:
        await site.set_up()
        async with visit(browser, await site.link(ADA), **PHONE) as page:
            await page.clock.install()
            asked, banner = [], page.locator("#badge-news")
            await page.keyboard.type("darn\n")
            await expect(page.locator("#points")).to_have_text("1 point")
            await page.evaluate(SET_HIDDEN, True)
            await page.keyboard.type("drawing\n")
            await expect(page.locator("#points")).to_have_text("15 points")
            page.on("request", lambda request: asked.append(request.url))
            await page.clock.fast_forward(10_000)
            await page.keyboard.type("dddd\n")
            await expect(page.locator("#verdict")).to_contain_text("dddd")
            assert not [url for url in asked if "badges" in url]

            await page.evaluate(SET_HIDDEN, False)
            await expect(page.locator("#spoken")).to_contain_text("New badge: Pangram.")
            await page.keyboard.type("award\n")
            await expect(page.locator("#verdict")).to_contain_text("+5")
            await expect(banner).to_be_in_viewport(ratio=1)
            await page.reload()
            await expect(banner).to_contain_text("New badge! Pangram")
            await assert_accessible(page)
            await banner.tap()
            await expect(page.get_by_role("dialog")).to_contain_text("Find a pangram")
            await page.reload()
            await expect(page.locator("#points")).to_have_text("20 points")
            await expect(banner).to_be_hidden()


async def test_stats_and_leaderboards_in_a_large_server(browser, sqlite_url):
    async with open_site(sqlite_url) as site:
        await with_divisions(site)
        await with_season(site, HOSTILE_NAME, (HOSTILE_NAME, "Blue"))
        async with visit(
            browser, await site.link(ADA, name=HOSTILE_NAME), color_scheme="dark", **PHONE
        ) as page:
            sheet = page.get_by_role("dialog")
            await button(page, "Stats").tap()
            await expect(sheet).to_contain_text("25th of 25")
            await expect(sheet).to_contain_text(HOSTILE_NAME)
            await expect(sheet.get_by_role("img")).to_have_accessible_name(re.compile("over 2 days"))
            await assert_accessible(page)
            await page.go_back()
            await expect(sheet).to_be_hidden()

            await button(page, "Standings").tap()
            await button(page, "Leaderboards").tap()
            await expect(sheet.get_by_label("Division")).to_have_value("3")
            await expect(sheet.locator("[aria-current]")).to_contain_text(f"{HOSTILE_NAME} (you)")
            await button(sheet, "Whole table").click()
            await expect(button(sheet, "My division")).to_be_focused()
            await button(sheet, "Next").click()
            await expect(sheet.get_by_role("status")).to_have_text("This week, page 2 of 3, 25 players")
            await expect(sheet.locator(".place").first).to_have_text("11")
            await assert_accessible(page)
            await sheet.get_by_label("Period").select_option("Season")
            await expect(sheet).to_contain_text(f"{HOSTILE_NAME} (your team)")
            await page.route("**/leaderboard?*", lambda route: route.abort(), times=1)
            await button(sheet, "Above par").tap()
            await button(sheet, "Try again").tap()
            await expect(sheet.locator(".empty")).to_have_text("Nobody has beaten their par yet.")

            await button(sheet, "Close").tap()
            await page.wait_for_function("() => history.state.depth === 1")
            await expect(page.locator("#standings")).to_be_visible()
            await page.go_back()
            await expect(page.locator("#standings")).to_be_hidden()
            await expect(page.locator("#tiles")).to_be_visible()


async def test_a_newcomer_alone_is_welcomed_and_shares_by_whatever_way_there_is(browser, sqlite_url):
    async with open_site(sqlite_url) as site:
        await site.set_up()
        async with visit(browser, await site.link(ADA, "local"), **PHONE) as page:
            sheet = page.get_by_role("dialog")
            await button(page, "Stats").tap()
            await expect(sheet).to_contain_text(re.compile("Nothing here yet.*Find a pangram"))
            await expect(sheet.get_by_role("button")).to_have_count(1)
            await expect(page.locator("#par")).to_be_hidden()
            await button(page, "Close").tap()
            await page.keyboard.type("drawing\naward\n")
            await expect(page.locator("#points")).to_have_text("19 points")

            text = "Pangram · Honeycomb · Monday, February 1\n19 points · 2 words · 1 pangram\n"
            text += "🟨🟨🟨⬜⬜⬜⬜⬜ Good"
            await button(page, "Stats").tap()
            await page.evaluate(SET_SHARING, [True, True])
            await button(page, "Share").tap()
            await page.wait_for_function("() => window.sent")
            assert await page.evaluate("sent") == ["share", {"text": text}]
            await page.evaluate(SET_SHARING, [False, True])
            await button(page, "Share").tap()
            await expect(sheet).to_contain_text("Copied.")
            assert await page.evaluate("sent") == ["clipboard", text]

            await page.evaluate(SET_SHARING, [False, False])
            await button(page, "Close").tap()
            await button(page, "Rules").tap()
            await button(page, "Share").tap()
            await expect(sheet).to_contain_text("Copy this")
            await expect(sheet.get_by_role("textbox")).to_have_value(text)
            await assert_accessible(page)

            await button(page, "Close").tap()
            await button(page, "Rules").tap()
            await button(page, "Practice a wheel").tap()
            await expect(page.locator(".tile")).to_have_count(9)
            await button(page, "Hints").tap()
            await expect(button(page, "Get a clue")).to_be_visible()
            await expect(page.locator("#hints")).not_to_contain_text("half")
            await page.reload()  # closing the sheet went back in the history, which must not lose the round
            await expect(page.locator(".tile")).to_have_count(9)


async def test_after_a_tap_enter_sends_the_word_and_takes_no_further_clue(browser, sqlite_url):
    async with open_site(sqlite_url) as site:
        await site.set_up()
        async with visit(browser, await site.link(ADA), **PHONE) as page:
            await button(page, "Hints").tap()
            await page.keyboard.type("darn")
            async with page.expect_response("**/clues"):
                await button(page, "Get a clue").tap()
            await page.keyboard.type(" \n")
            await expect(page.locator("#points")).to_have_text("1 point")
            await page.keyboard.type("arid")
            await button(page, "Stats").tap()
            await page.keyboard.press("Escape")
            await page.keyboard.press("Enter")
            await expect(page.locator("#points")).to_have_text("2 points")
        assert (await (await site.player(ADA)).call("board"))["cluedWords"] == 1


async def test_choices_made_before_a_table_has_come_add_up(browser, sqlite_url):
    async with open_site(sqlite_url) as site:
        await with_par(site)
        async with visit(browser, await site.link(ADA), **PHONE) as page:
            sheet = page.get_by_role("dialog")
            await button(page, "Stats").tap()
            await button(sheet, "Leaderboards").tap()
            await expect(sheet.get_by_role("status")).to_contain_text("This week")
            await page.route("**/leaderboard?*", lambda _: None, times=1)  # so it never comes
            await sheet.get_by_label("Period").select_option("Last week")
            await button(sheet, "Above par").tap()
            await expect(sheet.get_by_role("status")).to_contain_text("Last week, above par")
