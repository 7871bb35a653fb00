"""Gives open side rounds their words back, takes assisted days out of the tables, and recounts finders.

It also adds what lets erasures, champion roles and ended links outlast a crash.
"""

from bisect import bisect_right

import sqlalchemy as sa
from alembic import op

from bot.engine import Honeycomb, Wheel, wordlists

revision = "0003"
down_revision = "0002"

# The rules are written out, since a migration must not change with the game.
_RANK_PERCENTS = (0, 2, 5, 8, 15, 25, 40, 50, 70)
_ASSISTED = "(round_id, user_id) IN (SELECT round_id, user_id FROM assists)"
_SUMS = ("points", "words", "pangrams")


def upgrade() -> None:
    _create_tables()
    _change_columns()
    _move_setters_names()
    _restore_words()
    _discount_assisted_days()
    _sum_bonus_words()
    _recount_finders()


def _create_tables() -> None:
    op.create_table(
        "erasures", _id("guild_id"), _id("user_id"), sa.Column("keeps_places", sa.Boolean(), primary_key=True)
    )
    op.create_table(
        "link_resets",
        _id("user_id", "link_keys.user_id"),
        _id("guild_id"),
        sa.Column("salt", sa.Text(), nullable=False),
    )
    op.create_table("role_holders", _id("guild_id", "servers.guild_id"), _id("user_id"), _id("role_id"))
    op.execute(
        "INSERT INTO role_holders (guild_id, user_id, role_id) "
        "SELECT guild_id, user_id, champion_role_id FROM players JOIN servers USING (guild_id) "
        "WHERE has_champion_role AND champion_role_id > 0"
    )


