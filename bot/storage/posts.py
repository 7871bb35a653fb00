"""Queries on the messages that are owed to channels."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

import sqlalchemy as sa

from bot.game.rounds import Round
from bot.storage.database import Connection, put
from bot.storage.tables import posts

PostKind = Literal["recap", "board"]

_OF_SERVERS = posts.c.guild_id.in_(sa.bindparam("guilds"))
_OWED = posts.select().where(_OF_SERVERS).order_by(posts.c.round_id)
_FIRST_TRY = sa.func.coalesce(posts.c.tried_at, sa.bindparam("now", type_=posts.c.tried_at.type))
_CLAIM = posts.update().where(_OF_SERVERS).values(tried_at=_FIRST_TRY)
_DELETE = posts.delete().where(posts.c.nonce.in_(sa.bindparam("nonces")))


@dataclass(frozen=True)
class Post:
    nonce: str
    guild_id: int
    round_id: int
    kind: PostKind
    tried_at: datetime | None = None  # if set, Discord may already have the message
    claimed_until: datetime | None = None


async def enqueue(connection: Connection, rounds: Collection[Round], kind: PostKind) -> None:
    """Note that each round's channel is owed a post of that kind, unless it already is."""
    await put(
        connection,
        posts,
        *(vars(Post(secrets.token_hex(12), each.guild_id, each.id, kind)) for each in rounds),
    )


async def owed(connection: Connection, guild_ids: Collection[int]) -> dict[int, list[Post]]:
    by_server: dict[int, list[Post]] = {guild_id: [] for guild_id in guild_ids}
    for row in await connection.execute(_OWED, {"guilds": list(guild_ids)}):
        by_server[row.guild_id].append(Post(**row._asdict()))
    return by_server


async def owed_to(connection: Connection, guild_id: int) -> list[Post]:
    return (await owed(connection, [guild_id]))[guild_id]


async def claim(connection: Connection, guild_ids: Collection[int], now: datetime, until: datetime) -> None:
    await connection.execute(_CLAIM, {"guilds": list(guild_ids), "now": now, "claimed_until": until})


async def release(connection: Connection, post: Post, *, forget_try: bool) -> None:
    released = posts.update().where(posts.c.nonce == post.nonce).values(claimed_until=None)
    await connection.execute(released.values(tried_at=None) if forget_try else released)


async def delete(connection: Connection, nonces: Collection[str]) -> None:
    if nonces:
        await connection.execute(_DELETE, {"nonces": list(nonces)})
