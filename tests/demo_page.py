"""Runs `pangram demo` and plays it in Chromium, as a person would."""

import contextlib
import re
import shutil
import subprocess
import sys

from playwright.sync_api import expect, sync_playwright

from bot.engine import Honeycomb, Wheel
from bot.game.puzzle import Puzzle

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
TIMEOUT_MS = 60_000
TYPED_FREELY = {
    "word",
    "words",
    "letters",
    "center",
    "time",
    "allow",
    "block",
    "name",
    "weeks",
    "teams",
    "rounds",
    "minutes",
    "at",
    "pattern",
    "has",
    "without",
    "clue",
    "sides",
    "rows",
}


@contextlib.contextmanager
def open_demo(width, height, scale=1):
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process,
        sync_playwright() as playwright,
    ):
        try:
            url = process.stdout.readline().split()[-1]
            browser = playwright.chromium.launch(executable_path=CHROMIUM)
            page = browser.new_page(viewport={"width": width, "height": height}, device_scale_factor=scale)
            page.set_default_timeout(TIMEOUT_MS)
            expect.set_options(timeout=TIMEOUT_MS)
            page.goto(url)
            yield DemoPage(page)
        finally:
            process.terminate()
        assert process.wait(20) == 0


class DemoPage:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("#channel-message-list > article")
        self._composer = page.locator("#channel-composer-input")

    @property
    def board(self):
        return self.messages.filter(has=self.page.get_by_role("button", name="Help")).last

    def wait_for(self, text):
        """The latest message with that text, once there is one."""
        expect(found := self.messages.filter(has_text=text).last).to_be_visible()
        return found

    def puzzle(self, message=None):
        """Solved from the letters on a message; by default, the latest board."""
        text = (message or self.board).inner_text().lower()
        center, outer = re.search(r"\[(\w)\]((?: \w)+)", text).groups()
        outer = outer.replace(" ", "")
        return Puzzle.of(Honeycomb(center, outer) if len(outer) == 6 else Wheel(center + outer, center), "us")

    def view_as(self, name):
        with self._action("viewer"):
            self.page.locator("#viewer-picker").select_option(label=name)

    def say(self, text):
        self._composer.fill(text)
        with self._action("send_message"):
            self._composer.press("Enter")
        expect(self._composer).to_have_value("")

    def slash(self, command, **options):
        self._composer.fill(f"/{command}")
        self.page.locator(".command-entry").filter(
            has=self.page.get_by_text(f"/{command}", exact=True)
        ).click()
        for name, value in options.items():
            field = self.page.locator(f".command-option-input[data-option='{name}']")
            if not field.count():
                choice = self.page.locator(".command-popup").get_by_text(name, exact=True)
                if not choice.count():
                    self.page.locator(".command-ghost").click()
                choice.click()
            field.fill(value)
            if name not in TYPED_FREELY:
                self.page.locator(".command-popup [role=option]").filter(has_text=value).first.click()
        with self._action("run_command"):
            self.page.locator("#send-message").click()

    def press(self, label):
        with self._action("click"):
            self.messages.get_by_role("button", name=label, exact=True).last.click()

    def pick(self, option):
        """From the last menu."""
        self.messages.get_by_role("combobox").last.click()
        with self._action("select"):
            self.page.get_by_role("option", name=option, exact=True).click()

    def submit(self, text):
        self.page.locator("#modal-root textarea").last.fill(text)
        with self._action("modal_submit"):
            self.page.locator("#modal-root").get_by_role("button", name="Submit").click()

    @contextlib.contextmanager
    def _action(self, kind):
        """Wait until the page has sent the action and drawn its result."""
        with self.page.expect_response(lambda response: f'"{kind}"' in (response.request.post_data or "")):
            yield
        self.page.wait_for_function("() => window.simcordPreview.ready")
