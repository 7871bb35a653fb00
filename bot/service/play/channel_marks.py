"""Keeps the mark up to which each round's channel has been read for guesses."""

from bot.storage import boards
from bot.storage.database import Database


async def read_through(database: Database, round_id: int) -> int:
    """The id of the newest message that has been judged."""
    async with database.read() as connection:
        board = await boards.get(connection, round_id)
    return board.read_through if board else 0


async def mark_read(database: Database, round_id: int, message_id: int) -> None:
    """Note that the channel holds no unjudged guess up to this message."""
    async with database.write() as connection:
        await boards.mark_read(connection, {round_id: message_id})
