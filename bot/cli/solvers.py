"""A command for each solver."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from bot.cli import solutions, terminal
from bot.cli.options import CenterOption, JsonOption, LanguageOption, SpellingOption, WordsOption, load_words
from bot.engine import PATTERN_HELP, Grid
from bot.engine.anagram import MAX_ANAGRAM_LETTERS, USUAL_LIMIT, USUAL_WORDS
from bot.engine.combining import MOST_KEPT
from bot.engine.grid import MAX_SIDE, USUAL_MIN_LENGTH
from bot.engine.reading import Reader
from bot.engine.scoring import MIN_WORD_LENGTH
from bot.engine.wheel import MAX_BLANKS, MAX_LETTERS
from bot.errors import InputError
from bot.languages import ENGLISH

T = TypeVar("T")

MinLengthOption = Annotated[int, typer.Option(metavar="N", help="The shortest words to show.")]
LimitOption = Annotated[int, typer.Option(metavar="N", min=0, help=f"How many to show, up to {MOST_KEPT:,}.")]
NudgeOption = Annotated[bool, typer.Option("--nudge", help="Show only counts and first letters.")]

_PREFIX = "pangram "
_BEST_FOR_A_CLUE = 10

app = typer.Typer()


@app.command()
def solve(
    letters: Annotated[
        list[str],
        typer.Argument(
            metavar="LETTERS", help="Seven different letters. The first is the center by default."
        ),
    ],
    center: CenterOption = None,
    words: WordsOption = None,
    spelling: SpellingOption = "us",
    language: LanguageOption = ENGLISH,
    as_json: JsonOption = False,
) -> None:
    """Solve a honeycomb, and tell where it ranks among all."""
    honeycomb, notes = Reader(language, _PREFIX).honeycomb(" ".join(letters), center)
    _show(
        load_words(words, spelling, language).honeycomb(honeycomb), solutions.print_honeycomb, notes, as_json
    )


@app.command()
def wheel(
    letters: Annotated[
        list[str],
        typer.Argument(
            metavar="LETTERS", help=f"Up to {MAX_LETTERS} letters, and up to {MAX_BLANKS} ? for blanks."
        ),
    ],
    center: CenterOption = None,
    min_length: MinLengthOption = MIN_WORD_LENGTH,
    pattern: Annotated[str | None, typer.Option(help=f"{PATTERN_HELP}.")] = None,
    plurals: Annotated[bool, typer.Option(help="Show plurals and other -s forms.")] = True,
    words: WordsOption = None,
    spelling: SpellingOption = "us",
    language: LanguageOption = ENGLISH,
    as_json: JsonOption = False,
) -> None:
    """Solve a word wheel, or unscramble any letters."""
    tiles, notes = Reader(language, _PREFIX).wheel(" ".join(letters), center, min_length, pattern)
    report = load_words(words, spelling, language).wheel(
        tiles, min_length=min_length, pattern=pattern, plurals=plurals
    )
    _show(report, partial(solutions.print_wheel, min_length=min_length), notes, as_json)


@app.command()
def pattern(
    text: Annotated[list[str], typer.Argument(metavar="PATTERN", help=f"{PATTERN_HELP}. _ is one too.")],
    has: Annotated[
        str, typer.Option(metavar="LETTERS", help="Letters that a word must have somewhere.")
    ] = "",
    without: Annotated[str, typer.Option(metavar="LETTERS", help="Letters that no blank may be.")] = "",
    clue: Annotated[str, typer.Option(metavar="WORD", help="A word or two of the clue, to rank by.")] = "",
    words: WordsOption = None,
    spelling: SpellingOption = "us",
    language: LanguageOption = ENGLISH,
    as_json: JsonOption = False,
) -> None:
    """Find the words that fit a crossword's letters and blanks."""
    from bot import dictionary
    from bot.dictionary.matching import check_has_dictionary

    if clue:
        check_has_dictionary(language)
    query, notes = Reader(language, _PREFIX).pattern(" ".join(text), has, without)
    report = load_words(words, spelling, language).pattern(
        query, dictionary.fit_to_clue(clue) if clue else None
    )
    best = [entry["word"] for entry in report["words"][: min(report["clue_count"], _BEST_FOR_A_CLUE)]]
    meanings = {word: sense.text for word in best if (sense := dictionary.meaning(word))}
    _show(report, partial(solutions.print_pattern, meanings=meanings, has_clue=bool(clue)), notes, as_json)


