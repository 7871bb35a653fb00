"""Report on a year of picks of each kind, size and spelling, as an editor would check them."""

import argparse
import statistics
import time
from collections import Counter
from datetime import date, timedelta
from itertools import product

from bot.engine.selection import SHORT_WORD_DAYS, SIZE_BANDS, Size
from bot.engine.wordlists import Spelling
from bot.game.kinds import KINDS
from bot.game.kinds.kind import Kind, Tiles
from bot.game.puzzle import Puzzle
from bot.languages import ENGLISH, Language, language_named

MONDAY = date(2030, 1, 7)
MONDAYS, SATURDAYS = slice(0, None, 7), slice(5, None, 7)


def picks(
    kind: Kind, size: Size, spelling: Spelling, seed: str, days: int = 365, language: Language = ENGLISH
) -> list[Puzzle]:
    """A new server's dailies, from a Monday."""
    history: dict[date, Tiles] = {}
    for day in (MONDAY + timedelta(number) for number in range(days)):
        history[day] = kind.pick(seed, day, history, size=size, spelling=spelling, language=language)
    return [Puzzle.of(tiles, spelling) for tiles in history.values()]


def least_climb(year: list[Puzzle]) -> int:
    weeks = zip(year[MONDAYS], year[SATURDAYS], strict=False)
    return min(saturday.difficulty - monday.difficulty for monday, saturday in weeks)


def inflected_pangram_days(year: list[Puzzle]) -> int:
    return sum(all(word.endswith(each.language.tiring_endings) for word in each.pangrams) for each in year)


def most_tired_word(year: list[Puzzle]) -> tuple[int, str]:
    """The word of up to five letters that comes most often within SHORT_WORD_DAYS, after how often."""
    seen, most = Counter[str](), (0, "")
    short = [[word for word in each.required if len(word) <= 5] for each in year]
    for number, words in enumerate(short):
        seen.update(words)
        seen.subtract(short[number - SHORT_WORD_DAYS] if number >= SHORT_WORD_DAYS else [])
        most = max([most, *((seen[word], word) for word in words)])
    return most


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="measure")
    parser.add_argument("--language", type=language_named, default=ENGLISH)
    options = parser.parse_args()
    seed, language = options.seed, options.language
    for kind, size, spelling in product(
        KINDS.values(), SIZE_BANDS, ("us", "uk")[: 1 + language.has_spellings]
    ):
        began = time.process_time()
        year = picks(kind, size, spelling, seed, language=language)
        means = (statistics.mean(each.difficulty for each in year[day::7]) for day in range(7))
        rare = (sum(each.center in letters for each in year) for letters in language.rare_centers)
        print(
            f"{kind.name} {size} {spelling}: {len({frozenset(each.letters) for each in year})} letter sets; "
            f"difficulty from Monday {' '.join(f'{mean:.1f}' for mean in means)}, "
            f"least climb {least_climb(year)}; {inflected_pangram_days(year)} days of inflected pangrams; "
            f"rare centers {' and '.join(map(str, rare))}; most tired {most_tired_word(year)}; "
            f"{(time.process_time() - began) / len(year) * 1000:.1f} ms a day"
        )


if __name__ == "__main__":
    main()
