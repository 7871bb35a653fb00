"""The solvers' pages."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any, Literal, NamedTuple

import discord

from bot.chat.messages import text
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Message, PageCount, embed, page_buttons
from bot.engine import Honeycomb, targets
from bot.game.rounds import Round
from bot.service.solvers.solving import Best, HoneycombQuery, Query, Solution, WheelQuery, ranking

# Without what is held back; the warning before they are shown; with them.
Showing = Literal["safe", "ask", "all"]

_PAGE = 900  # about a phone's screen


class SolvePageButton(Button, action="solve"):
    letters: str
    center: str
    page: int
    showing: Showing = "safe"


class WheelPageButton(Button, action="wheel"):
    letters: str
    center: str
    min_length: int
    plurals: bool
    page: int
    showing: Showing = "safe"


class _Solver(NamedTuple):
    """How one solver's pages differ from another's."""

    title: str
    pangrams: str
    button: Callable[[Any, int, Showing], Button]
    totals: Callable[[Any, Solution], list[str]]


def _word_count(solved: Solution, *more: str) -> str:
    if solved.is_clipped:
        return f"These are the longest {len(solved.words):,} words; a center or a pattern narrows it."
    totals = " · ".join([f"{text.count(len(solved.counted), 'word')} ({len(solved.common):,} common)", *more])
    return (
        f"Partial totals: {totals}" if solved.is_partial else totals if solved.counted else "No words found."
    )


def _honeycomb_totals(query: HoneycombQuery, solved: Solution) -> list[str]:
    tiles = query.tiles
    points, pangrams = sum(map(tiles.points, solved.counted)), sum(map(tiles.is_pangram, solved.counted))
    lines = [_word_count(solved, text.count(points, "point"), text.count(pangrams, "pangram"))]
    if not solved.is_partial and (place := ranking().place_of(tiles)):
        lines.append(f"It ranks #{place:,} of {len(ranking()):,} honeycombs.")
    return [*lines, *filter(None, [tiles.flaw(query.words())])]


def _wheel_totals(_query: WheelQuery, solved: Solution) -> list[str]:
    if solved.is_clipped or solved.is_partial or not solved.common:
        return [_word_count(solved)]
    good, very_good, excellent = targets(len(solved.common))
    return [_word_count(solved), f"Targets: {good:,} good, {very_good:,} very good, {excellent:,} excellent"]


def _honeycomb_button(query: HoneycombQuery, to_page: int, showing: Showing) -> Button:
    return SolvePageButton(query.tiles.letters, query.tiles.center, to_page, showing)


def _wheel_button(query: WheelQuery, to_page: int, showing: Showing) -> Button:
    tiles = query.tiles
    return WheelPageButton(
        tiles.letters, tiles.center or "", query.min_length, query.plurals, to_page, showing
    )


_SOLVERS = {
    HoneycombQuery: _Solver("🐝 Honeycomb solver", "🌟 Pangrams", _honeycomb_button, _honeycomb_totals),
    WheelQuery: _Solver("🎡 Wheel solver", "🌟 Every letter", _wheel_button, _wheel_totals),
}


def page(query: Query, solved: Solution, number: int, showing: Showing, spoiled: Sequence[Round]) -> Message:
    """One page of the solution, pangrams first and then the longest words."""
    solver = _SOLVERS[type(query)]
    tiles = query.tiles
    words = sorted(solved.words, key=lambda word: -len(word))
    pangrams = sorted(word for word in words if len(word) >= len(tiles.letters) and tiles.is_pangram(word))
    others = [word for word in words if word not in pangrams] if pangrams else words
    groups = [(solver.pangrams, pangrams)]
    groups += [(f"{size} letters", list(same)) for size, same in groupby(others, key=len)]
    marked = [
        (
            f"__{heading}__ ({len(group):,})",
            [f"**{word}**" if word in solved.common else word for word in group],
        )
        for heading, group in groups
    ]
    pages = text.sections(marked, _PAGE)
    number = min(max(number, 0), len(pages) - 1)
    heading = [text.letters(tiles.center, tiles.outer), *solver.totals(query, solved)]
    heading += [text.HELD_BACK] * solved.may_hold_back
    ended = text.clip([f"**{text.round_name(each)}**" for each in spoiled], 200)
    marked_note = f"🙈 This shows answers, so you score no more in {ended}." if spoiled else None
    card = embed(solver.title, "\n".join(heading), marked_note, pages[number])
    if words:
        card.set_footer(text="Common words are in bold.")
    buttons = page_buttons(number, len(pages), lambda to: _button(query, to, showing), note=query.pattern)
    if solved.may_hold_back:
        buttons = [*(buttons or _pattern_holder(query)), _button(query, 0, "ask").labeled("Show all")]
    return Message(None, card, buttons)


def warning(query: Query) -> Message:
    """What Show all asks first. It is the same for every query, so it tells nothing about this one."""
    confirm = _button(query, 0, "all").labeled("Show all anyway")
    confirm.button.style = discord.ButtonStyle.danger
    return Message(
        "⚠️ The full solution may hold answers to today's puzzle, or to an open challenge or match. If it has "
        "any that you haven't found, **your scoring there ends**: you keep the points you have, and "
        "get no more.",
        buttons=[*_pattern_holder(query), confirm, _button(query, 0, "safe").labeled("Keep them hidden")],
    )


def _button(query: Query, to_page: int, showing: Showing) -> Button:
    return _SOLVERS[type(query)].button(query, to_page, showing)


def _pattern_holder(query: Query) -> list[Button]:
    """A disabled button that keeps the pattern, where no page count does."""
    return [PageCount(query.pattern).labeled("With your pattern", disabled=True)] if query.pattern else []


def best(ranked: Best, top: int) -> Message:
    lines = []
    for place, each in ranked.leaders[:top]:
        honeycomb = Honeycomb(each.center, each.letters.replace(each.center, ""))
        lines.append(
            f"{text.place(place)} "
            f"{text.letters(honeycomb.center, honeycomb.outer)}\n"
            f"**{text.count(each.points, 'point')}** · "
            f"{text.count(each.word_count, 'word')} · 🌟 {each.pangram_count}"
        )
    lead = f"Of all {ranked.out_of:,}, counting rare words too."
    return Message(embed=embed("🍯 The best honeycombs", lead, "\n".join(lines)))
