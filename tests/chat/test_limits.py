"""Every message fits, with 200 players of the longest names and 150 of the longest words."""

import itertools
import re
from dataclasses import replace
from datetime import UTC, date, datetime
from types import SimpleNamespace

import pytest

from bot.chat.messages import board, hints, house_words, news, panel, recap, scores, verdicts
from bot.chat.messages.message import Abilities
from bot.game.puzzle import Puzzle
from bot.game.rounds import Find, Round
from bot.game.verdicts import HouseWords, Judgment, Verdict
from bot.service.honors import Honors
from bot.service.house_words import Listing
from bot.service.leaderboard import Leaderboard
from bot.service.scoring import Guess, Outcome
from bot.service.views import RoundView
from bot.storage.finds import FoundWord
from bot.storage.scores import Entry
from bot.storage.standings import Standing
from tests.chat.reading import text_of

NOW = datetime(2027, 1, 1, tzinfo=UTC)
MADE_UP = ["".join(letters) for letters in itertools.product("aginrw", repeat=4)]
# Longer on average than any real puzzle's, and a tenth of them pangrams.
WORDS = [stem + ("daginrw" if n % 10 == 0 else "d" * (1 + n % 11)) for n, stem in enumerate(MADE_UP[:450])]
PUZZLE = Puzzle("honeycomb", "d", "aginrw", frozenset(WORDS[:150]), frozenset(WORDS[150:]))


def read(message):
    assert len(message.buttons) <= 25
    assert all(len(button.custom_id) <= 100 and len(button.item.label) <= 80 for button in message.buttons)
    return text_of(SimpleNamespace(content=message.content, embeds=[message.embed] if message.embed else []))


def crowded(mode, name, found):
    round_ = Round(
        id=1 << 62, purpose="daily", puzzle=PUZZLE, mode=mode, day=date(2027, 9, 29),
        opens_at=NOW, closes_at=NOW, guild_id=1 << 62, word_limit=150,
    )  # fmt: skip
    standings = [Standing(1 + n, n + 1, name, 9999, 450, 45, 8, players=200) for n in range(200)]
    finders = [n % 200 + 1 if mode == "hive" else 1 for n in range(len(found))]
    finds = [Find(1, round_.team_of(id_), word, 20, id_, 1) for id_, word in zip(finders, found, strict=True)]
    found_words = {find.word: FoundWord(1 if mode == "hive" else 2, find.user_id) for find in finds}
    return RoundView(round_, HouseWords(), 1, standings, finds, found_words)


@pytest.mark.parametrize("mode", ["hive", "race"])
@pytest.mark.parametrize("name", ["*" * 32, "🐝" * 32, "a"])
@pytest.mark.parametrize("found", [[], WORDS[:75], WORDS[:150], WORDS[75:], WORDS], ids=len)
def test_a_crowded_round(mode, name, found):
    view = crowded(mode, name, found)
    missed = [
        Judgment(f"{letter}{'x' * 23}", Verdict.WRONG_LETTERS) for letter in "bcefhjklm" for _ in range(9)
    ]
    judgments = [*(Judgment(word, Verdict.SCORED, 20) for word in WORDS[:119]), *missed]
    guess = Guess(1, 1, 1, name, WORDS, 1, NOW)
    outcome = Outcome(guess, view.round, view.house, judgments, WORDS[:119], 0, view.progress)
    verdict = verdicts.summary(outcome)
    champions = [Entry(n, 1, n, name, 99999, 200) for n in range(10)]
    assert "and 19" in read(board.board(view, Abilities(), 1 << 62))
    assert "place 1 of 200" in read(panel.panel(view, Abilities(), verdict=verdict))
    assert "Hints" in read(hints.hints(view))
    assert len(news.bulletin([news.of_guess(outcome) or "x"] * 200)) <= 2000
    final = read(recap.recap(view, Honors({"week": champions, "month": champions})))
    assert PUZZLE.required <= set(re.findall("[a-z]+", final))
    pages = " ".join(read(recap.look_back(view, page)) for page in range(30))
    assert PUZZLE.required | set(found) <= set(re.findall("[a-z]+", pages))


def test_the_grid_is_never_wider_than_a_phone():
    grid = read(hints.hints(crowded("race", "a", []))).split("```")[1]
    assert max(map(len, grid.splitlines())) <= 27
    assert grid.split()[-1] == "150"


def test_a_full_leaderboard_and_word_list():
    entries = [Entry(n, n, n, "*" * 32, 10**7, 200) for n in range(1, 11)]
    page = Leaderboard(entries, entries[0]._replace(position=200, place=200), 0, 20)
    assert "`200.`" in read(scores.leaderboard(page, "month", "pangrams", 1 << 63))
    words = frozenset(stem * 6 for stem in MADE_UP[:1000])
    listing = Listing(replace(HouseWords(), blocked=words), [(word, 999) for word in sorted(words)[:10]])
    assert "Blocked (1000)" in read(house_words.page_of(listing, 3, "Saved."))
