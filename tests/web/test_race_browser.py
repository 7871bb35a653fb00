"""Plays a race in Chromium, from its lobby to its rematch."""

import re

from playwright.async_api import expect

from bot.service.matches import lobbies
from bot.service.matches.lobbies import Player
from tests.web.chromium import HOSTILE_NAME, IN_CHROMIUM, PHONE, assert_accessible, button, visit
from tests.web.site import ADA, BEA, GUILD, open_site
from tests.web.test_race import link_of, night_at

pytestmark = IN_CHROMIUM


async def test_the_clock_the_rivals_and_each_next_round_come_by_themselves(browser, sqlite_url):
    async with open_site(sqlite_url) as site:  # whose clock is weeks from the browser's
        night = night_at(site)
        match_id = await night.lobby(ADA, mode="race", rounds=2)
        await lobbies.join(site.database, GUILD, match_id, Player(BEA, HOSTILE_NAME), site.now)
        async with visit(browser, await link_of(night, match_id, ADA), **PHONE) as page:
            await expect(page.locator("#notice")).to_contain_text("Get ready")
            await night.next_stage(match_id)
            await night.next_stage(match_id)
            await expect(page.locator("#title")).to_have_text("Round 1 of 2")
            await expect(page.locator("#clock")).to_have_text(re.compile("^2:5"))
            await expect(button(page, "Hints")).to_be_hidden()
            await expect(button(page, "Enter")).to_be_in_viewport(ratio=1)
            await page.keyboard.type("award\n")
            await night.guess(match_id, BEA, "drawing")
            await expect(page.locator("#rivals li")).to_have_text(
                [re.compile("<img.*14"), re.compile("you.*5")]
            )
            await assert_accessible(page)

            await night.next_stage(match_id)
            await expect(page.locator("#ending-text")).to_contain_text("The next round starts in")
            await night.next_stage(match_id)
            await expect(page.locator("#title")).to_have_text("Round 2 of 2")
            await page.keyboard.type("drawing\n")
            await expect(page.locator("#rivals li").first).to_have_text(re.compile("you.*19"))
            await night.next_stage(match_id)
            await expect(page.locator("#ending-title")).to_have_text("🏆 You win!")
            await expect(page.locator("#standings li").first).to_contain_text(
                "rating 1105 (+105) · provisional"
            )
            await assert_accessible(page)

            await night.begin(BEA, ADA, mode="race", teams=True)
            await expect(page.locator("#title")).to_have_text("Round 1 of 3")
            await expect(page.locator("#race-note")).to_have_text(re.compile("Gold 0.*Blue 0"))
