"""Keeps the list of messages that show an answer, and so are to be removed from their channels."""

from collections.abc import Sequence

from bot.service.play.guess import Guess
from bot.service.play.hiding import gives_away, may_go, removal_of
from bot.storage import removals, rounds, words
from bot.storage.database import Database
from bot.storage.removals import Removal
from bot.storage.servers import Shards


async def owed(database: Database, shards: Shards) -> list[Removal]:
    async with database.read() as connection:
        return await removals.earliest(connection, shards)


async def enqueue(database: Database, new: Sequence[Removal]) -> None:
    async with database.write() as connection:
        await removals.enqueue(connection, new)


async def enqueue_if_answer(database: Database, unjudged: Sequence[Guess]) -> None:
    """Enqueue those of the messages that give an answer away."""
    async with database.read() as connection:
        by_id = await rounds.by_id(connection, {guess.round_id for guess in unjudged})
        houses = await words.of_servers(connection, {round_.house_id for round_ in by_id.values()})
    if going := [
        removal_of(guess)
        for guess in unjudged
        if (round_ := by_id.get(guess.round_id))
        and gives_away(guess, round_, house := houses[round_.house_id])
        and may_go(guess, house)
    ]:
        await enqueue(database, going)


async def forget(database: Database, message_ids: Sequence[int]) -> None:
    async with database.write() as connection:
        await removals.delete(connection, message_ids)
