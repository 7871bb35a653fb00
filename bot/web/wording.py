"""A round's title and rules, in the page's words."""

from bot.game.rounds import WORD_LIMIT_LASTS, Round
from bot.game.typed import MIN_LENGTH
from bot.service.play.views import RoundView
from bot.translation import spoken, tr


def player(name: str | None) -> str:
    """A stored name, which is empty once its player has erased their data."""
    return name or tr("A former player")


def title(round_: Round) -> str:
    heading = round_.heading
    # The isolates keep a name that reads from right to left in its place.
    name = f"\u2068{round_.setter_name}\u2069"
    return tr("{title} by {name}", title=heading, name=name) if round_.setter_name else heading


def rules(view: RoundView, *, alone: bool) -> list[str]:
    """How to play this round, a sentence or two at a time."""
    round_, puzzle, goal = view.round, view.round.puzzle, view.goal
    lines = [
        tr(
            "Make words of {count} letters or more that use the center letter, {letter}.",
            count=MIN_LENGTH,
            letter=puzzle.center.upper(),
        ),
        f"{puzzle.kind.rule} " + tr("A pangram uses all the tiles."),
        tr("Four letters score 1 point, and a longer word scores its length. A pangram gets 7 more."),
        tr("Rarer words are bonus words. They score too, but you don’t need them.")
        if round_.bonus == "points"
        else tr("Rarer words are bonus words. They give no points, and only break ties."),
    ]
    if puzzle.language.how_to_type and puzzle.language.code == spoken():
        lines.append(puzzle.language.how_to_type)
    if round_.allowance:
        lines.append(
            tr(
                "To allow for its difficulty, this puzzle counts {percent}% extra "
                "toward your score and your par.",
                percent=round_.allowance,
            )
        )
    if not alone:
        lines.append(_company(round_))
    if goal:
        lines.append(
            tr(
                "Every word is found, so the meter now asks for {words} words with {finders} finders each.",
                words=goal.wanted,
                finders=goal.finders,
            )
        )
    if round_.clues_cost and view.offers_clues:
        lines.append(
            tr(
                "A word found after its clue scores half, rounded up, "
                "and ties go to whoever took fewer clues."
            )
        )
    return lines


def _company(round_: Round) -> str:
    if round_.traits.has_meter:
        return tr(
            "Everyone has their own words and rank. The shared meter counts the words that anyone has found."
        )
    if not round_.traits.shares_words:
        return tr("Everyone has their own words and rank. Others see your score, never your words.")
    shared = tr("The server shares one list: each word scores once, for whoever finds it first.")
    hours = int(WORD_LIMIT_LASTS.total_seconds() // 3600)
    limit = tr(
        "For the first {hours} hours, each player may take {count}.", hours=hours, count=round_.word_limit
    )
    return f"{shared} {limit}" if round_.word_limit else shared
