"""One message that answers many guesses, with a line for each player."""

from collections import Counter
from collections.abc import Iterable

from bot.chat.messages import text
from bot.service.play.guess import Guess

_LIMIT = 1900  # of 2,000, which leaves room for a match's letters
_BETWEEN = " · "
_ROOM_FOR_COUNT = len(" ×1000")


def message(briefs: Iterable[tuple[Guess, str]]) -> tuple[str, int]:
    """The text for as many of the guesses, each with its answer, as fit, and how many those are."""
    players: dict[int, tuple[str, Counter[str]]] = {}
    used = count = 0
    for guess, brief in briefs:
        name, said = players.get(guess.user_id) or (f"**{text.plain(guess.name)}**: ", Counter())
        if not said:
            used += text.length(f"{name}\n")
        if brief not in said:
            used += text.length(brief + _BETWEEN) + _ROOM_FOR_COUNT
        if used > _LIMIT:
            break
        said[brief] += 1
        players[guess.user_id] = name, said
        count += 1
    lines = (
        name + _BETWEEN.join(brief if times == 1 else f"{brief} ×{times}" for brief, times in said.items())
        for name, said in players.values()
    )
    return "\n".join(lines), count
