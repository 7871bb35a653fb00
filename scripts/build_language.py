"""Build a language's word lists from the sources and the editing files in its folder's `editing/`.

English has a build of its own, in build_words.py. This one needs wordfreq, and what that folder's sources.py
imports. That module gives `dictionary_forms()` and `other_forms()`, as they are spelled, and the frequencies
`REQUIRED_ZIPF` and `FAMILIAR_ZIPF` from which a dictionary form is required, or may be a day's pangram.
"""

import argparse
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from importlib import import_module
from typing import NamedTuple

from bot.engine.scoring import HONEYCOMB_SIZE
from bot.engine.wheel import WHEEL_SIZE
from bot.engine.wordlists import RAREST
from bot.languages import Language, language_named

TIERS = ("blocked", "none", "crude", "bonus", "required", "familiar")  # from the lowest
TIERS_OF_FILE = {
    "additions": ("familiar", "required", "bonus"),
    "demotions": ("required", "bonus", "none"),
    "crude": ("",),
    "blocked": ("",),
}
SHORTEST = 3
FREQUENT_ZIPF = 3.3  # from which a bonus word that no edit made one must be an everyday inflection
KNOWN_BY_ALL, STEPS_A_ZIPF = 4.6, 4  # on the Zipf scale, where 3 is once in a million words


class BuildError(Exception):
    """A fault in the inputs, worded for the contributor."""


class Edit(NamedTuple):
    place: str
    spelled: str
    tier: str
    is_addition: bool


class Word(NamedTuple):
    """Of the spellings that fold alike, the greatest is the one that is shown."""

    tier: int
    zipf: float
    spelled: str


def read_edits(language: Language) -> dict[str, Edit]:
    """By the folded word. A line has a word, then its tier if the file has a choice of them."""
    edits: dict[str, Edit] = {}
    for name, tiers in TIERS_OF_FILE.items():
        path = language.folder / "editing" / f"{name}.txt"
        for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
            if not (fields := unicodedata.normalize("NFC", line).partition("#")[0].split()):
                continue
            place, word, tier = (
                f"{path}:{number}",
                language.alphabet.fold(fields[0]),
                " ".join(fields[1:]).lower(),
            )
            if len(word) < SHORTEST or not language.alphabet.spells(word):
                raise BuildError(f"{place}: '{fields[0]}' is not a word of {SHORTEST} or more letters")
            if tier not in tiers:
                wanted = f"one tier: {', '.join(tiers)}" if any(tiers) else "nothing"
                raise BuildError(f"{place}: follow '{fields[0]}' with {wanted}")
            if word in edits:
                raise BuildError(f"{place}: '{fields[0]}' is also at {edits[word].place}; keep one line")
            edits[word] = Edit(place, fields[0], tier or name, name == "additions")
    return edits


def build(language: Language) -> dict[str, list[str]]:
    """The lines of each built file, by its name."""
    from wordfreq import zipf_frequency

    sources = import_module(f"bot.languages.{language.code}.editing.sources")
    dictionary_forms, fold = set(sources.dictionary_forms()), language.alphabet.fold

    def as_found(spelled: str) -> Word:
        zipf, tier = zipf_frequency(spelled, language.code), "bonus"
        if spelled in dictionary_forms and zipf >= sources.REQUIRED_ZIPF:
            tier = "familiar" if zipf >= sources.FAMILIAR_ZIPF else "required"
        return Word(TIERS.index(tier), zipf, spelled)

    alike = defaultdict(list)
    for spelled in dictionary_forms.union(sources.other_forms()):
        if len(word := fold(spelled)) >= SHORTEST and language.alphabet.spells(word):
            alike[word].append(spelled)
    words = {word: max(map(as_found, spellings)) for word, spellings in alike.items()}
    edits = read_edits(language)
    for word, edit in edits.items():
        # An addition also says how its word is spelled.
        before = as_found(edit.spelled) if edit.is_addition or word not in words else words[word]
        is_demotion = edit.tier in TIERS_OF_FILE["demotions"] and not edit.is_addition
        if is_demotion and (word not in words or TIERS.index(edit.tier) >= before.tier):
            raise BuildError(f"{edit.place}: the sources do not rank '{edit.spelled}' above {edit.tier}")
        words[word] = before._replace(tier=TIERS.index(edit.tier))

    def of_tiers(*tiers: str) -> Iterator[tuple[str, Word]]:
        return ((word, each) for word, each in sorted(words.items()) if TIERS[each.tier] in tiers)

    accepted, required = dict(of_tiers(*TIERS[2:])), dict(of_tiers("required", "familiar"))
    own_words = (required.keys() | set(map(fold, dictionary_forms))) & accepted.keys()
    return {
        "accepted": [each.spelled for each in accepted.values()],
        "required": [each.spelled for each in required.values()],
        "familiar": [word for word, _ in of_tiers("familiar") if _can_headline(word)],
        "rarity": [f"{word} {_rarity(each.zipf)}" for word, each in required.items()],
        "inflections": [
            f"{word} {_rarity(each.zipf)}"
            for word, each in of_tiers("bonus")
            if each.zipf >= (KNOWN_BY_ALL if word in edits else FREQUENT_ZIPF)
        ],
        "crude": [word for word, _ in of_tiers("crude")],
        "blocked": [word for word, _ in of_tiers("blocked")],
        "not-plurals": sorted(word for word in own_words if any(map(accepted.get, language.singulars(word)))),
    }


def _can_headline(word: str) -> bool:
    return len(word) == WHEEL_SIZE or len(set(word)) == HONEYCOMB_SIZE


def _rarity(zipf: float) -> int:
    return min(max(round((KNOWN_BY_ALL - zipf) * STEPS_A_ZIPF), 0), RAREST)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", type=language_named)
    language = parser.parse_args().language
    try:
        lists = build(language)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 2
    for name, lines in lists.items():
        (language.folder / f"{name}.txt").write_text(
            "".join(f"{line}\n" for line in lines), "utf-8", newline="\n"
        )
        print(f"{name:16}{len(lines):8,}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
