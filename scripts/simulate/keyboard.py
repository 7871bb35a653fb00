"""How a visit's words become messages."""

import random
import string
from collections.abc import Collection
from typing import NamedTuple

from scripts.simulate.players import Visit

TYPO_RATE, RETYPE_RATE, CHAT_RATE, BOARD_READ_RATE = 0.08, 0.8, 0.5, 0.8
SMALL_TALK = (
    "good morning everyone", "that was a hard one", "darn it", "haha", "hmmm", "lol", "nice", "ugh so close",
    "anyone got the pangram?", "I give up for now", "how is that not a word", "back after lunch 🍜",
)  # fmt: skip


class Typed(NamedTuple):
    guesses: list[str]  # messages of a few words each
    words: list[str]  # all that are in them
    chat: list[str]


def type_out(seed: int, visit: Visit, day: int, *, is_private: bool, on_board: Collection[str] = ()) -> Typed:
    """The visit's words a few at a time, with typos, and then some chat."""
    rng = random.Random(f"{seed}/{visit.player.mind}/{day}/{len(visit.words)}")
    left = [word for word in visit.words if rng.random() > BOARD_READ_RATE or word not in on_board]
    typed = Typed([], [], [])
    while left:
        size = rng.randint(4, 12) if is_private else rng.choice([1, 1, 2, 4, 6, 8])
        meant, left = left[:size], left[size:]
        words = [_mistyped(word, rng) if rng.random() < TYPO_RATE else word for word in meant]
        left += [word for word in meant if word not in words and rng.random() < RETYPE_RATE]
        typed.guesses.append(rng.choice([" ", ", "]).join(words))
        typed.words.extend(words)
    while rng.random() < CHAT_RATE:
        typed.chat.append(rng.choice(SMALL_TALK))
    return typed


def _mistyped(word: str, rng: random.Random) -> str:
    """The word with a letter dropped, replaced, or swapped with the next."""
    at = rng.randrange(len(word) - 1)
    middle = rng.choice(
        [word[at + 1], rng.choice(string.ascii_lowercase) + word[at + 1], word[at + 1] + word[at]]
    )
    return word[:at] + middle + word[at + 2 :]
