"""Stores a finished match's results and ratings. Doing so again, for a word that arrived late, mends them."""

from bot.game.formats.match import ratings
from bot.game.formats.match.match import Ending, Stage
from bot.storage import matches, seats
from bot.storage.database import Connection


async def settle_if_over(connection: Connection, match_id: int) -> None:
    """Store the points and ratings of a match that is over. Call it under the server's lock."""
    match = await matches.get(connection, match_id)
    if match is None or match.stage is not Stage.OVER:
        return
    table = await seats.table(connection, match_id)
    present = await seats.skills(connection, match.guild_id, [seat.user_id for seat in table.seats])
    settled, skills = ratings.settle(table, present, is_rated=match.ending is not Ending.STOPPED)
    await seats.save(connection, match_id, settled)
    await seats.save_skills(connection, match.guild_id, skills)
