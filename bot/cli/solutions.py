"""Prints each solver's report in a terminal."""

from collections.abc import Callable, Sequence
from itertools import groupby

from bot.cli.terminal import counted, print_wrapped, spaced, width
from bot.engine import fold as fold_plainly
from bot.engine import nudges
from bot.engine.anagram import MAX_WORDS
from bot.engine.boxed import MAX_CHAIN
from bot.engine.reports import (
    AnagramReport,
    BoxedReport,
    GridReport,
    HoneycombReport,
    ListedWord,
    PatternReport,
    PuzzleReport,
    WheelReport,
)

_CUT_SHORT = "The search was cut short, so there may be more."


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


def print_pattern(report: PatternReport, meanings: dict[str, str], *, has_clue: bool) -> None:
    """The words in `meanings` are printed with theirs."""
    entries = report["words"]
    print(_word_count(entries) if entries else "No word fits.")
    if meanings:
        print("\nBest for the clue")
    elif has_clue and entries:
        print("The dictionary ties none of them to the clue.")
    for word, meaning in meanings.items():
        print_wrapped(meaning, label=f"  {word.ljust(max(map(len, meanings)))}  ")
    if others := [entry for entry in entries if entry["word"] not in meanings]:
        _print_group("Other words" if meanings else "Words", others)


def print_anagrams(report: AnagramReport, max_words: int) -> None:
    size, count = f"in up to {counted(max_words, 'word')}", report["count"]
    advice = "; --max-words allows more" * (max_words < MAX_WORDS)
    print(f"{counted(count, 'anagram')} {size}" if count else f"No anagram {size}{advice}.")
    if report["cut_short"]:
        print(_CUT_SHORT)
    _print_combinations(report["anagrams"], " ", count)


def print_boxed_nudge(report: BoxedReport, fold: Callable[[str], str]) -> None:
    print(" | ".join(spaced("".join(side)) for side in report["sides"]))
    print(f"{counted(report['word_count'], 'word')} can be played.")
    if not report["solution_count"]:
        print(f"No chain of up to {MAX_CHAIN} words uses every letter.")
    elif not report["solutions"]:
        print(counted(report["solution_count"], "solution"))
    if report["cut_short"]:
        print(_CUT_SHORT)
    for best in report["solutions"][:1]:
        print(f"{counted(report['solution_count'], 'solution')} in {counted(len(best), 'word')}. The best:")
        print("  " + "  >  ".join(nudges.opening(fold(word), 1) for word in best))


def print_boxed(report: BoxedReport) -> None:
    _print_combinations(report["solutions"], " > ", report["solution_count"])


def print_grid_nudge(report: GridReport, fold: Callable[[str], str]) -> None:
    for row in report["cells"]:
        print(" ".join((cell or ".").capitalize().ljust(2) for cell in row).rstrip())
    print(f"\n{_word_count(report['words'])}, {counted(report['points'], 'point')}")
    if report["cut_short"]:
        print(_CUT_SHORT)
    common = [fold(entry["word"]) for entry in report["words"] if entry.get("common")]
    if words := common or [fold(entry["word"]) for entry in report["words"] if "crude" not in entry]:
        print(f"\n{'Common words' if common else 'Words'} by first letter and length")
        print(nudges.count_table(words))
        print(f"The longest: {nudges.opening(words[0], 1)}")


def print_grid(report: GridReport) -> None:
    _print_by_length(report["words"])


def _word_count(entries: Sequence[ListedWord]) -> str:
    common = sum(entry.get("common", False) for entry in entries)
    return counted(len(entries), "word") + (
        f" ({common:,} common)" if entries and "common" in entries[0] else ""
    )


def _print_combinations(rows: list[list[str]], between: str, count: int) -> None:
    if rows:
        print("", *(f"  {between.join(row)}" for row in rows), sep="\n")
    if len(rows) < count:
        print(f"\nThese are the best {len(rows):,}; --limit sets how many.")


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


def _print_by_length(entries: Sequence[ListedWord]) -> None:
    def tiles_in(entry: ListedWord) -> int:
        return len(fold_plainly(entry["word"]))  # œ and ß take two

    for length, group in groupby(sorted(entries, key=tiles_in, reverse=True), tiles_in):
        _print_group(counted(length, "letter"), list(group))


def _print_group(title: str, entries: Sequence[ListedWord]) -> None:
    print(f"\n{title} ({len(entries):,})")
    column = max(len(entry["word"]) for entry in entries) + 2
    for label, common in (("  ", None), ("  common  ", True), ("  rare    ", False)):
        tier = [entry for entry in entries if entry.get("common") is common]
        words = [entry["word"].ljust(column) for entry in sorted(tier, key=lambda entry: "crude" in entry)]
        per_line = max(1, (width() - len(label)) // column)
        lines = [
            "".join(words[first : first + per_line]).rstrip() for first in range(0, len(words), per_line)
        ]
        if lines:
            print(label + ("\n" + " " * len(label)).join(lines))
