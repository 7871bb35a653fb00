"""What the bot says about practices, replays and challenges, beyond the panel of any round."""

from collections.abc import Sequence
from functools import partial

import discord

from bot.chat.messages import featured, text, word_lists
from bot.chat.messages.buttons import AnotherButton, ArchiveButton, PanelButton, ShareButton, UnfinishedButton
from bot.chat.messages.controls import Button
from bot.chat.messages.menus import Menu
from bot.chat.messages.message import Message, embed, page_buttons
from bot.chat.messages.ranks import rank_bar
from bot.game.ranks import QUEEN_BEE, RANKS
from bot.game.rounds import Round
from bot.service.play.scoring import Outcome
from bot.service.play.views import RoundView
from bot.service.rounds.practice import MOST_OPEN, Unfinished
from bot.translation import mark, tr, trn

_PAGE = 800
_FIRST_RANK_TOLD = RANKS.index("Solid")  # the ranks below come with almost every word


class AnswersButton(Button, action="answers", label=mark("Answers")):
    round_id: int
    page: int | None = None


class UnfinishedMenu(Menu, action="take-up"):
    """Its values are the ids of the player's own rounds."""


def unfinished(rounds: Sequence[Unfinished]) -> Message:
    another = AnotherButton(0).labeled(tr("New puzzle"))
    if not rounds:
        return Message(tr("You have no unfinished puzzle."), buttons=[another])
    options = [
        discord.SelectOption(
            label=text.letters(round_.puzzle.center, round_.puzzle.outer, round_.puzzle.language).replace(
                "*", ""
            ),
            description=f"{text.words_found(words)} · {round_.puzzle.kind.label} · "
            + text.day_name(round_.day),
            value=str(round_.id),
        )
        for round_, words in rounds
    ]
    return Message(
        tr(
            "Pick a puzzle to take up again.\n-# I keep up to {most_open} practices open, each for a year.",
            most_open=MOST_OPEN,
        ),
        buttons=[UnfinishedMenu().offering(tr("Your unfinished puzzles"), options), another],
    )


def next_puzzle(view: RoundView) -> Button:
    """Where a player goes from a round of their own."""
    round_ = view.round
    return ArchiveButton(round_.day) if view.is_in_its_archive else AnotherButton(round_.id)


def answers(view: RoundView, page: int = 0, verdict: str | None = None) -> Message:
    """A side round that is over: how the player did, and the words they missed and found."""
    round_, puzzle, progress = view.round, view.round.puzzle, view.progress
    own = {find.word for find in view.printable_finds}
    found = progress.found & own
    printable = view.printable_answers
    missed, revealed = printable & progress.left, progress.revealed & own
    groups = [(tr("You missed"), missed), (tr("Revealed"), revealed), (tr("You found"), found)]
    pages = text.sections(
        [(f"**{name} ({len(some)})**", word_lists.marked(some, view)) for name, some in groups], _PAGE
    )
    page = min(max(page, 0), len(pages) - 1)
    pangrams = [featured.defined(word, view) for word in sorted(puzzle.pangrams & printable)]
    card = embed(
        _heading(view, is_complete=not progress.left),
        f"{text.letters(puzzle.center, puzzle.outer, puzzle.language)}\n{_result(view)}",
        trn("🌟 Pangram: {words}", "🌟 Pangrams: {words}", len(pangrams), words=text.clip(pangrams, 400))
        if pangrams
        else None,
        pages[page],
        tr(text.HELD_BACK) if view.holds_back else None,
    )
    if verdict:
        card.add_field(name=tr("Your guess"), value=verdict, inline=False)
    buttons: list[Button] = [next_puzzle(view)] if round_.format.is_solo else []
    if view.other_solo_rounds:
        buttons.append(UnfinishedButton())
    if view.standing:
        buttons.append(ShareButton(round_.id))
    buttons += page_buttons(page, len(pages), partial(AnswersButton, round_.id), row=1 if buttons else None)
    return Message(None, card, buttons)


def _heading(view: RoundView, *, is_complete: bool) -> str:
    if not view.round.format.is_solo:
        return (
            tr("🏁 This challenge has closed")
            if view.round.format.has_setter
            else tr("🏁 This round has closed")
        )
    if view.standing and view.standing.rank == QUEEN_BEE:
        return tr("👑 Queen Bee! You found every word")
    if is_complete and view.progress.revealed:
        return tr("🏁 That was the last word")
    return (
        tr("🏁 This puzzle has ended") if view.round.format.is_archived else tr("🏁 This practice has ended")
    )


def _result(view: RoundView) -> str:
    if (standing := view.standing) is None:
        return tr("You found no words.") if view.round.format.is_solo else tr("You sat this one out.")
    found = len(view.progress.found & view.answers)
    return (
        f"{rank_bar(standing.rank)} **{tr(RANKS[standing.rank])}**\n"
        f"{text.point_count(standing.points)} · {text.words_of(found, len(view.answers))}"
    )


def pruned(round_id: int) -> Message:
    return Message(
        tr("That practice has ended, and I no longer have its words."), buttons=[AnotherButton(round_id)]
    )


def new_rank(outcome: Outcome) -> Message | None:
    """News of a rank that typed words have reached. It repeats the letters, which have scrolled away."""
    progress, rank, puzzle = outcome.progress, outcome.progress.rank, outcome.round.puzzle
    if rank <= outcome.rank_before or rank < _FIRST_RANK_TOLD:
        return None
    return Message(
        f"{rank_bar(rank)} **{tr(RANKS[rank])}**\n"
        f"{text.point_count(progress.points)} · {text.words_left(len(progress.left))}\n"
        f"{text.letters(puzzle.center, puzzle.outer, puzzle.language)}",
        buttons=[PanelButton(outcome.round.id)],
    )


def how_to_start() -> Message:
    return Message(
        tr(
            "You have no puzzle open here. Start one with `/practice` or this button, then type "
            "your words to me. A server's daily puzzle is played in that server."
        ),
        buttons=[AnotherButton(0).labeled(tr("New puzzle")), UnfinishedButton()],
    )


def how_to_guess(round_: Round) -> Message:
    letters = text.letters(round_.puzzle.center, round_.puzzle.outer, round_.puzzle.language)
    return Message(
        (tr("Type words made of these letters:") + "\n") + letters, buttons=[PanelButton(round_.id)]
    )
