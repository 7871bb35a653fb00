"""A clue, and the buttons that lead on from it."""

import discord

from bot.chat.messages import board, clue_targets, text
from bot.chat.messages.buttons import GuessButton, HintsButton, PanelButton
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Message, embed
from bot.engine import wordlists
from bot.game.clues import LETTERS, MEANING, REVEALED, Clue, Target
from bot.languages import Language
from bot.service.play.clues import Taken
from bot.service.play.views import RoundView
from bot.translation import mark, tr

NEXT_STEP_LABELS = {MEANING: mark("More letters"), LETTERS: mark("Show the word")}


class ClueStepButton(Button, action="clue-step"):
    round_id: int
    number: int
    step: int
    order: str = ""
    target: str = ""


class TakeClueButton(
    Button, action="take-clue", label=mark("Take a clue"), style=discord.ButtonStyle.primary
):
    round_id: int
    order: str = ""
    target: str = ""


def warning(view: RoundView, order: str, target: Target) -> Message:
    """What a player is told before their first clue in a contest."""
    gives = tr("A clue gives a word's length and some of its letters.")
    if view.round.puzzle.language.has_dictionary:
        gives = tr("A clue gives a word's meaning, length and first letter.")
    card = embed(
        " · ".join(filter(None, [tr("🔎 Take a clue?"), target.describe(view.round.puzzle)])),
        tr("This is for **{round}**.", round=text.round_name(view.round)),
        gives
        + (
            " "
            + tr(
                "**That word then scores half its points**, rounded up, and ties go to whoever took "
                "fewer clues."
            )
        ),
        tr("**Hints** are free, and there you can aim a clue."),
    )
    round_id = view.round.id
    buttons = [
        TakeClueButton(round_id, order, str(target)),
        HintsButton(round_id, order),
        PanelButton(round_id, order),
    ]
    return Message(None, card, buttons, panel_of=view.round.id)


def describe(clue: Clue, language: Language) -> str:
    """The meaning, where the language has a dictionary, and the letters known so far."""
    meaning = text.escaped(clue.meaning) if clue.meaning else tr("I have no meaning to offer for this one.")
    lead = f"{meaning}\n" * language.has_dictionary
    if clue.step == REVEALED:
        return f"{lead}**{wordlists.spelled(clue.letters, language).upper()}**"
    return f"{lead}`{' '.join(clue.letters.upper())}` ({text.letter_count(len(clue.letters))})"


def clue(view: RoundView, taken: Taken, order: str) -> Message:
    round_, step, puzzle = view.round, taken.clue.step, view.round.puzzle
    target = str(taken.target)
    aimed = tr("pangram") if taken.target.is_pangram else target
    cost = (
        tr("no points and no Queen Bee for the whole hive")
        if round_.traits.shares_words
        else tr("no points and no Queen Bee")
    )
    half = tr("This word now scores half.") if view.clues_cost else None
    notes = {
        MEANING: half,
        LETTERS: tr("Showing the word means {cost}.", cost=cost),
        REVEALED: tr("Revealed, so {cost}.", cost=cost),
    }
    letters = text.letters(puzzle.center, board.arranged(puzzle.outer, order), puzzle.language)
    card = embed(
        tr("🔎 Clue {step} of {total}", step=step, total=REVEALED) + f" · {aimed}" * bool(target),
        letters,
        describe(taken.clue, puzzle.language),
    )
    card.set_footer(text=notes.get(step))
    buttons: list[Button] = [GuessButton(round_.id, order), PanelButton(round_.id, order)]
    if label := NEXT_STEP_LABELS.get(step):
        buttons.append(
            ClueStepButton(round_.id, taken.number, step + 1, order, target).labeled(tr(label), row=1)
        )
        if step == LETTERS:
            buttons[-1].button.style = discord.ButtonStyle.danger
    if taken.next_number is not None:
        buttons.append(
            ClueStepButton(round_.id, taken.next_number, MEANING, order, target).labeled(
                (tr("Another {aimed}", aimed=aimed) if target else tr("Another word"))
                + (" " + tr("(half points)")) * view.clues_cost,
                row=1,
            )
        )
    # The view is from before this step, so it would count a revealed word as left.
    menus = clue_targets.menus(view, order) if step < REVEALED else []
    return Message(None, card, [*buttons, *menus], panel_of=round_.id)
