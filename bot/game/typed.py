"""Reads the words out of what a player typed, and tells guesses from chat."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto

from bot.engine import fold, wordlists
from bot.engine.scoring import HONEYCOMB_SIZE, MIN_WORD_LENGTH
from bot.game.chatter import is_chatter, is_laughter

MIN_LENGTH = MIN_WORD_LENGTH
MAX_WORD_LENGTH = 24  # of a server's own words, and of refused words worth counting
MAX_WORDS = 200  # in one message or form
_SENTENCE_WORDS = """
    about are but can could did does for from had has have her here him his how its just not one our she that
    the their them then there they this too was were what when who why with would you your
"""
_OF_SENTENCES = frozenset(_SENTENCE_WORDS.split())
_CONTRACTION = re.compile(r"[a-z]+['’](?:m|t|re|ve|ll)|(?:it|that|let)['’]s")

_SPOILER = re.compile(r"\|\|.+?\|\|", re.DOTALL)
_LINK = re.compile(r"\b(?:https?://|www\.)\S+", re.IGNORECASE)
_DECORATION = re.compile(
    r"""
    <a?:\w+:\d+> | (?<![^\s:*|~_]):\w+:       # custom emoji, and one typed by name
    | <(?:@[!&]?|\#)\d+> | <t:\d+(?::\w)?>    # mentions and timestamps
    | ^[\ >]*\d{1,3}[.)]\ | .\ufe0f           # list numbers; emoji made of a letter or digit
    """,
    re.VERBOSE | re.MULTILINE,
)
# A hyphen or apostrophe inside a word is part of it: "we're" is not "were".
_WORD = re.compile(r"[^\W_]+(?:['’‘`´‐‑-][^\W_]+)*")


def words_in(text: str) -> list[str]:
    """The words of a message, lowercase, without accents, Markdown, emoji or punctuation around them."""
    text = _DECORATION.sub(" ", _LINK.sub(" 0 ", text))  # a link counts as one word that is no guess
    if not text.isascii():
        text = "".join(map(_without_ornament, unicodedata.normalize("NFC", text)))
    return _WORD.findall(fold(text))


def _without_ornament(character: str) -> str:
    if character == "´":
        return "'"
    # Symbols go before folding, which would spell ™ as "tm". Invisible characters join, not split.
    return {"So": " ", "Cf": ""}.get(unicodedata.category(character), character)


class _Fit(Enum):
    """How much a word looks like a guess at a puzzle."""

    ANSWER = auto()  # as far as the built-in list can tell
    GUESS = auto()  # it has only the puzzle's letters
    SLIP = auto()  # it is one letter short, or has one wrong
    EITHER = auto()  # it has only the puzzle's letters, but is chatter, or short and without the center
    CHAT = auto()


def is_guessing(words: Sequence[str], letters: str, *, guessed_lately: bool = False) -> bool:
    """Whether a channel message is a set of guesses rather than chat. The center is the first letter.

    Guesses must outnumber the words of chat, of which one like "it" or "the" counts twice.
    Slips alone count only from a player who guessed lately.
    """
    fits = [_fit(word, letters) for word in words]
    if guessed_lately and set(fits) == {_Fit.SLIP}:
        return True
    chat = sum(1 + _is_of_sentences(word) for word, fit in zip(words, fits, strict=True) if fit is _Fit.CHAT)
    return fits.count(_Fit.ANSWER) + fits.count(_Fit.GUESS) > chat


def may_be_sentence(words: Sequence[str], letters: str) -> bool:
    """Whether a message has a word like "it" or "the" that is no answer, and so may be chat after all."""
    return any(_is_of_sentences(word) and _fit(word, letters) is not _Fit.ANSWER for word in words)


def _is_of_sentences(word: str) -> bool:
    is_tiny = len(word) < MIN_LENGTH - 1 and word.isalpha()
    return is_tiny or word in _OF_SENTENCES or _CONTRACTION.fullmatch(word) is not None


def may_hold_answer(words: Sequence[str], letters: str) -> bool:
    """Whether any word is an answer, by the built-in list alone. The center is the first letter."""
    return any(_fit(word, letters) is _Fit.ANSWER for word in words)


def is_in_spoilers(text: str, letters: str) -> bool:
    """Whether a message has spoiler tags, and shows no answer outside them."""
    shown, tags = _SPOILER.subn(" ", text)
    return bool(tags) and not may_hold_answer(words_in(shown), letters)


def _fit(word: str, letters: str) -> _Fit:
    strays, has_center = sum(letter not in letters for letter in word), letters[0] in word
    if strays > 1 or len(word) < MIN_LENGTH - 1 or not (word.isascii() and word.isalpha()):
        return _Fit.CHAT
    is_word = word in wordlists.accepted()
    if len(word) < MIN_LENGTH:
        return _Fit.CHAT if strays or is_chatter(word) else _Fit.SLIP if has_center else _Fit.EITHER
    if strays:  # a real word that has neither the letters nor the center was hardly meant as a guess
        return _Fit.SLIP if (has_center or not is_word) and not is_chatter(word) else _Fit.CHAT
    reuses_tile = len(letters) > HONEYCOMB_SIZE and any(word.count(c) > letters.count(c) for c in word)
    if is_word and has_center and not (reuses_tile or is_laughter(word)):  # "haha" is a bonus word
        return _Fit.ANSWER
    if is_chatter(word):
        return _Fit.EITHER
    return _Fit.SLIP if reuses_tile and not (is_word and has_center) else _Fit.GUESS
