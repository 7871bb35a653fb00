"""Tells what one puzzle could give away about another that is still being played.

Every answer here follows from the live puzzle's letters alone, never from its word list. So no refusal,
count or verdict that rests on it can show whether a word is an answer there.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from bot.game.own_letters import Tiles, shared_letters
from bot.game.spoilers import Spoilers
from bot.game.typed import MAX_WORD_LENGTH, MIN_LENGTH

MOST_SHARED_LETTERS = 5


def is_too_close(tiles: Tiles, live: Tiles) -> bool:
    """Whether the tiles are the live puzzle's in disguise: another center, one letter off, or a wheel."""
    return shared_letters(tiles.letters, live.letters) > MOST_SHARED_LETTERS or live.can_spell(tiles.letters)


def may_share_words(tiles: Tiles, live: Tiles) -> bool:
    """Whether the tiles have the live puzzle's center, and enough of its other letters to make a word."""
    return (live.center or "") in tiles.letters and shared_letters(tiles.letters, live.letters) >= 3


def could_spoil(word: str, live: Tiles) -> bool:
    """Whether the word could be an answer to the live puzzle, or be plainly made from one."""
    return len(word) <= MAX_WORD_LENGTH and word in Spoilers(_possible_answers_in(word, live))


def spoiling(words: frozenset[str], live: Iterable[Tiles]) -> frozenset[str]:
    """Those of the words that could spoil any of the live puzzles."""
    return frozenset().union(*(_spoiling(words, each) for each in live))


@lru_cache(maxsize=64)  # an entry keeps a whole puzzle's words, about 20 KiB
def _spoiling(words: frozenset[str], live: Tiles) -> frozenset[str]:
    return frozenset(word for word in words if could_spoil(word, live))


def _possible_answers_in(word: str, live: Tiles) -> Iterator[str]:
    """The parts of the word that keep the live puzzle's rules, with any E or Y that an ending displaced."""
    center, endings = live.center or "", ["", *(letter for letter in "ey" if letter in live.letters)]
    for run in re.findall(f"[{live.letters}]{{{MIN_LENGTH - 1},}}", word):
        if center not in run and center not in endings:
            continue
        for start in range(len(run)):
            for end in range(start + MIN_LENGTH - 1, len(run) + 1):
                for part in (run[start:end] + last for last in endings):
                    if len(part) >= MIN_LENGTH and center in part and live.can_spell(part):
                        yield part
