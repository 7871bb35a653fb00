"""Every panel and sheet on the smallest phones, upright and on their side."""

import pytest
from playwright.async_api import expect

from tests.web.chromium import IN_CHROMIUM, PHONE, button, playing, visit
from tests.web.league import CROWD, play_today, with_par
from tests.web.site import ADA, BEA, CY, PUZZLE, open_site
from tests.web.test_race import link_of, night_at

pytestmark = IN_CHROMIUM

MISFITS = """({ width, height }) => {
  const scrollers = ".panel, #sheet-body, #recent";
  const isShown = (each) => each.checkVisibility() && !each.closest(".unseen");
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const outside = all("body *").filter((each) => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    const isOut = left < -1 || top < -1 || right > width + 1 || bottom > height + 1;
    return isOut && !each.parentElement.closest(`${scrollers}, #confetti`);
  });
  const tooWide = all("html, .panel, #sheet-body, #tabs, .figures, #shared, button")
    .filter((each) => each.scrollWidth > each.clientWidth + 1);
  const tooLow = all(".panel").filter((each) => each.clientHeight < 100);
  return [...outside, ...tooWide, ...tooLow].map((each) => each.id || each.outerHTML.slice(0, 80));
}"""


async def assert_fits(page):
    await page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")
    assert await page.evaluate(MISFITS, page.viewport_size) == []


@pytest.fixture(params=["568x320", "375x553", "320x568"])
def device(request):
    width, height = map(int, request.param.split("x"))
    return PHONE | {"viewport": {"width": width, "height": height}, "reduced_motion": "reduce"}


async def test_a_daily_fits_with_all_that_it_opens(browser, sqlite_url, device):
    async with open_site(sqlite_url) as site:
        await with_par(site, others=CROWD[:6])
        await play_today(site, {ADA: "drawing award darn", BEA: " ".join(PUZZLE.required)})
        async with visit(browser, await site.link(ADA), **device) as page:
            await page.locator("#badge-news").tap()
            await assert_fits(page)
            await button(page, "Close").tap()
            await assert_fits(page)
            for panel in ("Words", "Standings", "Hints"):
                await button(page, panel).tap()
                await assert_fits(page)
            await expect(button(page, "Get a clue")).to_be_in_viewport(ratio=1)
            await button(page, "Get a clue").tap()
            await expect(page.locator(".clue")).to_be_visible()
            await assert_fits(page)
            await expect(button(page, "More letters")).to_be_in_viewport(ratio=1)

            for opener, content in (("Rules", ".ranks"), ("Stats", ".chart")):
                await button(page, opener).tap()
                await expect(page.locator(content)).to_be_attached()
                await assert_fits(page)
                await button(page, "Close").tap()
            await button(page, "Rules").tap()
            await button(page, "Archive").tap()
            await expect(page.locator(".calendar")).to_be_in_viewport(ratio=1)
            await assert_fits(page)
            await button(page, "Close").tap()
            await button(page, "Standings").tap()
            await button(page, "Leaderboards").tap()
            await expect(page.locator(".league .standings")).to_be_visible()
            await assert_fits(page)

            await site.wait(days=1)
            await expect(button(page, "Play the new puzzle")).to_be_visible()
            await assert_fits(page)


async def test_a_hive_fits_with_the_longest_ranks_and_a_pause(browser, sqlite_url, device):
    async with playing(browser, sqlite_url, device, mode="hive") as (site, page):
        await page.keyboard.type("award\ndarn\n")
        await expect(page.locator("#next-rank")).to_contain_text("Moving Up")
        await assert_fits(page)
        await site.set_up(mode="hive", paused=True)
        await site.wait(days=1)
        await expect(page.locator("#ending")).to_be_visible()
        await assert_fits(page)


async def test_a_match_fits(browser, sqlite_url, device):
    async with open_site(sqlite_url) as site:
        night = night_at(site)
        match_id = await night.begin(ADA, BEA, CY, mode="race", teams=True)
        async with visit(browser, await link_of(night, match_id, ADA), **device) as page:
            await expect(page.locator("#rivals li")).to_have_count(3)
            await assert_fits(page)
            await button(page, "Standings").tap()
            await assert_fits(page)
            await night.next_stage(match_id)
            await expect(page.locator("#ending")).to_be_visible()
            await assert_fits(page)
