"""Chooses a server's daily puzzle as an editor would, from a seed, the date and its earlier puzzles."""

from calendar import SUNDAY
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import date
from itertools import chain, islice
from random import Random
from typing import Generic, Literal, TypeVar

from bot.engine import pools, wordlists
from bot.engine.difficulty import LEVELS
from bot.engine.honeycomb import Honeycomb
from bot.engine.pools import Candidate, Center, Pool, Tiles
from bot.engine.wheel import Wheel
from bot.engine.wordlists import Spelling
from bot.languages import ENGLISH, Language

T = TypeVar("T")
Size = Literal["small", "classic", "large"]
# Other days' puzzles, or just their letters, in which case the words of every center count as seen.
History = Mapping[date, str | Honeycomb | Wheel]

# The fewest and the most required words, both inclusive.
SIZE_BANDS: Mapping[Size, tuple[int, int]] = {"small": (15, 30), "classic": (25, 60), "large": (60, 150)}
# The difficulties of each day, from Monday. Sunday is a surprise.
WEEK: tuple[Collection[int], ...] = ([1], [2], [2, 3], [3], [4], [5], LEVELS)
NO_REPEAT_DAYS = 365
MAX_SHARED_LETTERS = 5
ENDINGS_PERIOD_DAYS = 7  # between letters that have a tiring ending, such as ING or ED
_FEW_ENDINGS_PERIOD_DAYS = 4  # if nothing else is left, for such letters whose words seldom end so
INFLECTED_PANGRAM_PERIOD_DAYS = 21  # between puzzles whose only pangrams end so
SHORT_WORD_DAYS, SHORT_WORD_TIMES = 60, 3  # a short word is tired once it has come so often in so many days
_RARE_CENTER_CHANCE = 0.5  # on a Sunday
_FINALISTS = 20  # of which the one with the least tired words is taken


def pick_honeycomb(
    seed: str,
    day: date,
    history: History,
    *,
    size: Size = "classic",
    spelling: Spelling = "us",
    language: Language = ENGLISH,
    avoid: Collection[str] = (),
    difficulties: Collection[int] | None = None,
) -> Honeycomb:
    """`avoid` has words that cannot be the only pangram. By default the weekday decides the difficulty."""
    return _Editor(pools.honeycombs(spelling, language), seed, day, history, size, avoid).pick(difficulties)


def pick_wheel(
    seed: str,
    day: date,
    history: History,
    *,
    size: Size = "classic",
    spelling: Spelling = "us",
    language: Language = ENGLISH,
    avoid: Collection[str] = (),
    difficulties: Collection[int] | None = None,
) -> Wheel:
    """Like `pick_honeycomb`. The wheel's size is that of its solution without plurals."""
    return _Editor(pools.wheels(spelling, language), seed, day, history, size, avoid).pick(difficulties)


def prepare(spelling: Spelling = "us", language: Language = ENGLISH) -> None:
    """Builds now what the first picks would otherwise build."""
    wordlists.accepted(language).prepare()
    pools.honeycombs(spelling, language)
    pools.wheels(spelling, language)


def band(size: Size, tile_count: int, language: Language) -> tuple[int, int]:
    """The fewest and the most required words of a puzzle."""
    fewest, most = SIZE_BANDS[size]
    return language.fewest_words.get((tile_count, size), fewest), most


_Choice = tuple[Candidate, Center]


