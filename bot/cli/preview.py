"""`pangram preview`: the puzzles that the daily game would play."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from typing import Annotated, TypedDict

import typer

from bot.cli import terminal
from bot.cli.options import JsonOption, LanguageOption, SpellingOption
from bot.engine import wordlists
from bot.engine.difficulty import difficulty_of
from bot.engine.selection import NO_REPEAT_DAYS, Size
from bot.errors import InputError
from bot.game.difficulty import NAMES
from bot.game.kinds import KINDS, KindName
from bot.game.kinds.kind import Kind, Tiles
from bot.languages import ENGLISH, Language

MAX_PREVIEW_DAYS = 36_600

app = typer.Typer()


class Day(TypedDict):
    date: str
    center: str
    letters: str
    word_count: int
    points: int
    difficulty: int
    pangrams: list[str]


@app.command()
def preview(
    days: Annotated[int, typer.Option(min=1, max=MAX_PREVIEW_DAYS, help="How many days.")] = 14,
    seed: Annotated[str, typer.Option(help="Any text. A real installation has a secret one.")] = "preview",
    start: Annotated[
        datetime | None,
        typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="The first day; else today."),
    ] = None,
    size: Annotated[
        Size, typer.Option(case_sensitive=False, help="How many words a puzzle has.")
    ] = "classic",
    puzzle: Annotated[KindName, typer.Option(case_sensitive=False, help="Which game.")] = "honeycomb",
    spelling: SpellingOption = "us",
    language: LanguageOption = ENGLISH,
    as_json: JsonOption = False,
) -> None:
    """Show the daily puzzles that a seed would give a new server."""
    first = (start or datetime.now().astimezone()).date()
    if (date.max - first).days < days - 1:
        raise InputError(f"The preview would run past the year {date.max.year}.")
    picks = list(_play(seed, first, days, size, KINDS[puzzle], spelling, language))
    if as_json:
        terminal.print_json(picks)
        return
    terminal.print_table(
        ["Date", "Day", "Center", "Letters", "Words", "Points", "Difficulty"], map(_row, picks)
    )


def _row(day: Day) -> list[str | int]:
    return [
        day["date"], f"{date.fromisoformat(day['date']):%a}", day["center"].upper(), day["letters"].upper(),
        day["word_count"], day["points"], f"{day['difficulty']} {NAMES[day['difficulty']]}",
    ]  # fmt: skip


def _play(
    seed: str,
    first: date,
    days: int,
    size: Size,
    kind: Kind,
    spelling: wordlists.Spelling,
    language: Language,
) -> Iterator[Day]:
    history: dict[date, Tiles] = {}
    for number in range(days):
        day = first + timedelta(days=number)
        puzzle = kind.pick(seed, day, history, size=size, spelling=spelling, language=language)
        answers = wordlists.required_among(kind.answers(puzzle), spelling, language)
        history[day] = puzzle
        if len(history) > NO_REPEAT_DAYS:
            del history[next(iter(history))]
        yield {
            "date": day.isoformat(),
            "center": puzzle.center or "",
            "letters": puzzle.letters,
            "word_count": len(answers),
            "points": sum(map(puzzle.points, answers)),
            "difficulty": difficulty_of(puzzle, answers),
            "pangrams": [wordlists.spelled(word, language) for word in answers if puzzle.is_pangram(word)],
        }
