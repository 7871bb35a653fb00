"""English spelling rules: which words a word may be a regular form, or a British spelling, of."""

import re
from collections.abc import Iterator, Mapping

from bot.dictionary.store import Form

PART_OF_FORM: Mapping[Form, str] = {
    "plural": "noun",
    "present": "verb",
    "past": "verb",
    "participle": "verb",
    "ing": "verb",
    "comparative": "adjective",
    "superlative": "adjective",
}

_ENDINGS: Mapping[str, Form] = {"ed": "past", "ing": "ing", "er": "comparative", "est": "superlative"}
# One syllable that ends in one vowel and one consonant doubles it: "hoped" is not from "hop".
_MUST_DOUBLE = re.compile("(?:[^aeiou]*|s?qu)[aeiou][^aeiouwxy]")
_RESPELLINGS = [
    (re.compile(british), american)
    for british, american in [
        (r"(?<=...[iy])s(?=e|ing|a[bt])", "z"),
        (r"(?<=^co)s(?=[iy])", "z"),
        (r"(?<=..)our", "or"),
        (r"(?<=.[bt])re(?=s?$)", "er"),
        (r"(?<=..[aeio])ll(?=e[dr]|ing|or|ous|ist)", "l"),
        (r"[ao]e(?=[a-z]{3})", "e"),
        (r"(?<=...en)ce", "se"),
        (r"(?<=...og)ue", ""),
    ]
]
_ANY_BRITISH = re.compile("|".join(british.pattern for british, _ in _RESPELLINGS))


def regular_bases(word: str) -> Iterator[tuple[str, Form]]:
    """Each spelling that would give this word by a regular inflection, whether or not it is a word."""
    for base in _before_s(word):
        yield base, "plural"
        yield base, "present"
    if word.endswith("men") and len(word) > 4:
        yield word[:-3] + "man", "plural"
    for ending, form in _ENDINGS.items():
        for base in before_ending(word, ending):
            yield base, form


def before_ending(word: str, ending: str) -> Iterator[str]:
    """Each spelling that gives this word when the ending is added, the likeliest first."""
    stem = word.removesuffix(ending)
    if stem == word or len(stem) < 2:
        return
    if stem.endswith("i"):
        yield stem[:-1] + "y"
    if ending[0] not in "aeiou":
        yield stem
        return
    # "Singing" is from "sing" and "bathing" from "bathe": the stored counts of uses settle that.
    yield stem + "e"
    if len(stem) > 2 and not _MUST_DOUBLE.fullmatch(stem):
        yield stem
    if len(stem) > 3 and (stem[-1] == stem[-2] or stem.endswith("ick")):
        yield stem[:-1]


def american_spellings(word: str) -> Iterator[str]:
    """What the word would be in America if it were a British spelling."""
    if not _ANY_BRITISH.search(word):
        return
    everywhere = word
    for british, american in _RESPELLINGS:
        if british.search(word):
            yield british.sub(american, word)
            everywhere = british.sub(american, everywhere)
    if everywhere != word:
        yield everywhere


def _before_s(word: str) -> Iterator[str]:
    if len(word) < 3 or not word.endswith("s") or word.endswith("ss"):
        return
    yield word[:-1]
    if word.endswith("ies"):
        yield word[:-3] + "y"
    elif word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
        yield word[:-2]
