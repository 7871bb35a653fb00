"""Stores puzzles, rounds and boards apart, and adds together mode, clues, solo rounds and web links."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_MOVED_FROM_ROUNDS = (
    "kind", "center", "outer_letters", "required", "bonus",
    "channel_id", "placed_at", "read_through", "board_id", "posted",
)  # fmt: skip


def upgrade() -> None:
    _add_columns()
    _create_puzzles()
    _create_boards()
    _rebuild_rounds()
    _create_found_words()
    _create_empty_tables()


def _add_columns() -> None:
    for column in (
        sa.Column("bonus", sa.Text(), nullable=False, server_default="points"),
        sa.Column("announce", sa.Text(), nullable=False, server_default="all"),
        _flag("clues", sa.true()),
        _flag("family", sa.false()),
        _flag("challenges", sa.true()),
        sa.Column("champion_role_id", sa.BigInteger()),
        sa.Column("next_letters", sa.Text()),
        sa.Column("crowned_through", sa.Date()),
    ):
        op.add_column("servers", column)
    op.add_column("finds", _flag("revealed", sa.false()))
    op.add_column("results", sa.Column("bonus_words", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("players", _flag("has_champion_role", sa.false()))


def _create_puzzles() -> None:
    """Each round's puzzle takes that round's id."""
    op.create_table(
        "puzzles",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        *_required(sa.Text(), "kind", "center", "outer_letters", "chosen_by"),
        *_required(sa.Integer(), "total"),
        *_required(sa.Text(), "required", "bonus"),
    )
    op.execute(
        "INSERT INTO puzzles (id, kind, center, outer_letters, chosen_by, total, required, bonus) "
        "SELECT id, kind, center, outer_letters, 'engine', 0, required, bonus FROM rounds"
    )
    connection, last = op.get_bind(), 0
    page = sa.text("SELECT id, kind, required FROM puzzles WHERE id > :last ORDER BY id LIMIT 1000")
    while rows := connection.execute(page, {"last": last}).all():
        totals = [{"id": id_, "total": _total(kind, required)} for id_, kind, required in rows]
        connection.execute(sa.text("UPDATE puzzles SET total = :total WHERE id = :id"), totals)
        last = rows[-1].id
    if last and connection.dialect.name == "postgresql":
        op.execute(sa.select(sa.func.setval(sa.func.pg_get_serial_sequence("puzzles", "id"), last)))


def _total(kind: str, required: str) -> int:
    """The words' points. The rule is written out, since a migration must not change with the engine."""
    total = 0
    for word in required.split():
        is_pangram = len(word) == 9 if kind == "wheel" else len(set(word)) == 7
        total += (len(word) if len(word) > 4 else 1) + 7 * is_pangram
    return total


def _create_boards() -> None:
    """Each board has shown version 1, and its round is as far past that as it had unshown changes.

    They don't start at 0, which means that nothing has happened in a round.
    """
    op.create_table(
        "boards",
        _round_id(),
        *_required(sa.BigInteger(), "channel_id", "placed_at"),
        sa.Column("message_id", sa.BigInteger()),
        *_required(sa.Boolean(), "posted"),
        *_required(sa.Integer(), "shown_version", "extra_posts"),
        *_required(sa.Boolean(), "final"),
        *_required(sa.BigInteger(), "read_through"),
    )
    op.execute(
        "INSERT INTO boards (round_id, channel_id, placed_at, message_id, posted, "
        "shown_version, extra_posts, final, read_through) "
        "SELECT id, channel_id, placed_at, board_id, posted, 1, 0, closed AND stale = 0, read_through "
        "FROM rounds"
    )
    op.create_index("ix_boards_placed_at", "boards", ["placed_at"])
    op.create_index("ix_boards_final", "boards", ["final"])


