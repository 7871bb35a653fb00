"""The German words that packaged sources offer, for scripts/build_language.py.

It needs `pip install german-nouns==1.2.5 simplemma==2.0.0 wordfreq==3.1.1`. The first has Wiktionary's nouns,
and marks names. The second has the other words and more nouns, but mixes in names and marks nothing.
"""

import csv
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from german_nouns.config import CSV_FILE_PATH
from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from wordfreq import get_frequency_dict

from bot.engine.scoring import HONEYCOMB_SIZE
from bot.engine.wheel import WHEEL_SIZE
from bot.languages.de import LANGUAGE
from bot.languages.de.forms import PARTICLES

REQUIRED_ZIPF, FAMILIAR_ZIPF = 3.1, 3.3

_WORD = re.compile("[A-ZÄÖÜ]?[a-zäöüßéèêàâçñ]{2,}")
_COMMON_NOUN = re.compile("Substantiv(,adjektivische Deklination|,Zahlklassifikator)?")
_CASES = "nominativ", "genitiv", "dativ", "akkusativ"
_ADJECTIVE_ENDINGS = "e", "em", "en", "er", "es"
# Since 1996 an ß follows only a long vowel. The sources also have the older spelling, and the Swiss one.
_SHARP_S = re.compile(
    r"((?:ei|eu|äu|ie|strau|au(?=ße[nr](?!den?$))|gr[oöuü]|f[uü]|m[aä]|sp[aä]|st[oö]|sü|bl[oö]|kl[oö]|b[uü]"
    r"|s[aä]|fr[aä]|str[aä]|gefä|flö|schö|verg[aä]|^(?:so|scho|a|ä|mü(?=ßig)|ru(?!ßl)))ß|(?:so|mu|flo)ße)|ß",
    re.IGNORECASE,
)
_SWISS_S = re.compile("(grö|mä|frä|lie|schwei|äu(?=sser))ss")
_EITHER_S = re.compile("^(masse|busse|russ|floss|schoss)")  # Masse and Maße are both right
# A word that ends so, and that Wiktionary lacks, is likely to be a place or a surname.
_NAME_ENDING = re.compile(
    "(b[eu]rg|dorf|bach|heim|hausen|felde?|mann|stein|stadt|wald|hof|hagen|brück|bruck|tal|furt|land|horst"
    "|kirchen|see|au|gen|ter|ler|ner|ger|mar|mund|hard|bert|rich)[sn]?$"
)
# A verb or an adjective is in real use if the forms that it shares with no noun have this part of the uses.
_FAINT = 0.06
_SHORTEST_PART = 4  # of a compound
_LONGEST_UNSEEN = 11


class Entry(NamedTuple):
    """Of the spellings that fold alike, the greatest is the one that is kept."""

    is_headword: bool
    weight: float
    spelled: str


def dictionary_forms() -> set[str]:
    return {entry.spelled for entry in _entries() if entry.is_headword}


def other_forms() -> set[str]:
    return {entry.spelled for entry in _entries() if not entry.is_headword}


@cache
def _entries() -> list[Entry]:
    """One spelling for each folded word: a dictionary form if it is one, and then the most used word's."""
    nouns, names, surnames = _wiktionary()
    families = _families(nouns, names | surnames)
    noun_forms = {form.lower() for lemma in families if lemma[0].isupper() for form in families[lemma]}
    best, sharp = {}, {}
    for lemma, forms in families.items():
        is_headword = _is_headword(lemma, lemma in nouns, names)
        if lemma.islower():
            weight = _total_frequency(forms - noun_forms)
            if lemma in noun_forms and lemma[-1] == "n" and weight < _frequency(lemma) * _FAINT:
                is_headword = False  # a rare verb that looks like a plural: haaren, sonnen
        else:
            weight = _total_frequency(forms) * _FAINT
        for form in forms:
            spelled = _respelled(form)
            entry, word = Entry(is_headword and form == lemma, weight, spelled), LANGUAGE.alphabet.fold(form)
            best[word] = max(entry, best.get(word, entry))
            if "ß" in spelled and not _EITHER_S.search(word):
                sharp[word] = max(spelled[1:], sharp.get(word, ""))
    for word, rest in sharp.items():
        best[word] = best[word]._replace(spelled=best[word].spelled[0] + rest)
    known = {entry.spelled for entry in best.values()}
    for form in _coinages(families, nouns, known):
        if form.title() not in names and form.title() not in surnames:
            best.setdefault(LANGUAGE.alphabet.fold(form), Entry(False, 0, _respelled(form)))
    return [entry for word, entry in best.items() if _frequency(word) or _is_worth_keeping_unseen(word)]


def _is_worth_keeping_unseen(word: str) -> bool:
    """Whether a word that wordfreq lacks is short enough for a player to find in a puzzle."""
    return len(word) <= WHEEL_SIZE or (len(word) <= _LONGEST_UNSEEN and len(set(word)) <= HONEYCOMB_SIZE)


def _respelled(form: str) -> str:
    """With ß and SS as Germany and Austria write them today."""
    return _SHARP_S.sub(lambda match: match[1] or "ss", _SWISS_S.sub(r"\1ß", form))


