"""Plays each mode and puzzle in the demo, and saves what it sees at a phone's width, in dark and light.

The demo's page has only a dark theme. The light one is that page in colors like Discord's light ones.

Usage: python -m scripts.screenshots [FOLDER]
"""

import re
import sys
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import Locator

from tests.chat.test_companion import HINTS
from tests.demo_page import DemoPage, open_demo

WIDTH, HEIGHT = 390, 1000
PER_SHEET, GAP = 5, 8
FOR_THE_README = ("together-typed", "together-panel", "match-round")
WEB_BOARD = Path(__file__).parents[1] / "docs" / "images" / "web.png"
# A mode, a kind of puzzle, and the days to play: personal bests begin on the third.
VISITS = [("Together", "Honeycombs", 3), ("Hive", "Honeycombs", 1), ("Race", "Word wheels", 1)]
LIGHT = """:root {
    color-scheme: light; color: #2e3338; --discord-text: #2e3338; --embed-field-name: #060607;
    --discord-subtle: #4e5058; --code-text: #2e3338; --discord-bg: #fff; --discord-surface: #f2f3f5;
    --component-surface: #f2f3f5; --code-surface: #e3e5e8; --discord-border: #d7d9dc;
} .message-content { color: #2e3338; }
.embed-card { background: #f2f3f5; } #channel-timeline { background: #fff; }"""
RESTYLE = """css => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    document.adoptedStyleSheets = [sheet];
}"""


