"""Stores a finished match's results and ratings. Doing so again, for a word that arrived late, mends them."""

from dataclasses import replace

from bot.game.formats.match import ratings
from bot.game.formats.match.match import Ending, Stage
from bot.game.formats.match.table import Table
from bot.storage import matches, seats
from bot.storage.database import Connection


async def settle_if_over(connection: Connection, match_id: int) -> None:
    """Call it under the server's lock."""
    match = await matches.get(connection, match_id)
    if match is None or match.stage is not Stage.OVER:
        return
    stored = await seats.table(connection, match_id)
    present = await seats.skills(connection, match.guild_id, [seat.user_id for seat in stored.seats])
    table = Table(
        [
            # Another match may have changed a skill since its player joined this one.
            replace(
                seat,
                points=None,
                skill=present.get(seat.user_id, seat.skill) if seat.change is None else seat.skill,
            )
            for seat in stored.seats
        ],
        stored.scores,
    )
    rated = {} if match.ending is Ending.STOPPED else ratings.rate(table)
    winners, settled, changed = table.winners if rated else [], [], {}
    for seat in table.seats:
        after, now = rated.get(seat.user_id), present.get(seat.user_id)
        change = after.rating - seat.skill.rating if after else None
        settled.append(replace(seat, points=table.points(seat), change=change, has_won=seat in winners))
        if after and now:
            is_first = seat.change is None
            changed[seat.user_id] = (
                after
                if is_first
                else now._replace(rating=now.rating + after.rating - seat.skill_after.rating)
            )
    await seats.save(connection, match_id, settled)
    await seats.save_skills(connection, match.guild_id, changed)
