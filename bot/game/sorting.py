"""Sorts a channel's message into guesses, a remark with an answer, small talk or chat.

It goes by the puzzle's tiles and the built-in word list, so that chat needs no database.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from bot.engine import wordlists
from bot.engine.letters import LETTER
from bot.game.chatter import is_laughter, is_small_talk, may_be_chat
from bot.game.kinds import kind_of
from bot.game.kinds.kind import Tiles
from bot.game.overlap import could_spoil
from bot.game.spoilers import singulars
from bot.game.typed import MAX_WORD_LENGTH, MIN_LENGTH, words_in
from bot.languages import Language

_MOST_AROUND = 2  # other words in a short remark, not counting small talk
_FEWEST_IN_A_LIST = 3
# A question mark, a mention, a timestamp, a custom emoji or an emoticon.
_SAYS_MORE = re.compile(r"[?¿？]|<(?:[@#]|[at]?:)|:\w+:|[:;=]['-]?[()]")
_STRETCH, _POSSESSIVE = re.compile(r"(.)\1{2,}"), re.compile("['’]s$")
_INNER_WORD = re.compile(rf"(?<=[\w,] ){LETTER}{{2,}}")  # whose capital no phone added


class Sort(Enum):
    GUESSES = auto()  # and nothing else, so it can be removed
    REMARK = auto()  # an answer among other words, so it is copied before it is removed
    SMALL_TALK = auto()  # one word, which is an answer too: it scores and stays
    CHAT = auto()


@dataclass(frozen=True)
class Sorted:
    sort: Sort
    words: Sequence[str] = ()  # those to judge
    secrets: frozenset[str] = frozenset()  # those that may show an answer


class _Fit(Enum):
    ANSWER = auto()
    PLURAL = auto()  # of an answer
    UNLISTED = auto()  # it keeps every rule, so the server may have allowed it
    SLIP = auto()  # no real word, and with one letter wrong or no center
    MISS = auto()  # it has only the puzzle's letters, or is the plural of such a word
    TILE_TWICE = auto()  # a real word that a wheel has too few tiles for
    NEAR = auto()  # a real word with one wrong letter
    OTHER = auto()


_ANSWERS = {_Fit.ANSWER, _Fit.PLURAL}
_SECRETS = _ANSWERS | {_Fit.UNLISTED, _Fit.SLIP}
_GUESSES = _SECRETS | {_Fit.MISS}


def sort_message(text: str, tiles: Tiles, *, is_to_member: bool = False) -> Sorted:
    """What a message is. `is_to_member` says that it replies to a person, so is more than its words."""
    language = tiles.language
    typed = words_in(text, language)
    words = [_as_meant(word, tiles) for word in typed]
    fit = {word: _fit(word, tiles) for word in words}
    answers = {word for word in fit if fit[word] in _ANSWERS}
    chat = {word for word in fit if may_be_chat(word, language, is_alone=len(fit) == 1 and word in answers)}
    if len(answers - chat) >= _FEWEST_IN_A_LIST:  # in which "them" is only another answer
        chat = {word for word in chat if word not in answers or is_small_talk(word, language)}
    chat |= {language.alphabet.fold(name) for name in _INNER_WORD.findall(text) if name.istitle()} - answers
    secrets = answers.union(word for word in fit.keys() - chat if fit[word] in _SECRETS)
    says_more = _says_more(text) or any(map(language.elision.match, typed))
    if not (chat or is_to_member or says_more) and _are_guesses(fit, tiles):
        return Sorted(Sort.GUESSES, words, frozenset(secrets))

    has_pangram = any(_is_pangram(word, tiles) for word in answers)
    small_talk = {word for word in chat if is_small_talk(word, language)}
    if len(fit) == 1 and small_talk and not has_pangram:
        return Sorted(Sort.SMALL_TALK, words[:1]) if _Fit.ANSWER in fit.values() else Sorted(Sort.CHAT)
    if not (has_pangram or answers - small_talk):
        if not any(fit[word] is _Fit.UNLISTED for word in secrets):
            return Sorted(Sort.CHAT)
        answers = set()  # "hello theo" is chat, unless the server has allowed the name
    guesses = answers.union(word for word in fit.keys() - chat if fit[word] in _GUESSES)
    others = [word for word in words if word not in guesses and word not in small_talk]
    if len(others) > _MOST_AROUND and 2 * len(others) >= len(words):  # neither short nor mostly guesses
        if not has_pangram:
            return Sorted(Sort.CHAT)
        guesses = answers
    elif not chat and _Fit.OTHER not in fit.values():  # so a real word that nearly fits is a slip
        guesses = set(words)
    secrets.update(word for word in fit.keys() - chat if could_spoil(word[:MAX_WORD_LENGTH], tiles))
    secrets.update(as_typed for as_typed, word in zip(typed, words, strict=True) if word in secrets)
    return Sorted(Sort.REMARK, [word for word in words if word in guesses], frozenset(secrets))


def may_hold_answer(words: Sequence[str], tiles: Tiles) -> bool:
    """Whether any word is an answer, or the plural of one."""
    return any(_fit(word, tiles) in _ANSWERS for word in words)


def keeps_to_letters(words: Sequence[str], tiles: Tiles) -> bool:
    """Whether any word is long enough and has only the puzzle's letters. That confirms no answer."""
    return any(len(word) >= MIN_LENGTH and not word.strip(tiles.letters) for word in words)


