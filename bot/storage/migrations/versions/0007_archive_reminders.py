"""Adds a daily's allowance for its difficulty, the archive's first puzzles, and reminders."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("rounds", sa.Column("allowance", sa.Integer(), nullable=False, server_default="0"))
    op.create_table(
        "starters",
        _guild_id(),
        sa.Column("day", sa.Date(), primary_key=True),
        sa.Column("tiles", sa.Text(), nullable=False),
    )
    op.create_table(
        "reminders",
        _guild_id(),
        sa.Column("user_id", sa.BigInteger(), primary_key=True, index=True),
        sa.Column("at", sa.Time(), nullable=False),
        sa.Column("zone", sa.Text(), nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=False, index=True),
        sa.Column("last_day", sa.Date()),
        sa.Column("unheeded", sa.Integer(), nullable=False),
    )


def _guild_id() -> sa.Column[int]:
    parent = sa.ForeignKey("servers.guild_id", ondelete="CASCADE")
    return sa.Column("guild_id", sa.BigInteger(), parent, primary_key=True, nullable=False)
