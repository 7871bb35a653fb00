"""Queries on a server's own words, and on the words it saw refused."""

from collections import defaultdict
from collections.abc import Collection, Mapping

import sqlalchemy as sa

from bot.game.verdicts import HouseWords
from bot.storage.database import Connection, upsert
from bot.storage.tables import house_words, refused_words


async def of_servers(connection: Connection, guild_ids: Collection[int]) -> dict[int, HouseWords]:
    words: defaultdict[tuple[int, bool], set[str]] = defaultdict(set)
    rows = await connection.execute(house_words.select().where(house_words.c.guild_id.in_(guild_ids)))
    for guild_id, word, allowed in rows.all():
        words[guild_id, allowed].add(word)
    return {id_: HouseWords(frozenset(words[id_, True]), frozenset(words[id_, False])) for id_ in guild_ids}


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
    insert = upsert(connection, refused_words)
    count = insert.on_conflict_do_update(
        index_elements=refused_words.primary_key,
        set_={"tries": refused_words.c.tries + insert.excluded.tries},
    )
    rows = [{"guild_id": guild_id, "word": word, "tries": n} for (guild_id, word), n in tries.items()]
    await connection.execute(count, rows)


def _most_refused(guild_id: int, limit: int) -> sa.Select[str, int]:
    c = refused_words.c
    return (
        sa.select(c.word, c.tries).where(c.guild_id == guild_id).order_by(c.tries.desc(), c.word).limit(limit)
    )


async def most_refused(connection: Connection, guild_id: int, limit: int) -> list[tuple[str, int]]:
    return [(word, tries) for word, tries in await connection.execute(_most_refused(guild_id, limit))]


async def prune_refusals(connection: Connection, guild_id: int, keep: int) -> None:
    kept = _most_refused(guild_id, keep).with_only_columns(refused_words.c.word).correlate(None)
    await connection.execute(
        refused_words.delete().where(refused_words.c.guild_id == guild_id, refused_words.c.word.not_in(kept))
    )
