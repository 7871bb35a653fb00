"""All that these tests know of the bot's database."""

import asyncio
from dataclasses import dataclass

import sqlalchemy as sa

from bot.cli.databases import opened
from bot.service.servers import settings
from bot.storage import tables
from bot.storage.migrate import migrate
from tests.settings import as_tested

_ROUNDS = tables.rounds.c
_FINDS = (
    sa.select(tables.finds, _ROUNDS.guild_id, _ROUNDS.day)
    .join(tables.rounds, tables.finds.c.round_id == _ROUNDS.id)
    .order_by(tables.finds.c.id)
)


async def set_up(database_url, channels, now, **changes):
    """Store what /setup would, without a bot. The first tick then posts."""
    async with opened(database_url) as database:
        await migrate(database)
        for channel in channels:
            chosen = as_tested({"channel_id": channel.id, "size": "large"} | changes)
            await settings.change(database, channel.guild.id, chosen, now, source_id=0, set_up=True)


async def overwrite_server(database_url, guild_id, **columns):
    """Store values that no command would."""
    async with opened(database_url) as database, database.write() as connection:
        await connection.execute(
            tables.servers.update().where(tables.servers.c.guild_id == guild_id), columns
        )


async def read(database_url, query):
    async with opened(database_url) as database:
        return await _rows(database, query)


async def finds_of(database_url, guild_id):
    """Each stored word and the id of what brought it, in the order credited."""
    rows = await read(database_url, _FINDS.where(_ROUNDS.guild_id == guild_id))
    return [(row.word, row.source_id) for row in rows]


async def tables_that_mention(database_url, guild_id):
    return {
        table.name
        for table in tables.metadata.sorted_tables
        if "guild_id" in table.c
        and await read(database_url, table.select().where(table.c.guild_id == guild_id))
    }


async def count_rows(database_url, table_name):
    return len(await read(database_url, tables.metadata.tables[table_name].select()))


async def until_nothing_is_owed(database_url, guild_ids, clock):
    """Wait until none of these servers is due for a new round or has a post waiting."""
    servers, posts = tables.servers.c, tables.posts.c
    due = sa.select(servers.guild_id).where(servers.guild_id.in_(guild_ids))
    owed = sa.select(posts.guild_id).where(posts.guild_id.in_(guild_ids))
    async with opened(database_url) as database:
        deadline = asyncio.get_running_loop().time() + 60 + len(guild_ids) / 10
        while waiting := await _rows(database, due.where(servers.due_at <= clock()).union(owed)):
            assert asyncio.get_running_loop().time() < deadline, f"Posts are still owed to {waiting}"
            await asyncio.sleep(0.04 + len(guild_ids) / 1000)


@dataclass
class Scores:
    """Every find, and the sums that the bot keeps of them by day and by player."""

    finds: list
    results: list
    players: list

    @classmethod
    async def read(cls, database_url):
        async with opened(database_url) as database:
            queries = _FINDS, tables.results.select(), tables.players.select()
            return cls(*[await _rows(database, query) for query in queries])


async def _rows(database, query):
    async with database.read() as connection:
        return (await connection.execute(query)).all()
