"""Hands a player all that is stored about them."""

from collections import defaultdict
from dataclasses import asdict
from datetime import date
from typing import Any

from bot.storage import personal, scores
from bot.storage.database import Database
from bot.storage.personal import Row, in_chunks


async def export(database: Database, user_id: int) -> list[Row]:
    """A record for each server that the user has scored in, and one with no server for all the rest."""
    finds: defaultdict[int | None, list[Row]] = defaultdict(list)
    async with database.read() as connection:
        played = await personal.rounds_of(connection, user_id)
        guild_of = {each.round_id: each.guild_id for each in played}
        players = [
            await scores.player(connection, id_, user_id)
            for id_ in await personal.server_ids(connection, user_id)
        ]
        totals = {player.guild_id: asdict(player) for player in players if player}
        for some in in_chunks(played):
            for find in await personal.finds_of(connection, some, user_id):
                guild_id = guild_of[find["round_id"]]
                finds[guild_id if guild_id in totals else None].append(_for_json(find))
        others = await personal.other_records(connection, user_id)
    records = [_for_json(each) | {"finds": finds[guild_id]} for guild_id, each in totals.items()]
    if others or finds[None]:
        rest = {name: list(map(_for_json, rows)) for name, rows in others.items()}
        records.append({"guild_id": None, "user_id": str(user_id), "finds": finds[None], **rest})
    return records


def _for_json(row: Row) -> Row:
    """The row with its dates and ids as text, since JSON numbers lose digits."""

    def is_text(name: str, value: Any) -> bool:
        return isinstance(value, date) or (value is not None and name.endswith(("_id", "started_in")))

    return {name: str(value) if is_text(name, value) else value for name, value in row.items()}
