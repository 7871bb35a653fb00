"""The companion's form, its card of what is left, and its clues."""

from typing import Any

import discord

from bot.chat.messages import clues, hints, text
from bot.chat.messages.controls import Button, Control, Form
from bot.chat.messages.menus import Menu
from bot.chat.messages.message import Message, embed
from bot.companion import Left
from bot.game.clues import Clue
from bot.service.solvers.companion import LONGEST_FIELD, Help
from bot.storage.companions import Pasted
from bot.translation import mark, tr, trn

_MENU_OPTIONS, _MENUS = 25, 3


class PuzzleForm(Form, action="companion-pasted"):
    pass


class WordsForm(Form, action="companion-added"):
    pass


class AddWordsButton(
    Button, action="companion-add", label=mark("Add words"), style=discord.ButtonStyle.primary
):
    pass


class EditButton(Button, action="companion-edit", label=mark("Edit")):
    pass


class NewPuzzleButton(Button, action="companion-new", label=mark("New puzzle")):
    pass


class LeftButton(Button, action="companion-left", label=mark("What's left")):
    pass


class PlaceMenu(Menu, action="companion-place"):
    """Its values are places: a cell of the grid, such as a5, or a pair, such as ar."""

    number: int


class PlaceClueButton(Button, action="companion-clue"):
    place: str
    step: int


def puzzle_form(pasted: Pasted) -> discord.ui.Modal:
    return PuzzleForm().modal(
        tr("Help with another honeycomb"),
        _field("letters", tr("Letters, center first"), tr("Or leave it to the hints"), pasted.letters, 60),
        _field(
            "hints",
            tr("The published hints"),
            tr("Paste the totals, the grid and the two-letter list"),
            pasted.hints,
        ),
        _field("found", tr("My words"), tr("The words you have found so far"), pasted.found),
    )


def words_form() -> discord.ui.Modal:
    return WordsForm().modal(
        tr("Add words"), _field("words", tr("Words you have found since"), tr("One word, or many"), "")
    )


def _field(
    name: str, label: str, placeholder: str, value: str, longest: int = LONGEST_FIELD
) -> discord.ui.Label[Any]:
    style = discord.TextStyle.paragraph if longest == LONGEST_FIELD else discord.TextStyle.short
    field: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id=name,
        style=style,
        placeholder=placeholder,
        default=value or None,
        required=False,
        max_length=longest,
    )
    return discord.ui.Label(text=label, component=field)


def what_is_left(help_: Help) -> Message:
    left = help_.left
    points = text.point_count(left.points_left)
    if left.source == "published" and left.estimated:
        points = tr("about {points}", points=points)
    totals = tr(
        "Left: **{words}**, {points}, {pangrams}",
        words=text.word_count(left.words_left),
        points=points,
        pangrams=text.pangram_count(left.pangrams_left),
    )
    own = trn("You have {count} word.", "You have {count} words.", len(left.found))
    by_length, by_start = tr("By first letter and length"), tr("By first two letters")
    notes = [
        *left.notes,
        *[tr("My own counts and clues leave out any word that could spoil an open puzzle.")]
        * help_.may_hold_back,
    ]
    card = embed(
        tr("📰 Companion"),
        f"{_letters(left)}\n{own}\n{totals}",
        tr("👑 That's every word!") if left.source == "published" and not left.words_left else None,
        f"**{by_length}**\n```\n{hints.grid(left.grid)}\n```" if left.grid else None,
        f"**{by_start}**\n{hints.starts(left.pairs)}" if left.pairs else None,
    )
    card.set_footer(text="\n".join(notes) or None)
    return Message(None, card, [AddWordsButton(), EditButton(), NewPuzzleButton(), *_place_menus(left)])


def _letters(left: Left) -> str:
    return text.letters(left.honeycomb.center, left.honeycomb.outer, left.honeycomb.language)


def _place_menus(left: Left) -> list[Control]:
    """Menus of the places where one of our words fits."""
    cells = {
        f"{letter}{length}": tr("{letter}, {length} letters", letter=letter.upper(), length=length)
        for letter, length in sorted(left.grid)
        if left.words_for(letter, length)
    }
    pairs = {
        pair: tr("Starts with {letter}", letter=pair.upper())
        for pair in sorted(left.pairs)
        if left.words_for(pair)
    }
    options = [discord.SelectOption(label=label, value=place) for place, label in (cells or pairs).items()]
    runs = [options[first : first + _MENU_OPTIONS] for first in range(0, len(options), _MENU_OPTIONS)][
        :_MENUS
    ]
    return [
        PlaceMenu(number).offering(
            tr("Get a clue: {first} to {last}", first=run[0].value.upper(), last=run[-1].value.upper())
            if len(runs) > 1
            else tr("Get a clue"),
            run,
        )
        for number, run in enumerate(runs)
    ]


def unreadable(reason: str) -> Message:
    return Message(
        f"{reason}\n" + tr("I kept what you gave me: press **Edit** to mend it."),
        buttons=[EditButton(), NewPuzzleButton()],
    )


def clue(left: Left, place: str, shown: Clue) -> Message:
    card = embed(
        tr("🔎 Clue for {letter}", letter=place.upper()),
        _letters(left),
        clues.describe(shown, left.honeycomb.language),
    )
    card.set_footer(text=tr("This word is from my own list. It fits, but your puzzle may want another."))
    buttons: list[Button] = [AddWordsButton(), LeftButton()]
    if label := clues.NEXT_STEP_LABELS.get(shown.step):
        buttons.append(PlaceClueButton(place, shown.step + 1).labeled(tr(label), row=1))
    return Message(None, card, buttons)
