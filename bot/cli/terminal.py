"""Lays out results for a terminal. Plain text, since a table library takes longer to load than a solve."""

import json
import shutil
import textwrap
from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.engine.reports import HoneycombReport, PuzzleReport, WheelReport, WordReport

_MAX_WIDTH = 100


def print_json(value: object) -> None:
    print(json.dumps(value))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str | int]]) -> None:
    cells = [[f"{cell:,}" if isinstance(cell, int) else cell for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(headings, *cells, strict=True)]
    print("\n".join("  ".join(map(str.rjust, row, widths)) for row in [headings, *cells]))


def print_wrapped(text: str, label: str = "") -> None:
    """Prints a paragraph at the terminal's width, indented under its label."""
    print(textwrap.fill(text, max(_width(), 20), initial_indent=label, subsequent_indent=" " * len(label)))


def print_honeycomb(report: HoneycombReport) -> None:
    _print_totals(report, "pangram")
    print(report["flaw"] or f"Place {report['place']:,} of {report['honeycomb_count']:,} valid honeycombs")
    if pangrams := [entry for entry in report["words"] if entry["pangram"]]:
        _print_group("Pangrams", pangrams)
    _print_by_length([entry for entry in report["words"] if not entry["pangram"]])


def print_wheel(report: WheelReport, min_length: int) -> None:
    _print_totals(report, "full-length word")
    if not report["words"]:
        print(f"No word of {min_length} or more letters fits.")
    elif report["targets"]["good"]:
        goals = ", ".join(f"{name.replace('_', ' ')} {count:,}" for name, count in report["targets"].items())
        print(f"Targets{', in common words' if 'common_count' in report else ''}: {goals}")
    _print_by_length(report["words"])


def counted(count: int, singular: str, plural: str | None = None) -> str:
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


def spaced(letters: str) -> str:
    return " ".join(letters.upper())


def _width() -> int:
    return min(shutil.get_terminal_size().columns, _MAX_WIDTH)


def _print_totals(report: PuzzleReport, pangram_name: str) -> None:
    center = f"center {report['center'].upper()}" if report["center"] else "no center"
    print(f"{spaced(report['letters'])}, {center}")
    print(
        f"{counted(report['word_count'], 'word')}, {counted(report['points'], 'point')}, "
        f"{counted(report['pangram_count'], pangram_name)}"
    )
    if "common_count" in report:
        print(
            f"Common: {counted(report['common_count'], 'word')}, {counted(report['common_points'], 'point')}"
        )


def _print_by_length(entries: list[WordReport]) -> None:
    longest_first = sorted(entries, key=lambda entry: -len(entry["word"]))
    for length, group in groupby(longest_first, key=lambda entry: len(entry["word"])):
        _print_group(counted(length, "letter"), list(group))


def _print_group(title: str, entries: list[WordReport]) -> None:
    print(f"\n{title} ({len(entries):,})")
    column = max(len(entry["word"]) for entry in entries) + 2
    for label, common in (("  ", None), ("  common  ", True), ("  rare    ", False)):
        words = [entry["word"].ljust(column) for entry in entries if entry.get("common") is common]
        per_line = max(1, (_width() - len(label)) // column)
        lines = [
            "".join(words[first : first + per_line]).rstrip() for first in range(0, len(words), per_line)
        ]
        if lines:
            print(label + ("\n" + " " * len(label)).join(lines))
