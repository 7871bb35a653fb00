"""How far a player, a hive or a server has climbed. Both kinds of puzzle use the one scale of ranks."""

from bot.chat.messages import text
from bot.game.goal import Goal
from bot.game.ranks import GENIUS, QUEEN_BEE, RANKS, Progress
from bot.service.play.views import RoundView


def rank_bar(rank: int) -> str:
    return "🟨" * min(rank, GENIUS) + "⬜" * (GENIUS - rank) + ("👑" if rank == QUEEN_BEE else "")


def of_team(view: RoundView) -> tuple[str, str]:
    """A heading and its lines, for the player's own rank or the hive's."""
    progress = view.progress
    found = _words_found(progress, view)
    if bonus := len(progress.found - view.round.puzzle.required):
        found += f" + {bonus} bonus"
    if progress.revealed:
        found += f" · {len(progress.revealed)} revealed"
    points = text.count(progress.points, "point")
    next_step = "🙈 Show all has ended your scoring here." if view.has_stopped else _next_step(progress)
    return (
        f"{'Hive' if view.round.traits.shares_words else 'Your'} rank: {RANKS[progress.rank]}",
        f"{rank_bar(progress.rank)}\n{points} · {found}\n{next_step}",
    )


def of_server(view: RoundView) -> tuple[str, str]:
    """A heading and its lines, for the shared meter. It shows counts, never words."""
    meter, pangrams = view.meter, view.round.puzzle.pangrams & view.answers
    stars = f" · {len(meter.found & pangrams)} of {len(pangrams)} 🌟" if pangrams else ""
    lines = f"{rank_bar(meter.rank)}\n{_words_found(meter, view)} between us{stars}"
    if goal := view.goal:
        filled = int(GENIUS * goal.done)
        lines = f"{'🟧' * filled}{'⬜' * (GENIUS - filled)}\nEvery word is found! {next_goal(goal)}"
    return f"Server rank: {RANKS[meter.rank]}", lines


def next_goal(goal: Goal) -> str:
    aim = f"{goal.wanted} words that {goal.finders:,} of us have found"
    return f"Goal met: {aim}!" if goal.done == 1 else f"New goal: {aim}. {goal.words} so far."


def against_par(view: RoundView) -> str | None:
    """How far the player is from their par, if they have one."""
    if (par := view.par) is None or view.has_stopped:
        return None
    points = view.standing.points if view.standing else 0
    if par.is_beaten_by(points):
        return f"⛳ **{text.count(points - par.points, 'point')} above your par** of {par.points:,}"
    if not par.can_be_beaten:
        whole = f"full marks, at {text.count(par.points, 'point')}" if par.allowance else "the whole puzzle"
        return f"⛳ Your par is {whole}{', and you have made it' * (points >= par.points)}."
    if view.is_over or not view.progress.left:
        return f"⛳ Your par was {text.count(par.points, 'point')}."
    return f"⛳ {text.count(par.points + 1 - points, 'point')} to beat your par of {par.points:,}"


def _words_found(progress: Progress, view: RoundView) -> str:
    return f"{len(progress.found & view.answers)} of {text.count(len(view.answers), 'word')}"


def _next_step(progress: Progress) -> str:
    if not progress.left:
        return "No words are left." if progress.revealed else "Every word found!"
    if progress.points_to_next is not None:
        return f"{text.count(progress.points_to_next, 'point')} to {RANKS[progress.rank + 1]}"
    return f"{text.count(len(progress.left), 'word')} {'left' if progress.revealed else 'to Queen Bee'}"
