"""Build the English rarity.txt, which tells how little known each required word is. It needs wordfreq."""

from collections.abc import Iterator

from wordfreq import zipf_frequency

from bot.engine import wordlists
from scripts.build_words import ROOT, SCOWL, read_lines

KNOWN_BY_ALL = 4.2  # on the Zipf scale, where 3 is once in a million words and 4 is ten times that
STEPS_A_ZIPF = 1.6
# Frequency alone overrates words that are also names, so SCOWL's editors have a say.
STEPS_BY_SIZE = {10: 0, 20: 0.5, 35: 1.5, 40: 2, 50: 3.5}
STEPS_IF_ADDED = 1.5  # for the everyday words that SCOWL lacks
STEPS_FROM_STEM = 1  # whoever knows "nod" knows "nodded"
SHORTEST_STEM = 3
ENDINGS = ("ed", "ing", "er", "est", "ly", "ness", "ment", "ful", "less", "able", "s")


def scowl_sizes() -> dict[str, int]:
    return {
        word: size
        for size in sorted(STEPS_BY_SIZE, reverse=True)
        for category in ("english", "american", "british")
        for word in read_lines(SCOWL / f"{category}-words.{size}")
    }


def stems_of(word: str) -> Iterator[str]:
    """What the word may be made from. Not all of these are words."""
    for stem in (word.removesuffix(ending) for ending in ENDINGS if word.endswith(ending)):
        yield from (stem, stem + "e")
        if stem.endswith("i"):
            yield stem[:-1] + "y"
        if stem[-1:] == stem[-2:-1]:
            yield stem[:-1]
    yield from (word.removeprefix(start) for start in ("un", "re", "non") if len(word) > len(start) + 3)


def main() -> None:
    sizes, lines = scowl_sizes(), []
    own = {
        word: max(0, KNOWN_BY_ALL - max(zipf_frequency(word, "en"), 1)) * STEPS_A_ZIPF
        + STEPS_BY_SIZE.get(sizes.get(word, 0), STEPS_IF_ADDED)
        for word in wordlists.required_set("us") | wordlists.required_set("uk")
    }
    for word, steps in sorted(own.items()):
        stems = (stem for stem in stems_of(word) if stem in own and len(stem) >= SHORTEST_STEM)
        rarity = min([steps, wordlists.RAREST, *(own[stem] + STEPS_FROM_STEM for stem in stems)])
        lines.append(f"{word} {round(rarity)}\n")
    (ROOT / "bot" / "languages" / "en" / "rarity.txt").write_text("".join(lines), "ascii", newline="\n")


if __name__ == "__main__":
    main()
