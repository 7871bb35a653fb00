"""The one order of players, for every board, leaderboard, win and crown.

The greater value leads, then fewer clues, and then more bonus words that were counted apart. Those still
level share a place.
"""

from typing import Any

import sqlalchemy as sa

UNPLACED = 0  # the place of a player who has no points, or is not competing


def _merit(value: sa.ColumnElement[Any], rows: sa.FromClause) -> sa.Tuple:
    """What players are compared by."""
    return sa.tuple_(value, -rows.c.clues, rows.c.bonus_words)


def ranked(
    rows: sa.Subquery,
    competes: sa.ColumnElement[bool] | None = None,
    within: sa.ColumnElement[Any] | None = None,
) -> sa.Subquery:
    """Rows that have a `user_id`, a `value`, `clues` and `bonus_words`, with three more columns.

    Each has its own `position`, from 1. Its `place` may be shared. `players` counts all who compete.
    Rows that differ in `within` are ranked apart.
    """
    order = [each.desc() for each in _merit(rows.c.value, rows).clauses]
    is_placed, counted = rows.c.value > 0, sa.func.count()
    if competes is not None:
        order.insert(0, competes.desc())
        is_placed, counted = is_placed & competes, sa.func.count(sa.case((competes, 1)))
    return sa.select(
        rows,
        sa.func.row_number().over(partition_by=within, order_by=(*order, rows.c.user_id)).label("position"),
        sa.case((is_placed, sa.func.rank().over(partition_by=within, order_by=order)), else_=UNPLACED).label(
            "place"
        ),
        counted.over(partition_by=within).label("players"),
    ).subquery()


def is_first(own: sa.FromClause) -> sa.ColumnElement[bool]:
    """The condition that a row of a round's results has place 1. It spares ranking each round in full."""
    rivals = own.alias()
    ahead = sa.exists().where(
        rivals.c.round_id == own.c.round_id,
        rivals.c.points >= own.c.points,  # for the index
        _merit(rivals.c.points, rivals) > _merit(own.c.points, own),
    )
    return (own.c.points > 0) & ~ahead.correlate(own)
