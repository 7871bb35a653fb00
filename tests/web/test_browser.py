"""Plays the page in Chromium, by touch and by keys."""

import re

from playwright.async_api import expect

from bot.service.board import links
from tests.web.chromium import DESKTOP, HOSTILE_NAME, IN_CHROMIUM, PHONE, assert_accessible, button, visit
from tests.web.site import ADA, BEA, open_site

pytestmark = IN_CHROMIUM


async def tap_fast(page, *names):
    """Two thumbs: each touch begins before the last has ended."""
    boxes = {name: await button(page, name).bounding_box() for name in set(names)}
    session, down = await page.context.new_cdp_session(page), []
    for index, box in enumerate(map(boxes.get, names)):
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "id": index % 10}
        await session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [*down, point]})
        if down:
            await session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": down})
        down = [point]
    await session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


async def test_two_players_one_by_touch_and_one_by_keys(browser, sqlite_url):
    async with open_site(sqlite_url, "/bee") as site:
        await site.set_up()
        async with (
            visit(browser, await site.link(ADA), **PHONE) as phone,
            visit(browser, await site.link(BEA, name=HOSTILE_NAME), color_scheme="dark", **DESKTOP) as desk,
        ):
            await desk.keyboard.type("Drawing\n")  # with no click, and perhaps before the board has come
            await expect(desk.locator("#spoken")).to_contain_text("drawing, 14 points. Pangram! New rank")
            await expect(phone.locator("#shared")).to_contain_text("Together: 1 of")
            await expect(button(phone, "Enter")).to_be_in_viewport(ratio=1)

            await tap_fast(phone, *"addinn")
            await button(phone, "Delete").tap()  # apart, since holding it clears the word
            await tap_fast(phone, "g", "Enter", *"darn", "Enter", *"rain", "Enter")
            await expect(phone.locator("#recent")).to_have_text("darn adding")
            await expect(phone.locator("#points")).to_have_text("7 points")
            await button(phone, "D").tap()
            await button(phone, "D").tap()
            await expect(phone.locator("#typed")).to_have_text("dd")
            assert await phone.evaluate("visualViewport.scale") == 1
            await expect(desk.locator("#standings li")).to_have_text(
                [re.compile("<img.*14"), re.compile("Ada.*7")]
            )

            await button(phone, "Standings").tap()
            await expect(phone.locator("#standings")).to_contain_text(HOSTILE_NAME)
            assert "drawing" not in (await phone.content()).lower()
            await assert_accessible(phone)
            await button(phone, "Words").tap()
            await button(phone, "darn").tap()
            await expect(phone.get_by_role("dialog").get_by_role("listitem").first).to_be_visible()
            await assert_accessible(phone)
            await button(phone, "Close").tap()
            await expect(phone.get_by_role("dialog")).to_be_hidden()

            letters = await desk.locator("#tiles").get_attribute("aria-label")
            await button(desk, "Hints").click()
            await button(desk, "Get a clue").click()
            await button(desk, "More letters").click()
            await expect(button(desk, "Reveal")).to_be_focused()
            await button(desk, "Shuffle").click()
            await expect(desk.locator("#tiles")).not_to_have_attribute("aria-label", letters)
            await desk.keyboard.type("drawm\n")
            await expect(desk.locator("#verdict")).to_have_text("drawm No M in this puzzle")
            for key in ("ArrowUp", "Backspace", "Tab", "Enter"):  # the first stop after the word is the D
                await desk.keyboard.press(key)
            await expect(desk.locator("#typed")).to_have_text("drawd")
            await expect(desk.locator("#badge-news")).to_be_visible()  # or it may fade in during the check
            await assert_accessible(desk)
            await button(desk, "Reveal").click()
            await button(desk, "Reveal it").click()
            await expect(desk.locator("#verdict")).to_contain_text("Revealed, for no points")


async def test_words_wait_through_an_outage_and_a_restart_and_the_day_turns(browser, sqlite_url):
    async with open_site(sqlite_url) as site:
        await site.set_up(mode="race")
        async with visit(browser, await site.link(ADA), color_scheme="dark", **PHONE) as page:
            await expect(page.locator("#tiles")).to_be_visible()

            async def lose_reply(route):
                await route.fetch()
                await route.abort()

            await page.route("**/guesses", lose_reply, times=1)
            await page.keyboard.type("award\n")
            await expect(page.locator("#verdict")).to_contain_text("+5")

            await site.stop()
            await page.keyboard.type("darn\ndrawn\n")
            await expect(page.locator("#waiting")).to_have_text("No connection. Waiting to send: drawn, darn")
            await assert_accessible(page)
            await site.start()
            await expect(page.locator("#points")).to_have_text("11 points")
            await expect(page.locator("#waiting")).to_be_hidden()

            await page.route("**/guesses", lambda route: route.abort())
            await page.keyboard.type("grind\n")
            await site.wait(days=1)
            await expect(page.get_by_role("heading", name="This puzzle has closed")).to_be_focused()
            await page.unroute("**/guesses")
            await expect(page.locator("#late")).to_contain_text("grind")
            # The new puzzle has the same letters, so only her own three words are listed.
            await expect(page.locator("#ending-text")).to_contain_text("is held back")
            await expect(page.locator("#words button")).to_have_count(3)
            await assert_accessible(page)
            await button(page, "Play the new puzzle").tap()
            await expect(page.get_by_role("heading", level=1)).to_have_text("Tuesday, February 2")

            await page.route("**/guesses", lambda route: route.abort())
            await page.keyboard.type("award\n")
            await page.goto("about:blank")
            await page.unroute("**/guesses")
            await page.go_back()
            await expect(page.locator("#points")).to_have_text("5 points")

            site.now += links.LINK_LASTS
            await page.keyboard.type("darn\n")
            await expect(page.locator("#notice")).to_contain_text(re.compile("expired.*/play", re.DOTALL))
            await page.goto(page.url[:-3])
            await expect(page.locator("#notice")).to_contain_text(re.compile("altered.*/play", re.DOTALL))
            await assert_accessible(page)


async def test_a_practice_wheel_with_less_motion_behind_a_proxy_that_holds_streams(browser, sqlite_url):
    async with open_site(sqlite_url) as site:
        await site.set_up()
        async with visit(browser, await site.link(ADA, "local"), reduced_motion="reduce", **PHONE) as page:
            await page.route("**/events", lambda route: route.abort())
            await button(page, "Rules").tap()
            await assert_accessible(page)
            await button(page, "Practice a wheel").tap()
            await expect(page.locator(".tile")).to_have_count(9)
            await tap_fast(page, *"dead")
            await expect(page.locator(".tile.used")).to_have_count(3)
            await button(page, "Enter").tap()
            await expect(page.locator("#verdict")).to_have_text("dead The wheel has only 1 D")
            await page.locator("#word").fill("Dóse, DANGEROUS")
            await page.keyboard.press("Enter")
            await expect(page.locator("#verdict")).to_contain_text("Pangram!")
            assert await page.evaluate("document.getAnimations().length") == 0

            other_tab = await site.player(ADA, "solo")
            await other_tab.guess((await other_tab.call("board"))["round"]["id"], "dragon")
            await expect(page.locator("#recent")).to_have_text("dragon dangerous dose")

            await button(page, "Rules").tap()
            await button(page, "Give up").tap()
            await button(page, "Show the answers").tap()
            await expect(page.locator("#words")).to_contain_text("danger")
            await button(page, "Today").tap()
            await expect(page.locator(".tile")).to_have_count(7)
