"""The badges, and what earns each. A badge is for good, and is earned in one server's dailies."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile
from typing import NamedTuple

from bot.game.puzzle import Puzzle
from bot.game.ranks import GENIUS, QUEEN_BEE, thresholds
from bot.translation import mark


class Day(NamedTuple):
    """A player's daily in full."""

    puzzle: Puzzle
    words: list[str]  # that they found, in order
    rank: int  # 0 in a hive, whose rank is not theirs
    clues: int


class DayInBrief(NamedTuple):
    number: int  # of the daily
    rank: int  # as in a Day
    beat_par: bool


@dataclass(frozen=True)
class Badge:
    name: str  # as it is stored
    emoji: str
    title: str
    task: str  # what to do for it
    in_a_day: Callable[[Day], bool] = lambda _: False
    # Given all the player's days, and their best streak.
    over_time: Callable[[Sequence[DayInBrief], int], bool] = lambda *_: False


def _has_every_pangram(day: Day) -> bool:
    return len(day.puzzle.pangrams) > 1 and day.puzzle.pangrams <= set(day.words)


def _has_bonus_pangram(day: Day) -> bool:
    return any(day.puzzle.is_pangram(word) for word in day.words if word not in day.puzzle.required)


def _has_bingo(day: Day) -> bool:
    return {word[0] for word in day.words if word in day.puzzle.required} >= set(day.puzzle.letters)


def _is_genius_by_long_words(day: Day) -> bool:
    """Whether the words before the first short one make Genius. Going on from there loses nothing."""
    long_words = takewhile(lambda word: len(word) > 4, day.words)
    points = sum(day.puzzle.points(word) for word in long_words if word in day.puzzle.required)
    return day.rank >= GENIUS and points >= thresholds(day.puzzle.total)[GENIUS]


def _has_week_of_genius(played: Sequence[DayInBrief], _: int) -> bool:
    numbers = [each.number for each in played if each.rank >= GENIUS]
    return any(later - earlier == 6 for earlier, later in zip(numbers, numbers[6:], strict=False))


def _beat_par_five_times(played: Sequence[DayInBrief], _: int) -> bool:
    return any(beat and len(list(run)) >= 5 for beat, run in groupby(each.beat_par for each in played))


# fmt: off
BADGES = {each.name: each for each in (
    Badge("pangram", "🌟", mark("Pangram"), mark("Find a pangram"),
          in_a_day=lambda day: any(map(day.puzzle.is_pangram, day.words))),
    Badge("opening", "🚀", mark("Flying start"), mark("Make a pangram your first word"),
          in_a_day=lambda day: any(map(day.puzzle.is_pangram, day.words[:1]))),
    Badge("bonus-pangram", "💎", mark("Hidden gem"), mark("Find a pangram that is a bonus word"),
          in_a_day=_has_bonus_pangram),
    Badge("every-pangram", "✨", mark("Full set"), mark("Find every pangram of a puzzle that has several"),
          in_a_day=_has_every_pangram),
    Badge("bingo", "🎱", mark("Bingo"), mark("Start an everyday word with each letter"),
          in_a_day=_has_bingo),
    Badge("long-word", "📏", mark("Long word"), mark("Find a word of 10 letters or more"),
          in_a_day=lambda day: any(len(word) >= 10 for word in day.words)),
    Badge("collector", "📚", mark("Collector"), mark("Find 10 bonus words in one puzzle"),
          in_a_day=lambda day: len(set(day.words) - day.puzzle.required) >= 10),
    Badge("genius", "🎓", mark("Genius"), mark("Reach Genius"), in_a_day=lambda day: day.rank >= GENIUS),
    Badge("long-genius", "🦒", mark("Long way round"), mark("Reach Genius before any four-letter word"),
          in_a_day=_is_genius_by_long_words),
    Badge("queen-bee", "🐝", mark("Queen Bee"), mark("Find every word"),
          in_a_day=lambda day: day.rank == QUEEN_BEE),
    Badge("unaided", "🦉", mark("Unaided"), mark("Reach Queen Bee with no clue"),
          in_a_day=lambda day: day.rank == QUEEN_BEE and not day.clues),
    Badge("genius-week", "🧠", mark("Week of Genius"), mark("Reach Genius in 7 dailies in a row"),
          over_time=_has_week_of_genius),
    Badge("rising", "📈", mark("On the rise"), mark("Beat your par 5 times running"),
          over_time=_beat_par_five_times),
    Badge("streak-7", "🔥", mark("Regular"), mark("Play 7 dailies in a row"),
          over_time=lambda _, streak: streak >= 7),
    Badge("streak-30", "🌋", mark("Devoted"), mark("Play 30 dailies in a row"),
          over_time=lambda _, streak: streak >= 30),
    Badge("hundred", "💯", mark("Hundred"), mark("Play 100 dailies"),
          over_time=lambda played, _: len(played) >= 100),
)}
# fmt: on


def earned_on(days: Iterable[Day]) -> set[str]:
    return {name for day in days for name, badge in BADGES.items() if badge.in_a_day(day)}


def earned_over(played: Sequence[DayInBrief], best_streak: int) -> set[str]:
    """`played` has all the player's dailies, oldest first."""
    return {name for name, badge in BADGES.items() if badge.over_time(played, best_streak)}
