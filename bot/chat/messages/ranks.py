"""How far a player, a hive or a server has climbed. Both kinds of puzzle use the one scale of ranks."""

from bot.chat.messages import text
from bot.game.goal import Goal
from bot.game.ranks import GENIUS, QUEEN_BEE, RANKS, Progress
from bot.service.play.views import RoundView
from bot.translation import tr, trn


def rank_bar(rank: int) -> str:
    return "🟨" * min(rank, GENIUS) + "⬜" * (GENIUS - rank) + ("👑" if rank == QUEEN_BEE else "")


def of_team(view: RoundView) -> tuple[str, str]:
    """A heading and its lines, for the player's own rank or the hive's."""
    progress = view.progress
    found = _words_found(progress, view)
    if bonus := len(progress.found - view.round.puzzle.required):
        found += f" + {text.bonus_count(bonus)}"
    if progress.revealed:
        found += " · " + trn("{count} revealed", "{count} revealed", len(progress.revealed))
    points = text.point_count(progress.points)
    next_step = tr("🙈 Show all has ended your scoring here.") if view.has_stopped else _next_step(progress)
    rank = tr(RANKS[progress.rank])
    return (
        tr("Hive rank: {rank}", rank=rank)
        if view.round.traits.shares_words
        else tr("Your rank: {rank}", rank=rank),
        f"{rank_bar(progress.rank)}\n{points} · {found}\n{next_step}",
    )


def of_server(view: RoundView) -> tuple[str, str]:
    """A heading and its lines, for the shared meter. It shows counts, never words."""
    meter, pangrams = view.meter, view.round.puzzle.pangrams & view.answers
    stars = tr("{part} of {total}", part=len(meter.found & pangrams), total=len(pangrams))
    found = tr("{words} between us", words=_words_found(meter, view))
    lines = f"{rank_bar(meter.rank)}\n{found}" + f" · {stars} 🌟" * bool(pangrams)
    if goal := view.goal:
        filled = int(GENIUS * goal.done)
        lines = (
            "🟧" * filled
            + "⬜" * (GENIUS - filled)
            + ("\n" + tr("Every word is found!") + " ")
            + next_goal(goal)
        )
    return tr("Server rank: {rank}", rank=tr(RANKS[meter.rank])), lines


def next_goal(goal: Goal) -> str:
    aim = tr("{wanted} words that {finders} of us have found", wanted=goal.wanted, finders=goal.finders)
    return (
        tr("Goal met: {aim}!", aim=aim)
        if goal.done == 1
        else tr("New goal: {aim}. {words} so far.", aim=aim, words=goal.words)
    )


def against_par(view: RoundView) -> str | None:
    """How far the player is from their par, if they have one."""
    if (par := view.par) is None or view.has_stopped:
        return None
    points = view.standing.points if view.standing else 0
    if par.is_beaten_by(points):
        return tr(
            "⛳ **{points} above your par** of {par}",
            points=text.point_count(points - par.points),
            par=par.points,
        )
    if not par.can_be_beaten:
        whole = (
            tr("full marks, at {points}", points=text.point_count(par.points))
            if par.allowance
            else tr("the whole puzzle")
        )
        return (
            tr("⛳ Your par is {whole}, and you have made it.", whole=whole)
            if points >= par.points
            else tr("⛳ Your par is {whole}.", whole=whole)
        )
    if view.is_over or not view.progress.left:
        return tr("⛳ Your par was {points}.", points=text.point_count(par.points))
    return tr(
        "⛳ {points} to beat your par of {par}",
        points=text.point_count(par.points + 1 - points),
        par=par.points,
    )


def _words_found(progress: Progress, view: RoundView) -> str:
    return text.words_of(len(progress.found & view.answers), len(view.answers))


def _next_step(progress: Progress) -> str:
    if not progress.left:
        return tr("No words are left.") if progress.revealed else tr("Every word found!")
    if progress.points_to_next is not None:
        return tr(
            "{points} to {rank}",
            points=text.point_count(progress.points_to_next),
            rank=tr(RANKS[progress.rank + 1]),
        )
    return (
        text.words_left(len(progress.left))
        if progress.revealed
        else tr("{words} to Queen Bee", words=text.word_count(len(progress.left)))
    )
