"""Solved puzzles as plain data, the same for the command line and for HTTP."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NotRequired, Self, cast

# Before Python 3.12, pydantic can describe only this TypedDict.
from typing_extensions import TypedDict

from bot.engine import wordlists
from bot.engine.anagram import Anagram
from bot.engine.boxed import Boxed
from bot.engine.combining import Combinations
from bot.engine.grid import HOLE, Grid, grid_points
from bot.engine.honeycomb import Honeycomb
from bot.engine.letters import BLANK
from bot.engine.lexicon import Lexicon
from bot.engine.pattern import Pattern, answering
from bot.engine.ranking import Ranking, score_all
from bot.engine.scoring import MIN_WORD_LENGTH, targets, word_points
from bot.engine.wheel import Wheel
from bot.languages import ENGLISH, Language


class Report(TypedDict):
    notes: NotRequired[list[str]]


class ListedWord(TypedDict):
    word: str
    common: NotRequired[bool]
    crude: NotRequired[bool]  # there only when true


class WordReport(ListedWord):
    points: int
    pangram: bool


class PuzzleReport(Report):
    center: str | None
    letters: str
    points: int
    word_count: int
    pangram_count: int
    common_points: NotRequired[int]
    common_count: NotRequired[int]
    words: list[WordReport]


class HoneycombReport(PuzzleReport):
    valid: bool
    flaw: str | None
    place: int | None
    honeycomb_count: int


class TargetsReport(TypedDict):
    good: int
    very_good: int
    excellent: int


class WheelReport(PuzzleReport):
    targets: TargetsReport


class PatternReport(Report):
    word_count: int
    clue_count: int  # the words that fit the clue, which come first
    words: list[ListedWord]


class AnagramReport(Report):
    count: int
    cut_short: bool
    anagrams: list[list[str]]


class BoxedReport(Report):
    sides: list[list[str]]
    word_count: int
    solution_count: int
    cut_short: bool
    solutions: list[list[str]]


class GridWord(ListedWord):
    points: int
    path: list[list[int]]


class GridReport(Report):
    cells: list[list[str | None]]
    word_count: int
    points: int
    cut_short: bool
    words: list[GridWord]


class ScoreReport(TypedDict):
    center: str
    letters: str
    points: int
    word_count: int
    pangram_count: int


class BestReport(TypedDict):
    count: int
    top: list[ScoreReport]


@dataclass(frozen=True)
class Reporter:
    """Answers queries from one word list. Only the built-in one has common and blocked words."""

    lexicon: Lexicon
    common: frozenset[str] | None = None
    blocked: frozenset[str] = frozenset()
    spelling: wordlists.Spelling = "us"

    @classmethod
    def built_in(cls, spelling: wordlists.Spelling = "us", language: Language = ENGLISH) -> Self:
        common = wordlists.required_set(spelling, language)
        return cls(wordlists.accepted(language), common, wordlists.blocked(language), spelling)

    def prepare(self) -> None:
        """Builds now what the first queries would otherwise build."""
        self.lexicon.prepare()
        _ = self._ranking, self._ranking_with_s

    def honeycomb(self, honeycomb: Honeycomb) -> HoneycombReport:
        words = honeycomb.solve(self.lexicon)
        flaw = honeycomb.flaw(words)
        return {
            "valid": flaw is None,
            "flaw": flaw,
            "place": self._ranking.place_of(honeycomb),
            "honeycomb_count": len(self._ranking),
            **self._puzzle(honeycomb, words),
        }

    def wheel(
        self,
        wheel: Wheel,
        *,
        min_length: int = MIN_WORD_LENGTH,
        pattern: str | None = None,
        plurals: bool = True,
    ) -> WheelReport:
        words = wheel.solve(self.lexicon, min_length=min_length, pattern=pattern, plurals=plurals)
        report = self._puzzle(wheel, words)
        good, very_good, excellent = targets(report.get("common_count", len(words)))
        return {"targets": {"good": good, "very_good": very_good, "excellent": excellent}, **report}

    def pattern(self, pattern: Pattern, fit_to_clue: Callable[[str], float] | None = None) -> PatternReport:
        words = pattern.solve(self.lexicon)
        first = dict.fromkeys(answering(words, fit_to_clue) if fit_to_clue else ())
        entries = list(map(self._listed, [*first, *(word for word in words if word not in first)]))
        return {"word_count": len(words), "clue_count": len(first), "words": entries}

    def anagram(self, anagram: Anagram, *, max_words: int, limit: int) -> AnagramReport:
        found = anagram.solve(self.lexicon, max_words=max_words, limit=limit)
        return {
            "count": found.count,
            "cut_short": found.is_cut_short,
            "anagrams": self._spelled(found),
        }

    def boxed(self, box: Boxed, *, limit: int) -> BoxedReport:
        words = box.words(self.lexicon)
        found = box.combine(words, limit=limit)
        return {
            "sides": list(map(list, box.sides)),
            "word_count": len(words),
            "solution_count": found.count,
            "cut_short": found.is_cut_short,
            "solutions": self._spelled(found),
        }

    def grid(self, grid: Grid, *, min_length: int) -> GridReport:
        found = grid.solve(self.lexicon, min_length=min_length)
        return {
            "cells": [[None if each == HOLE else grid.tile(each) for each in row] for row in grid.rows],
            "word_count": len(found.paths),
            "points": sum(map(grid_points, found.paths)),
            "cut_short": found.is_cut_short,
            "words": [
                {**self._listed(word), "points": grid_points(word), "path": list(map(list, path))}
                for word, path in found.paths.items()
            ],
        }

    def best(self, top: int | None, *, allow_s: bool = False) -> BestReport:
        """The highest-scoring honeycombs, or all of them when `top` is None."""
        ranking = self._ranking_with_s if allow_s else self._ranking
        return {
            "count": len(ranking),
            "top": [
                cast(ScoreReport, item._replace(letters=self._printable(item.letters))._asdict())
                for item in (ranking if top is None else ranking.top(top))
            ],
        }

    @cached_property
    def _ranking(self) -> Ranking:
        return score_all(self.lexicon)

    @cached_property
    def _ranking_with_s(self) -> Ranking:
        return score_all(self.lexicon, allow_s=True)

    def _puzzle(self, puzzle: Honeycomb | Wheel, words: Sequence[str]) -> PuzzleReport:
        entries = [self._word(word, puzzle.is_pangram(word)) for word in words]
        report: PuzzleReport = {
            "center": puzzle.center,
            "letters": self._printable(puzzle.letters),
            "points": sum(entry["points"] for entry in entries),
            "word_count": len(entries),
            "pangram_count": sum(entry["pangram"] for entry in entries),
            "words": entries,
        }
        if self.common is not None:
            common_points = [entry["points"] for entry in entries if entry["common"]]
            report["common_points"], report["common_count"] = sum(common_points), len(common_points)
        return report

    def _word(self, word: str, pangram: bool) -> WordReport:
        return {
            **self._listed(word, is_in_puzzle=True),
            "points": word_points(word, pangram=pangram),
            "pangram": pangram,
        }

    def _listed(self, word: str, *, is_in_puzzle: bool = False) -> ListedWord:
        """In a honeycomb or a wheel, as in the game, only the required words are common."""
        entry: ListedWord = {"word": self.lexicon.spelled(word)}
        if self.common is not None:
            entry["common"] = word in self.common or (
                not is_in_puzzle and wordlists.is_common_but_never_required(word, self.lexicon.language)
            )
        if word in self.lexicon.crude_words:
            entry["crude"] = True
        return entry

    def _spelled(self, found: Combinations) -> list[list[str]]:
        spelled = cache(self.lexicon.spelled)
        return [list(map(spelled, words)) for words in found.best]

    def _printable(self, tiles: str) -> str:
        """The sorted tiles, with the letters reversed if in that order they spell a blocked word."""
        letters = tiles.rstrip(BLANK)
        return letters[::-1] + tiles[len(letters) :] if letters in self.blocked else tiles
