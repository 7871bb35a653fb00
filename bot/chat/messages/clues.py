"""A clue, and the buttons that lead on from it."""

import discord

from bot.chat.messages import board, clue_targets, text
from bot.chat.messages.buttons import GuessButton, HintsButton, PanelButton
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Message, embed
from bot.game.clues import LETTERS, MEANING, REVEALED, Clue, Target
from bot.service.play.clues import Taken
from bot.service.play.views import RoundView

NEXT_STEP_LABELS = {MEANING: "More letters", LETTERS: "Show the word"}


class ClueStepButton(Button, action="clue-step"):
    round_id: int
    number: int
    step: int
    order: str = ""
    target: str = ""


class TakeClueButton(Button, action="take-clue", label="Take a clue", style=discord.ButtonStyle.primary):
    round_id: int
    order: str = ""
    target: str = ""


def warning(view: RoundView, order: str, target: Target) -> Message:
    """What a player is told before their first clue in a contest."""
    card = embed(
        f"🔎 Take a clue for a {target.describe(view.round.puzzle)}?" if str(target) else "🔎 Take a clue?",
        f"This is for **{text.round_name(view.round)}**.",
        "A clue gives a word's meaning, length and first letter. **That word then scores half its points**, "
        "rounded up, and ties go to whoever took fewer clues.",
        "**Hints** are free, and there you can aim a clue.",
    )
    round_id = view.round.id
    buttons = [
        TakeClueButton(round_id, order, str(target)),
        HintsButton(round_id, order),
        PanelButton(round_id, order),
    ]
    return Message(None, card, buttons, panel_of=view.round.id)


def describe(clue: Clue) -> str:
    """The meaning, and the letters known so far."""
    meaning = text.escaped(clue.meaning) if clue.meaning else "I have no meaning to offer for this one."
    if clue.step == REVEALED:
        return f"{meaning}\n**{clue.letters.upper()}**"
    return f"{meaning}\n`{' '.join(clue.letters.upper())}` ({len(clue.letters)} letters)"


def clue(view: RoundView, taken: Taken, order: str) -> Message:
    round_, step, puzzle = view.round, taken.clue.step, view.round.puzzle
    target = str(taken.target)
    cost = "no points and no Queen Bee" + (" for the whole hive" if round_.traits.shares_words else "")
    half = "This word now scores half." if view.clues_cost else None
    notes = {MEANING: half, LETTERS: f"Showing the word means {cost}.", REVEALED: f"Revealed, so {cost}."}
    letters = text.letters(puzzle.center, board.arranged(puzzle.outer, order))
    card = embed(
        f"🔎 Clue {step} of {REVEALED}" + f" · {target}" * bool(target), letters, describe(taken.clue)
    )
    card.set_footer(text=notes.get(step))
    buttons: list[Button] = [GuessButton(round_.id, order), PanelButton(round_.id, order)]
    if label := NEXT_STEP_LABELS.get(step):
        buttons.append(ClueStepButton(round_.id, taken.number, step + 1, order, target).labeled(label, row=1))
        if step == LETTERS:
            buttons[-1].button.style = discord.ButtonStyle.danger
    if taken.next_number is not None:
        buttons.append(
            ClueStepButton(round_.id, taken.next_number, MEANING, order, target).labeled(
                f"Another {target or 'word'}" + " (half points)" * view.clues_cost, row=1
            )
        )
    # The view is from before this step, so it would count a revealed word as left.
    menus = clue_targets.menus(view, order) if step < REVEALED else []
    return Message(None, card, [*buttons, *menus], panel_of=round_.id)
