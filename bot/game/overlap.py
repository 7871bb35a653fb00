"""Tells what one puzzle could give away about another that is still being played.

Every answer here follows from the live puzzle's letters alone, never from its word list. So no refusal
or gap in a list that rests on it can show whether a word is an answer there.
"""

import re
from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from typing import Protocol, TypeVar

from bot.engine.letters import BLANK
from bot.game.kinds.kind import Tiles
from bot.game.spoilers import Spoilers
from bot.game.typed import MIN_LENGTH

T = TypeVar("T")

MOST_SHARED_LETTERS = 5
_FEWEST_FOR_A_WORD = 2  # as in noon


class Lettered(Protocol):
    """Any puzzle that words are made from."""

    @property
    def letters(self) -> str: ...


def is_too_close(tiles: Lettered, live: Tiles) -> bool:
    """Whether the tiles are the live puzzle's in disguise: another center, one letter off, or a wheel."""
    return _shared(tiles, live.letters) > MOST_SHARED_LETTERS or live.can_spell(tiles.letters.rstrip(BLANK))


def may_share_words(tiles: Lettered, live: Tiles) -> bool:
    return likeness(tiles, f"{live.center}{live.outer}") > 0


def likeness(tiles: Lettered, live_letters: str) -> int:
    """How many tiles are shared with a live puzzle, center first; 0 if too few for a word in common."""
    if live_letters[0] not in tiles.letters and BLANK not in tiles.letters:
        return 0
    return shared if (shared := _shared(tiles, live_letters)) >= _FEWEST_FOR_A_WORD else 0


def _shared(tiles: Lettered, live_letters: str) -> int:
    alike = sum(min(tiles.letters.count(each), live_letters.count(each)) for each in set(live_letters))
    return alike + tiles.letters.count(BLANK)


def could_spoil(word: str, live: Tiles) -> bool:
    """Whether the word could be an answer to the live puzzle, or be plainly made from one."""
    forms = " ".join([word, *live.language.plainer_forms(word)])
    runs = re.findall(f"[{live.letters}]{{{MIN_LENGTH - 1},}}", forms)
    parts = [part for run in runs for part in _possible_answers_in(run, live)]
    return bool(parts) and word in Spoilers(parts, live.language)


def count_spoiling(words: Iterable[str], live: Collection[Tiles]) -> int:
    """How many of the words could spoil any of the live puzzles."""
    return sum(any(could_spoil(word, each) for each in live) for word in words)


def clearest(picks: Iterable[T], faults: Callable[[T], tuple[int, ...]]) -> T:
    """The first pick that has no fault or, failing that, the one whose gravest faults are fewest."""
    misses = []
    for pick in picks:
        if not any(counts := faults(pick)):
            return pick
        misses.append((counts, pick))
    return min(misses, key=lambda miss: miss[0])[1]


@lru_cache(maxsize=4096)  # long words repeat the same runs
def _possible_answers_in(run: str, live: Tiles) -> list[str]:
    """The parts of a run that keep the live puzzle's rules, with any end that a suffix displaced."""
    center, endings = live.center or "", ["", *filter(live.can_spell, live.language.displaced_endings)]
    parts = (
        run[start:end] + last
        for start in range(len(run))
        for end in range(start + MIN_LENGTH - 1, len(run) + 1)
        for last in endings
    )
    return [part for part in parts if len(part) >= MIN_LENGTH and center in part and live.can_spell(part)]
