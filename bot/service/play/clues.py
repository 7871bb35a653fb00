"""Gives players clues, and remembers how far each has climbed."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from bot.errors import InputError
from bot.game.clues import ANY_WORD, MEANING, REVEALED, Aim, Clue, Target, choose, clue_for, in_clue_order
from bot.game.held_back import HeldBack
from bot.game.puzzle import Puzzle
from bot.game.ranks import Progress
from bot.game.rounds import Find, Round
from bot.service.lookup import NoHints, RoundClosed, server_of
from bot.service.play import periods, spoilers
from bot.service.play.views import RoundView
from bot.service.services import Services
from bot.storage import assists, clues, finds, rounds, servers
from bot.storage.database import Connection
from bot.translation import tr

HIVE_REVEALS = 3  # for each player in a round, since a hive loses a revealed word as a whole


# The order and the clues come from the dictionary, and a web board asks again with each find.
_order = lru_cache(maxsize=64)(in_clue_order)


class NoClue(InputError):
    def __init__(self, wanted: str, *, is_held_back: bool) -> None:
        why = (
            tr("A clue for any other word could spoil an open puzzle. Try again once that has closed.")
            if is_held_back
            else tr("You have no such word left to give a clue for.")
            if wanted
            else tr("You have no word left to give a clue for.")
        )
        super().__init__(f"{wanted}: {why}" if wanted else why)


class WordGone(InputError):
    """The word with that number has been found, or is held back, since the player last saw it."""


@dataclass(frozen=True)
class Taken:
    clue: Clue
    number: int  # names the word without telling anything about it
    next_number: int | None  # of another word of the target's that is left
    target: Target = ANY_WORD


async def take(
    services: Services,
    view: RoundView,
    guild_id: int,
    aim: Aim,
    step: int = MEANING,
    target: Target = ANY_WORD,
) -> Taken:
    """A clue for a word that is not held back, at the step asked for if the player has had the one before.

    Raises WordGone, or InputError if clues are off, the round has closed or nothing is left.
    """
    round_, user_id, now = view.round, view.user_id, services.runtime.clock()
    held = await spoilers.for_round(services, user_id, guild_id, round_)
    order = await asyncio.to_thread(_order, view.answers, round_.id, round_.puzzle.language)
    async with services.database.write() as connection:
        await _lock_open(connection, round_, now)
        found = await finds.of_teams(connection, {(round_.id, round_.team_of(user_id))})
        left = Progress.of(round_.puzzle, found, view.barred).left
        steps = await clues.steps(connection, round_.id, user_id)
        wanted = {word for word in left if target.covers(word, round_.puzzle)}
        offered = {number: word for number, word in enumerate(order) if word in wanted and word not in held}
        if (number := choose(aim, offered, steps)) is None:
            if isinstance(aim, int):
                raise WordGone
            raise NoClue(target.describe(round_.puzzle), is_held_back=any(word in held for word in wanted))
        word = offered.pop(number)
        reached = steps.get(word, 0)
        step = min(max(step, reached, MEANING), reached + 1, REVEALED)
        if step == REVEALED:
            await _reveal(connection, round_, user_id, word, found)
            if round_.format.ends_when_solved and len(left) == 1:
                await rounds.close(connection, [round_.id], now)
        if step > reached:
            await clues.save(connection, round_.id, user_id, word, step)
            await rounds.change(connection, round_.id)
        if not reached and view.clues_cost:
            await _count_for_ties(connection, round_, user_id)
    clue = await asyncio.to_thread(_clue, word, step, round_.puzzle, view.house.blocked)
    return Taken(clue, number, min(offered, key=lambda each: (each < number, each), default=None), target)


async def needs_warning(services: Services, view: RoundView, target: Target = ANY_WORD) -> bool:
    """Whether a clue would cost, and be the player's first in the round."""
    has_word = any(target.covers(word, view.round.puzzle) for word in view.progress.left)
    could_cost = view.clues_cost and view.offers_clues and has_word
    return could_cost and not await services.database.ask(clues.steps, view.round.id, view.user_id)


def unsolved(view: RoundView, steps: Mapping[str, int], held: HeldBack) -> dict[int, Clue]:
    """The clues taken for words still left, by number, highest first. Call it in a thread."""
    return {
        number: _clue(word, steps[word], view.round.puzzle, view.house.blocked)
        for number, word in reversed(
            list(enumerate(_order(view.answers, view.round.id, view.round.puzzle.language)))
        )
        if word in steps and word in view.progress.left and word not in held
    }


@lru_cache(maxsize=256)
def _clue(word: str, step: int, puzzle: Puzzle, blocked: frozenset[str]) -> Clue:
    return clue_for(word, step, puzzle.required | puzzle.bonus | blocked, puzzle.language)


async def _lock_open(connection: Connection, round_: Round, now: datetime) -> None:
    """Lock the round, and raise unless it is still open and has clues."""
    await servers.lock(connection, [round_.guild_id])
    await rounds.lock(connection, [round_.id])
    stored = await rounds.get(connection, round_.id)
    if stored is None or stored.is_over(now):
        raise RoundClosed
    if not round_.format.has_hints:
        raise NoHints
    if round_.format.is_scheduled and not (await server_of(connection, round_.guild_id)).clues:
        raise InputError(tr("Clues are turned off for this server's daily puzzle. `/hints` still works."))


async def _count_for_ties(connection: Connection, round_: Round, user_id: int) -> None:
    has_result = await clues.count_one_more(connection, round_, user_id)
    if has_result and round_.format.counts_for_tables:
        await periods.add_up_for_daily(connection, round_, [user_id])


async def _reveal(connection: Connection, round_: Round, user_id: int, word: str, found: list[Find]) -> None:
    if (
        round_.traits.shares_words
        and sum(find.revealed and find.user_id == user_id for find in found) >= HIVE_REVEALS
    ):
        raise InputError(
            tr(
                "In a hive you can reveal {hive_reveals} words a day, since everyone loses them.",
                hive_reveals=HIVE_REVEALS,
            )
        )
    if round_.traits.shares_words and await assists.has(connection, round_.id, user_id):
        raise InputError(tr("You have seen the answers, so you can take no word from the hive."))
    await finds.add(
        connection, [Find(round_.id, round_.team_of(user_id), word, 0, user_id, None, revealed=True)]
    )
