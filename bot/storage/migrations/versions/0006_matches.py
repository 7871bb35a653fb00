"""Adds matches, their seats, ratings, and the setting that turns members' matches off."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("servers", sa.Column("matches", sa.Boolean(), nullable=False, server_default=sa.true()))
    op.add_column("rounds", sa.Column("match_id", sa.BigInteger()))
    op.create_index("ix_rounds_match_id", "rounds", ["match_id"])
    op.create_table(
        "matches",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        _guild_id(),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("thread_id", sa.BigInteger(), nullable=False),
        _flag("needs_thread"),
        *map(_count, ("rounds", "minutes")),
        sa.Column("mode", sa.Text(), nullable=False),
        _flag("teams"),
        sa.Column("puzzle", sa.Text(), nullable=False),
        sa.Column("planned_for", sa.DateTime()),
        _flag("is_weekly"),
        sa.Column("stage", sa.Text(), nullable=False),
        sa.Column("ending", sa.Text()),
        *map(_count, ("number", "step", "version")),
        sa.Column("due_at", sa.BigInteger(), index=True),
        sa.Column("post_at", sa.BigInteger()),
        sa.Column("card_channel_id", sa.BigInteger()),
        sa.Column("card_message_id", sa.BigInteger()),
        sa.Column("card_is_short", sa.Boolean()),
        sa.Index("ix_matches_guild_id", "guild_id", "stage"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "seats",
        sa.Column(
            "match_id", sa.BigInteger(), sa.ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("user_id", sa.BigInteger(), primary_key=True),
        _guild_id(),
        sa.Column("joined_at", sa.BigInteger(), nullable=False),
        _flag("is_host"),
        _count("first_round"),
        sa.Column("side", sa.Integer()),
        *_skill(),
        sa.Column("points", sa.Integer()),
        sa.Column("change", sa.Integer()),
        _flag("has_won"),
        sa.Index("ix_seats_player", "user_id", "guild_id"),
        sa.Index("ix_seats_guild_id", "guild_id"),
    )
    op.create_table(
        "ratings",
        _guild_id(primary_key=True),
        sa.Column("user_id", sa.BigInteger(), primary_key=True, index=True),
        sa.Column("name", sa.Text(), nullable=False),
        *_skill(),
    )


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())


def _count(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer(), nullable=False)


def _guild_id(*, primary_key: bool = False) -> sa.Column[int]:
    parent = sa.ForeignKey("servers.guild_id", ondelete="CASCADE")
    return sa.Column("guild_id", sa.BigInteger(), parent, primary_key=primary_key, nullable=False)


def _skill() -> list[sa.Column[Any]]:
    return [_count("rating"), sa.Column("sigma", sa.Double(), nullable=False), _count("matches")]
