"""Show what an editor of a language's lists must know: how many puzzles they make, and which words come up.

It covers every puzzle that can be picked, so every year of every server.
"""

import argparse
import statistics
from collections import Counter
from pathlib import Path

from bot.engine import pools, wordlists
from bot.engine.difficulty import LEVELS, rarity_of
from bot.engine.selection import SIZE_BANDS, band
from bot.languages import language_named


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", type=language_named)
    parser.add_argument("--words", type=Path, help="write the required words here, the most frequent first")
    options = parser.parse_args()
    language, seen = options.language, Counter[str]()
    for name, pool in {
        "Honeycombs": pools.honeycombs("us", language),
        "Wheels": pools.wheels("us", language),
    }.items():
        sets, rarities, centers = {size: set() for size in SIZE_BANDS}, [], Counter[str]()
        for letters, candidate in pool.candidates.items():
            words = wordlists.required_among(pool.words_of(letters), "us", language)
            for center in set(letters):
                answers = [word for word in words if center in word]
                for size in SIZE_BANDS:
                    fewest, most = band(size, len(letters), language)
                    if fewest <= len(answers) <= most:
                        sets[size].add(candidate.letter_set)
                        rarities.append(rarity_of(pool.tiles(letters, center), answers))
                        seen.update(answers)
                        centers[center] += 1
        print(f"{name}: sets of letters by size:", {size: len(each) for size, each in sets.items()})
        print(
            "  Levels should start at",
            [round(each, 2) for each in statistics.quantiles(rarities, n=len(LEVELS))],
        )
        print("  The rarest centers:", dict(centers.most_common()[:-11:-1]))
    print(f"{len(seen):,} required words can come up.")
    if options.words:
        lines = (f"{wordlists.spelled(word, language)} {times}\n" for word, times in seen.most_common())
        options.words.write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main()
