"""Queries on players' shares of dailies: their points over the puzzle's total, whatever its size.

A share is a whole number of millionths, and at most WHOLE.
"""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

import sqlalchemy as sa

from bot.game.rounds import Round
from bot.storage.database import Connection
from bot.storage.scores import NO_TIEBREAK, WITH_PLAYER, Values
from bot.storage.tables import players, puzzles, results, rounds

WHOLE = 1_000_000
FORM_DAILIES, FORM_BEST = 7, 5

_SHARE = sa.case(
    (results.c.points >= puzzles.c.total, WHOLE),
    else_=sa.cast(results.c.points, sa.BigInteger) * WHOLE // puzzles.c.total,
)
_SHARES = (
    sa.select(results.c.user_id)
    .select_from(results.join(rounds, rounds.c.id == results.c.round_id).join(puzzles))
    .where(results.c.points > 0)
)


class Played(NamedTuple):
    """A player's day."""

    user_id: int
    name: str
    share: int
    streak: int  # 0 if they have played a later daily already


class History(NamedTuple):
    """A player's shares over some earlier days."""

    days: int
    mean: int
    best: int


async def form_values(connection: Connection, guild_id: int) -> Values:
    """Each player's mean share over their best five of the last seven dailies, in tenths of a percent."""
    latest = sa.select(rounds.c.id).where(rounds.c.guild_id == guild_id, rounds.c.day.is_not(None))
    round_ids = list(await connection.scalars(latest.order_by(rounds.c.day.desc()).limit(FORM_DAILIES)))
    nth_best = sa.func.row_number().over(partition_by=results.c.user_id, order_by=_SHARE.desc())
    days = (
        _SHARES.add_columns(_SHARE.label("share"), nth_best.label("nth_best"))
        .join(players, WITH_PLAYER)
        .where(results.c.round_id.in_(round_ids))
        .subquery()
    )
    step = min(FORM_BEST, len(round_ids) or 1) * WHOLE // 1000
    rounded = (sa.cast(sa.func.sum(days.c.share), sa.Integer) + step // 2) // step
    query = sa.select(days.c.user_id, rounded.label("value"), NO_TIEBREAK)
    return query.where(days.c.nth_best <= FORM_BEST).group_by(days.c.user_id)


async def played(connection: Connection, round_: Round, most: int) -> list[Played]:
    """Up to `most` of the daily's players, the greatest share first."""
    streak = sa.case((players.c.last_round == round_.number, players.c.streak), else_=0)
    query = (
        _SHARES.add_columns(players.c.name, _SHARE, streak)
        .join(players, WITH_PLAYER)
        .where(results.c.round_id == round_.id, results.c.user_id > 0)
        .order_by(results.c.points.desc(), results.c.user_id)
    )
    return list(map(Played._make, await connection.execute(query.limit(most))))


async def histories(
    connection: Connection, round_: Round, user_ids: Collection[int], since: date = date.min
) -> dict[int, History]:
    """By user id, for the days from `since` up to the one before the daily."""
    if not user_ids:
        return {}
    query = (
        _SHARES.add_columns(sa.func.count(), sa.func.avg(_SHARE), sa.func.max(_SHARE))
        .where(results.c.user_id.in_(user_ids), results.c.guild_id == round_.guild_id)
        .where(results.c.day >= since, results.c.day < round_.day)
        .group_by(results.c.user_id)
    )
    rows = await connection.execute(query)
    return {user_id: History(days, round(mean), best) for user_id, days, mean, best in rows}
