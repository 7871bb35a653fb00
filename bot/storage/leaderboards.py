"""Queries that rank a server's players: for a day, for a period or for all time."""

from collections.abc import Iterable
from datetime import date
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from bot.game.par import WHOLE
from bot.game.periods import Period, counted_of
from bot.storage import ranking
from bot.storage.database import Connection
from bot.storage.periods import above_par, in_period
from bot.storage.tables import period_results, players, ratings, results, rounds

Measure = Literal["score", "par", "points", "pangrams", "streak", "form", "rating"]
Values = sa.Select[*tuple[Any, ...]]  # of each player: user_id, value, clues and bonus_words

_FORM_DAILIES = 7
_NO_TIEBREAK = tuple(sa.literal_column("0", sa.Integer).label(name) for name in ("clues", "bonus_words"))


class Entry(NamedTuple):
    """A line of a leaderboard. Ties share a place, but each has its own position."""

    position: int
    place: int  # or UNPLACED
    user_id: int
    name: str  # empty if the player has erased their data
    value: int
    clues: int  # these two break a tie
    bonus_words: int
    players: int  # on the whole leaderboard

    def is_level_with(self, others: Iterable["Entry"]) -> bool:
        """Whether another has the same value, so that clues and bonus words matter."""
        return self.value > 0 and any(each.value == self.value and each != self for each in others)


def _values(table: sa.Table, measure: Measure, value: sa.ColumnElement[int]) -> Values:
    tiebreak = (
        _NO_TIEBREAK if measure in ("pangrams", "streak", "rating") else table.c["clues", "bonus_words"]
    )
    return sa.select(table.c.user_id, value.label("value"), *tiebreak)


def of_day(guild_id: int, measure: Measure, day: date) -> Values:
    """Those who have erased their data are here, and in a period, under negative ids."""
    shares = {"score": results.c.share, "par": above_par(results)}
    value = shares[measure] if measure in shares else results.c[measure]
    daily = sa.select(rounds.c.id).filter_by(guild_id=guild_id, day=day).scalar_subquery()
    return _values(results, measure, value).where(results.c.round_id == daily, value > 0)


def nearness_to_par(guild_id: int, day: date) -> Values:
    """Everyone who had a par that day. A share that equals it has the value WHOLE."""
    value = (WHOLE + results.c.share - results.c.par).label("value")
    played = of_day(guild_id, "score", day).where(results.c.par.is_not(None))
    return played.with_only_columns(results.c.user_id, value, *results.c["clues", "bonus_words"])


def of_period(guild_id: int, measure: Measure, period: Period, division: int | None = None) -> Values:
    """Everyone with a value, or else a division's members, who are listed before they have played."""
    value = period_results.c["above_par" if measure == "par" else measure]
    listed = value > 0 if division is None else period_results.c.division == division
    return _values(period_results, measure, value).where(in_period(guild_id, period), listed)


def of_all_time(guild_id: int, measure: Measure, played_since_round: int = 0) -> Values:
    return _values(players, measure, players.c[measure]).where(
        players.c.guild_id == guild_id, players.c.last_round >= played_since_round, players.c[measure] > 0
    )


def of_ratings(guild_id: int) -> Values:
    """Everyone who has played a rated match."""
    return _values(ratings, "rating", ratings.c.rating).where(
        ratings.c.guild_id == guild_id, ratings.c.matches > 0
    )


async def of_form(connection: Connection, guild_id: int) -> Values:
    """Each player's mean share over their best five of the last seven dailies."""
    latest = sa.select(rounds.c.id).where(rounds.c.guild_id == guild_id, rounds.c.day.is_not(None))
    round_ids = list(await connection.scalars(latest.order_by(rounds.c.day.desc()).limit(_FORM_DAILIES)))
    nth_best = (
        sa.func.row_number()
        .over(partition_by=results.c.user_id, order_by=results.c.share.desc())
        .label("nth_best")
    )
    days = sa.select(results.c.user_id, results.c.share, nth_best).where(
        results.c.round_id.in_(round_ids), results.c.user_id > 0, results.c.share > 0
    )
    c, counted = days.subquery().c, min(counted_of(_FORM_DAILIES), len(round_ids) or 1)
    mean = (sa.cast(sa.func.sum(c.share), sa.Integer) // counted).label("value")
    return sa.select(c.user_id, mean, *_NO_TIEBREAK).where(c.nth_best <= counted).group_by(c.user_id)


def _entries(guild_id: int, ranked_rows: sa.Subquery) -> Values:
    c = ranked_rows.c
    names = (
        sa.select(table.c.name).where(table.c.guild_id == guild_id, table.c.user_id == c.user_id)
        for table in (players, ratings)
    )
    return sa.select(
        *c["position", "place", "user_id"],
        sa.func.coalesce(*(name.scalar_subquery() for name in names), ""),
        *c["value", "clues", "bonus_words", "players"],
    ).order_by(c.position)


async def ranked(
    connection: Connection, guild_id: int, values: Values, positions: range, user_id: int = 0
) -> list[Entry]:
    """The entries at the positions (from 1), and the user's own wherever it is."""
    rows = ranking.ranked(values.subquery())
    wanted = rows.c.position.between(positions.start, positions.stop - 1) | (rows.c.user_id == user_id)
    return list(map(Entry._make, await connection.execute(_entries(guild_id, rows).where(wanted))))


async def top(connection: Connection, guild_id: int, values: Values, most: int) -> list[Entry]:
    return await ranked(connection, guild_id, values, range(1, most + 1))


async def division_winners(connection: Connection, guild_id: int, week: Period) -> dict[int, list[Entry]]:
    """Whoever is first in each of the week's divisions."""
    values = of_period(guild_id, "score", week).add_columns(period_results.c.division).subquery()
    rows = ranking.ranked(values, within=values.c.division)
    winners: dict[int, list[Entry]] = {}
    for *entry, division in await connection.execute(
        _entries(guild_id, rows).add_columns(rows.c.division).where(rows.c.place == 1)
    ):
        winners.setdefault(division, []).append(Entry(*entry))
    return winners
