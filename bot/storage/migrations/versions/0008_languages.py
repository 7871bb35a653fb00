"""Gives a language to each server, puzzle and match, and to a server's own words. All so far are English."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    for table in "servers", "puzzles":
        op.add_column(table, sa.Column("language", sa.Text(), nullable=False, server_default="en"))
    op.add_column("matches", sa.Column("language", sa.Text()))
    _key_by_language("house_words", sa.Column("allowed", sa.Boolean(), nullable=False))
    _key_by_language("refused_words", sa.Column("tries", sa.Integer(), nullable=False))


def _key_by_language(table: str, value: "sa.Column[bool] | sa.Column[int]") -> None:
    """SQLite cannot change a table's key, so the table is made anew."""
    columns = f"guild_id, word, {value.name}"
    op.execute(f"CREATE TABLE words_so_far AS SELECT {columns} FROM {table}")
    op.drop_table(table)
    parent = sa.ForeignKey("servers.guild_id", ondelete="CASCADE")
    op.create_table(
        table,
        sa.Column("guild_id", sa.BigInteger(), parent, primary_key=True, nullable=False),
        sa.Column("language", sa.Text(), primary_key=True),
        sa.Column("word", sa.Text(), primary_key=True),
        value,
    )
    op.execute(f"INSERT INTO {table} (language, {columns}) SELECT 'en', {columns} FROM words_so_far")
    op.drop_table("words_so_far")
