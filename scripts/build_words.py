"""Build the lists in bot/languages/en from SCOWL and the editing files in wordlists/."""

import argparse
import re
import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SCOWL = Path("/usr/share/dict/scowl")

# SCOWL's sizes run from 10, the commonest words, to 95.
FAMILIAR_SIZE = 35
REQUIRED_SIZE = 50
ACCEPTED_SIZE = 80

WORD = re.compile("[a-z]{3,}")

# A tier is the set of things that a word is, so a promotion is a superset and a demotion a subset.
Tier = frozenset[str]
TIERS: dict[str, Tier] = {
    "familiar": frozenset({"accepted", "us", "uk", "familiar"}),
    "required": frozenset({"accepted", "us", "uk"}),
    "us": frozenset({"accepted", "us"}),
    "uk": frozenset({"accepted", "uk"}),
    "bonus": frozenset({"accepted"}),
    "none": frozenset(),
}
SPELLINGS_OF_CATEGORY = {"english": {"us", "uk"}, "american": {"us"}, "british": {"uk"}}


class BuildError(Exception):
    """A fault in the inputs, worded for the contributor."""


@dataclass(frozen=True)
class Edit:
    place: str
    word: str
    tier: str


def fold_accents(text: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFD", text) if not unicodedata.combining(char))


def read_lines(path: Path) -> list[str]:
    try:
        return fold_accents(path.read_text(encoding="utf-8-sig")).split("\n")
    except OSError as error:
        raise BuildError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise BuildError(f"{path}: not UTF-8 text; save it as UTF-8") from error


def can_headline(word: str) -> bool:
    """Whether the word could be a honeycomb's pangram or a wheel's nine-letter word."""
    return len(word) == 9 or (len(set(word)) == 7 and "s" not in word)


def read_scowl(folder: Path) -> dict[str, Tier]:
    """The tier of each word before any editing."""
    paths = sorted(folder.glob("*-words.*"))
    if not paths:
        raise BuildError(f"{folder}: no SCOWL lists here; install Debian's scowl package or pass --scowl")
    tiers: dict[str, Tier] = {}
    for path in paths:
        size = int(path.suffix[1:])
        if size > ACCEPTED_SIZE:
            continue
        spellings = SPELLINGS_OF_CATEGORY.get(path.stem.removesuffix("-words"), set())
        tier = TIERS["bonus"] | spellings if size <= REQUIRED_SIZE else TIERS["bonus"]
        familiar = tier | {"familiar"} if spellings and size <= FAMILIAR_SIZE else tier
        for word in filter(WORD.fullmatch, read_lines(path)):
            tiers[word] = tiers.get(word, TIERS["none"]) | (familiar if can_headline(word) else tier)
    return tiers


def read_edits(path: Path, tiers: tuple[str, ...] = ()) -> Iterator[Edit]:
    """The lines of an editing file: a word, then one of `tiers` if the file has any."""
    for number, line in enumerate(read_lines(path), start=1):
        fields = line.partition("#")[0].lower().split()
        if not fields:
            continue
        place, word, tier = f"{path}:{number}", fields[0], " ".join(fields[1:])
        if not WORD.fullmatch(word):
            raise BuildError(f"{place}: '{word}' is not a word of 3 or more letters a-z")
        if tiers and tier not in tiers:
            raise BuildError(f"{place}: follow '{word}' with one tier: {', '.join(tiers)}")
        if tier and not tiers:
            raise BuildError(f"{place}: write one word a line, with no tier")
        if tier == "familiar" and not can_headline(word):
            raise BuildError(f"{place}: '{word}' cannot be a pangram or a nine-letter word; use 'required'")
        yield Edit(place, word, tier)


def refuse_repeats(edits: list[Edit]) -> None:
    first_places: dict[str, str] = {}
    for edit in edits:
        first = first_places.setdefault(edit.word, edit.place)
        if first != edit.place:
            raise BuildError(f"{edit.place}: '{edit.word}' is also at {first}; keep one of the two lines")


def build(scowl: dict[str, Tier], edits_folder: Path) -> dict[str, list[str]]:
    """The sorted words of each built file, by file name."""
    additions = list(
        read_edits(edits_folder / "additions.txt", ("familiar", "required", "us", "uk", "bonus"))
    )
    demotions = list(read_edits(edits_folder / "demotions.txt", ("required", "us", "uk", "bonus", "none")))
    blocks = list(read_edits(edits_folder / "blocked.txt"))
    crude = list(read_edits(edits_folder / "crude.txt"))
    refuse_repeats(additions + demotions + blocks + crude)

    tiers = dict(scowl)
    for edit in additions:
        before = scowl.get(edit.word, TIERS["none"])
        if TIERS[edit.tier] <= before:
            raise BuildError(f"{edit.place}: SCOWL already ranks '{edit.word}' as {edit.tier} or higher")
        tiers[edit.word] = before | TIERS[edit.tier]
    for edit in demotions:
        before = scowl.get(edit.word, TIERS["none"])
        if not TIERS[edit.tier] < before:
            raise BuildError(f"{edit.place}: SCOWL does not rank '{edit.word}' above {edit.tier}")
        tiers[edit.word] = TIERS[edit.tier]
    for edit in crude:
        tiers[edit.word] = TIERS["bonus"]
    for edit in blocks:
        tiers[edit.word] = TIERS["none"]

    def words_in(name: str) -> list[str]:
        return sorted(word for word, tier in tiers.items() if tier - {"familiar"} == TIERS[name])

    return {
        "required.txt": words_in("required"),
        "required-us.txt": words_in("us"),
        "required-uk.txt": words_in("uk"),
        "bonus.txt": words_in("bonus"),
        "familiar.txt": sorted(word for word, tier in tiers.items() if "familiar" in tier),
        "crude.txt": sorted(edit.word for edit in crude),
        "blocked.txt": sorted(edit.word for edit in blocks),
    }


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=SCOWL, help="folder of SCOWL's *-words.N lists")
    parser.add_argument("--edits", type=Path, default=ROOT / "wordlists", help="folder of the editing files")
    parser.add_argument(
        "--out", type=Path, default=ROOT / "bot" / "languages" / "en", help="folder for the built lists"
    )
    options = parser.parse_args(arguments)
    try:
        lists = build(read_scowl(options.scowl), options.edits)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 2
    options.out.mkdir(parents=True, exist_ok=True)
    for name, words in lists.items():
        (options.out / name).write_text("".join(f"{word}\n" for word in words), "ascii", newline="\n")
        print(f"{name:16}{len(words):8,}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
