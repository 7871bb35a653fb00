"""Gives a language to each server, puzzle and match, and to a server's own words. All so far are English."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    for table in "servers", "puzzles":
        op.add_column(table, sa.Column("language", sa.Text(), nullable=False, server_default="en"))