def _rebuild_rounds() -> None:
    op.drop_index("ix_rounds_placed_at", "rounds")
    op.drop_index("ix_rounds_stale", "rounds")
    op.add_column("rounds", sa.Column("puzzle_id", sa.BigInteger()))
    op.execute("UPDATE rounds SET puzzle_id = id, stale = stale + 1")
    with op.batch_alter_table("rounds", table_kwargs={"sqlite_autoincrement": True}) as rounds:
        for name in _MOVED_FROM_ROUNDS:
            rounds.drop_column(name)
        rounds.alter_column("stale", new_column_name="version")
        rounds.alter_column("hive_rank", new_column_name="server_rank")
        rounds.alter_column("guild_id", nullable=True)
        rounds.alter_column("day", nullable=True)
        rounds.alter_column("puzzle_id", nullable=False)
        rounds.add_column(sa.Column("purpose", sa.Text(), nullable=False, server_default="daily"))
        rounds.add_column(sa.Column("bonus_rule", sa.Text(), nullable=False, server_default="points"))
        for name in ("owner_id", "started_in", "setter_id"):
            rounds.add_column(sa.Column(name, sa.BigInteger()))
        rounds.add_column(sa.Column("setter_name", sa.Text()))
        rounds.create_foreign_key("its_puzzle", "puzzles", ["puzzle_id"], ["id"])
        rounds.create_check_constraint("a_server_or_a_player", "(guild_id IS NULL) <> (owner_id IS NULL)")
    op.create_index("ix_rounds_puzzle_id", "rounds", ["puzzle_id"])
    op.create_index("ix_rounds_setter_id", "rounds", ["setter_id"])
    op.create_index("ix_rounds_owner", "rounds", ["owner_id", "closes_at"])


def _create_found_words() -> None:
    op.create_table(
        "found_words",
        _round_id(),
        sa.Column("word", sa.Text(), primary_key=True),
        *_required(sa.Integer(), "finders"),
        sa.Column("first_finder_id", sa.BigInteger()),
    )
    op.execute(
        "INSERT INTO found_words (round_id, word, finders, first_finder_id) "
        "SELECT sums.round_id, sums.word, sums.finders, finds.user_id FROM ("
        "SELECT round_id, word, count(*) AS finders, min(id) AS first_id FROM finds "
        "WHERE round_id IN (SELECT id FROM rounds WHERE mode = 'race') GROUP BY round_id, word"
        ") AS sums JOIN finds ON finds.id = sums.first_id"
    )


def _create_empty_tables() -> None:
    op.create_table(
        "removals",
        sa.Column("message_id", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column(
            "guild_id", sa.BigInteger(), sa.ForeignKey("servers.guild_id", ondelete="CASCADE"), nullable=False
        ),
        *_required(sa.BigInteger(), "channel_id", "due_at"),
    )
    op.create_index("ix_removals_due_at", "removals", ["due_at"])
    op.create_table(
        "clues",
        _round_id(),
        _user_id(),
        sa.Column("word", sa.Text(), primary_key=True),
        *_required(sa.Integer(), "step"),
    )
    op.create_table("assists", _round_id(), _user_id())
    op.create_table(
        "side_results",
        _round_id(),
        _user_id(),
        *_required(sa.Text(), "name"),
        *_required(sa.Integer(), "points", "words", "pangrams", "rank", "bonus_words"),
    )
    for table in ("clues", "assists", "side_results"):
        op.create_index(f"ix_{table}_user_id", table, ["user_id"])
    op.create_table(
        "solo_totals",
        _user_id(),
        sa.Column("rank", sa.Integer(), primary_key=True),
        *_required(sa.Integer(), "rounds", "points", "words", "pangrams"),
    )
    op.create_table(
        "companions",
        _user_id(),
        *_required(sa.Text(), "letters", "hints", "found"),
        *_required(sa.BigInteger(), "saved_at"),
    )
    op.create_index("ix_companions_saved_at", "companions", ["saved_at"])
    op.create_table("link_keys", _user_id(), *_required(sa.Text(), "key"))


def _required(type_: sa.types.TypeEngine[Any], *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, type_, nullable=False) for name in names]


def _flag(name: str, default: sa.ColumnElement[bool]) -> sa.Column[Any]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=default)


def _round_id() -> sa.Column[Any]:
    parent = sa.ForeignKey("rounds.id", ondelete="CASCADE")
    return sa.Column("round_id", sa.BigInteger(), parent, primary_key=True, autoincrement=False)


def _user_id() -> sa.Column[Any]:
    return sa.Column("user_id", sa.BigInteger(), primary_key=True, autoincrement=False)