class Tour:
    def __init__(self, demo: DemoPage, folder: Path) -> None:
        self.demo, self.folder = demo, folder
        self.shots: list[Path] = []

    def snap(self, name: str) -> None:
        self.demo.page.wait_for_function("() => [...document.images].every(image => image.naturalWidth)")
        self.demo.page.wait_for_timeout(300)
        self.demo.page.locator("#channel-timeline").evaluate("log => log.scrollTop = log.scrollHeight")
        self.save(self.demo.page.locator("#preview-app"), name)

    def save(self, part: Locator, name: str) -> None:
        self.shots.append(self.folder / f"{len(self.shots):02}-{name}.png")
        part.screenshot(path=self.shots[-1])
        self.demo.page.evaluate(RESTYLE, LIGHT)
        part.screenshot(path=in_light(self.shots[-1]))
        self.demo.page.evaluate(RESTYLE, "")

    def show(self, command: str, **options: str) -> None:
        self.demo.slash(command, **options)
        self.snap(command.replace(" ", "-"))

    def play_day(self, mode: str, days_left: int) -> None:
        """Clover does better each day. Takes pictures only on the last."""
        demo, puzzle = self.demo, self.demo.puzzle()
        words, pangram = sorted(puzzle.required - puzzle.pangrams), min(puzzle.pangrams)
        snap = (lambda _: None) if days_left else lambda what: self.snap(f"{mode}-{what}")
        snap("board")
        demo.view_as("Bumble")
        if mode == "race":
            demo.slash("guess", words=f"{words[0]} {pangram}")
        else:
            demo.say(f"{words[0]}, {words[3]}")
            demo.say(f"finally, {pangram}!")
        snap("typed")
        demo.view_as("Clover")
        demo.press("Guess")
        snap("form")
        some = words[3 : 14 - 4 * days_left]
        demo.submit(" ".join([*some, *sorted(puzzle.bonus)[:2], pangram, words[-1] + puzzle.center]))
        snap("panel")
        if not days_left:
            demo.press("Guess")
            snap("form-again")
            demo.submit(words[0])
            demo.press("Hints")
            snap("hints")
            demo.press("My words")
            demo.press("Share")
            demo.slash("puzzle")
            snap("played")
        demo.view_as("Admin")

    def play_match(self) -> None:
        demo = self.demo
        demo.slash("match", rounds="2")
        demo.wait_for("Players: 3")
        self.snap("match-lobby")
        demo.press("Start")
        for number, before in enumerate(("Get ready", "Round 1 of 2 is over"), 1):
            demo.wait_for(before)
            self.snap(f"match-countdown-{number}")
            demo.slash("skip")
            demo.wait_for(re.compile(f"Round {number} of 2(?! is)"))
            puzzle = demo.puzzle(demo.wait_for(re.compile(r"\[[A-Z]\]")))
            for word in [*sorted(puzzle.required, key=len)[-6::3], min(puzzle.pangrams)]:
                demo.say(word)
                demo.page.wait_for_timeout(3000)  # for the rivals
            self.snap("match-round" if number == 1 else "match-later")
            demo.slash("skip")
        demo.wait_for("Podium")
        self.snap("match-podium")
        demo.slash("back")
        demo.wait_for("Server rank")
        self.show("match", at="Friday 8pm")
        self.show("matches")
        self.show("leaderboard", by="rating")

    def solve(self) -> None:
        self.show("solve", letters="aegRint")
        self.show("wheel", letters="triangles", center="g")
        self.show("best")
        self.show("pattern", pattern="c?o??e?", clue="garments")
        self.show("pattern", pattern="s___e", has="r", without="tan")
        self.show("anagram", letters="Clint Eastwood")
        self.show("boxed", sides="vrq wue isl dmo")
        self.demo.press("Show the words")
        self.snap("boxed-words")
        self.show("grid", rows="qaic drne etas nnil")
        self.demo.press("Show the words")
        self.snap("grid-words")
        self.demo.pick("quarantine")
        self.snap("grid-path")

    def run(self) -> None:
        demo = self.demo
        self.show("help")
        self.play_match()
        for mode, kind, days in VISITS:
            demo.slash("settings", mode=mode, puzzle=kind)
            demo.slash("next-day")
            for days_left in reversed(range(days)):
                self.play_day(mode.lower(), days_left)
                demo.slash("next-day")
            self.save(demo.messages.filter(has_text="Recap ·").last, f"{mode.lower()}-recap")
            demo.view_as("Clover")
            demo.press("What did I miss?")
            self.snap(f"{mode.lower()}-missed")
            demo.view_as("Admin")
        self.show("setup")
        self.show("setup", channel="puzzle")
        self.show("words", allow="yeet", block="moist")
        self.show("status")
        self.show("scores reset")
        self.solve()
        self.show("season start", name="Spring Cup", weeks="2", teams="Wasps, Hornets")
        demo.view_as("Clover")
        demo.press("Join Wasps")
        self.snap("season-joined")
        self.show("leaderboard")
        self.show("practice")
        self.show("clue")
        demo.press("Take a clue")
        self.snap("clue-meaning")
        demo.press("More letters")
        self.snap("clue-letters")
        self.show("remind", time="8pm")
        self.show("archive")
        self.show("define", word="drew")
        demo.slash("companion")
        self.snap("companion-form")
        demo.page.locator("#modal-root textarea").first.fill(HINTS)
        demo.submit("darn drawing")
        self.snap("companion")
        self.show("stats")
        self.show("my-data")
        demo.press("Privacy policy")
        self.snap("privacy")
        self.show("practice")
        demo.press("Unfinished")
        self.snap("unfinished")
        puzzle = demo.puzzle()
        self.show("wheel", letters=puzzle.letters, center=puzzle.center)
        demo.press("Show all")
        self.snap("warning")
        demo.press("Show all anyway")
        self.show("guess", words=" ".join(sorted(puzzle.required)[:3]))

    def make_sheets(self) -> None:
        for number, start in enumerate(range(0, len(self.shots), PER_SHEET)):
            shots, sheet = self.shots[start : start + PER_SHEET], self.folder / f"sheet-{number}.png"
            side_by_side(shots).save(sheet)
            side_by_side(list(map(in_light, shots))).save(in_light(sheet))
        chosen = [shot for name in FOR_THE_README for shot in self.shots if shot.stem[3:] == name]
        web_board = self.folder / "web.png"
        ImageOps.contain(Image.open(WEB_BOARD), (2 * WIDTH, Image.open(chosen[0]).height)).save(web_board)
        picture = side_by_side([*chosen, web_board]).quantize(dither=Image.Dither.NONE)
        picture.save(self.folder / "demo.png", optimize=True)


def in_light(shot: Path) -> Path:
    return shot.with_stem(f"{shot.stem}-light")


def side_by_side(shots: list[Path]) -> Image.Image:
    images = [Image.open(shot) for shot in shots]
    sheet = Image.new(
        "RGB",
        (sum(image.width + GAP for image in images) - GAP, max(image.height for image in images)),
        "white",
    )
    left = 0
    for image in images:
        sheet.paste(image, (left, 0))
        left += image.width + GAP
    return sheet


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "screenshots")
    folder.mkdir(exist_ok=True)
    with open_demo(WIDTH, HEIGHT) as demo:
        tour = Tour(demo, folder)
        tour.run()
        tour.make_sheets()


if __name__ == "__main__":
    main()
