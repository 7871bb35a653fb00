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
from bot.chat.messages.solvers.frame import Page, cut_short, marked, nudge_buttons, openings
from bot.chat.messages.word_lists import look_up_menus
from bot.engine import Grid, Honeycomb, Wheel, grid_points, nudges, targets, wordlists
from bot.errors import InputError
from bot.game.verdicts import HouseWords
from bot.languages import Language
from bot.pictures.grid import draw_grid
from bot.service.play import meanings
from bot.service.solvers.queries import PatternQuery
from bot.service.solvers.solving import Solution, ranking
from bot.translation import mark, number, tr, trc, trn

_PAGE = 900  # characters, about a phone's screen
_PAGE_WITH_MENUS = 2 * MENU_SIZE  # words
_DEFINED, _NUDGED = 3, 3  # words


def honeycomb(tiles: Honeycomb, solved: Solution, place: Place) -> Page:
    points, pangrams = sum(map(tiles.points, solved.counted)), sum(map(tiles.is_pangram, solved.counted))
    totals = [_totals(solved, "", text.point_count(points), text.pangram_count(pangrams))]
    ranked = ranking(tiles.language)
    if not solved.is_partial and (rank := ranked.place_of(tiles)):
        totals.append(tr("It ranks #{place} of {count} honeycombs.", place=rank, count=len(ranked)))
    totals.append(tiles.flaw(tiles.solve(wordlists.accepted(tiles.language))) or "")
    return _by_length("🐝 " + tr("Honeycomb solver"), "🌟 " + tr("Pangrams"), tiles, totals, solved, place)


def wheel(tiles: Wheel, solved: Solution, place: Place) -> Page:
    totals = [_totals(solved, mark("These are the longest {count} words; a center or a pattern narrows it."))]
    if solved.common and not (solved.is_clipped or solved.is_partial):
        goals = targets(len(solved.common))._asdict()
        totals.append(tr("Targets: {good} good, {very_good} very good, {excellent} excellent", **goals))
    return _by_length("🎡 " + tr("Wheel solver"), "🌟 " + tr("Every letter"), tiles, totals, solved, place)


def _by_length(
    title: str, pangram_name: str, tiles: Honeycomb | Wheel, totals: list[str], solved: Solution, place: Place
) -> Page:
    """Pangrams first, and then the longest words."""
    words = sorted(solved.words, key=lambda word: -len(word))
    pangrams = sorted(word for word in words if len(word) >= len(tiles.letters) and tiles.is_pangram(word))
    others = [word for word in words if word not in pangrams] if pangrams else words
    groups = [
        (pangram_name, pangrams),
        *((text.letter_count(size), list(same)) for size, same in groupby(others, len)),
    ]
    headed = [
        (
            f"__{heading}__ ({number(len(group))})",
            [marked(word, solved.common, place.query.language) for word in group],
        )
        for heading, group in groups
    ]
    pages = text.sections(headed, _PAGE)
    shown = min(max(place.page, 0), len(pages) - 1)
    letters = text.letters(tiles.center, tiles.outer, tiles.language)
    return Page(title, [letters, *totals], pages[shown], shown, len(pages))


def pattern(query: PatternQuery, solved: Solution, place: Place, house: HouseWords) -> Page:
    """The words that fit the clue, then the common ones, with menus that give their meanings."""

    def group_of(word: str) -> str:
        return tr("Best for the clue") if word in solved.fitting_clue else _tier(word, solved, query.language)

    ordered = sorted(
        solved.words, key=lambda word: word not in solved.fitting_clue and word not in solved.common
    )
    best = [word for word in ordered[:_DEFINED] if word in solved.fitting_clue]
    defined = {word: text.defined(word, query.language) for word in best if meanings.has_meaning(word, house)}
    page, words = _in_groups("✏️ " + tr("Pattern solver"), ordered, group_of, solved, place, defined)
    asked = [f"`{' '.join(query.text.upper().replace('?', '_'))}`"]
    asked += [tr("with {letters}", letters=" ".join(query.has.upper()))] * bool(query.has)
    asked += [tr("without {letters}", letters=" ".join(query.without.upper()))] * bool(query.without)
    heading = [
        ""
        if any(map(house.contains_blocked, [query.text.strip("?*"), query.has, query.without]))
        else " · ".join(asked),
        _totals(solved, mark("These are the best known {count} words; more letters narrow it.")),
    ]
    if query.clue and words and solved.fitting_clue.isdisjoint(ordered):
        heading.append(tr("My dictionary ties none of them to the clue."))
    menus = look_up_menus(set(words) - wordlists.crude(query.language), query.language)
    return replace(page, heading=heading, menus=menus)


