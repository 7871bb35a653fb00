"""Measure the built word lists against published Spelling Bee puzzles."""

import argparse
import json
import os
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

DATA = Path(__file__).resolve().parents[1] / "bot" / "languages" / "en"
HELD_OUT_FROM = "2023-01-01"
TARGETS = {"required precision": 99.5, "required recall": 75.0, "accepted recall": 99.9}


@dataclass(frozen=True)
class Puzzle:
    date: str
    center: str
    letters: frozenset[str]
    answers: frozenset[str]


@dataclass(frozen=True)
class Comparison:
    """A list against the editor's answers. A word counts once for each puzzle that it fits."""

    agreed: int
    extra: Counter[str]
    missing: Counter[str]

    @property
    def precision(self) -> float:
        return 100 * self.agreed / (self.agreed + self.extra.total())

    @property
    def recall(self) -> float:
        return 100 * self.agreed / (self.agreed + self.missing.total())


def read_puzzles(path: Path) -> list[Puzzle]:
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip()]
    return [
        Puzzle(row["date"], row["center"], frozenset(row["letters"]), frozenset(row["answers"]))
        for row in rows
    ]


def read_lists(*names: str) -> set[str]:
    return {word for name in names for word in (DATA / f"{name}.txt").read_text(encoding="ascii").split()}


def compare(words: Iterable[str], puzzles: list[Puzzle]) -> Comparison:
    by_letters: defaultdict[frozenset[str], list[str]] = defaultdict(list)
    for word in words:
        if len(word) >= 4:
            by_letters[frozenset(word)].append(word)
    agreed, extra, missing = 0, Counter[str](), Counter[str]()
    for puzzle in puzzles:
        outer = puzzle.letters - {puzzle.center}
        fitting = {
            word
            for count in range(len(outer) + 1)
            for others in combinations(outer, count)
            for word in by_letters.get(frozenset((puzzle.center, *others)), ())
        }
        agreed += len(fitting & puzzle.answers)
        extra.update(sorted(fitting - puzzle.answers))
        missing.update(sorted(puzzle.answers - fitting))
    return Comparison(agreed, extra, missing)


def compare_shipped(puzzles: list[Puzzle]) -> tuple[Comparison, Comparison]:
    """The required and the accepted list; the required one in US spelling, as the puzzles are."""
    required = read_lists("required", "required-us")
    accepted = required | read_lists("required-uk", "bonus")
    return compare(required, puzzles), compare(accepted, puzzles)


def figures(required: Comparison, accepted: Comparison) -> dict[str, float]:
    return dict(zip(TARGETS, (required.precision, required.recall, accepted.recall), strict=True))


def report(title: str, puzzles: list[Puzzle], errors: int) -> None:
    required, accepted = compare_shipped(puzzles)
    print(f"{title}: {len(puzzles):,} puzzles")
    for name, figure in figures(required, accepted).items():
        verdict = "met" if figure >= TARGETS[name] else "MISSED"
        print(f"  {name:20}{figure:6.2f}%   target {TARGETS[name]}% {verdict}")
    if errors:
        for label, words in (("required, not an answer", required.extra), ("refused", accepted.missing)):
            print(f"  {label}:", ", ".join(f"{word} {count}" for word, count in words.most_common(errors)))


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "puzzles",
        nargs="?",
        type=Path,
        default=Path(os.environ.get("PANGRAM_TEST_DATA", ""), "published-puzzles.jsonl"),
        help="JSON lines with date, center, letters and answers (default: the file in PANGRAM_TEST_DATA)",
    )
    parser.add_argument(
        "--errors", type=int, default=0, metavar="N", help="list the N commonest errors, never held-out ones"
    )
    options = parser.parse_args(arguments)
    try:
        puzzles = read_puzzles(options.puzzles)
    except OSError as error:
        parser.error(f"{options.puzzles}: {error.strerror}; name the file or set PANGRAM_TEST_DATA")
    except (ValueError, KeyError, TypeError) as error:
        parser.error(f"{options.puzzles}: not JSON lines with date, center, letters and answers ({error})")
    if not puzzles:
        parser.error(f"{options.puzzles}: no puzzles")
    if earlier := [puzzle for puzzle in puzzles if puzzle.date < HELD_OUT_FROM]:
        report(f"Before {HELD_OUT_FROM}, used in editing", earlier, options.errors)
    if later := [puzzle for puzzle in puzzles if puzzle.date >= HELD_OUT_FROM]:
        report(f"From {HELD_OUT_FROM}, held out", later, errors=0)
    return 0


if __name__ == "__main__":
    sys.exit(main())
