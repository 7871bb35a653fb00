"""The French words that the build starts from: Dicollecte's dictionary, in its classical spelling.

Install Debian's `hunspell-fr-classical` and PyPI's `wordfreq`. The spellings of 1990 that differ by more than
an accent are in additions.txt.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordfreq import zipf_frequency

REQUIRED_ZIPF, FAMILIAR_ZIPF = 2.9, 3.1

_DICTIONARY = Path("/usr/share/hunspell/fr")
_SYMBOL = "||"  # the flag of km and www
_NOT_WORDS = {"po:err", "po:pfx", "po:nbro"}  # mistakes, prefixes and Roman numerals
_WORD = re.compile("[a-zß-öø-ÿœ]*[aeiouyà-æè-ïò-öù-ýÿœ][a-zß-öø-ÿœ]*")  # one with no vowel is an abbreviation
_METRIC_FLAGS, _METRIC_PREFIXES = {"Um", "Ui"}, ("kilo", "hecto", "déca", "déci", "centi", "milli", "micro")
_LONGEST_UNATTESTED = 15
_MOST_ABOVE_ITS_FORMS = 1.5  # on the Zipf scale


class Entry(NamedTuple):
    word: str
    tags: set[str]
    forms: dict[str, str]  # each with the tags of its ending

    @property
    def is_verb(self) -> bool:
        return any(re.match(r"po:v\d", tag) for tag in self.tags)


def dictionary_forms() -> set[str]:
    """The headwords, but for plurals and those that owe their frequency to a word that is spelled alike."""
    entries = [entry for entry in _entries() if _WORD.fullmatch(entry.word)]
    inflected = {form for entry in entries for form in entry.forms if form != entry.word}
    participles = {form for entry in entries for form, tags in entry.forms.items() if "po:1jsg" in tags}
    names = {entry.word.lower() for entry in _entries() if entry.word.istitle()}

    def has_own_frequency(entry: Entry) -> bool:
        word, zipf = entry.word, zipf_frequency(entry.word, "fr")
        if entry.is_verb or "po:mg" in entry.tags:  # mg is a grammatical word
            return True
        if word in participles:  # whose forms are the participle's too; additions.txt has marché and the like
            return False
        if word in inflected or word in names or zipf_frequency(word, "en") > zipf:
            # A noun or an adjective in real use has a plural or a feminine in use too.
            best = max((zipf_frequency(form, "fr") for form in entry.forms if form != word), default=0)
            return best >= zipf - _MOST_ABOVE_ITS_FORMS
        return True

    return {entry.word for entry in entries if "is:pl" not in entry.tags and has_own_frequency(entry)}


def other_forms() -> set[str]:
    """Every form of every word, but for very long ones that wordfreq has never seen."""
    forms = {form for entry in _entries() for form in (entry.word, *entry.forms) if _WORD.fullmatch(form)}
    return {form for form in forms if len(form) <= _LONGEST_UNATTESTED or zipf_frequency(form, "fr")}


@cache
def _entries() -> list[Entry]:
    return list(_read_entries())


def _read_entries() -> Iterator[Entry]:
    suffixes = defaultdict(list)
    for line in _DICTIONARY.with_suffix(".aff").read_text("utf-8").splitlines():
        if line.startswith("SFX") and len(fields := line.split()) > 4:
            _, flag, lost, added, condition, *tags = fields
            lost, added = lost.strip("0"), added.partition("/")[0].strip("0")
            suffixes[flag].append((re.compile(f"{condition}$"), lost, added, " ".join(tags)))
    for line in _DICTIONARY.with_suffix(".dic").read_text("utf-8").splitlines()[1:]:
        head, *tags = line.split()
        headword, _, letters = head.partition("/")
        flags = re.findall("..", letters)
        if _SYMBOL in flags or _NOT_WORDS.intersection(tags):
            continue
        is_metric = not _METRIC_FLAGS.isdisjoint(flags)
        for word in headword, *(prefix + headword for prefix in _METRIC_PREFIXES if is_metric):
            forms = {
                word.removesuffix(lost) + added: form_tags
                for flag in flags
                for condition, lost, added, form_tags in suffixes["S." if flag == "Um" else flag]
                if word.endswith(lost) and condition.search(word)
            }
            yield Entry(word, set(tags), forms)
