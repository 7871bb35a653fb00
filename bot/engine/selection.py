"""Chooses a server's daily puzzle from its secret seed, the date and its earlier puzzles."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from random import Random
from typing import Literal, NamedTuple, TypeVar

from bot.engine import wordlists
from bot.engine.honeycomb import Honeycomb
from bot.engine.letters import mask_of
from bot.engine.plurals import is_plural
from bot.engine.scoring import HONEYCOMB_SIZE
from bot.engine.wheel import WHEEL_SIZE, Wheel
from bot.engine.wordlists import Spelling

T = TypeVar("T")
Size = Literal["small", "classic", "large"]

# The fewest and the most required words, both inclusive.
SIZE_BANDS: Mapping[Size, tuple[int, int]] = {"small": (15, 30), "classic": (25, 60), "large": (60, 150)}
NO_REPEAT_DAYS = 365
MAX_SHARED_LETTERS = 5
SUFFIX_PERIOD_DAYS = 4

# These letters make most answers mere inflections of the others.
_SUFFIXES = (mask_of("ing"), mask_of("ed"))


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
    wordlists.accepted().prepare()
    _honeycomb_pool(spelling)
    _wheel_pool(spelling)


class _Candidate(NamedTuple):
    letters: str
    letter_set: int
    familiar_pangrams: tuple[str, ...]


@dataclass(frozen=True)
class _Pool:
    candidates: Sequence[_Candidate]
    spelling: Spelling
    words_of: Callable[[str], Collection[str]]  # the accepted words that letters make, with any center
    _word_counts: dict[str, tuple[int, ...]] = field(default_factory=dict)  # for each letter as the center

    def centers(self, letters: str, size: Size) -> str:
        """The centers that make a puzzle of this size. Solved when first drawn, to keep start-up short."""
        centers, (fewest, most) = sorted(set(letters)), SIZE_BANDS[size]
        if letters not in self._word_counts:
            words = wordlists.required_among(self.words_of(letters), self.spelling)
            self._word_counts[letters] = tuple(sum(center in word for word in words) for center in centers)
        counts = zip(centers, self._word_counts[letters], strict=True)
        return "".join(center for center, count in counts if fewest <= count <= most)


@cache
def _honeycomb_pool(spelling: Spelling) -> _Pool:
    pangrams = [
        word for word in wordlists.familiar(spelling) if "s" not in word and len(set(word)) == HONEYCOMB_SIZE
    ]
    return _Pool(_candidates(pangrams, lambda word: "".join(sorted(set(word)))), spelling, _honeycomb_words)


@cache
def _wheel_pool(spelling: Spelling) -> _Pool:
    pangrams = [
        word
        for word in wordlists.familiar(spelling)
        if len(word) == WHEEL_SIZE and not is_plural(word, wordlists.accepted())
    ]
    return _Pool(_candidates(pangrams, lambda word: "".join(sorted(word))), spelling, _wheel_words)


def _honeycomb_words(letters: str) -> set[str]:
    index = wordlists.accepted().index
    return {word for center in letters for word in index.made_of(center, letters.replace(center, ""))}


def _wheel_words(letters: str) -> Sequence[str]:
    return Wheel(letters).solve(wordlists.accepted(), plurals=False)


def _candidates(pangrams: list[str], letters_of: Callable[[str], str]) -> list[_Candidate]:
    by_letters = defaultdict(list)
    for word in pangrams:
        by_letters[letters_of(word)].append(word)
    for word in wordlists.blocked() | wordlists.crude():  # neither may be a pangram
        by_letters.pop(letters_of(word), None)
    return [
        _Candidate(letters, mask_of(letters), tuple(words)) for letters, words in sorted(by_letters.items())
    ]


def _pick(
    pool: _Pool, seed: str, day: date, history: Mapping[date, str], size: Size, avoid: Collection[str]
) -> tuple[str, str]:
    """The first candidate, in a seeded order, that keeps every rule; failing that, the nearest miss."""
    random = Random(f"{seed}/{day.isoformat()}".encode(errors="backslashreplace"))
    recent = _Recent(day, history)

    def faults(candidate: _Candidate) -> Iterator[int]:
        """Gravest first: with nothing left, a letter set returns early before another rule gives way."""
        yield all(word in avoid for word in candidate.familiar_pangrams)
        yield recent.suffix_lately and _has_suffix(candidate.letter_set)
        yield recent.shares_too_many(candidate.letters)
        yield recent.days_early.get(candidate.letter_set, 0)

    misses = []
    for chosen in _shuffled(pool.candidates, random):
        # Most misses are of this kind, and it is the quickest to see.
        if chosen.letter_set in recent.days_early or any(faults(chosen)):
            misses.append(chosen)
        elif pool.centers(chosen.letters, size):
            break
    else:
        of_this_size = (miss for miss in misses if pool.centers(miss.letters, size))
        chosen = min(of_this_size, key=lambda miss: tuple(faults(miss)))
    return chosen.letters, next(_shuffled(pool.centers(chosen.letters, size), random))


class _Recent:
    """What a server's other puzzles rule out for one day."""

    def __init__(self, day: date, history: Mapping[date, str]) -> None:
        ages = sorted((abs((day - other).days), letters) for other, letters in history.items())
        # How long until each letter set may return.
        self.days_early = {
            mask_of(letters): NO_REPEAT_DAYS + 1 - age
            for age, letters in reversed(ages)
            if age <= NO_REPEAT_DAYS
        }
        self.suffix_lately = any(
            _has_suffix(mask_of(letters)) for age, letters in ages if age < SUFFIX_PERIOD_DAYS
        )
        # After a gap, the last puzzle still counts as the day before.
        self._neighbors = [letters for age, letters in ages[:3] if age <= max(1, ages[0][0])]

    def shares_too_many(self, letters: str) -> bool:
        return any(
            sum(min(letters.count(letter), other.count(letter)) for letter in set(letters))
            > MAX_SHARED_LETTERS
            for other in self._neighbors
        )


def _has_suffix(letter_set: int) -> bool:
    return any(letter_set & suffix == suffix for suffix in _SUFFIXES)


def _shuffled(items: Sequence[T], random: Random) -> Iterator[T]:
    """Shuffles only as far as it is read, with the one method whose sequence Python promises to keep."""
    left = list(items)
    while left:
        place = int(random.random() * len(left))
        left[place], left[-1] = left[-1], left[place]
        yield left.pop()
