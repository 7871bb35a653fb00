"""`pangram solve` and `wheel`.

These two use argparse: typer, with the pydantic that it loads, takes longer to start than they take to run.
"""

import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from pathlib import Path
from typing import NoReturn, get_args

from bot.cli import terminal
from bot.engine import PATTERN_HELP, Honeycomb, InputError, Wheel
from bot.engine.reports import Reporter
from bot.engine.scoring import MIN_WORD_LENGTH
from bot.engine.wheel import MAX_BLANKS, MAX_LETTERS
from bot.engine.wordlists import Spelling

SUMMARIES = {
    "solve": "Solve a honeycomb, and tell where it ranks among all.",
    "wheel": "Solve a word wheel, or unscramble any letters.",
}
WORDS_HELP = "Your own word list, a word a line, instead of the built-in one."
SPELLING_HELP = "Which spelling is the common one."
JSON_HELP = "Print JSON."


def run(arguments: list[str]) -> None:
    command, *rest = arguments
    options = _parser(command).parse_intermixed_args(rest)
    if command == "solve":
        _solve(options)
    else:
        _wheel(options)


def load_words(path: Path | None, spelling: Spelling = "us") -> Reporter:
    if path is None:
        return Reporter.built_in(spelling)
    reporter = Reporter.from_file(path)
    if skipped := reporter.lexicon.skipped:
        entries = terminal.counted(skipped, "entry", "entries")
        print(f"Word list: skipped {entries}, since a word must be letters only.", file=sys.stderr)
    return reporter


def _solve(options: Namespace) -> None:
    honeycomb = Honeycomb.parse(" ".join(options.letters), options.center)
    report = load_words(options.words, options.spelling).honeycomb(honeycomb)
    if options.json:
        terminal.print_json(report)
    else:
        terminal.print_honeycomb(report)


def _wheel(options: Namespace) -> None:
    wheel = Wheel.parse(" ".join(options.letters), options.center)
    report = load_words(options.words, options.spelling).wheel(
        wheel, min_length=options.min_length, pattern=options.pattern, plurals=options.plurals
    )
    if options.json:
        terminal.print_json(report)
    else:
        terminal.print_wheel(report, options.min_length)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message[0].upper()}{message[1:]} (see --help).")


def _parser(command: str) -> ArgumentParser:
    parser = _Parser(prog=f"pangram {command}", description=SUMMARIES[command], allow_abbrev=False)
    add = parser.add_argument
    add("-c", "--center", metavar="LETTER", help="The letter that every word must have.")
    if command == "solve":
        letters_help = "Seven different letters. The first is the center by default."
    else:
        letters_help = f"Up to {MAX_LETTERS} letters, and up to {MAX_BLANKS} ? for blanks."
        add(
            "--min-length", type=int, default=MIN_WORD_LENGTH, metavar="N", help="The shortest words to show."
        )
        add("--pattern", help=f"{PATTERN_HELP}.")
        add("--plurals", action=BooleanOptionalAction, default=True, help="Show plurals and other -s forms.")
    add("letters", nargs="+", metavar="LETTERS", help=letters_help)
    add("--words", type=Path, metavar="FILE", help=WORDS_HELP)
    add("--spelling", type=str.lower, choices=get_args(Spelling), default="us", help=SPELLING_HELP)
    add("--json", action="store_true", help=JSON_HELP)
    return parser