def _change_columns() -> None:
    for name in ("ping_role_confirmed", "champion_role_confirmed"):
        op.add_column("servers", sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("servers", sa.Column("role_check_at", sa.BigInteger()))
    op.create_index("ix_servers_role_check_at", "servers", ["role_check_at"])
    op.drop_column("players", "has_champion_role")
    op.add_column("players", sa.Column("bonus_words", sa.Integer(), nullable=False, server_default="0"))
    op.drop_index("ix_results_player", "results")
    op.create_index(
        "ix_results_player", "results", ["user_id", "guild_id", "day", "points", "pangrams", "bonus_words"]
    )


def _move_setters_names() -> None:
    op.create_table("setters", _id("round_id", "rounds.id"), sa.Column("name", sa.Text(), nullable=False))
    op.execute("INSERT INTO setters SELECT id, setter_name FROM rounds WHERE setter_name IS NOT NULL")
    op.drop_column("rounds", "setter_name")


def _restore_words() -> None:
    """Solve each open side round again. One that shares its puzzle with a daily has lost no word."""
    connection = op.get_bind()
    still_open = sa.text(
        "SELECT rounds.id, puzzle_id, kind, center, outer_letters, required, puzzles.bonus, spelling, "
        "servers.guild_id FROM rounds JOIN puzzles ON puzzles.id = puzzle_id "
        "LEFT JOIN servers ON servers.guild_id = coalesce(rounds.guild_id, started_in) "
        "WHERE purpose <> 'daily' AND NOT closed AND NOT EXISTS "
        "(SELECT * FROM rounds AS other WHERE other.puzzle_id = puzzles.id AND other.id <> rounds.id)"
    )
    blocked_in = sa.text("SELECT word FROM house_words WHERE guild_id = :guild AND NOT allowed")
    for row in connection.execute(still_open).all():
        if row.kind == "wheel":
            wheel = Wheel(row.center + row.outer_letters, row.center)
            accepted = wheel.solve(wordlists.accepted(), plurals=False)
        else:
            accepted = Honeycomb(row.center, row.outer_letters).solve(wordlists.accepted())
        required, bonus = set(row.required.split()), set(row.bonus.split())
        if not (lost := set(accepted) - required - bonus):
            continue
        blocked = set(connection.scalars(blocked_in, {"guild": row.guild_id or 0}))
        lost_required = set(wordlists.required_among(lost, row.spelling or "us")) - blocked
        required, bonus = required | lost_required, bonus | (lost - lost_required)
        total = sum(_points(row.kind, word) for word in required)
        connection.execute(
            sa.text("UPDATE puzzles SET required = :required, bonus = :bonus, total = :total WHERE id = :id"),
            {"required": " ".join(sorted(required)), "bonus": " ".join(sorted(bonus))}
            | {"total": total, "id": row.puzzle_id},
        )
        connection.execute(sa.text("UPDATE rounds SET version = version + 1 WHERE id = :id"), {"id": row.id})
        if lost_required:
            _rerank(row.id, total)


def _points(kind: str, word: str) -> int:
    is_pangram = len(word) == 9 if kind == "wheel" else len(set(word)) == 7
    return (len(word) if len(word) > 4 else 1) + 7 * is_pangram


def _rerank(round_id: int, total: int) -> None:
    connection, starts = op.get_bind(), [(total * percent + 50) // 100 for percent in _RANK_PERCENTS]
    scored = sa.text("SELECT user_id, points FROM side_results WHERE round_id = :round AND points > 0")
    for user_id, points in connection.execute(scored, {"round": round_id}).all():
        connection.execute(
            sa.text("UPDATE side_results SET rank = :rank WHERE round_id = :round AND user_id = :user"),
            {"rank": bisect_right(starts, points) - 1, "round": round_id, "user": user_id},
        )


def _discount_assisted_days() -> None:
    """Empty the sums of assisted days. Their finds stay. A challenge's setter needs no mark any more."""
    op.execute("DELETE FROM assists WHERE (round_id, user_id) IN (SELECT id, setter_id FROM rounds)")
    own = f"FROM results WHERE guild_id = players.guild_id AND user_id = players.user_id AND {_ASSISTED}"
    less = ", ".join(f"{name} = {name} - (SELECT coalesce(sum(results.{name}), 0) {own})" for name in _SUMS)
    op.execute(f"UPDATE players SET {less} WHERE user_id IN (SELECT user_id FROM assists)")
    nothing = ", ".join(f"{name} = 0" for name in (*_SUMS, "bonus_words", "rank"))
    op.execute(f"UPDATE results SET {nothing}, best_points = 0 WHERE {_ASSISTED}")
    op.execute(f"UPDATE side_results SET {nothing} WHERE {_ASSISTED}")
    op.execute(
        "UPDATE rounds SET version = version + 1 WHERE NOT closed AND id IN (SELECT round_id FROM assists)"
    )


def _sum_bonus_words() -> None:
    op.execute(
        "UPDATE players SET bonus_words = (SELECT coalesce(sum(results.bonus_words), 0) FROM results "
        "WHERE guild_id = players.guild_id AND user_id = players.user_id)"
    )


def _recount_finders() -> None:
    """Stop counting players whom an admin removed. A round with a former player's place keeps its counts."""
    wrong = (
        "SELECT round_id FROM found_words GROUP BY round_id HAVING sum(finders) <> "
        "(SELECT count(*) FROM finds WHERE finds.round_id = found_words.round_id AND NOT revealed) "
        "EXCEPT SELECT round_id FROM results WHERE user_id < 0 "
        "EXCEPT SELECT round_id FROM side_results WHERE user_id < 0"
    )
    connection = op.get_bind()
    for round_id in connection.scalars(sa.text(wrong)).all():
        connection.execute(sa.text("DELETE FROM found_words WHERE round_id = :round"), {"round": round_id})
        connection.execute(
            sa.text(
                "INSERT INTO found_words (round_id, word, finders, first_finder_id) "
                "SELECT finds.round_id, finds.word, sums.finders, finds.user_id FROM ("
                "SELECT count(*) AS finders, min(id) AS first_id FROM finds "
                "WHERE round_id = :round AND NOT revealed GROUP BY word"
                ") AS sums JOIN finds ON finds.id = sums.first_id"
            ),
            {"round": round_id},
        )


def _id(name: str, parent: str | None = None) -> sa.Column[int]:
    parents = [sa.ForeignKey(parent, ondelete="CASCADE")] if parent else []
    return sa.Column(name, sa.BigInteger(), *parents, primary_key=True, autoincrement=False)
