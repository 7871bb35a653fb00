"""The pages of the solvers whose answers are single words."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

import discord

from bot.chat.messages import text
from bot.chat.messages.menus import MENU_SIZE, word_menus
from bot.chat.messages.message import Attachment
from bot.chat.messages.solvers.controls import PathMenu, Place
from bot.chat.messages.solvers.frame import CUT_SHORT, Page, marked, nudge_buttons, openings
from bot.chat.messages.word_lists import LookUpMenu
from bot.engine import Grid, Honeycomb, Wheel, grid_points, nudges, targets, wordlists
from bot.game.verdicts import HouseWords
from bot.pictures.grid import draw_grid
from bot.service.play import meanings
from bot.service.solvers.queries import PatternQuery
from bot.service.solvers.solving import Solution, ranking

_PAGE = 900  # characters, about a phone's screen
_PAGE_WITH_MENUS = 2 * MENU_SIZE  # words
_DEFINED, _NUDGED = 3, 3  # words


def honeycomb(tiles: Honeycomb, solved: Solution, place: Place) -> Page:
    points, pangrams = sum(map(tiles.points, solved.counted)), sum(map(tiles.is_pangram, solved.counted))
    totals = [_totals(solved, "", text.count(points, "point"), text.count(pangrams, "pangram"))]
    if not solved.is_partial and (rank := ranking().place_of(tiles)):
        totals.append(f"It ranks #{rank:,} of {len(ranking()):,} honeycombs.")
    totals.append(tiles.flaw(tiles.solve(wordlists.accepted())) or "")
    return _by_length("🐝 Honeycomb solver", "🌟 Pangrams", tiles, totals, solved, place)


def wheel(tiles: Wheel, solved: Solution, place: Place) -> Page:
    totals = [_totals(solved, "These are the longest {:,} words; a center or a pattern narrows it.")]
    if solved.common and not (solved.is_clipped or solved.is_partial):
        good, very_good, excellent = targets(len(solved.common))
        totals.append(f"Targets: {good:,} good, {very_good:,} very good, {excellent:,} excellent")
    return _by_length("🎡 Wheel solver", "🌟 Every letter", tiles, totals, solved, place)


def _by_length(
    title: str, pangram_name: str, tiles: Honeycomb | Wheel, totals: list[str], solved: Solution, place: Place
) -> Page:
    """Pangrams first, and then the longest words."""
    words = sorted(solved.words, key=lambda word: -len(word))
    pangrams = sorted(word for word in words if len(word) >= len(tiles.letters) and tiles.is_pangram(word))
    others = [word for word in words if word not in pangrams] if pangrams else words
    groups = [
        (pangram_name, pangrams),
        *((f"{size} letters", list(same)) for size, same in groupby(others, len)),
    ]
    headed = [
        (f"__{heading}__ ({len(group):,})", [marked(word, solved.common) for word in group])
        for heading, group in groups
    ]
    pages = text.sections(headed, _PAGE)
    number = min(max(place.page, 0), len(pages) - 1)
    return Page(title, [text.letters(tiles.center, tiles.outer), *totals], pages[number], number, len(pages))


def pattern(query: PatternQuery, solved: Solution, place: Place, house: HouseWords) -> Page:
    """The words that fit the clue, then the common ones, with menus that give their meanings."""

    def group_of(word: str) -> str:
        return "Best for the clue" if word in solved.fitting_clue else _tier(word, solved)

    ordered = sorted(
        solved.words, key=lambda word: word not in solved.fitting_clue and word not in solved.common
    )
    best = [word for word in ordered[:_DEFINED] if word in solved.fitting_clue]
    defined = {word: text.defined(word) for word in best if meanings.has_meaning(word, house)}
    page, words = _in_groups("✏️ Pattern solver", ordered, group_of, solved, place, defined)
    asked = [f"`{' '.join(query.text.upper().replace('?', '_'))}`"]
    asked += [f"with {' '.join(query.has.upper())}"] * bool(query.has)
    asked += [f"without {' '.join(query.without.upper())}"] * bool(query.without)
    heading = [
        "" if any(map(house.bars, [query.text.strip("?*"), query.has, query.without])) else " · ".join(asked),
        _totals(solved, "These are the best known {:,} words; more letters narrow it."),
    ]
    if query.clue and words and solved.fitting_clue.isdisjoint(ordered):
        heading.append("My dictionary ties none of them to the clue.")
    menus = word_menus(LookUpMenu, "Look up", set(words) - wordlists.crude())
    return replace(page, heading=heading, menus=menus)


def grid(tiles: Grid, solved: Solution, place: Place) -> Page:
    """A nudge or the words, the common ones first, with menus that draw their paths."""
    ordered = sorted(solved.words, key=lambda word: (word not in solved.common, word in wordlists.crude()))
    title, points = "🎲 Grid solver", text.count(sum(map(grid_points, solved.counted)), "point")
    heading = [_totals(solved, "These are the longest {:,} words.", points), CUT_SHORT * solved.is_cut_short]
    picture = _picture(tiles, place.drawn)
    if place.nudge or not ordered:
        common = [word for word in ordered if word in solved.common]
        told = common or [word for word in ordered if word not in wordlists.crude()]
        body = (
            f"**{'Common words' if common else 'Words'} by first letter and length**\n"
            f"```\n{nudges.count_table(told)}\n```\n**The longest**\n{openings(place, told[:_NUDGED])}"
        )
        buttons = nudge_buttons(place, told[:_NUDGED]) if ordered else []
        return Page(title, heading, body * bool(told), buttons=buttons, picture=picture)

    def group_of(word: str) -> str:
        is_crude = word in wordlists.crude()
        return _tier(word, solved) if is_crude else f"{_tier(word, solved)}, {len(word)} letters"

    page, words = _in_groups(title, ordered, group_of, solved, place)
    menus = word_menus(partial(PathMenu, page.number, place.showing), "Trace", set(words) - wordlists.crude())
    back = place.start(nudge=1).button("Hide the words")
    caption = f"The path of {place.drawn} starts on the dark tile." * (place.drawn in words)
    return replace(page, heading=heading, menus=menus, buttons=[back], picture=picture, caption=caption)


def _picture(tiles: Grid, word: str) -> Attachment:
    path = tiles.path(word) if word else ()
    name = hashlib.sha256(repr((tiles, path)).encode()).hexdigest()[:16]
    steps = "; ".join(f"row {row + 1}, column {column + 1}" for row, column in path)
    told = f"The grid, {len(tiles.rows)} by {len(tiles.rows[0])}." + f" The path: {steps}." * bool(path)
    return Attachment(f"grid-{name}.png", partial(draw_grid, tiles, path), told[:1024])


def _tier(word: str, solved: Solution) -> str:
    return "Common" if word in solved.common else "Crude" if word in wordlists.crude() else "Rare"


def _in_groups(
    title: str,
    words: Sequence[str],
    group_of: Callable[[str], str],
    solved: Solution,
    place: Place,
    defined: Mapping[str, str] = {},
) -> tuple[Page, Sequence[str]]:
    """A page with as many words as its menus hold, under their groups' names, and those words."""
    pages = list(discord.utils.as_chunks(words, _PAGE_WITH_MENUS)) or [[]]
    number, groups = min(max(place.page, 0), len(pages) - 1), []
    for name, group in groupby(pages[number], group_of):
        listed = (
            f"{defined[word]}\n" if word in defined else f"{marked(word, solved.common)}, " for word in group
        )
        groups.append(f"__{name}__\n{''.join(listed)}".rstrip(", \n"))
    return Page(title, [], "\n\n".join(groups), number, len(pages)), pages[number]


def _totals(solved: Solution, if_clipped: str, *more: str) -> str:
    if solved.is_clipped:
        return if_clipped.format(len(solved.words))
    totals = " · ".join([f"{text.count(len(solved.counted), 'word')} ({len(solved.common):,} common)", *more])
    if solved.is_partial:
        return f"Partial totals: {totals}"
    return totals if solved.counted else "No words found."
