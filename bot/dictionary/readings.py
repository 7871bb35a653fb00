"""The ways to read a word: as a headword, as a form of one, or as plainly built on one."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.dictionary.forms import PART_OF_FORM, american_spellings, before_ending, regular_bases
from bot.dictionary.store import Form, Gloss, entry
from bot.engine import fold, wordlists
from bot.engine.lexicon import MAX_WORD_LENGTH

_WORD = re.compile(rf"\W*([a-z]{{1,{MAX_WORD_LENGTH}}})\W*")
_TOKEN = re.compile("[a-z]+")
# Adjectives that only seem to have a comparative, as in "bother" and "owner".
_NEVER_COMPARED = frozenset("both bronze butch five forward highland northern own southern ten top".split())  # noqa: SIM905

# An ending, the part of speech that takes it and the one that results, and how to say the result.
_SUFFIXES = [
    ("ness", "adjective", "noun", "the quality of being {}"),
    ("ly", "adjective", "adverb", "in a way that is {}"),
    ("er", "verb", "noun", "someone or something that does this: {}"),
    ("ally", "adjective", "adverb", "in a way that is {}"),
    ("able", "verb", "adjective", "possible to {}"),
    ("less", "noun", "adjective", "without this: {}"),
]


class Reading(NamedTuple):
    """One sense of a word, with the headword that it comes from."""

    gloss: Gloss
    base: str
    form: Form | None = None

    @property
    def is_clean(self) -> bool:
        """Whether the bot may show this unasked."""
        crude = wordlists.crude()
        return (
            self.gloss.tone == "clean"
            and self.base not in crude
            and crude.isdisjoint(_TOKEN.findall(self.gloss.text.lower()))
        )


def plain_word(typed: str) -> str:
    """The word in lowercase without accents or the marks around it; empty unless it is one word."""
    match = _WORD.fullmatch(fold(typed))
    return match[1] if match else ""


def readings(word: str) -> list[Reading]:
    """The senses of a plain word, the everyday one first. None has a blocked word in it."""
    blocked = wordlists.blocked()
    if not word or word in blocked:
        return []
    found = _listed(word)
    # The looser rules would find a meaning in many a typo, so they are only for real words.
    if not found and word in wordlists.accepted():
        found = next(filter(None, map(_listed, american_spellings(word))), []) or list(built_readings(word))
    return [
        reading
        for reading in found
        if reading.base not in blocked and blocked.isdisjoint(_TOKEN.findall(reading.gloss.text.lower()))
    ]


def _listed(word: str) -> list[Reading]:
    """The word's own senses and those that it has as an inflection, the likelier kind first."""
    stored = entry(word)
    own = [Reading(gloss, word) for gloss in stored.glosses]
    inflected = _inflected(word, stored.bases)
    if not own or not inflected:
        return own or inflected
    if _stands_alone(own[0].gloss, inflected[0]):
        # What only looks like a form of a word ("number", "seed") is not explained as one.
        looks_only = inflected[0].form == "comparative" and own[0].gloss.uses > inflected[0].gloss.uses
        if looks_only or (word.endswith("eed") and not stored.bases):
            return own
        return own[:2] + inflected[:1] + own[2:]
    return inflected[:2] + own + inflected[2:]


def _inflected(word: str, irregular: tuple[tuple[str, Form], ...]) -> list[Reading]:
    forms: dict[str, list[Form]] = {}
    for base, form in dict.fromkeys([*irregular, *regular_bases(word)]):
        if not (base in _NEVER_COMPARED and form in ("comparative", "superlative")):
            forms.setdefault(base, []).append(form)
    by_base = [
        [
            Reading(gloss, base, form)
            for gloss in entry(base).glosses
            for form in forms[base]
            if gloss.part == PART_OF_FORM[form]
        ]
        for base in forms
    ]
    by_base = [found for found in by_base if found]
    if word.endswith("ed"):  # a listed base settles it: "singed" is not from "sing"
        by_base = [found for found in by_base if found[0].base in dict(irregular)] or by_base
    # A rare base must not add its senses to those of a common one: "singing" is not from "singe".
    return max(by_base, key=lambda found: max(reading.gloss.uses for reading in found), default=[])


def _stands_alone(own: Gloss, inflected: Reading) -> bool:
    """Whether people take the word for one of its own, as "wedding", more than for a form, as "baked"."""
    if own.ours:
        return True
    if inflected.form in ("comparative", "superlative"):
        # WordNet's own entries for "bigger" and "latest" are roundabout, or are side senses.
        if own.part != "noun":
            return False
        # A long adjective takes "more", so "presenter" is no form of "present".
        takes_more = len(inflected.base) > 6 and not inflected.base.endswith("y")
        return own.uses > 0 or inflected.gloss.uses < 5 or takes_more
    share = 1 if inflected.form in ("plural", "present") else 3
    return own.uses >= 3 and own.uses * share > inflected.gloss.uses


def built_readings(word: str) -> Iterator[Reading]:
    """The sense that a word has from a headword and a common affix, as "ogler" has from "ogle"."""
    spellings: list[tuple[str, Form | None]] = [(word, None)]
    spellings += [(base, form) for base, form in regular_bases(word) if base in wordlists.accepted()]
    for spelling, form in spellings:
        for base, base_part, part, wording in _affixed(spelling):
            gloss = next((gloss for gloss in entry(base).glosses if gloss.part == base_part), None)
            if base in wordlists.blocked():
                return
            if gloss and len(base) > 3 and (form is None or PART_OF_FORM[form] == part):
                text = wording.format(gloss.text.partition(";")[0])
                tone = "coarse" if gloss.tone == "clean" and base in wordlists.crude() else gloss.tone
                yield Reading(Gloss(part, text, tone=tone), spelling, form)
                return


def _affixed(word: str) -> Iterator[tuple[str, str, str, str]]:
    for ending, base_part, part, wording in _SUFFIXES:
        for base in before_ending(word, ending):
            yield base, base_part, part, wording
    if word.endswith("bly"):
        yield word[:-1] + "e", "adjective", "adverb", "in a way that is {}"
    if word.endswith("bility"):
        yield word[:-5] + "le", "adjective", "noun", "the quality of being {}"
    if word.startswith(("un", "non")):
        yield word.removeprefix("un").removeprefix("non"), "adjective", "adjective", "not {}"
    if word.startswith("re"):
        yield word[2:], "verb", "verb", "once again {}"
