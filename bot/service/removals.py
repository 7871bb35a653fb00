"""Keeps the list of messages that show an answer, and so are to be removed from their channels."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

from bot.game.rounds import Round
from bot.game.verdicts import HouseWords, holds_answer
from bot.storage import removals, rounds, words
from bot.storage.database import Database
from bot.storage.removals import Removal
from bot.storage.servers import Shards

ANSWER_SHOWS_FOR = timedelta(seconds=5)  # typed in a channel where others have yet to find it


def must_go(typed: Iterable[str], round_: Round, house: HouseWords) -> bool:
    """Whether a channel message with these words gives away an answer that others have yet to find."""
    return round_.traits.removes_answers and holds_answer(typed, round_.puzzle, house)


async def owed(database: Database, shards: Shards) -> list[Removal]:
    async with database.read() as connection:
        return await removals.earliest(connection, shards)


async def enqueue(database: Database, new: Sequence[Removal]) -> None:
    async with database.write() as connection:
        await removals.enqueue(connection, new)


async def enqueue_if_answer(
    database: Database, unjudged: Sequence[tuple[int, Sequence[str], Removal]]
) -> None:
    """Enqueue those messages, each with its round's id and its words, that must go."""
    async with database.read() as connection:
        by_id = await rounds.by_id(connection, {round_id for round_id, _, _ in unjudged})
        houses = await words.of_servers(connection, {round_.house_id for round_ in by_id.values()})
    if going := [
        removal
        for round_id, typed, removal in unjudged
        if (round_ := by_id.get(round_id)) and must_go(typed, round_, houses[round_.house_id])
    ]:
        await enqueue(database, going)


async def forget(database: Database, message_ids: Sequence[int]) -> None:
    async with database.write() as connection:
        await removals.delete(connection, message_ids)