def _as_meant(word: str, tiles: Tiles) -> str:
    """The answer in an excited "awarddd", a pangram's "drawing's", "l'école" or "kaese"; else the word."""
    readings = [_STRETCH.sub(r"\1", word), _STRETCH.sub(r"\1\1", word)] if _STRETCH.search(word) else []
    if not word.isalpha() and _is_pangram(stem := _POSSESSIVE.sub("", word), tiles):
        readings.append(stem)
    if (elided := tiles.language.elision.match(word)) and not _is_set_phrase(
        word, elided.end(), tiles.language
    ):
        readings.append(word[elided.end() :])
    readings += tiles.language.other_readings(word)
    if not readings or is_small_talk(word, tiles.language) or word in wordlists.accepted(tiles.language):
        return word
    return next((each for each in readings if _fit(each, tiles) is _Fit.ANSWER), word)


def _is_set_phrase(word: str, start: int, language: Language) -> bool:
    """Whether a word with an elision before `start` is mere chat, as d'accord and j'aime are."""
    joined = "".join(filter(str.isalpha, word))
    return any(may_be_chat(each, language, is_alone=False) for each in (joined, word[start:]))


def _says_more(text: str) -> bool:
    """Whether the text has something besides words and their separators, such as an emoji."""
    has_symbol = not text.isascii() and any(unicodedata.category(each) == "So" for each in text)
    return has_symbol or _SAYS_MORE.search(text) is not None


def _are_guesses(fit: dict[str, _Fit], tiles: Tiles) -> bool:
    fits = set(fit.values())
    # Beside an answer, a real word that does not fit would be removed with it.
    allowed = _GUESSES if fits & _SECRETS else _GUESSES | {_Fit.TILE_TWICE}
    is_aimed = any((tiles.center or "") in word or len(word) >= MIN_LENGTH for word in fit)
    return fits <= allowed and is_aimed


def _is_pangram(answer: str, tiles: Tiles) -> bool:
    return len(answer) >= len(tiles.letters) and set(answer) >= set(tiles.letters)


def _fit(word: str, tiles: Tiles) -> _Fit:
    letters, center, language = tiles.letters, tiles.center or "", tiles.language
    strays = sum(letter not in letters for letter in word)
    if strays > 3 or len(word) < MIN_LENGTH - 1 or not language.alphabet.spells(word):
        return _Fit.OTHER
    if len(word) < MIN_LENGTH:
        return _Fit.OTHER if strays else _Fit.MISS
    stems = list(filter(tiles.can_spell, singulars(word, language)))
    if (strays > 1 and not stems) or is_laughter(word, language):  # "haha" is a bonus word
        return _Fit.OTHER
    is_real, is_spelled = word in wordlists.accepted(language), tiles.can_spell(word)
    if is_spelled and center in word and is_real and not kind_of(tiles).bars_plural(word, language):
        return _Fit.ANSWER
    if any(len(each) >= MIN_LENGTH and center in each for each in stems):
        return _Fit.PLURAL
    if not is_real:
        return _Fit.UNLISTED if is_spelled and center in word else _Fit.SLIP
    if is_spelled or stems:
        return _Fit.MISS
    return _Fit.NEAR if strays else _Fit.TILE_TWICE
