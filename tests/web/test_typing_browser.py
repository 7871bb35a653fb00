"""Types into the page in Chromium, as phones' keyboards and other layouts do."""

from playwright.async_api import expect

from tests.web.chromium import DESKTOP, IN_CHROMIUM, button, playing
from tests.web.site import ADA

pytestmark = IN_CHROMIUM

PASTE = """text => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
  document.activeElement.dispatchEvent(event);
}"""


class Keyboard:
    """Sends what a system's keyboard does, below the level of Playwright's own."""

    def __init__(self, session):
        self._send = session.send

    @classmethod
    async def of(cls, page):
        await page.locator("#word").focus()
        return cls(await page.context.new_cdp_session(page))

    async def compose(self, *texts, **replacement):
        for text in texts:
            await self.press("Unidentified", key_code=229)
            caret = {"selectionStart": len(text), "selectionEnd": len(text)}
            await self._send("Input.imeSetComposition", {"text": text, **caret, **replacement})

    async def commit(self, *texts):
        for text in texts:
            await self._send("Input.insertText", {"text": text})

    async def press(self, key, code="", key_code=0):
        event = {"key": key, "code": code, "windowsVirtualKeyCode": key_code}
        await self._send("Input.dispatchKeyEvent", {"type": "keyDown", "text": key * (len(key) < 3), **event})
        await self._send("Input.dispatchKeyEvent", {"type": "keyUp", **event})


async def test_a_composing_keyboard_types_corrects_and_swipes(browser, sqlite_url):
    async with playing(browser, sqlite_url) as (_, page):
        keyboard, typed, recent = await Keyboard.of(page), page.locator("#typed"), page.locator("#recent")
        await keyboard.compose("W", "Wa", "War", "Ward", "Wardd", "Ward", "War", "Warf")
        await expect(typed).to_have_text("warf")
        await expect(typed.locator(".stray")).to_have_css("text-decoration-line", "line-through")
        await keyboard.commit("Ward", " ")  # autocorrect
        await expect(typed).to_have_text("ward")

        await keyboard.compose("darn")  # a swipe
        await expect(recent).to_have_text("ward")
        await keyboard.compose("dawn", "drawn")
        await keyboard.commit("drawn ")
        await expect(typed).to_have_text("drawn")
        await page.keyboard.press("Backspace")
        await expect(typed).to_have_text("draw")
        await keyboard.compose("draw", replacementStart=0, replacementEnd=4)  # it takes the word up again
        await keyboard.compose("drawi", "drawi’n", "Dráwing")
        await keyboard.commit("Dráwing")
        await page.keyboard.press("Enter")
        await expect(recent).to_have_text("drawing ward")
        await expect(page.locator("#summary")).to_be_hidden()  # so no word was sent twice

        await keyboard.compose("A", "Ar", "A", "")
        await expect(typed).to_be_empty()


async def test_enter_and_the_buttons_work_in_the_middle_of_a_composition(browser, sqlite_url):
    async with playing(browser, sqlite_url) as (_, page):
        keyboard, typed, recent = await Keyboard.of(page), page.locator("#typed"), page.locator("#recent")
        await keyboard.compose("W", "Ward")
        await page.keyboard.press("Enter")
        await keyboard.compose("D", "Darm")
        await keyboard.press("Enter", "Enter", 229)  # which the keyboard takes, to commit its word
        await keyboard.commit("Darn")
        await expect(recent).to_have_text("darn ward")
        await expect(typed).to_be_empty()

        await keyboard.compose("G", "Grim")
        await button(page, "Delete").tap()
        await button(page, "N").tap()
        await keyboard.compose("d")
        await expect(typed).to_have_text("grind")
        await button(page, "Enter").tap()
        await keyboard.compose("A", "Ar")
        await expect(recent).to_have_text("grind darn ward")
        await expect(typed).to_have_text("ar")


async def test_a_pasted_list_is_entered_and_its_misses_stay_in_sight(browser, sqlite_url):
    async with playing(browser, sqlite_url, DESKTOP) as (_, page):
        # On a busy machine the verdicts would come slowly enough to be read one by one.
        await page.evaluate("() => { performance.now = () => 1000; }")
        await page.evaluate(PASTE, "Ward,\r\ndrawm\ndddd\ndarn\n")
        await page.keyboard.type("arid\n")
        await expect(page.locator("#recent")).to_have_text("arid darn ward")
        await expect(page.locator("#summary")).to_contain_text("Not counted: drawm, dddd")


async def test_other_scripts_go_by_the_key_and_latin_layouts_by_the_letter(browser, sqlite_url):
    layouts = {
        "Russian": ("вфкт", "DARN", "darn"),
        "Hebrew": ("'שרג", "WARD", "ward"),
        "Greek": (";ςΑ", "QWA", "qwa"),
        "Arabic": (["لا", "ش"], "BA", "ba"),
        "Hindi": ("्ो", "DA", "da"),
        "AZERTY": ("ward", "ZQRD", "ward"),
        "Dvorak": ("d'ar.n", "HQAOEL", "darn"),
        "Turkish": ("arıd", "ARID", "arid"),
    }
    async with playing(browser, sqlite_url, DESKTOP) as (_, page):
        keyboard = await Keyboard.of(page)
        for name, (keys, places, word) in layouts.items():
            await page.locator("#word").blur()
            for key, place in zip(keys, places, strict=True):
                await keyboard.press(key, f"Key{place}")
            await expect(page.locator("#typed"), name).to_have_text(word)
            await page.keyboard.press("Escape")

        await keyboard.compose("д", "да")  # a phone's keys have no places
        await expect(page.locator("#verdict")).to_have_text("Switch your keyboard to the letters A to Z")


async def test_enter_and_space_are_for_the_word_wherever_a_click_left_the_focus(browser, sqlite_url):
    async with playing(browser, sqlite_url, DESKTOP) as (site, page):

        async def play(word):
            for letter in word:
                await button(page, letter).click()
            letters = await page.locator("#tiles").get_attribute("aria-label")
            await page.keyboard.press("Space")
            await expect(page.locator("#tiles")).not_to_have_attribute("aria-label", letters)
            await page.keyboard.press("Enter")
            await expect(page.locator("#verdict.good, #verdict.great")).to_contain_text(word)
            await expect(page.get_by_role("dialog")).to_be_hidden()

        await button(page, "Rules").click()
        await page.keyboard.press("Tab")
        await page.keyboard.press("Escape")
        await play("darn")
        await button(page, "darn").click()
        await button(page, "Close").click()
        await play("ward")
        await page.locator("#word").press("Tab")
        await expect(button(page, "D")).to_be_focused()
        await play("arid")
        await button(page, "Hints").click()
        await button(page, "Get a clue").click()
        await expect(page.locator(".clue")).to_be_visible()
        await play("grid")
        assert (await (await site.player(ADA)).call("board"))["cluedWords"] == 1
