"""Queries on the messages that are owed to channels."""

import secrets
from collections.abc import Collection
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Literal

import sqlalchemy as sa

from bot.game.rounds import Round
from bot.storage.database import Connection, upsert
from bot.storage.tables import posts

PostKind = Literal["recap", "board"]


@dataclass(frozen=True)
class Post:
    nonce: str
    guild_id: int
    round_id: int
    kind: PostKind
    tried_at: datetime | None = None  # if set, Discord may already have the message
    claimed_until: datetime | None = None


async def owe(connection: Connection, round_: Round, kind: PostKind) -> None:
    post = Post(secrets.token_hex(12), round_.guild_id, round_.id, kind)
    await connection.execute(upsert(connection, posts).on_conflict_do_nothing(), asdict(post))


async def owed(connection: Connection, guild_id: int) -> list[Post]:
    query = posts.select().where(posts.c.guild_id == guild_id).order_by(posts.c.round_id)
    return [Post(**row._asdict()) for row in await connection.execute(query)]


async def claim(connection: Connection, guild_id: int, now: datetime, until: datetime) -> None:
    first_try = sa.func.coalesce(posts.c.tried_at, sa.literal(now, posts.c.tried_at.type))
    await connection.execute(
        posts.update().where(posts.c.guild_id == guild_id).values(tried_at=first_try, claimed_until=until)
    )


async def release(connection: Connection, post: Post, *, forget_try: bool) -> None:
    released = posts.update().where(posts.c.nonce == post.nonce).values(claimed_until=None)
    await connection.execute(released.values(tried_at=None) if forget_try else released)


async def delete(connection: Connection, nonces: Collection[str]) -> None:
    if nonces:
        await connection.execute(posts.delete().where(posts.c.nonce.in_(nonces)))
