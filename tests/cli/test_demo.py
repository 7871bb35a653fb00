import pytest
from playwright.sync_api import expect

from tests.demo_page import CHROMIUM, open_demo


@pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not installed")
def test_two_players_play_a_day_in_the_browser():
    with open_demo(1100, 900) as demo:
        puzzle = demo.puzzle()
        pangram, word = min(puzzle.pangrams), min(puzzle.required - puzzle.pangrams)
        expect(demo.board.locator("img").last).to_have_js_property("naturalWidth", 720)

        demo.say(pangram.upper())
        expect(demo.messages.last).to_contain_text("🌟")
        expect(demo.board).to_contain_text(pangram)

        demo.view_as("Bumble")
        demo.press("Guess")
        demo.submit(f"{word} {pangram}")
        expect(demo.messages.last).to_contain_text(f"{word} +{puzzle.points(word)}")
        expect(demo.messages.last).to_contain_text(f"{pangram}: already found")

        demo.slash("next-day")
        expect(demo.messages.filter(has_text="Answers ·")).to_contain_text(f"Bumble: {word}")
        assert demo.puzzle().letters != puzzle.letters
        demo.slash("leaderboard", period="all")
        expect(demo.messages.last).to_contain_text(f"Admin · {puzzle.points(pangram)} points")
