"""A round's title and rules, in the page's words."""

from bot.game.rounds import WORD_LIMIT_LASTS, Round
from bot.game.typed import MIN_LENGTH
from bot.service.play.views import RoundView

ERASED_NAME = "A former player"
_GOAL = (
    "Every word is found, so the meter now asks for {goal.wanted} words with {goal.finders:,} finders each."
)
_ALLOWANCE = "To allow for its difficulty, this puzzle counts {}% extra toward your score and your par."
_CLUE_COST = "A word found after its clue scores half, rounded up, and ties go to whoever took fewer clues."


def title(round_: Round) -> str:
    # The isolates keep a name that reads from right to left in its place.
    setter = f" by \u2068{round_.setter_name}\u2069" if round_.setter_name else ""
    return round_.format.heading.format(day=round_.day, number=round_.number) + setter


def rules(view: RoundView, *, alone: bool) -> list[str]:
    """How to play this round, a sentence or two at a time."""
    round_, puzzle, goal = view.round, view.round.puzzle, view.goal
    if round_.bonus == "points":
        bonus = "Rarer words are bonus words. They score too, but you don’t need them."
    else:
        bonus = "Rarer words are bonus words. They give no points, and only break ties."
    return [
        f"Make words of {MIN_LENGTH} letters or more that use the center letter, {puzzle.center.upper()}.",
        f"{puzzle.kind.rule} A pangram uses all the tiles.",
        "Four letters score 1 point, and a longer word scores its length. A pangram gets 7 more.",
        bonus,
        *([_ALLOWANCE.format(round_.allowance)] if round_.allowance else []),
        *([] if alone else [_company(round_)]),
        *([_GOAL.format(goal=goal)] if goal else []),
        *([_CLUE_COST] if round_.clues_cost and view.offers_clues else []),
    ]


def _company(round_: Round) -> str:
    if round_.traits.has_meter:
        return (
            "Everyone has their own words and rank. The shared meter counts the words that anyone has found."
        )
    if not round_.traits.shares_words:
        return "Everyone has their own words and rank. Others see your score, never your words."
    hours = int(WORD_LIMIT_LASTS.total_seconds() // 3600)
    limit = f" For the first {hours} hours, each player may take {round_.word_limit}." * bool(
        round_.word_limit
    )
    return f"The server shares one list: each word scores once, for whoever finds it first.{limit}"