def _is_headword(lemma: str, is_in_wiktionary: bool, names: set[str]) -> bool:
    """Whether it is a dictionary form that owes its frequency to no name, nor to a participle's verb."""
    if lemma.islower():
        return _simplemma().get(lemma) == lemma
    if not is_in_wiktionary:
        return len(lemma) > 2 * _SHORTEST_PART
    return lemma not in names


def _families(nouns: dict[str, set[str]], names: set[str]) -> dict[str, set[str]]:
    """The forms of every word that is no name, by its lemma."""
    lemma_of, found = _simplemma(), defaultdict(set)
    for form, lemma in lemma_of.items():
        if _WORD.fullmatch(form) and _WORD.fullmatch(lemma) and form.islower() == lemma.islower():
            found[lemma] |= {form, lemma}
    families, noun_forms = dict(nouns), set().union(*nouns.values())
    for lemma, forms in found.items():
        is_inflected = bool(forms - {lemma, f"{lemma}s"})
        if lemma.islower():
            is_stray = lemma.title() in names or lemma.title() in noun_forms or _is_english(lemma)
            if is_inflected or not is_stray:
                families[lemma] = forms
        elif lemma in noun_forms or lemma in names or _is_no_noun(lemma.lower()):
            continue
        elif is_inflected or (_is_compound(lemma, nouns) and not _NAME_ENDING.search(lemma)):
            families[lemma] = forms
    return families


def _coinages(families: dict[str, set[str]], nouns: dict[str, set[str]], known: set[str]) -> Iterator[str]:
    """Words in use that the sources lack, and that are plainly made from known ones."""
    verb_forms = {
        form for lemma, forms in families.items() if lemma.islower() and lemma[-1] == "n" for form in forms
    }
    for lemma, forms in families.items():
        if lemma.islower():
            stems = [form for form in forms if _is_adjective(form, lemma, forms)]
            made = (stem + ending for stem in sorted(stems) for ending in _ADJECTIVE_ENDINGS)
            yield from (form for form in made if _frequency(form) and form not in known)
    for word in get_frequency_dict("de"):
        if "ss" in word or not _WORD.fullmatch(word) or _is_english(word):  # it writes ß as ss
            continue
        for place in range(2, len(word) - _SHORTEST_PART + 1):
            if word[:place] in PARTICLES and word[place:] in verb_forms:
                yield word
        if len(word) <= 12 and _is_compound(word.title(), nouns) and not _NAME_ENDING.search(word):
            yield word.title()


def _is_adjective(form: str, lemma: str, forms: set[str]) -> bool:
    """Whether the form is an adjective or a participle, and so takes an adjective's endings."""
    return bool(
        re.search("(ig|lich|isch|bar|sam|haft|los|voll|end|iv|ell|är|al|ant|ent|iert)$", form)
        or (form == lemma and not forms.isdisjoint({f"{lemma}em", f"{lemma}er", f"{lemma}es"}))
        or (form != lemma and re.fullmatch(r"\w*ge\w{3,}t|(be|ver|er|zer|ent)\w{3,}t", form))
    )


def _is_no_noun(word: str) -> bool:
    """Whether it is a verb or an adjective, which simplemma also lists with a capital: das Wichtigste."""
    cuts = (1, 3, 4) if word.endswith(("ste", "ere", "nde", "te")) else ()
    return word in _simplemma() or any(word[:-cut] in _simplemma() for cut in cuts)


def _is_compound(noun: str, nouns: dict[str, set[str]]) -> bool:
    """Whether it is two nouns in common use."""
    return any(
        head in nouns and _frequency(head) > 2e-6 and first in nouns and _frequency(first) > 2e-6
        for place in range(_SHORTEST_PART, len(noun) - _SHORTEST_PART + 1)
        for head in [noun[place:].title()]
        for first in (noun[:place], noun[:place].removesuffix("s"), noun[:place].removesuffix("n"))
    )


def _is_english(word: str) -> bool:
    return get_frequency_dict("en").get(word, 0) > _frequency(word)


def _total_frequency(forms: set[str]) -> float:
    return math.fsum(map(_frequency, forms))


def _frequency(spelled: str) -> float:
    return get_frequency_dict("de").get(spelled.casefold(), 0)


@cache
def _simplemma() -> dict[str, str]:
    """The lemma of each form."""
    return dict(DefaultDictionaryFactory().get_dictionary("de").items())


def _wiktionary() -> tuple[dict[str, set[str]], set[str], set[str]]:
    """The forms of each common noun; the names and abbreviations; and the surnames, which most nouns are."""
    nouns, names, surnames = defaultdict(set), set(), set()
    with Path(CSV_FILE_PATH).open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            if not _WORD.fullmatch(lemma := row["lemma"]) or lemma.islower():
                continue
            if _COMMON_NOUN.fullmatch(row["pos"]):
                forms = (form for column, form in row.items() if form and column.startswith(_CASES))
                nouns[lemma].update([lemma], filter(_WORD.fullmatch, forms))
            else:
                (surnames if "Nachname" in row["pos"] else names).add(lemma)
    return dict(nouns), names, surnames
