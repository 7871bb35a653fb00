"""Reads the words that a player has found, and names one safely in a message."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.companion.page import own_words
from bot.engine import Honeycomb, wordlists
from bot.engine.scoring import MIN_WORD_LENGTH
from bot.errors import InputError
from bot.translation import tr

MAX_FOUND_CHARACTERS = 10_000
_LONGEST_QUOTED = 30


@dataclass(frozen=True)
class Found:
    """A player's words, each once, in the order given."""

    words: tuple[str, ...]
    withheld: Collection[str]
    doubtful: tuple[str, ...]  # ranks and buttons that were left out, though they could be answers

    def may_show(self, word: str) -> bool:
        """Whether a word may be repeated: plain letters, not crude, and not made around a blocked word."""
        if word in self.withheld or word in wordlists.crude():
            return False
        if not word.isascii() or len(word) > _LONGEST_QUOTED:
            return False
        parts = (word[start:end] for end in range(len(word) + 1) for start in range(end))
        return word in wordlists.accepted() or wordlists.blocked().isdisjoint(parts)

    def refuse(self, word: str, reason: str) -> InputError:
        """An error that names the word, or its place in the list if it may not be shown."""
        name = f"“{word}”" if self.may_show(word) else tr("number {place}", place=self.words.index(word) + 1)
        # Translators: the reason is a clause, such as "lacks the center letter, G".
        return InputError(tr("Your word {name} {reason}.", name=name, reason=reason))


def read_found(text: str, honeycomb: Honeycomb, withheld: Collection[str] = ()) -> Found:
    """The words in a copied list. Raises InputError for one that the honeycomb cannot have."""
    if len(text) > MAX_FOUND_CHARACTERS:
        raise InputError(
            tr(
                "Your words are too long: the limit is {max_found_characters} characters.",
                max_found_characters=MAX_FOUND_CHARACTERS,
            )
        )
    words, doubtful = own_words(text, honeycomb)
    found = Found(tuple(words), withheld, tuple(doubtful))
    for word in words:
        if fault := _fault(word, honeycomb):
            raise found.refuse(word, fault)
    return found


def _fault(word: str, honeycomb: Honeycomb) -> str | None:
    if stray := next((letter for letter in word if letter not in honeycomb.letters), None):
        if not stray.isascii():
            return tr("has a letter that is not in this puzzle")
        return tr("has the letter {letter}, which is not in this puzzle", letter=stray.upper())
    if len(word) < MIN_WORD_LENGTH:
        return tr(
            "is too short: words have at least {min_word_length} letters", min_word_length=MIN_WORD_LENGTH
        )
    if honeycomb.center not in word:
        return tr("lacks the center letter, {letter}", letter=honeycomb.center.upper())
    return None
