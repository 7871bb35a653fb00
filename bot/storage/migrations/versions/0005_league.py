"""Adds shares, pars, scores for periods, seasons and badges, and works out the first three for past play."""

import statistics
from calendar import monthrange
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

# The rules are written out here, since a migration must not change with the game.
_WHOLE = 1_000_000
_SUMS = ("division", "score", "above_par", "points", "pangrams", "clues", "bonus_words")


def upgrade() -> None:
    op.add_column("rounds", _flag("clues_cost"))
    op.add_column("rounds", _count("turnout"))
    op.add_column("results", _count("clues"))
    op.add_column("results", _count("share"))
    op.add_column("results", sa.Column("par", sa.Integer()))
    op.add_column("players", _count("clues"))
    op.add_column("players", sa.Column("badges_through", sa.Date()))
    op.add_column("servers", _flag("has_season"))
    op.add_column("servers", sa.Column("points_crowned_through", sa.Date()))
    op.execute("UPDATE servers SET points_crowned_through = crowned_through")
    op.drop_index("ix_results_player", "results")
    periods = _create_tables()
    for guild_id in op.get_bind().scalars(sa.text("SELECT guild_id FROM servers")).all():
        _score_past_play(guild_id, periods)
    sums = ["share", "par", "points", "pangrams", "clues", "bonus_words"]
    op.create_index("ix_results_player", "results", ["user_id", "guild_id", "day", *sums])


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())


def _count(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer(), nullable=False, server_default="0")


def _guild_id() -> sa.Column[int]:
    parent = sa.ForeignKey("servers.guild_id", ondelete="CASCADE")
    return sa.Column("guild_id", sa.BigInteger(), parent, primary_key=True)


def _user_id() -> sa.Column[int]:
    return sa.Column("user_id", sa.BigInteger(), primary_key=True, index=True)


def _create_tables() -> sa.Table:
    op.create_table(
        "seasons",
        _guild_id(),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("weeks", sa.Integer(), nullable=False),
        sa.Column("teams", sa.Text(), nullable=False),
        sa.Column("team_scores", sa.Text(), nullable=False),
        sa.Column("first_day", sa.Date(), nullable=False),
        sa.Column("last_day", sa.Date()),
        _flag("celebrated"),
    )
    op.create_table(
        "team_members",
        _guild_id(),
        sa.Column("season", sa.Integer(), primary_key=True),
        _user_id(),
        sa.Column("team", sa.Integer(), nullable=False),
    )
    op.create_table(
        "badges", _guild_id(), _user_id(), sa.Column("badge", sa.Text(), primary_key=True), _flag("told")
    )
    return op.create_table(
        "period_results",
        _guild_id(),
        sa.Column("period", sa.Text(), primary_key=True),
        _user_id(),
        *map(_count, _SUMS),
    )


def _score_past_play(guild_id: int, periods: sa.Table) -> None:
    connection = op.get_bind()
    played = sa.text(
        "SELECT round_id, user_id, results.day, points, pangrams, bonus_words, total FROM results "
        "JOIN rounds ON rounds.id = round_id JOIN puzzles ON puzzles.id = puzzle_id "
        "WHERE results.guild_id = :guild ORDER BY user_id, results.day"
    ).columns(day=sa.Date)
    days, sums = [], []
    for user_id, rows in groupby(connection.execute(played, {"guild": guild_id}), lambda row: row.user_id):
        own = list(_with_shares(rows))
        days += own
        sums += [{"guild_id": guild_id, "user_id": user_id, **each} for each in _period_sums(own)]
    if days:
        update = (
            "UPDATE results SET share = :share, par = :par WHERE round_id = :round_id AND user_id = :user_id"
        )
        connection.execute(sa.text(update), days)
        connection.execute(periods.insert(), sums)


def _with_shares(rows: Iterator[sa.Row[Any]]) -> Iterator[dict[str, Any]]:
    shares: list[int] = []
    for row in rows:
        par = int(statistics.median(shares[-14:])) if len(shares) >= 3 else None
        shares.append(min(_WHOLE, row.points * _WHOLE // max(row.total, 1)))
        yield row._asdict() | {"share": shares[-1], "par": par}


def _period_sums(days: Sequence[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    by_period = defaultdict(list)
    for each in days:
        day: date = each["day"]
        by_period[f"week {day - timedelta(day.weekday())}", 7].append(each)
        by_period[f"month {day.replace(day=1)}", monthrange(day.year, day.month)[1]].append(each)
    for (key, length), some in by_period.items():
        counted = -(-5 * length // 7)
        margins = [max(0, each["share"] - each["par"]) for each in some if each["par"] is not None]
        yield {
            "period": key,
            "score": sum(sorted(each["share"] for each in some)[-counted:]),
            "above_par": sum(sorted(margins)[-counted:]),
            **{name: sum(each[name] for each in some) for name in ("points", "pangrams", "bonus_words")},
        }
