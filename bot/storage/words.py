"""Queries on a server's own words, and on the words it saw refused."""

from collections import defaultdict
from collections.abc import Collection, Mapping

import sqlalchemy as sa

from bot.game.verdicts import HouseWords
from bot.storage.database import Connection, put
from bot.storage.tables import house_words, refused_words, servers

_OF_SERVERS = (
    sa.select(*servers.c["guild_id", "family"], *house_words.c["word", "allowed"])
    .outerjoin_from(servers, house_words)
    .where(servers.c.guild_id.in_(sa.bindparam("guilds")))
)
_MOST_REFUSED = (
    sa.select(refused_words.c.word, refused_words.c.tries)
    .where(refused_words.c.guild_id == sa.bindparam("guild"))
    .order_by(refused_words.c.tries.desc(), refused_words.c.word)
    .limit(sa.bindparam("limit"))
)
_PRUNE = refused_words.delete().where(
    refused_words.c.guild_id == sa.bindparam("guild"),
    refused_words.c.word.not_in(_MOST_REFUSED.with_only_columns(refused_words.c.word).correlate(None)),
)


async def of_servers(connection: Connection, guild_ids: Collection[int]) -> dict[int, HouseWords]:
    """Each server's own words. An id that is no server's has none."""
    words: defaultdict[tuple[int, bool], set[str]] = defaultdict(set)
    is_family: dict[int, bool] = {}
    rows = await connection.execute(_OF_SERVERS, {"guilds": list(guild_ids)})
    for guild_id, family, word, allowed in rows.all():
        is_family[guild_id] = family
        if word:
            words[guild_id, allowed].add(word)
    return {
        id_: HouseWords(frozenset(words[id_, True]), frozenset(words[id_, False]), is_family.get(id_, False))
        for id_ in guild_ids
    }


async def of_server(connection: Connection, guild_id: int) -> HouseWords:
    return (await of_servers(connection, [guild_id]))[guild_id]


async def change(connection: Connection, guild_id: int, words: Collection[str], allowed: bool | None) -> None:
    """Allow or block the words or, with None, leave them to the built-in lists again."""
    for table in (house_words, refused_words):
        await connection.execute(table.delete().where(table.c.guild_id == guild_id, table.c.word.in_(words)))
    if allowed is not None:
        rows = [{"guild_id": guild_id, "word": word, "allowed": allowed} for word in words]
        await connection.execute(house_words.insert(), rows)


async def count_refusals(connection: Connection, tries: Mapping[tuple[int, str], int]) -> None:
    rows = [{"guild_id": guild_id, "word": word, "tries": n} for (guild_id, word), n in tries.items()]
    await put(connection, refused_words, *rows, adding=("tries",))


async def most_refused(connection: Connection, guild_id: int, limit: int) -> list[tuple[str, int]]:
    rows = await connection.execute(_MOST_REFUSED, {"guild": guild_id, "limit": limit})
    return [(word, tries) for word, tries in rows]


async def prune_refusals(connection: Connection, guild_ids: Collection[int], keep: int) -> None:
    await connection.execute(_PRUNE, [{"guild": guild_id, "limit": keep} for guild_id in guild_ids])
