"""Chooses a server's daily puzzle from its secret seed, the date and its earlier puzzles."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from random import Random
from typing import Literal, TypeVar

from bot.engine import wordlists
from bot.engine.honeycomb import Honeycomb
from bot.engine.plurals import is_plural
from bot.engine.scoring import HONEYCOMB_SIZE
from bot.engine.wheel import Wheel
from bot.engine.wordlists import Spelling

T = TypeVar("T")
Size = Literal["small", "classic", "large"]

# The fewest and the most required words, both inclusive.
SIZE_BANDS: Mapping[Size, tuple[int, int]] = {"small": (15, 30), "classic": (25, 60), "large": (60, 150)}
WHEEL_SIZE = 9
NO_REPEAT_DAYS = 365
MAX_SHARED_LETTERS = 5
SUFFIX_PERIOD_DAYS = 4

# These letters make most answers mere inflections of the others.
_SUFFIXES = (frozenset("ing"), frozenset("ed"))


def pick_honeycomb(
    seed: str,
    day: date,
    history: Mapping[date, str],
    *,
    size: Size = "classic",
    spelling: Spelling = "us",
    avoid: Collection[str] = (),
) -> Honeycomb:
    """`history` has the letters of earlier puzzles; `avoid` has words that cannot be the only pangram."""
    letters, center = _pick(_honeycomb_pool(spelling), seed, day, history, size, avoid)
    return Honeycomb(center, letters.replace(center, ""))


def pick_wheel(
    seed: str,
    day: date,
    history: Mapping[date, str],
    *,
    size: Size = "classic",
    spelling: Spelling = "us",
    avoid: Collection[str] = (),
) -> Wheel:
    """Like `pick_honeycomb`. The wheel's size is that of its solution without plurals."""
    return Wheel(*_pick(_wheel_pool(spelling), seed, day, history, size, avoid))


def prepare(spelling: Spelling = "us") -> None:
    """Builds now what the first picks would otherwise build."""
    wordlists.required(spelling).prepare()
    _honeycomb_pool(spelling)
    _wheel_pool(spelling)


@dataclass(frozen=True)
class _Pool:
    # Sorted letters, each with its familiar pangrams.
    candidates: Sequence[tuple[str, tuple[str, ...]]]
    count_words: Callable[[str, str], int]


@cache
def _honeycomb_pool(spelling: Spelling) -> _Pool:
    lexicon = wordlists.required(spelling)
    pangrams = [
        word for word in wordlists.familiar(spelling) if "s" not in word and len(set(word)) == HONEYCOMB_SIZE
    ]
    return _Pool(
        _candidates(pangrams, lambda word: "".join(sorted(set(word)))),
        lambda letters, center: len(lexicon.index.made_of(center, letters.replace(center, ""))),
    )


@cache
def _wheel_pool(spelling: Spelling) -> _Pool:
    lexicon = wordlists.required(spelling)
    pangrams = [
        word
        for word in wordlists.familiar(spelling)
        if len(word) == WHEEL_SIZE and not is_plural(word, lexicon)
    ]
    return _Pool(
        _candidates(pangrams, lambda word: "".join(sorted(word))),
        lambda letters, center: len(Wheel(letters, center).solve(lexicon, plurals=False)),
    )


def _candidates(pangrams: list[str], letters_of: Callable[[str], str]) -> list[tuple[str, tuple[str, ...]]]:
    by_letters = defaultdict(list)
    for word in pangrams:
        by_letters[letters_of(word)].append(word)
    for word in wordlists.blocked():
        by_letters.pop(letters_of(word), None)
    return [(letters, tuple(words)) for letters, words in sorted(by_letters.items())]


def _pick(
    pool: _Pool, seed: str, day: date, history: Mapping[date, str], size: Size, avoid: Collection[str]
) -> tuple[str, str]:
    """The first candidate, in a seeded order, that keeps every rule; failing that, the nearest miss."""
    random = Random(f"{seed}/{day.isoformat()}")
    recent = _Recent(day, history)
    fewest, most = SIZE_BANDS[size]

    def fitting_center(letters: str) -> str | None:
        centers = _shuffled(sorted(set(letters)), random)
        return next(
            (center for center in centers if fewest <= pool.count_words(letters, center) <= most), None
        )

    misses = []
    for letters, pangrams in _shuffled(pool.candidates, random):
        faults = (
            all(word in avoid for word in pangrams),
            recent.is_too_alike(letters),
            recent.days_early(letters),
        )
        if any(faults):
            misses.append((faults, letters))
        elif center := fitting_center(letters):
            return letters, center
    for _, letters in sorted(misses, key=lambda miss: miss[0]):
        if center := fitting_center(letters):
            return letters, center
    raise LookupError(f"The word lists hold no {size} puzzle.")


class _Recent:
    """What a server's other puzzles rule out for one day."""

    def __init__(self, day: date, history: Mapping[date, str]) -> None:
        ages = sorted((abs((day - other).days), letters) for other, letters in history.items())
        self._ages = {frozenset(letters): age for age, letters in reversed(ages)}
        # After a gap, the last puzzle still counts as the day before.
        self._neighbors = [Counter(letters) for age, letters in ages[:3] if age <= max(1, ages[0][0])]
        self._suffix_lately = any(_has_suffix(letters) for age, letters in ages if age < SUFFIX_PERIOD_DAYS)

    def is_too_alike(self, letters: str) -> bool:
        if self._suffix_lately and _has_suffix(letters):
            return True
        return any((Counter(letters) & other).total() > MAX_SHARED_LETTERS for other in self._neighbors)

    def days_early(self, letters: str) -> int:
        """How long until this letter set may return."""
        age = self._ages.get(frozenset(letters))
        return 0 if age is None else max(0, NO_REPEAT_DAYS + 1 - age)


def _has_suffix(letters: str) -> bool:
    return any(suffix.issubset(letters) for suffix in _SUFFIXES)


def _shuffled(items: Sequence[T], random: Random) -> Iterator[T]:
    """Shuffles only as far as it is read, with the one method whose sequence Python promises to keep."""
    left = list(items)
    while left:
        place = int(random.random() * len(left))
        left[place], left[-1] = left[-1], left[place]
        yield left.pop()
