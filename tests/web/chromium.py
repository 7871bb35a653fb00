"""What the tests in Chromium share."""

import contextlib
import re

import pytest
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

from tests.demo_page import CHROMIUM
from tests.web.site import ADA, open_site

IN_CHROMIUM = [
    pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not installed"),
    pytest.mark.asyncio(loop_scope="module"),
]
PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1200, "height": 800}}
HOSTILE_NAME = "<img src=x onerror=alert(1)>"


@contextlib.asynccontextmanager
async def visit(browser, link, **device):
    """A page that must have no script error, break no policy and ask nothing of another address."""
    async with await browser.new_context(**device) as context:
        page, problems = await context.new_page(), []
        address, _, token = link.partition("#")
        base = address.partition("?")[0]

        def check_request(request):
            leaks = (token and token in request.url) or request.headers.get("referer")
            if leaks or not request.url.startswith(base):
                problems.append(request.url)

        page.on("request", check_request)
        page.on("pageerror", problems.append)
        page.on("console", lambda line: "Failed to load" in line.text or problems.append(line.text))
        # Chromium lets a few requests slip past a page's first route, so one is in place before it loads.
        await page.route("**/never-requested", lambda route: route.abort())
        await page.goto(link)
        yield page
        await page.unroute_all(behavior="ignoreErrors")  # or a handler still at work would fail the next test
        assert not problems


async def assert_accessible(page):
    await page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")
    results = await Axe().run(page)
    assert not results.violations_count, results.generate_report()
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def button(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}\\b", re.IGNORECASE))


@contextlib.asynccontextmanager
async def playing(browser, database_url, device=PHONE, **settings):
    """A new server's site, and Ada's page once it shows the first daily."""
    async with open_site(database_url) as site:
        await site.set_up(**settings)
        async with visit(browser, await site.link(ADA), **device) as page:
            await expect(page.locator("#tiles")).to_be_visible()
            yield site, page