def grid(tiles: Grid, solved: Solution, place: Place, house: HouseWords) -> Page:
    """A nudge or the words, the common ones first, with menus that draw their paths."""
    crude = wordlists.crude(tiles.language)
    ordered = sorted(solved.words, key=lambda word: (word not in solved.common, word in crude))
    title, points = "🎲 " + tr("Grid solver"), text.point_count(sum(map(grid_points, solved.counted)))
    heading = [
        _totals(solved, mark("These are the longest {count} words."), points),
        cut_short(solved.is_cut_short),
    ]
    if house.contains_blocked(drawn := tiles.read(place.drawn)):
        raise InputError(tr("I don't print that word here."))
    picture = _picture(tiles, drawn)
    caption = tr("The path of {word} starts on the dark tile.", word=wordlists.spelled(drawn, tiles.language))
    if place.nudge or not ordered:
        common = [word for word in ordered if word in solved.common]
        told = common or [word for word in ordered if word not in crude]
        name = (
            tr("Common words by first letter and length")
            if common
            else tr("Words by first letter and length")
        )
        longest = trc("words", "The longest")
        body = f"**{name}**\n```\n{nudges.count_table(told)}\n```\n"
        body += f"**{longest}**\n{openings(place, told[:_NUDGED])}"
        buttons = nudge_buttons(place, told[:_NUDGED]) if ordered else []
        return Page(
            title, heading, body * bool(told), buttons=buttons, picture=picture, caption=caption * bool(drawn)
        )

    def group_of(word: str) -> str:
        tier = _tier(word, solved, tiles.language)
        return tier if word in crude else f"{tier} · {text.letter_count(len(word))}"

    page, words = _in_groups(title, ordered, group_of, solved, place)
    numbered = partial(PathMenu, page.number, place.showing)
    menus = word_menus(
        numbered, mark("Trace a word"), mark("Trace: {first} to {last}"), set(words) - crude, tiles.language
    )
    back = place.start(nudge=1).button(tr("Hide the words"))
    caption *= drawn in words
    return replace(page, heading=heading, menus=menus, buttons=[back], picture=picture, caption=caption)


def _picture(tiles: Grid, word: str) -> Attachment:
    path = tiles.path(word) if word else ()
    name = hashlib.sha256(repr((tiles, path)).encode()).hexdigest()[:16]
    steps = "; ".join(
        tr("row {row}, column {column}", row=row + 1, column=column + 1) for row, column in path
    )
    told = tr("The grid, {rows} by {columns}.", rows=len(tiles.rows), columns=len(tiles.rows[0]))
    told += " " + tr("The path: {steps}.", steps=steps) if path else ""
    return Attachment(f"grid-{name}.png", partial(draw_grid, tiles, path), told[:1024])


def _tier(word: str, solved: Solution, language: Language) -> str:
    if word in solved.common:
        return trc("words", "Common")
    return trc("words", "Crude") if word in wordlists.crude(language) else trc("words", "Rare")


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
    shown, groups = min(max(place.page, 0), len(pages) - 1), []
    for name, group in groupby(pages[shown], group_of):
        listed = (
            f"{defined[word]}\n"
            if word in defined
            else f"{marked(word, solved.common, place.query.language)}, "
            for word in group
        )
        groups.append(f"__{name}__\n{''.join(listed)}".rstrip(", \n"))
    return Page(title, [], "\n\n".join(groups), shown, len(pages)), pages[shown]


def _totals(solved: Solution, if_clipped: str, *more: str) -> str:
    if solved.is_clipped:
        return tr(if_clipped, count=len(solved.words))
    common = trn("{count} common", "{count} common", len(solved.common))
    totals = " · ".join([f"{text.word_count(len(solved.counted))} ({common})", *more])
    if solved.is_partial:
        return tr("Partial totals: {totals}", totals=totals)
    return totals if solved.counted else tr("No words found.")
