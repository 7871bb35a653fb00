"""Clues as the web board has them: a list of all that a player has taken and not yet solved."""

import asyncio
from collections.abc import Mapping
from functools import lru_cache

from bot.game.clues import Clue, clue_for, in_clue_order
from bot.game.held_back import HeldBack
from bot.game.puzzle import Puzzle
from bot.service.play import spoilers
from bot.service.play.clues import NoClue, next_clue
from bot.service.play.views import RoundView
from bot.service.services import Services
from bot.storage import clues

# The order and the clues come from the dictionary, and a page asks again with each find.
_order = lru_cache(maxsize=64)(in_clue_order)


@lru_cache(maxsize=256)
def _clue(word: str, step: int, puzzle: Puzzle, blocked: frozenset[str]) -> Clue:
    return clue_for(word, step, puzzle.required | puzzle.bonus | blocked)


def open_clues(view: RoundView, steps: Mapping[str, int], held: HeldBack) -> dict[int, Clue]:
    """By the numbers that `clues.next_clue` takes, highest first. Call it in a thread."""
    puzzle, order = view.round.puzzle, _order(view.answers, view.round.id)
    return {
        number: _clue(word, steps[word], puzzle, view.house.blocked)
        for number, word in reversed(list(enumerate(order)))
        if word in steps and word in view.progress.left and word not in held
    }


async def take(services: Services, view: RoundView, guild_id: int, number: int | None, step: int) -> None:
    """Take that step of a clue, unless its word has been found since. With no number, take a new clue."""
    order = await asyncio.to_thread(_order, view.answers, view.round.id)
    left = {each: word for each, word in enumerate(order) if word in view.progress.left}
    held = await spoilers.for_round(services, view.user_id, guild_id, view.round)
    if number is None:
        async with services.database.read() as connection:
            steps = await clues.steps(connection, view.round.id, view.user_id)
        new = {each: word for each, word in left.items() if word not in steps}
        if (number := next((each for each, word in new.items() if word not in held), None)) is None:
            raise NoClue(is_held_back=bool(new))
    if number in left:
        await next_clue(services, view, held, number, step)
