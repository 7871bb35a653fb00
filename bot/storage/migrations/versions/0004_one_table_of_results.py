"""Keeps every round's results in one table, and stores what the code used to work out for older data."""

from datetime import timedelta

import sqlalchemy as sa
from alembic import op

from bot.engine import wordlists

revision = "0004"
down_revision = "0003"

_SUMS = "round_id, user_id, points, words, pangrams, rank, bonus_words"


def upgrade() -> None:
    _merge_results()
    op.drop_index("ix_rounds_closed", "rounds")
    op.create_index("ix_rounds_timer", "rounds", ["closed", "guild_id", "closes_at"])
    _store_sizes()
    _name_kinds_of_next_letters()
    _note_crowns_given()
    _stop_requiring_unfit_words()


def _merge_results() -> None:
    with op.batch_alter_table("results") as results:
        results.alter_column("guild_id", nullable=True)
        results.alter_column("day", nullable=True)
    op.execute(
        f"INSERT INTO results ({_SUMS}, best_word, best_points) SELECT {_SUMS}, '', 0 FROM side_results"
    )
    op.create_table(
        "round_names",
        sa.Column(
            "round_id", sa.BigInteger(), sa.ForeignKey("rounds.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("user_id", sa.BigInteger(), primary_key=True, index=True),
        sa.Column("name", sa.Text(), nullable=False),
    )
    op.execute("INSERT INTO round_names SELECT round_id, user_id, name FROM side_results WHERE user_id > 0")
    op.drop_table("side_results")


def _store_sizes() -> None:
    """The size that was asked for was not stored, so the count of words stands in for it."""
    op.add_column("rounds", sa.Column("size", sa.Text(), nullable=False, server_default="classic"))
    words = "length(required) - length(replace(required, ' ', '')) + 1"
    for size, test in ("small", "< 25"), ("large", "> 60"):
        puzzles = f"SELECT id FROM puzzles WHERE {words} {test}"
        op.execute(f"UPDATE rounds SET size = '{size}' WHERE puzzle_id IN ({puzzles})")


def _name_kinds_of_next_letters() -> None:
    op.execute(
        "UPDATE servers SET next_letters = "
        "CASE length(next_letters) WHEN 7 THEN 'honeycomb ' ELSE 'wheel ' END "
        "|| substr(next_letters, 1, 1) || ' ' || substr(next_letters, 2) WHERE next_letters IS NOT NULL"
    )


def _note_crowns_given() -> None:
    """Before `crowned_through` was kept, each recap that was posted crowned what its day ended."""
    connection = op.get_bind()
    unrecapped = sa.text(
        "SELECT guild_id, max(day) AS latest, min(CASE WHEN NOT closed OR id IN "
        "(SELECT round_id FROM posts WHERE kind = 'recap') THEN day END) AS first_owed "
        "FROM rounds JOIN servers USING (guild_id) "
        "WHERE purpose = 'daily' AND crowned_through IS NULL GROUP BY guild_id"
    ).columns(latest=sa.Date, first_owed=sa.Date)
    note = sa.text("UPDATE servers SET crowned_through = :day WHERE guild_id = :guild")
    for guild_id, latest, first_owed in connection.execute(unrecapped).all():
        day = first_owed - timedelta(days=1) if first_owed else latest
        connection.execute(note.bindparams(sa.bindparam("day", day, sa.Date), guild=guild_id))


def _stop_requiring_unfit_words() -> None:
    """Make bonus words of those that early puzzles required, and that have since been marked or blocked."""
    connection, unfit, last = op.get_bind(), wordlists.crude() | wordlists.blocked(), 0
    page = sa.text(
        "SELECT id, kind, required, bonus, total FROM puzzles WHERE id > :last ORDER BY id LIMIT 1000"
    )
    change = sa.text("UPDATE puzzles SET required = :required, bonus = :bonus, total = :total WHERE id = :id")
    while rows := connection.execute(page, {"last": last}).all():
        for row in rows:
            if moved := unfit.intersection(required := row.required.split()):
                values = {
                    "required": " ".join(word for word in required if word not in moved),
                    "bonus": " ".join(sorted(moved.union(row.bonus.split()))),
                    "total": row.total - sum(_points(row.kind, word) for word in moved),
                }
                connection.execute(change, values | {"id": row.id})
        last = rows[-1].id


def _points(kind: str, word: str) -> int:
    """The rule is written out, since a migration must not change with the game."""
    is_pangram = len(word) == 9 if kind == "wheel" else len(set(word)) == 7
    return (len(word) if len(word) > 4 else 1) + 7 * is_pangram
