"""The Spanish words that the lists are built from.

It needs Debian's wspanish and hunspell-es, and `pip install wordfreq simplemma`.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from wordfreq import get_frequency_dict

from bot.engine.scoring import HONEYCOMB_SIZE
from bot.engine.wheel import WHEEL_SIZE
from bot.languages.es import LANGUAGE

REQUIRED_ZIPF, FAMILIAR_ZIPF = 2.9, 3.0

WSPANISH, HUNSPELL = Path("/usr/share/dict/spanish"), Path("/usr/share/hunspell/es_ES")
# Hunspell's flags. The last group, like every prefix, makes a word of its own: crear, creación.
PLURAL, FEMININE, CONJUGATING, REGULAR, TRANSITIVE, DERIVING = "S", "G", "REIXD", "RED", "À", "ABCFHJKLMOPQT"
COMMON = 1e-6  # as a part of all words
LONGEST_ABBREVIATION = 4

OBJECTS, PERSONS = ("lo", "la", "los", "las", "le", "les"), ("me", "te", "se", "nos")
PRONOUNS = (*OBJECTS, *PERSONS, *map("".join, product(PERSONS, OBJECTS)), "teme", "seme", "sete", "senos")
SHORT_COMMANDS = re.compile(r"di|da|dé|den|ve|\w*(?:haz|p[oó]n|t[eé]n|v[eé]n)|sal")
SYLLABLE = re.compile(r"[iuü]?[aeoáéó][iu]?|[iuü]?[iuíú]")  # its vowels
ACCENTED, UNACCENTED = str.maketrans("aeiou", "áéíóú"), str.maketrans("áéíóú", "aeiou")


class Affix(NamedTuple):
    is_prefix: bool
    lost: str
    added: str
    flags: str  # of the word that it makes
    condition: re.Pattern[str]


def dictionary_forms() -> set[str]:
    """Headwords, without the feminines and conjugated forms that are no noun or adjective as well."""
    inflected = {form for word, flags in _entries() for form in _forms(word, flags) if form != word}
    own = {word for word, flags in _entries() if flags}
    # Hunspell's entries without flags are a mix of particles, irregular forms and abbreviations.
    adverbs = {word for word, _ in _entries() if word.endswith("mente")}
    # A rare word must not hide a plural that folds alike: finés, fines.
    plurals = {form for word, flags in _entries() if PLURAL in flags for form in _forms(word, PLURAL)}
    return {
        word
        for word in own | adverbs | (_wspanish() - inflected)
        if (plain := word.translate(UNACCENTED)) not in plurals or _frequency(word) >= _frequency(plain)
    }


def other_forms() -> set[str]:
    """Every form that is in use, that could fit a puzzle, or that is a plain one of a common word."""
    found, lemmas = set(_wspanish()), DefaultDictionaryFactory().get_dictionary("es")
    for word, flags in _entries():
        found.add(word)
        found.update(filter(_may_be_tried, _forms(word, flags)))
        if _frequency(word) >= COMMON:
            found.update(_forms(word, set(flags) & set(PLURAL + FEMININE + CONJUGATING)))
        if set(flags) & set(CONJUGATING):
            found.update(_with_pronouns(word, flags))
        elif set(flags) & set(PLURAL + FEMININE) and _frequency(word) >= COMMON / 3:
            found.update(filter(_is_in_use, _diminutives_and_superlatives(word)))
    # Simplemma knows recent and regional words, but also names, English and misspelled inflections.
    recent = {
        word
        for word in get_frequency_dict(LANGUAGE.code)
        if lemmas.get(word) == word and len(word) > LONGEST_ABBREVIATION and _is_in_use(word)
    }
    found.update(recent)
    # Neither list tells how a word inflects, so a regular form needs a second opinion.
    for word in _wspanish() | recent:
        word = re.sub("(?<=[aei]r)se$", "", word)
        guessed = _forms(word, PLURAL + FEMININE + REGULAR)
        found.update(form for form in guessed if form in lemmas and _frequency(form))
        found.update(form for form in _forms(word, PLURAL) if form in lemmas and _may_be_tried(form))
    return {word for word in found if SYLLABLE.search(word)}


def _may_be_tried(form: str) -> bool:
    folded = form.translate(UNACCENTED)
    return len(form) <= WHEEL_SIZE or len(set(folded)) <= HONEYCOMB_SIZE or _frequency(form) > 0


def _is_in_use(form: str) -> bool:
    """Whether a guessed form is written in Spanish, and not just as a name or an English word."""
    return _frequency(form) > 2 * _frequency(form, "en") and form not in _names()


def _with_pronouns(verb: str, flags: str) -> Iterator[str]:
    """Infinitives, gerunds and commands with pronouns attached, of which Hunspell has only some."""
    voseo, syllables = verb[:-2] + verb[-2].translate(ACCENTED), len(SYLLABLE.findall(verb))
    hosts = {verb, voseo, verb[:-1] + "d"}
    for form in _forms(verb, set(flags) & set(CONJUGATING)):
        is_command = re.search("(?<!ab)[ae]n?$", form) and len(SYLLABLE.findall(form)) == max(syllables, 2)
        if is_command or form.endswith(("ndo", "amos", "emos")) or SHORT_COMMANDS.fullmatch(form):
            hosts.add(form)
    for host in hosts:
        stress, plain = _stress(host), host.translate(UNACCENTED)
        marked = plain[:stress] + plain[stress].translate(ACCENTED) + plain[stress + 1 :]
        for pronoun in (*PRONOUNS, "os") if host.endswith(("r", "ndo")) else PRONOUNS:
            form = plain + pronoun
            if not (_frequency(form) or _frequency(marked + pronoun) or host == voseo):
                continue
            if _stress(form) != stress:
                form = marked + pronoun
            # Voseo is spoken more than it is written.
            is_spoken = host == voseo and TRANSITIVE in flags and pronoun in (*OBJECTS, "me", "te", "nos")
            if _is_in_use(form) or (is_spoken and _frequency(verb) >= 10 * COMMON and form not in _names()):
                yield form


def _stress(word: str) -> int:
    """The place of the stressed vowel."""
    if accent := re.search("[áéíóú]", word):
        return accent.start()
    syllables = list(SYLLABLE.finditer(word))
    stressed = syllables[-2 if len(syllables) > 1 and word[-1] in "aeiouns" else -1]
    strong = re.search("[aeo]", stressed[0])
    return stressed.start() + strong.start() if strong else stressed.end() - 1


def _diminutives_and_superlatives(word: str) -> Iterator[str]:
    plain = word.translate(UNACCENTED)
    stem = re.sub("i?[aeo]$", "", plain)
    if len(stem) < 3:
        return
    if stem != plain and not word.endswith("e"):
        stem = re.sub("g$", "gu", re.sub("c$", "qu", stem))
    stem = re.sub("z$", "c", stem)
    starts = [stem + "it", stem + "ecit", plain + "cit", stem + "ísim", re.sub("bl$", "bil", stem) + "ísim"]
    yield from map("".join, product(starts, ("o", "a", "os", "as")))


def _forms(word: str, flags: str | set[str]) -> Iterator[str]:
    for flag in flags:
        for form, more in _affixed(word, flag):
            yield form
            yield from _forms(form, more)


def _affixed(word: str, flag: str) -> Iterator[tuple[str, str]]:
    for affix in _affixes()[flag]:
        if affix.is_prefix:
            if word.startswith(affix.lost) and affix.condition.match(word):
                yield affix.added + word.removeprefix(affix.lost), affix.flags
        elif word.endswith(affix.lost) and affix.condition.search(word):
            yield word.removesuffix(affix.lost) + affix.added, affix.flags


@cache
def _entries() -> list[tuple[str, str]]:
    """Hunspell's words and those that it derives from them, each with the flags that inflect it."""
    prefixes = {flag for flag, affixes in _affixes().items() if any(each.is_prefix for each in affixes)}
    entries = []
    for word, _, flags in (line.strip().partition("/") for line in _lines(".dic")):
        if word.islower() and word.isalpha():
            inflecting = "".join(flag for flag in flags if flag not in prefixes and flag not in DERIVING)
            entries.append((word, inflecting))
            for flag in flags:
                if flag in prefixes:
                    entries += [(derived, inflecting) for derived, _ in _affixed(word, flag)]
                elif flag in DERIVING:
                    entries += _affixed(word, flag)
    return entries


@cache
def _affixes() -> dict[str, list[Affix]]:
    affixes = defaultdict(list)
    for fields in map(str.split, _lines(".aff")):
        if len(fields) >= 5 and fields[0] in ("PFX", "SFX"):
            kind, flag, lost, ending, condition = fields[:5]
            added, _, flags = ending.partition("/")
            pattern = re.compile(condition if kind == "PFX" else f"{condition}$")
            affixes[flag].append(Affix(kind == "PFX", lost.strip("0"), added.strip("0"), flags, pattern))
    return affixes


@cache
def _names() -> set[str]:
    return {line.partition("/")[0].lower() for line in _lines(".dic") if line.istitle()}


@cache
def _wspanish() -> set[str]:
    return {word for word in WSPANISH.read_text("utf-8").split() if word.islower()}


def _lines(suffix: str) -> list[str]:
    return HUNSPELL.with_suffix(suffix).read_text("utf-8").splitlines()


def _frequency(word: str, code: str = LANGUAGE.code) -> float:
    return get_frequency_dict(code).get(word, 0)
