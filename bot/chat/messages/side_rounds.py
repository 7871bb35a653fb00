"""What the bot says about practices, replays and challenges, beyond the panel of any round."""

from functools import partial

from bot.chat.messages import featured, text, verdicts, word_lists
from bot.chat.messages.buttons import AnotherButton, PanelButton, ShareButton
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Message, embed, page_buttons
from bot.chat.messages.ranks import rank_bar
from bot.game.ranks import QUEEN_BEE, RANKS
from bot.game.rounds import Round
from bot.service.guarding import GuardedView, Played
from bot.service.scoring import Outcome
from bot.service.views import RoundView

SET_ASIDE = "🤐"
_LEFT_OUT = f"{SET_ASIDE} Any word that could spoil an open puzzle in your server is left out."
_PAGE = 800
_FIRST_RANK_TOLD = RANKS.index("Solid")  # the ranks below come with almost every word


class AnswersButton(Button, action="answers", label="Answers"):
    round_id: int
    page: int | None = None


def verdict(played: Played) -> str:
    """What came of a guess, with the words that were not judged."""
    lines = [verdicts.summary(played.outcome)] if played.outcome else []
    if played.set_aside:
        lines.append(
            f"{SET_ASIDE} {text.count(played.set_aside, 'word')} not checked, so as not to spoil "
            "an open puzzle in your server. No such word is needed here."
        )
    return "\n".join(lines)


def answers(guarded: GuardedView, page: int = 0, verdict: str | None = None) -> Message:
    """A side round that is over: how the player did, and the words they missed and found."""
    view = guarded.view
    round_, puzzle, progress = view.round, view.round.puzzle, view.progress
    found = progress.found.intersection(find.word for find in view.printable_finds)
    printable = featured.answers(view)
    missed, revealed = printable - found - progress.revealed, printable & progress.revealed
    groups = [("You missed", missed), ("Revealed by clues", revealed), ("You found", found)]
    pages = text.sections(
        [(f"**{name} ({len(some)})**", word_lists.marked(some, view)) for name, some in groups], _PAGE
    )
    page = min(max(page, 0), len(pages) - 1)
    pangrams = [featured.defined(word, view) for word in sorted(puzzle.pangrams & printable)]
    card = embed(
        _heading(view, is_complete=not missed),
        f"{text.letters(puzzle.center, puzzle.outer)}\n{_result(view)}",
        f"🌟 Pangram{'s' * (len(pangrams) > 1)}: {text.clip(pangrams, 400)}" if pangrams else None,
        pages[page],
        _LEFT_OUT if guarded.may_lack_words else None,
    )
    if verdict:
        card.add_field(name="Your guess", value=verdict, inline=False)
    buttons: list[Button] = [AnotherButton(round_.id)] if round_.owner_id else []
    if view.standing:
        buttons.append(ShareButton(round_.id))
    buttons += page_buttons(page, len(pages), partial(AnswersButton, round_.id), row=1 if buttons else None)
    return Message(None, card, buttons)


def _heading(view: RoundView, *, is_complete: bool) -> str:
    if view.round.purpose == "challenge":
        return "🏁 This challenge has closed"
    if view.standing and view.standing.rank == QUEEN_BEE:
        return "👑 Queen Bee! You found every word"
    if is_complete and view.progress.revealed:
        return "🏁 That was the last word"
    return f"🏁 This {view.round.purpose} has ended"


def _result(view: RoundView) -> str:
    if (standing := view.standing) is None:
        return "You found no words." if view.round.owner_id else "You sat this one out."
    found = len(view.progress.found & view.answers)
    return (
        f"{rank_bar(standing.rank)} **{RANKS[standing.rank]}**\n"
        f"{text.count(standing.points, 'point')} · {found} of {text.count(len(view.answers), 'word')}"
    )


def pruned(round_id: int) -> Message:
    return Message(
        "That practice has ended, and I no longer have its words.", buttons=[AnotherButton(round_id)]
    )


def new_rank(outcome: Outcome) -> Message | None:
    """News of a rank that typed words have reached. It repeats the letters, which have scrolled away."""
    progress, rank, puzzle = outcome.progress, outcome.progress.rank, outcome.round.puzzle
    if rank <= outcome.rank_before or rank < _FIRST_RANK_TOLD:
        return None
    return Message(
        f"{rank_bar(rank)} **{RANKS[rank]}**\n"
        f"{text.count(progress.points, 'point')} · {text.count(len(progress.left), 'word')} left\n"
        f"{text.letters(puzzle.center, puzzle.outer)}",
        buttons=[PanelButton(outcome.round.id)],
    )


def how_to_start() -> Message:
    return Message(
        "You have no puzzle open here. Start one with `/practice` or this button, "
        "then type your words to me. A server's daily puzzle is played in that server.",
        buttons=[AnotherButton(0).labeled("New puzzle")],
    )


def how_to_guess(round_: Round) -> Message:
    letters = text.letters(round_.puzzle.center, round_.puzzle.outer)
    return Message(f"Type words made of these letters:\n{letters}", buttons=[PanelButton(round_.id)])