class _Editor(Generic[Tiles]):
    """Picks for one day."""

    def __init__(
        self, pool: Pool[Tiles], seed: str, day: date, history: History, size: Size, avoid: Collection[str]
    ) -> None:
        self._pool: Pool[Tiles] = pool
        self._day, self._size, self._avoid = day, size, avoid
        self._random = Random(f"{seed}/{day.isoformat()}".encode(errors="backslashreplace"))
        self._recent = _Recent(day, history, pool.spelling, pool.language)

    def pick(self, difficulties: Collection[int] | None) -> Tiles:
        """The freshest of the first few puzzles that keep every rule; failing that, the nearest miss."""
        wanted, everything = difficulties or WEEK[self._day.weekday()], self._pool.candidates.values()
        is_rare_day = (
            difficulties is None
            and self._day.weekday() == SUNDAY
            and self._random.random() < _RARE_CENTER_CHANCE
        )
        searches = [
            self._with_center_in(letters) for letters in self._pool.language.rare_centers if is_rare_day
        ]
        searches.append(each for each in self._sound(everything) if each[1].difficulty in wanted)
        candidate, center = next(filter(None, map(self._freshest, searches)), None) or self._nearest_miss(
            wanted
        )
        return self._pool.tiles(candidate.letters, center.letter)

    def _with_center_in(self, letters: str) -> Iterator[_Choice]:
        mask = self._pool.language.alphabet.mask_of(letters)
        having = (each for each in self._pool.candidates.values() if each.letter_set & mask)
        return (each for each in self._sound(having) if each[1].letter in letters)

    def _sound(self, candidates: Iterable[Candidate]) -> Iterator[_Choice]:
        """The puzzles of the right size whose letters have no fault, in a seeded order."""
        for candidate in _shuffled(candidates, self._random):
            # Most misses are of this kind, and it is the quickest to see.
            if candidate.letter_set not in self._recent.days_early and not any(self._faults(candidate)):
                yield from _shuffled(self._of_the_size(candidate), self._random)

    def _of_the_size(self, candidate: Candidate) -> list[_Choice]:
        fewest, most = band(self._size, len(candidate.letters), self._pool.language)
        centers = self._pool.solved(candidate.letters).centers
        return [(candidate, center) for center in centers if fewest <= center.word_count <= most]

    def _faults(self, candidate: Candidate) -> Iterator[int]:
        """Gravest first: with nothing left, a letter set returns early before another rule gives way."""
        recent = self._recent
        yield all(word in self._avoid for word in candidate.familiar_pangrams)
        yield recent.had_inflected_pangrams and candidate.has_only_inflected_pangrams
        yield recent.days_since_endings < ENDINGS_PERIOD_DAYS and recent.has_endings(candidate.letter_set)
        yield recent.shares_too_many(candidate.letters)
        yield recent.days_early.get(candidate.letter_set, 0)

    def _freshest(self, choices: Iterator[_Choice]) -> _Choice | None:
        finalists = []
        for choice in islice(choices, _FINALISTS):
            if not any(wear := self._wear(choice)):
                return choice
            finalists.append((wear, choice))
        return min(finalists)[1] if finalists else None

    def _wear(self, choice: _Choice) -> tuple[int, bool, int]:
        """How often its most tired word has come, if its pangram is dull, and how many words are tired."""
        (candidate, center), tired = choice, self._recent.tired_words
        words = self._pool.solved(candidate.letters).short_words
        times = [tired[word] for word in words if word in tired and center.letter in word]
        return max(times, default=0), candidate.has_only_inflected_pangrams, len(times)

    def _nearest_miss(self, wanted: Collection[int]) -> _Choice:
        def faults(choice: _Choice) -> tuple[int, ...]:
            candidate, center = choice
            steps_off = min(abs(center.difficulty - level) for level in wanted)
            *grave, is_too_soon, is_too_like, days_early = self._faults(candidate)
            may_be_sooner = self._recent.days_since_endings >= _FEW_ENDINGS_PERIOD_DAYS
            is_excused = may_be_sooner and self._pool.solved(candidate.letters).has_few_endings
            return *grave, is_too_soon and not is_excused, is_too_like, days_early, steps_off

        candidates = _shuffled(self._pool.candidates.values(), self._random)
        return min(chain.from_iterable(map(self._of_the_size, candidates)), key=faults)


class _Recent:
    """What a server's other puzzles rule out for one day."""

    def __init__(self, day: date, history: History, spelling: Spelling, language: Language) -> None:
        mask_of = language.alphabet.mask_of
        self._endings = list(map(mask_of, language.tiring_endings))
        others = sorted(
            (
                abs((day - other).days),
                *((each, "") if isinstance(each, str) else (each.letters, each.center or "")),
            )
            for other, each in history.items()
            if (language.alphabet.spells(each) if isinstance(each, str) else each.language is language)
        )
        # How long until each letter set may return.
        self.days_early = {
            mask_of(letters): NO_REPEAT_DAYS + 1 - age
            for age, letters, _ in reversed(others)
            if age <= NO_REPEAT_DAYS
        }
        self.days_since_endings = next(
            (age for age, letters, _ in others if self.has_endings(mask_of(letters))), NO_REPEAT_DAYS
        )
        # After a gap, the last puzzle still counts as the day before.
        self._neighbors = [letters for age, letters, _ in others[:3] if age <= max(1, others[0][0])]
        self.had_inflected_pangrams, seen = False, Counter[str]()
        for age, letters, center in (each for each in others if each[0] < SHORT_WORD_DAYS):
            pool = pools.of_letters(letters, spelling, language)
            if candidate := pool.candidates.get("".join(sorted(letters))):
                is_recent = age < INFLECTED_PANGRAM_PERIOD_DAYS
                self.had_inflected_pangrams |= is_recent and candidate.has_only_inflected_pangrams
                seen.update([word for word in pool.solved(candidate.letters).short_words if center in word])
        self.tired_words = {word: times for word, times in seen.items() if times >= SHORT_WORD_TIMES}

    def shares_too_many(self, letters: str) -> bool:
        return any(
            sum(min(letters.count(letter), other.count(letter)) for letter in set(letters))
            > MAX_SHARED_LETTERS
            for other in self._neighbors
        )

    def has_endings(self, letter_set: int) -> bool:
        return any(letter_set & ending == ending for ending in self._endings)


def _shuffled(items: Iterable[T], random: Random) -> Iterator[T]:
    """Shuffles only as far as it is read, with the one method whose sequence Python promises to keep."""
    left = list(items)
    while left:
        place = int(random.random() * len(left))
        left[place], left[-1] = left[-1], left[place]
        yield left.pop()
