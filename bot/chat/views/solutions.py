"""The solvers' pages."""

from itertools import groupby
from typing import NamedTuple

import discord

from bot.chat.views import text
from bot.chat.views.message import embed
from bot.engine import Honeycomb, Ranking, Wheel, targets
from bot.service.solving import Solution

_PAGE = 900  # about a phone's screen


class Page(NamedTuple):
    embed: discord.Embed
    number: int
    total: int


def solution(tiles: Honeycomb | Wheel, solved: Solution, page: int) -> Page:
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
    return Page(card, page, len(pages))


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


def best(ranking: Ranking, top: int) -> discord.Embed:
    lines = []
    for each in ranking.top(top):
        honeycomb = Honeycomb(each.center, each.letters.replace(each.center, ""))
        lines.append(
            f"{text.place(ranking.place_of(honeycomb) or 0)} "
            f"{text.letters(honeycomb.center, honeycomb.outer)}\n"
            f"**{text.count(each.points, 'point')}** · "
            f"{text.count(each.word_count, 'word')} · 🌟 {each.pangram_count}"
        )
    return embed(
        "🍯 The best honeycombs", f"Of all {len(ranking):,}, counting rare words too.", "\n".join(lines)
    )
