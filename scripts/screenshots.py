"""Plays three days of each mode and puzzle in the demo, and saves what it sees at a phone's width.

Usage: python -m scripts.screenshots [FOLDER]
"""

import itertools
import sys
from pathlib import Path

from PIL import Image

from tests.demo_page import DemoPage, open_demo

WIDTH, HEIGHT = 390, 1000
PER_SHEET, GAP = 5, 8
FOR_THE_README = ("hive-hone-typed", "hive-hone-hints", "race-word-panel")


class Tour:
    def __init__(self, demo: DemoPage, folder: Path) -> None:
        self.demo, self.folder = demo, folder
        self.shots: list[Path] = []

    def snap(self, name: str) -> None:
        self.demo.page.locator("#channel-timeline").evaluate("log => log.scrollTop = log.scrollHeight")
        self.demo.page.wait_for_timeout(300)
        self.shots.append(self.folder / f"{len(self.shots):02}-{name}.png")
        self.demo.page.locator("#preview-app").screenshot(path=self.shots[-1])

    def show(self, command: str, **options: str) -> None:
        self.demo.slash(command, **options)
        self.snap(command.replace(" ", "-"))

    def play_day(self, mode: str, name: str | None) -> None:
        """Takes pictures only if given a name."""
        demo, puzzle = self.demo, self.demo.puzzle()
        words, pangram = sorted(puzzle.required - puzzle.pangrams), min(puzzle.pangrams)
        snap = (lambda what: self.snap(f"{name}-{what}")) if name else lambda _: None
        snap("board")
        demo.view_as("Bumble")
        demo.say(words[0])
        if mode == "hive":
            demo.say(f"{words[1]}, {words[2]}, {words[0]}")
            demo.say(pangram)
        snap("typed")
        demo.view_as("Clover")
        demo.press("Guess")
        snap("form")
        demo.submit(" ".join([*words[3:14], *sorted(puzzle.bonus)[:1], pangram, words[14] + puzzle.center]))
        snap("panel")
        if name:
            demo.press("Hints")
            snap("hints")
            demo.press("My words")
            demo.press("Share")
            demo.slash("puzzle")
            snap("played")
        demo.view_as("Admin")

    def run(self) -> None:
        demo = self.demo
        self.show("help")
        self.show("setup", channel="puzzle", time="9am", timezone="New York")
        for mode, kind in itertools.product(("hive", "race"), ("Honeycombs", "Word wheels")):
            demo.slash("settings", mode=mode.capitalize(), puzzle=kind)
            demo.slash("next-day")
            for day in range(3):
                self.play_day(mode, f"{mode}-{kind[:4].lower()}" if day == 0 else None)
                demo.slash("next-day")
            demo.view_as("Clover")
            demo.press("What did I miss?")
            self.snap(f"{mode}-missed")
            demo.view_as("Admin")
            demo.messages.filter(has_text="Answers ·").last.screenshot(path=self.folder / "recap.png")
            self.shots.append(
                (self.folder / "recap.png").rename(self.folder / f"{len(self.shots):02}-recap.png")
            )
        self.show("words", allow="yeet", block="moist")
        self.show("status")
        self.show("scores reset")
        self.show("solve", letters="raegint")
        self.show("wheel", letters="triangles", center="g")
        self.show("best")
        demo.view_as("Clover")
        self.show("leaderboard")
        self.show("stats")
        self.show("my-data")

    def make_sheets(self) -> None:
        for number, start in enumerate(range(0, len(self.shots), PER_SHEET)):
            side_by_side(self.shots[start : start + PER_SHEET]).save(self.folder / f"sheet-{number}.png")
        chosen = [shot for shot in self.shots if shot.stem[3:] in FOR_THE_README]
        side_by_side(chosen).quantize(dither=Image.Dither.NONE).save(self.folder / "demo.png", optimize=True)


def side_by_side(shots: list[Path]) -> Image.Image:
    images = [Image.open(shot) for shot in shots]
    sheet = Image.new(
        "RGB", ((WIDTH + GAP) * len(images) - GAP, max(image.height for image in images)), "white"
    )
    for index, image in enumerate(images):
        sheet.paste(image, (index * (WIDTH + GAP), 0))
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
