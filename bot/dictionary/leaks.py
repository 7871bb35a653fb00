"""Decides whether a word in a clue gives away an answer."""

import re
from collections.abc import Iterable
from functools import lru_cache

from bot.dictionary.forms import american_spellings
from bot.dictionary.store import entry

# Words that hold a sentence together. They give away no word but themselves.
GLUE = frozenset(
    """a an the and or nor but of to in on at by as for from with that which who whom whose what when where
    is are be been being was were has have had it its they their them than then this these those not no so
    such some any one ones someone something somebody you your s ed ing e g etc especially usually often
    very into other another""".split()  # noqa: SIM905
)

_SUFFIXES = """s es ed d ing er r est st or ly y ness ment ful less able ible ish ist ism ity ion ation ive al
    ial ic ical ous ize ise en n ery ry ance ence ant ent age ure hood ship like th""".split()  # noqa: SIM905
# These follow only a silent E: "baked" is from "bake", but "band" is not from "ban".
_AFTER_E = frozenset({"d", "r", "st", "n"})
_SUFFIXES_BY_LAST = {
    last: [suffix for suffix in _SUFFIXES if suffix[-1] == last] for last in {each[-1] for each in _SUFFIXES}
}
_PREFIX = re.compile("(?:un|re|non|dis|mis|pre|over|under|out|in|im)(?=[a-z]{4})")


@lru_cache(maxsize=1024)
def stems(word: str) -> frozenset[str]:
    """The word, and each spelling that is left when one or two endings come off."""
    once = _without_suffix(word)
    twice = [stem for shorter in once for stem in _without_suffix(shorter) if len(stem) > 3]
    return frozenset([word, *once, *twice, *american_spellings(word)])


class Answer:
    """The word that a clue is for. Anything that looks or is related gives it away."""

    def __init__(self, spellings: Iterable[str], relatives: Iterable[str]) -> None:
        self._spellings = tuple({each for word in spellings for each in (word, *american_spellings(word))})
        self._family = frozenset(relatives).union(*map(stems, self._spellings))
        self._family |= {word[prefix.end() :] for word in self._family if (prefix := _PREFIX.match(word))}
        self._starts = {word[:2] for word in self._family}

    def shown_by(self, token: str) -> bool:
        for word in self._spellings:
            if token in GLUE:
                if token == word or (min(len(word), len(token)) > 3 and (word in token or token in word)):
                    return True
            elif (token[:3] in word or word in token or token[1:] == word[1:]) and _look_alike(word, token):
                return True
        # Stems start alike, which is quick to test; "dying" and "die" are the exception.
        may_share_stem = token[:2] in self._starts or token[1:] == "ying"
        return may_share_stem and token not in GLUE and not self._family.isdisjoint(stems(token))


class OtherAnswers:
    """A round's other answers. Only one of their forms, or a compound of one, gives it away."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = frozenset(words)
        self._stems = frozenset().union(*map(stems, self._words))

    def shown_by(self, token: str) -> bool:
        if token in self._words:
            return True
        if token in GLUE or not self._words:
            return False
        # Two words can shrink to the same letters by chance ("car" from "cares" and "cart"), so one of them
        # must be the stem itself, or the stem must be a word of some length.
        if token in self._stems or not self._words.isdisjoint(stems(token)):
            return True
        if any(len(stem) > 3 and entry(stem).glosses for stem in self._stems & stems(token)):
            return True
        return not self._words.isdisjoint(entry(token).relatives) or self._is_compound(token)

    def _is_compound(self, token: str) -> bool:
        for cut in range(2, len(token) - 2):
            head, tail = token[:cut], token[cut:]
            if len(tail) > 3 and tail in self._words and (_PREFIX.match(token) or _is_part(head)):
                return True
            if len(head) > 3 and head in self._words and _is_part(tail):
                return True
        return False


def _is_part(letters: str) -> bool:
    return len(letters) > 2 and any(entry(stem).glosses for stem in stems(letters))


def _without_suffix(word: str) -> list[str]:
    found = []
    for suffix in _SUFFIXES_BY_LAST.get(word[-1:], ()):
        stem = word.removesuffix(suffix)
        if stem == word or len(stem) < 3 or (suffix in _AFTER_E and stem[-1] != "e"):
            continue
        found.append(stem)
        if stem[-1] == "i":
            found.append(stem[:-1] + "y")
        elif suffix in ("ful", "ment") and stem[-1] == "l":
            found.append(stem + "l")
        elif suffix[0] in "aeiouy":
            found.append(stem[:-1] if stem[-1] == stem[-2] and len(stem) > 3 else stem + "e")
    if len(word) == 5 and word.endswith("ing"):
        found.append(word[0] + "ie" if word[1] == "y" else word[:2] + "e")
    return found


def _look_alike(word: str, token: str) -> bool:
    """Whether either word is inside the other, or they start the same way for most of their length."""
    if _is_inside(word, token) or any(_is_inside(stem, word) for stem in stems(token) - GLUE):
        return True
    # Another spelling may differ in its first letter: "intrench" for "entrench".
    if len(token) > 6 and token[1:] == word[1:]:
        return True
    start = 4 if min(len(word), len(token)) <= 6 else 5
    return word[:start] == token[:start]


def _is_inside(part: str, whole: str) -> bool:
    if len(part) > 3:
        return part in whole
    return len(part) == 3 and (whole.startswith(part) or whole.endswith(part))
