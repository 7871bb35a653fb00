"""Every message fits, with 200 players of the longest names and 150 of the longest words."""

import itertools
import re
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from bot.chat.messages import (
    board,
    hints,
    house_words,
    news,
    panel,
    recap,
    scores,
    seasons,
    standings,
    stats,
    verdicts,
    word_lists,
)
from bot.chat.messages.message import Abilities
from bot.game.formats import DAILY
from bot.game.held_back import HeldBack
from bot.game.kinds import HONEYCOMB
from bot.game.periods import UNITS, holding
from bot.game.puzzle import Puzzle
from bot.game.rounds import Find, Round
from bot.game.seasons import MOST_TEAMS, Season
from bot.game.servers import Server
from bot.game.verdicts import HouseWords, Judgment, Verdict
from bot.languages import LANGUAGES
from bot.service.play.guess import Guess
from bot.service.play.scoring import Outcome
from bot.service.play.views import RoundView
from bot.service.scores.honors import Honors
from bot.service.scores.leaderboard import Leaderboard, Query
from bot.service.scores.seasons import HALL_PAGE, Hall, SeasonTable, Team
from bot.service.scores.week_review import Move, Runner, WeekReview
from bot.service.servers.house_words import Listing
from bot.storage.finds import FoundWord
from bot.storage.leaderboards import Entry
from bot.storage.shares import Played
from bot.storage.standings import Standing
from bot.translation import speaking
from tests.chat.reading import text_of_draft

NOW = datetime(2027, 1, 1, tzinfo=UTC)
MADE_UP = ["".join(letters) for letters in itertools.product("aginrw", repeat=4)]
# Longer on average than any real puzzle's, and a tenth of them pangrams.
WORDS = [stem + ("daginrw" if n % 10 == 0 else "d" * (1 + n % 11)) for n, stem in enumerate(MADE_UP[:450])]
PUZZLE = Puzzle(HONEYCOMB, "d", "aginrw", frozenset(WORDS[:150]), frozenset(WORDS[150:]))


def read(message):
    rows = message.view().to_components() if message.buttons else []
    controls = [each for row in rows for each in row["components"]]
    assert len(rows) <= 5
    assert len({each["custom_id"] for each in controls}) == len(controls)
    assert all(len(each["custom_id"]) <= 100 and len(each.get("label", "")) <= 80 for each in controls)
    assert all(len(each.get("options", ())) <= 25 for each in controls)
    return text_of_draft(message)


