"""The solvers' pages."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

import discord

from bot.chat.messages import text
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Message, embed, page_buttons
from bot.engine import Honeycomb, Ranking, Wheel, targets
from bot.service.solving import Solution

_PAGE = 900  # about a phone's screen


class SolvePageButton(Button, action="solve"):
    letters: str
    center: str
    page: int


class WheelPageButton(Button, action="wheel"):
    letters: str
    center: str
    min_length: int
    plurals: bool
    page: int


def honeycomb(tiles: Honeycomb, solved: Solution, page: int) -> Message:
    return _page(tiles, solved, page, partial(SolvePageButton, tiles.letters, tiles.center))


def wheel(tiles: Wheel, min_length: int, pattern: str, plurals: bool, solved: Solution, page: int) -> Message:
    to_page = partial(WheelPageButton, tiles.letters, tiles.center or "", min_length, plurals)
    return _page(tiles, solved, page, to_page, note=pattern)


def _page(
    tiles: Honeycomb | Wheel, solved: Solution, page: int, to_page: Callable[[int], Button], note: str = ""
) -> Message:
    words = sorted(solved.words, key=lambda word: -len(word))
    pangrams = sorted(word for word in words if len(word) >= len(tiles.letters) and tiles.is_pangram(word))
    others = [word for word in words if word not in pangrams] if pangrams else words
    groups = [("🌟 Pangrams" if isinstance(tiles, Honeycomb) else "🌟 Every letter", pangrams)]
    groups += [(f"{size} letters", list(same)) for size, same in groupby(others, key=len)]
    marked = [
        (
            f"__{heading}__ ({len(group):,})",
            [f"**{word}**" if word in solved.common else word for word in group],
        )
        for heading, group in groups
    ]
    pages = text.sections(marked, _PAGE)
    page = min(max(page, 0), len(pages) - 1)
    title = "🐝 Honeycomb solver" if isinstance(tiles, Honeycomb) else "🎡 Wheel solver"
    card = embed(title, "\n".join(_heading(tiles, solved, len(pangrams))), pages[page])
    if words:
        card.set_footer(text="Common words are in bold.")
    return Message(None, card, page_buttons(page, len(pages), to_page, note=note))


def _heading(tiles: Honeycomb | Wheel, solved: Solution, pangrams: int) -> list[str]:
    lines = [text.letters(tiles.center, tiles.outer)]
    if solved.unlisted:
        lines.append(
            f"{len(solved.words) + solved.unlisted:,} words. These are the longest {len(solved.words):,}; "
            "a center or a pattern narrows it."
        )
    elif solved.words:
        lines.append(f"{text.count(len(solved.words), 'word')} ({len(solved.common):,} common)")
        if isinstance(tiles, Honeycomb):
            points = sum(map(tiles.points, solved.words))
            lines[-1] += f" · {text.count(points, 'point')} · {text.count(pangrams, 'pangram')}"
        elif solved.common and not solved.hidden:
            good, very_good, excellent = targets(len(solved.common))
            lines.append(f"Targets: {good:,} good, {very_good:,} very good, {excellent:,} excellent")
    elif not solved.hidden:
        lines.append("No words found.")
    if solved.place:
        lines.append(f"It ranks #{solved.place[0]:,} of {solved.place[1]:,} honeycombs.")
    if solved.flaw:
        lines.append(solved.flaw)
    if solved.hidden_until:
        until = discord.utils.format_dt(solved.hidden_until, "f")
        lines.append(f"🙈 {text.count(solved.hidden, 'word')} of a live puzzle hidden until {until}.")
    return lines


def best(ranking: Ranking, top: int) -> Message:
    lines = []
    for each in ranking.top(top):
        honeycomb = Honeycomb(each.center, each.letters.replace(each.center, ""))
        lines.append(
            f"{text.place(ranking.place_of(honeycomb) or 0)} "
            f"{text.letters(honeycomb.center, honeycomb.outer)}\n"
            f"**{text.count(each.points, 'point')}** · "
            f"{text.count(each.word_count, 'word')} · 🌟 {each.pangram_count}"
        )
    lead = f"Of all {len(ranking):,}, counting rare words too."
    return Message(embed=embed("🍯 The best honeycombs", lead, "\n".join(lines)))
