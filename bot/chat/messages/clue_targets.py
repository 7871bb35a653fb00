"""The menus and the suggestions with which a clue is aimed. They tell no more than the hints do."""

import discord

from bot.chat.messages import text
from bot.chat.messages.menus import MENU_SIZE, Menu
from bot.game.clues import Target
from bot.game.hints import hints_for
from bot.service.play.views import RoundView
from bot.translation import tr, trn

_MOST_OF_A_KIND = 2 * MENU_SIZE  # a message has room for four menus


class TargetMenu(Menu, action="aim-clue"):
    """Its values are targets."""

    round_id: int
    number: int  # tells a message's menus apart
    order: str = ""


def starts(view: RoundView) -> dict[Target, int]:
    """The pangram and the two-letter starts, each with how many such words are left."""
    left = hints_for(view.round.puzzle, view.progress)
    pangram = {Target(is_pangram=True): left.pangrams} if left.pangrams else {}
    return pangram | {Target(start): count for start, count in sorted(left.starts.items())}


def cells(view: RoundView) -> dict[Target, int]:
    grid = hints_for(view.round.puzzle, view.progress).grid
    return {Target(letter, length): count for (letter, length), count in sorted(grid.items())}


def label(target: Target, count: int, view: RoundView) -> str:
    left = trn("{count} left", "{count} left", count)
    if target.is_pangram:
        return f"🌟 {tr(view.round.puzzle.kind.wording.pangram)} · {left}"
    length = f", {text.letter_count(target.length)}" if target.length else "…"
    return f"{target.start.upper()}{length} · {left}"


def menus(view: RoundView, order: str, *, with_cells: bool = False) -> list[TargetMenu]:
    made: list[TargetMenu] = []
    groups = {tr("Aim a clue"): starts(view), tr("Aim by length"): cells(view) if with_cells else {}}
    for name, counts in groups.items():
        targets = list(counts)[:_MOST_OF_A_KIND]
        for some in discord.utils.as_chunks(targets, MENU_SIZE):
            span = (
                ": " + tr("{first} to {last}", first=some[0], last=some[-1])
                if len(targets) > MENU_SIZE
                else "…"
            )
            options = [
                discord.SelectOption(label=label(each, counts[each], view), value=str(each)) for each in some
            ]
            cost = (" " + tr("(half points)")) * view.clues_cost
            made.append(
                TargetMenu(view.round.id, len(made), order).offering(f"🔎 {name}{span}{cost}", options)
            )
    return made
