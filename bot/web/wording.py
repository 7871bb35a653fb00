"""A round's title and rules, in the page's words."""

from bot.game.rounds import WORD_LIMIT_LASTS, Round
from bot.game.typed import MIN_LENGTH

_KINDS = {"honeycomb": "Honeycomb", "wheel": "Word wheel"}


def title(round_: Round) -> str:
    if round_.purpose == "daily":
        return f"{round_.day:%A, %B} {round_.day.day}"
    if round_.purpose == "replay":
        return f"Replay of {round_.day:%B} {round_.day.day}"
    if round_.purpose == "challenge":
        # The isolates keep a name that reads from right to left in its place.
        return f"Challenge by \u2068{round_.setter_name}\u2069" if round_.setter_name else "Challenge"
    return "Practice"


def subtitle(round_: Round) -> str:
    return _KINDS[round_.puzzle.kind]


def rules(round_: Round, *, alone: bool) -> list[str]:
    """How to play this round, a sentence or two at a time."""
    puzzle = round_.puzzle
    if puzzle.kind == "wheel":
        tiles = "Use each tile once, and no plurals in -s. A pangram uses all the tiles."
    else:
        tiles = "Letters may repeat. A pangram uses all seven."
    if round_.bonus == "points":
        bonus = "Rarer words are bonus words. They score too, but you don’t need them."
    else:
        bonus = "Rarer words are bonus words. They give no points, and only break ties."
    return [
        f"Make words of {MIN_LENGTH} letters or more that use the center letter, {puzzle.center.upper()}.",
        tiles,
        "Four letters score 1 point, and a longer word scores its length. A pangram gets 7 more.",
        bonus,
        *([] if alone else [_company(round_)]),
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
