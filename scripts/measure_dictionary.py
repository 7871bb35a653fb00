"""Measure how many of the required words in a year of daily puzzles have a definition and a plain clue.

Run it from the repository's root: python -m scripts.measure_dictionary
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from random import Random
from typing import get_args

from bot.dictionary import clue, is_plain, meaning, senses
from bot.dictionary.clues import BLANK, MAX_LENGTH
from bot.dictionary.trimming import TOKEN
from bot.engine.wordlists import Spelling
from bot.game.kinds import KINDS
from scripts.measure_picks import picks

PUZZLES = ("honeycomb", "wheel")
FAULTS = ("Blank", "Long", "Rare word")


def year_of_answers(puzzle: str, spelling: Spelling, seed: str, days: int = 365) -> Iterator[list[str]]:
    """Each day's required words, in a new server's classic puzzles."""
    return (sorted(each.required) for each in picks(KINDS[puzzle], "classic", spelling, seed, days))


def print_coverage(years: dict[str, list[list[str]]]) -> None:
    print("| Puzzles | Distinct words | Defined % | Clean meaning % | Clue % |\n|---|---|---|---|---|")
    for name, rounds in years.items():
        words = sorted({word for answers in rounds for word in answers})
        shares = (
            100 * sum(bool(ask(word)) for word in words) / len(words) for ask in (senses, meaning, clue)
        )
        print(f"| {name} | {len(words):,} | {' | '.join(f'{share:.2f}' for share in shares)} |")


def faults(text: str) -> tuple[bool, bool, bool]:
    """Whether the clue has each of `FAULTS`."""
    return BLANK in text, len(text) > MAX_LENGTH, not all(map(is_plain, TOKEN.findall(text)))


def clues_by_word(rounds: Iterable[list[str]]) -> dict[str, list[str]]:
    """Each word's clues as a player gets them, with the round's other answers avoided."""
    clues: dict[str, list[str]] = {}
    for answers in rounds:
        for word in answers:
            if text := clue(word, answers):
                clues.setdefault(word, []).append(text)
    return clues


def fault_shares(clues: Mapping[str, list[str]]) -> dict[str, tuple[float, float]]:
    """For each fault, the percentage of clues that have it, and of words whose clue ever has it."""
    found = [list(map(faults, texts)) for texts in clues.values()]
    return {
        name: (
            100 * sum(each[place] for word in found for each in word) / sum(map(len, found)),
            100 * sum(any(each[place] for each in word) for word in found) / len(found),
        )
        for place, name in enumerate(FAULTS)
    }


def print_faults(years: dict[str, list[list[str]]]) -> None:
    print(f"| Puzzles | {' | '.join(f'{name} % (of words)' for name in FAULTS)} |\n|---|---|---|---|")
    for name, rounds in years.items():
        shares = fault_shares(clues_by_word(rounds)).values()
        print(f"| {name} | {' | '.join(f'{clues:.2f} ({words:.2f})' for clues, words in shares)} |")


def print_faulty(rounds: list[list[str]]) -> None:
    clues = Counter((word, text) for word, texts in clues_by_word(rounds).items() for text in texts)
    for (word, text), count in clues.most_common():
        if any(faults(text)):
            print(f"{count} {word}: {text}")


def print_missing(rounds: list[list[str]]) -> None:
    for word, count in Counter(word for answers in rounds for word in answers).most_common():
        if not clue(word):
            print(count, word)


def print_sample(rounds: list[list[str]], size: int, random: Random) -> None:
    """Clues as a player gets them, with the round's other answers avoided. Each word is as likely."""
    round_of = {word: answers for answers in random.sample(rounds, len(rounds)) for word in answers}
    for word in random.sample(sorted(round_of), size):
        print(f"{clue(word, round_of[word])} = {word}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="preview", help="chooses the puzzles and the sample")
    parser.add_argument("--missing", action="store_true", help="list the words with no clue, commonest first")
    parser.add_argument("--faulty", action="store_true", help="list the clues with a fault, commonest first")
    parser.add_argument("--sample", type=int, metavar="N", help="print N random clues to read")
    arguments = parser.parse_args()
    years = {
        f"{puzzle}, {spelling.upper()}": list(year_of_answers(puzzle, spelling, arguments.seed))
        for puzzle in PUZZLES
        for spelling in get_args(Spelling)
    }
    rounds = [answers for year in years.values() for answers in year]
    if arguments.missing:
        print_missing(rounds)
    elif arguments.faulty:
        print_faulty(rounds)
    elif arguments.sample:
        print_sample(rounds, arguments.sample, Random(arguments.seed))
    else:
        print_coverage(years)
        print()
        print_faults(years)


if __name__ == "__main__":
    main()
