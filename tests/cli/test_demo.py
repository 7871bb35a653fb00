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
        expect(demo.messages.filter(has_text=pangram.upper())).to_contain_text("🌟")
        expect(demo.board).to_contain_text(f"1 of {len(puzzle.required)} words")
        expect(demo.board).not_to_contain_text(pangram)

        demo.view_as("Bumble")
        demo.press("Guess")
        demo.submit(f"{word} {pangram}")
        panel = demo.messages.filter(has_text="Your guess")
        for each in (word, pangram):
            expect(panel).to_contain_text(f"{each} +{puzzle.points(each)}")

        demo.slash("next-day")
        expect(demo.messages.filter(has_text="Recap ·")).to_contain_text("by 2 players")
        demo.press("What did I miss?")
        expect(demo.messages.last).to_contain_text(f"Pangram: {pangram}")
        assert demo.puzzle().letters != puzzle.letters
        demo.slash("leaderboard", period="all")
        expect(demo.messages.last).to_contain_text(f"Admin\u2069 · {puzzle.points(pangram)} points")


@pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not installed")
def test_one_person_plays_a_match_against_modeled_players():
    with open_demo(390, 800) as demo:
        demo.slash("match", rounds="1")
        demo.wait_for("Players: 3")
        demo.press("Start")
        demo.wait_for("Get ready")
        demo.slash("skip")
        pangram = min(demo.puzzle(demo.wait_for("words left")).pangrams)
        demo.say(pangram.upper())
        expect(demo.wait_for(pangram.upper())).to_contain_text("🌟")
        demo.slash("skip")
        expect(demo.wait_for("Podium")).to_contain_text("Sting (model)")
        demo.slash("back")
        demo.wait_for("Server rank")