def crowded(mode, name, found):
    round_ = Round(
        id=1 << 62, format=DAILY, puzzle=PUZZLE, mode=mode, day=date(2027, 9, 29),
        opens_at=NOW, closes_at=NOW, guild_id=1 << 62, word_limit=150,
    )  # fmt: skip
    rows = [
        Standing(1 + n // 9, n + 1, name, 9999, 450, 45, 8 - n // 50, 300, False, 150, 200)
        for n in range(200)
    ]
    finders = [n % 200 + 1 if mode == "hive" else 1 for n in range(len(found))]
    finds = [Find(1, round_.team_of(id_), word, 20, id_, 1) for id_, word in zip(finders, found, strict=True)]
    found_words = {
        word: FoundWord(1 if mode == "hive" or n % 2 else 200, n % 200 + 1) for n, word in enumerate(found)
    }
    server = Server(1, paused=True, last_day=round_.day, ping_role_id=1)
    return RoundView(round_, HouseWords(), 1, rows, finds, found_words, server, held_back=HeldBack())


def entries(name, count, tied=10):
    return [Entry(n, 1 if n <= tied else n, n, name, 10**9, 999, 999, 5000) for n in range(1, count + 1)]


def full_season(name, last_day=None, tied=10):
    season = Season(1, 1000, name, 26, (name,) * MOST_TEAMS, NOW.date(), last_day, (NOW.date(),) * 182)
    return SeasonTable(season, entries(name, 10, tied), [Team(1, name, 10**9, 5000)] * MOST_TEAMS)


def every_honor(name, day):
    best, stars = entries(name, 20), [Played(n, name, 1_000_000, 1000) for n in range(200)]
    periods = {unit: holding(unit, day) for unit in UNITS}
    moves = [Move(name, 200, new) for new in (100, 300) for _ in range(999)]
    race = [Runner(each, [5_000_000] * 7) for each in best[:5]]
    week = WeekReview(periods["week"], race, best, 500, dict.fromkeys(range(500), best), moves)
    return Honors(
        dict.fromkeys(UNITS, best), periods, date.min, full_season(name, day, tied=1), week,
        full_season(name), 9999, best, [], stars, stars, dict.fromkeys(range(200), name),
    )  # fmt: skip


@pytest.mark.parametrize("mode", ["hive", "together"])
@pytest.mark.parametrize("name", ["*" * 32, "🐝" * 32, "a"])
@pytest.mark.parametrize("found", [[], WORDS[:75], WORDS[:150], WORDS[75:], WORDS], ids=len)
async def test_a_crowded_round(mode, name, found):
    view = crowded(mode, name, found)
    missed = [
        Judgment(f"{letter}{'x' * 23}", Verdict.WRONG_LETTERS) for letter in "bcefhjklm" for _ in range(9)
    ]
    judgments = [*(Judgment(word, Verdict.SCORED, 20) for word in WORDS[:119]), *missed]
    guess = Guess(1, 1, 1, name, WORDS, 1, NOW)
    outcome = Outcome(guess, view.round, view.house, judgments, WORDS[:119], 0, view.progress)
    verdict = verdicts.summary(outcome)
    earned = every_honor(name, view.round.day)
    assert "and 197 more" in read(
        board.with_news(board.board(view, Abilities(has_web_board=True)), 1 << 62, earned)
    )
    assert read(standings.page(view.round, view.standings[:15], 0, 1)).count("9,999") == 15
    assert "place 1 of 200" in read(panel.panel(view, Abilities(), verdict=verdict))
    assert "Hints" in read(hints.hints(view))
    assert len(news.bulletin([news.of_guess(outcome) or "x"] * 200)) <= 2000
    assert "Division winners" in read(message := recap.recap(view, earned))
    assert len(message.attachment.alt_text) <= 1024
    pages = every_page(word_lists.look_back, view)
    assert PUZZLE.required | set(found) <= set(re.findall("[a-z]+", " ".join(map(read, pages))))
    offered = [each.select.options for page in pages for each in page.buttons if hasattr(each, "select")]
    assert {option.value for options in offered for option in options} == PUZZLE.required - set(found)
    assert set(found) <= set(re.findall("[a-z]+", " ".join(map(read, every_page(word_lists.so_far, view)))))


def every_page(draw, view):
    pages = [draw(view, 0)]
    while any(
        getattr(each.item, "label", "") == "Next" and not each.item.disabled for each in pages[-1].buttons
    ):
        pages.append(draw(view, len(pages)))
    return pages


async def test_the_grid_is_never_wider_than_a_phone():
    grid = read(hints.hints(crowded("race", "a", []))).split("```")[1]
    assert max(map(len, grid.splitlines())) <= 27
    assert grid.split()[-1] == "150"


async def test_a_full_leaderboard_and_word_list():
    rows, week = entries("*" * 32, 12), holding("week", NOW.date())
    own, season = rows[0]._replace(position=200, place=200), full_season("*" * 32).season
    page = Leaderboard(
        Query("last_week", None, 1, 250), "score", rows, own, 20, week, False, season, 500, 250
    )
    assert "`200.`" in read(scores.leaderboard(page, 1 << 63))
    words = frozenset(stem * 6 for stem in MADE_UP[:1000])
    listing = Listing(replace(HouseWords(), blocked=words), [(word, 999) for word in sorted(words)[:10]])
    assert "Blocked (1,000)" in read(house_words.page_of(listing, 3, "Saved."))


async def test_a_full_season_and_hall_of_fame():
    table = full_season("*" * 32)
    assert "Teams" in read(seasons.card(table, is_admin=True, is_latest=True))
    over = full_season("*" * 32, NOW.date())
    assert "Champions of the season" in read(seasons.ended(over))
    tables = [replace(over, season=replace(over.season, number=n)) for n in range(1, HALL_PAGE + 1)]
    assert read(seasons.hall_of_fame(Hall(tables, 1, 200))).count("👑") == HALL_PAGE


@pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"en"}))
@pytest.mark.parametrize("mode", ["hive", "together"])
@pytest.mark.parametrize("name", ["*" * 32, "🐝" * 32])
async def test_the_longest_messages_fit_in_every_language(code, mode, name):
    view, over = crowded(mode, name, WORDS[75:]), full_season(name, NOW.date())
    earned, abilities = every_honor(name, view.round.day), Abilities(has_web_board=True)
    judgments = [Judgment(word, verdict, 20) for word, verdict in zip(WORDS[:120], itertools.cycle(Verdict))]
    outcome = Outcome(
        Guess(1, 1, 1, name, WORDS, 1, NOW), view.round, view.house, judgments, WORDS[:9], 0, view.progress
    )
    tables = [replace(over, season=replace(over.season, number=n)) for n in range(1, HALL_PAGE + 1)]
    with speaking(code):
        messages = [
            board.with_news(board.board(view, abilities), 1 << 62, earned),
            panel.panel(view, abilities, verdict=verdicts.summary(outcome)),
            hints.hints(view),
            recap.recap(view, earned),
            word_lists.look_back(view, 0),
            seasons.card(full_season(name), is_admin=True, is_latest=True),
            seasons.ended(over),
            seasons.hall_of_fame(Hall(tables, 1, 200)),
            stats.all_badges([]),
        ]
        assert all(map(read, messages))
    assert len(messages[3].attachment.alt_text) <= 1024
