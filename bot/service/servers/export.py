"""Hands a player all that is stored about them."""

from collections import defaultdict
from dataclasses import asdict
from datetime import date, time
from typing import Any

from bot.service.scores import badges
from bot.storage import personal, scores
from bot.storage.database import Connection, Database
from bot.storage.personal import Row, in_chunks


async def export(database: Database, user_id: int) -> list[Row]:
    """A record for each server in which the user has played or joined a team, and one for all the rest."""
    finds: defaultdict[int | None, list[Row]] = defaultdict(list)
    for guild_id in await database.ask(personal.server_ids, user_id):
        await badges.award(database, guild_id, user_id)
    async with database.read() as connection:
        played = await personal.rounds_of(connection, user_id)
        guild_of = {each.round_id: each.guild_id for each in played}
        records = {
            id_: await _of_server(connection, id_, user_id)
            for id_ in sorted(await personal.server_ids(connection, user_id))
        }
        for some in in_chunks(played):
            for find in await personal.finds_of(connection, some, user_id):
                found_in = guild_of[find["round_id"]]
                finds[found_in if found_in in records else None].append(_for_json(find))
        others = await personal.other_records(connection, user_id)
    everything = [record | {"finds": finds[guild_id]} for guild_id, record in records.items()]
    if others or finds[None]:
        rest = {name: list(map(_for_json, rows)) for name, rows in others.items()}
        everything.append({"guild_id": None, "user_id": str(user_id), "finds": finds[None], **rest})
    return everything


async def _of_server(connection: Connection, guild_id: int, user_id: int) -> Row:
    player = await scores.player(connection, guild_id, user_id)
    league = await personal.league_records(connection, guild_id, user_id)
    totals = asdict(player) if player else {"guild_id": guild_id, "user_id": user_id}
    return _for_json(totals) | {name: list(map(_for_json, rows)) for name, rows in league.items()}


def _for_json(row: Row) -> Row:
    """The row with its dates and ids as text, since JSON numbers lose digits."""

    def is_text(name: str, value: Any) -> bool:
        return isinstance(value, date | time) or (value is not None and name.endswith(("_id", "started_in")))

    return {name: str(value) if is_text(name, value) else value for name, value in row.items()}
