"""Gives players clues, and remembers how far each has climbed."""

import asyncio
from dataclasses import dataclass
from datetime import datetime

from bot.errors import InputError
from bot.game.clues import MEANING, REVEALED, Clue, clue_for, in_clue_order
from bot.game.held_back import HeldBack
from bot.game.ranks import Progress
from bot.game.rounds import Find, Round
from bot.service.lookup import RoundClosed, server_of
from bot.service.play.views import RoundView
from bot.service.services import Services
from bot.storage import assists, clues, finds, rounds, servers
from bot.storage.database import Connection

HIVE_REVEALS = 3  # for each player in a round, since a hive loses a revealed word as a whole


class NoClue(InputError):
    def __init__(self, *, is_held_back: bool) -> None:
        super().__init__(
            "A clue for any other word could spoil a puzzle that is still open. Try again once it has closed."
            if is_held_back
            else "There's no word left to give a clue for."
        )


@dataclass(frozen=True)
class Taken:
    clue: Clue
    number: int  # names the word without telling anything about it
    next_number: int | None  # of another word that is left


async def next_clue(
    services: Services, view: RoundView, held: HeldBack, number: int | None = None, step: int = MEANING
) -> Taken:
    """A clue for a word that is not held back, at the step asked for if the player has had the one before.

    Without a number, or if that word is no longer left, it is their latest clue, or else a new one.
    Raises InputError if clues are off, the round has closed or nothing is left.
    """
    round_, user_id, now = view.round, view.user_id, services.runtime.clock()
    order = await asyncio.to_thread(in_clue_order, view.answers, round_.id)
    async with services.database.write() as connection:
        await _lock_open(connection, round_, now)
        found = await finds.of_teams(connection, {(round_.id, round_.team_of(user_id))})
        left, steps = (
            Progress.of(round_.puzzle, found, view.barred).left,
            await clues.steps(connection, round_.id, user_id),
        )
        numbers = [each for each, word in enumerate(order) if word in left and word not in held]
        if not numbers:
            raise NoClue(is_held_back=any(word in held for word in left))
        if number is None or number not in numbers:
            number, step = (
                next((each for each in reversed(numbers) if order[each] in steps), numbers[0]),
                MEANING,
            )
        word = order[number]
        reached = steps.get(word, 0)
        step = min(max(step, reached, MEANING), reached + 1, REVEALED)
        if step == REVEALED:
            await _reveal(connection, round_, user_id, word, found, is_last=len(left) == 1, now=now)
        if step > reached:
            await clues.save(connection, round_.id, user_id, word, step)
            await rounds.change(connection, round_.id)
    if step > reached:
        services.changes.publish(round_.id)
    others = [each for each in numbers if each > number] + [each for each in numbers if each < number]
    avoid = round_.puzzle.required | round_.puzzle.bonus | view.house.blocked
    clue = await asyncio.to_thread(clue_for, word, step, avoid)
    return Taken(clue, number, others[0] if others else None)


async def _lock_open(connection: Connection, round_: Round, now: datetime) -> None:
    """Lock the round, and raise unless it is still open and has clues."""
    await servers.lock(connection, [round_.guild_id])
    await rounds.lock(connection, [round_.id])
    stored = await rounds.get(connection, round_.id)
    if stored is None or stored.closed or now >= stored.closes_at:
        raise RoundClosed
    if round_.purpose == "daily" and not (await server_of(connection, round_.guild_id)).clues:
        raise InputError("Clues are turned off for this server's daily puzzle. `/hints` still works.")


async def _reveal(
    connection: Connection,
    round_: Round,
    user_id: int,
    word: str,
    found: list[Find],
    *,
    is_last: bool,
    now: datetime,
) -> None:
    if (
        round_.traits.shares_words
        and sum(find.revealed and find.user_id == user_id for find in found) >= HIVE_REVEALS
    ):
        raise InputError(f"In a hive you can reveal {HIVE_REVEALS} words a day, since everyone loses them.")
    if round_.traits.shares_words and await assists.has(connection, round_.id, user_id):
        raise InputError("You have seen the answers, so you can take no word from the hive.")
    await finds.add(
        connection, [Find(round_.id, round_.team_of(user_id), word, 0, user_id, None, revealed=True)]
    )
    if round_.owner_id and is_last:
        await rounds.change(connection, round_.id, closed=True, closes_at=now)
