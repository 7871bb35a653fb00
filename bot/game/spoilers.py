"""Tells which words would give away a live puzzle's answers."""

import re
from collections.abc import Iterable, Iterator

from bot.engine import is_plural, wordlists
from bot.game.typed import MIN_LENGTH

_PREFIXES = frozenset({
    "a", "anti", "auto", "be", "bi", "bio", "co", "counter", "de", "dis", "eco", "em", "en", "extra", "fore",
    "hyper", "il", "im", "in", "inter", "ir", "macro", "mal", "mega", "micro", "mid", "mini", "mis", "mono",
    "multi", "neo", "non", "off", "on", "out", "over", "poly", "post", "pre", "pro", "pseudo", "re", "semi",
    "sub", "super", "tele", "trans", "tri", "ultra", "un", "under", "up",
})  # fmt: skip
_PLAIN_SUFFIXES = frozenset({
    "s", "es", "ed", "ing", "ings", "ingly", "er", "ers", "est", "ee", "ees", "en", "y", "ly", "ier", "iest",
    "ily", "ish", "ist", "ists", "ness", "less", "ful", "like", "able", "ably", "ment", "ments",
})  # fmt: skip
_SUFFIXES = _PLAIN_SUFFIXES | {
    "ability", "age", "al", "ally", "ance", "ancy", "ant", "ary", "ate", "ation", "ative", "ator", "dom",
    "eer", "ence", "ent", "ery", "ese", "esque", "ess", "eth", "ette", "fy", "hood", "ian", "ibility", "ible",
    "ic", "ie", "ification", "ify", "iness", "ion", "isation", "ise", "ism", "ite", "ity", "ive", "ization",
    "ize", "let", "ling", "oid", "or", "ous", "ry", "ship", "ster", "ure",
}  # fmt: skip
# What may follow a suffix, as in drainages, rigidified and rigidnesses.
_SECOND_SUFFIXES = frozenset({"al", "ally", "ed", "er", "ers", "es", "ing", "ism", "ity", "ly", "ness", "s"})
_VOWELS = tuple("aeiouy")
# An answer this long is plain to see in any word that holds it. A shorter one is often there by chance.
_TELLING_LENGTH = 6
# The letters of an answer that no ending changes: the TAM of taming.
_START_LENGTH = 3
_SHORTEST_PART = 3  # of a compound


class Spoilers:
    """The answers and the words plainly made from them, such as redrawing and gridlock. Test with `in`."""

    def __init__(self, answers: Iterable[str]) -> None:
        self._by_start: dict[str, list[str]] = {}
        for answer in set(answers):
            self._by_start.setdefault(answer[:_START_LENGTH], []).append(answer)

    def __contains__(self, word: str) -> bool:
        for place in range(len(word) - _START_LENGTH if self._by_start else 0):
            for answer in self._by_start.get(word[place : place + _START_LENGTH], ()):
                if _is_made_from(answer, word[:place], word[place:]):
                    return True
        return False


def singulars(word: str) -> list[str]:
    """The real words of which this may be the plural."""
    if not is_plural(word, wordlists.accepted()):
        return []
    stems = [word[:-1], re.sub("(?<=[hosxz])es$", "", word), re.sub("ies$", "y", word)]
    return [stem for stem in stems if stem != word and stem in wordlists.accepted()]


def plain_readings(word: str) -> Iterator[str]:
    """The word, and those that anyone reads in it: award in awards and awardd, drawing in drawingx."""
    yield word
    yield from singulars(word)
    if len(word) > MIN_LENGTH and word not in wordlists.accepted():
        is_long = len(word) > _TELLING_LENGTH + 1  # or a name such as Angela would show an answer
        if is_long or word[-1] == word[-2]:
            yield word[:-1]
        if is_long:
            yield word[1:]


def _is_made_from(answer: str, before: str, rest: str) -> bool:
    """Whether `rest` is the answer or a form of it, and `before` is something that may stand before it."""
    if not rest.startswith(answer[:-1]):
        return False
    is_whole = rest.startswith(answer)
    if is_whole and len(answer) >= _TELLING_LENGTH:
        return True
    is_short = len(answer) == MIN_LENGTH
    may_end_compound = not (is_short and answer.endswith("ing"))  # amending is not "amen" and "ding"
    if before and before not in _PREFIXES and not (may_end_compound and _is_common_word(before)):
        return False
    if rest == answer or (is_whole and _is_common_word(rest[len(answer) :])):
        return True
    endings = _endings_after(answer, rest)
    if is_short and (before or not is_whole):  # with any suffix, tine would be found in "brattiness"
        return not _PLAIN_SUFFIXES.isdisjoint(endings)
    return any(map(_is_ending, endings))


def _is_common_word(part: str) -> bool:
    return len(part) >= _SHORTEST_PART and part in wordlists.required()


def _endings_after(stem: str, word: str) -> Iterator[str]:
    """What may have been added to the stem to make the word."""
    if word.startswith(stem):
        yield word[len(stem) :]
    if stem.endswith("y") and word.startswith(stem[:-1] + "i"):
        yield word[len(stem) :]  # dairies, from dairy
    for changed in stem.removesuffix("e"), stem + stem[-1]:  # taming, from tame; gridded, from grid
        if word.startswith(changed) and word.startswith(_VOWELS, len(changed)):
            yield word[len(changed) :]


def _is_ending(ending: str) -> bool:
    """Whether it is a suffix, or two."""
    return ending in _SUFFIXES or any(
        second in _SECOND_SUFFIXES
        for first in _SUFFIXES
        if len(first) > 1 and ending.startswith(first[:-1])
        for second in _endings_after(first, ending)
    )