@app.command()
def anagram(
    letters: Annotated[
        list[str],
        typer.Argument(
            metavar="LETTERS", help=f"A word or a phrase, of up to {MAX_ANAGRAM_LETTERS} letters."
        ),
    ],
    max_words: Annotated[int, typer.Option(metavar="N", help="The most words in an anagram.")] = USUAL_WORDS,
    include: Annotated[str, typer.Option(metavar="WORD", help="A word that every anagram must have.")] = "",
    limit: LimitOption = USUAL_LIMIT,
    words: WordsOption = None,
    language: LanguageOption = ENGLISH,
    as_json: JsonOption = False,
) -> None:
    """Find the anagrams of a word or a phrase, the best first."""
    query, notes = Reader(language, _PREFIX).anagram(" ".join(letters), include)
    report = load_words(words, language=language).anagram(query, max_words=max_words, limit=limit)
    _show(report, partial(solutions.print_anagrams, max_words=max_words), notes, as_json)


@app.command()
def boxed(
    sides: Annotated[list[str], typer.Argument(metavar="SIDES", help="Four sides of three letters.")],
    nudge: NudgeOption = False,
    limit: LimitOption = MOST_KEPT,
    words: WordsOption = None,
    language: LanguageOption = ENGLISH,
    as_json: JsonOption = False,
) -> None:
    """Solve Letter Boxed in the fewest words."""
    _check_nudge(nudge, as_json)
    box, notes = Reader(language, _PREFIX).boxed(" ".join(sides))
    report = load_words(words, language=language).boxed(box, limit=limit)
    _show(report, partial(solutions.print_boxed_nudge, fold=language.alphabet.fold), notes, as_json)
    if not as_json and report["solutions"] and _wants_words(nudge):
        solutions.print_boxed(report)


@app.command()
def grid(
    rows: Annotated[
        list[str],
        typer.Argument(
            metavar="ROWS", help=f"Up to {MAX_SIDE} rows of {MAX_SIDE} letters, with . for a hole."
        ),
    ],
    min_length: MinLengthOption = USUAL_MIN_LENGTH,
    qu: Annotated[bool, typer.Option(help="Let a Q stand for QU.")] = True,
    nudge: NudgeOption = False,
    draw: Annotated[str, typer.Option(metavar="WORD", help="Save this word's path as a picture.")] = "",
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Where; WORD.png by default.")] = None,
    words: WordsOption = None,
    spelling: SpellingOption = "us",
    language: LanguageOption = ENGLISH,
    as_json: JsonOption = False,
) -> None:
    """Find the words in a grid of letters, as in Boggle."""
    _check_nudge(nudge, as_json)
    query, notes = Reader(language, _PREFIX).grid("\n".join(rows), qu=qu)
    if draw:
        _save_path(query, draw, out)
    elif out:
        raise InputError("--out is for a picture, so name a word with --draw.")
    if as_json or not draw:
        report = load_words(words, spelling, language).grid(query, min_length=min_length)
        _show(report, partial(solutions.print_grid_nudge, fold=language.alphabet.fold), notes, as_json)
        if not as_json and report["words"] and _wants_words(nudge):
            solutions.print_grid(report)


def _save_path(query: Grid, word: str, out: Path | None) -> None:
    from bot.pictures.grid import draw_grid

    picture, out = draw_grid(query, query.path(word)), out or Path(f"{word.strip()}.png")
    try:
        out.write_bytes(picture)
    except OSError as error:
        raise InputError(f"“{out}” cannot be written: {str(error.strerror).lower()}.") from None
    print(f"Saved {out}", file=sys.stderr)


def _show(report: T, print_report: Callable[[T], None], notes: list[str], as_json: bool) -> None:
    (terminal.print_json if as_json else print_report)(report)
    # Last, where a long solution does not push them off the screen.
    if notes:
        print("", *(f"Note: {note}" for note in notes), sep="\n", file=sys.stderr if as_json else sys.stdout)


def _check_nudge(nudge: bool, as_json: bool) -> None:
    if nudge and as_json:
        raise InputError("--json prints the answers, so it can't go with --nudge.")


def _wants_words(only_nudge: bool) -> bool:
    """A person at a terminal is asked, and a program gets them."""
    if only_nudge or not (sys.stdin.isatty() and sys.stdout.isatty()):
        return not only_nudge
    print("\nPress Enter for the words, or Ctrl+C to stop here. ", end="", flush=True)
    return bool(sys.stdin.readline())
