"""Plays the web board at a phone's width, and saves it for the README's picture. It needs an emoji font.

Usage: python -m scripts.screenshot_web [FILE]
"""

import asyncio
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

from playwright.async_api import async_playwright, expect

from bot.engine import selection
from tests.demo_page import CHROMIUM
from tests.schema import migrated_sqlite
from tests.web.site import ADA, BEA, CY, HONEYCOMB, open_site


async def main(file: str) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.object(selection, "pick_honeycomb", return_value=HONEYCOMB),
    ):
        async with (
            open_site(migrated_sqlite(Path(folder, "pangram.db"))) as site,
            async_playwright() as playwright,
        ):
            daily = await site.set_up()
            await site.guess_elsewhere(daily, BEA, "dining grinding warding adding grand ward dawn", "Bumble")
            await site.guess_elsewhere(daily, CY, "wind winding riding grid drag", "Clover")
            await site.guess_elsewhere(daily, ADA, "darn drawn daring wading award inward grind")
            browser = await playwright.chromium.launch(executable_path=CHROMIUM)
            page = await browser.new_page(
                viewport={"width": 390, "height": 760},
                device_scale_factor=2,
                has_touch=True,
                reduced_motion="reduce",
            )
            await page.goto(await site.link(ADA))
            await page.keyboard.type("drawing\nrad")
            await expect(page.locator("#verdict")).to_contain_text("Pangram", timeout=30_000)
            await page.screenshot(path=file)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1] if sys.argv[1:] else "docs/images/web.png"))
