"""Queries on seasons and their teams."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from bot.game.seasons import KEY_START, Season
from bot.storage.database import Connection, put
from bot.storage.periods import sum_of
from bot.storage.tables import period_results, rounds, seasons, team_members

_NEWEST_FIRST = seasons.select().order_by(seasons.c.number.desc())
_RUNNING = seasons.select().where(
    seasons.c.guild_id.in_(sa.bindparam("guilds")), seasons.c.last_day.is_(None)
)
_UNCELEBRATED = _NEWEST_FIRST.where(
    seasons.c.guild_id == sa.bindparam("guild"), seasons.c.last_day.is_not(None), ~seasons.c.celebrated
).limit(1)


async def _select(connection: Connection, query: sa.Executable, **values: object) -> list[Season]:
    found = []
    for row in (await connection.execute(query, values)).all():
        teams = tuple(row.teams.split("\n")) if row.teams else ()
        season = Season(row.guild_id, row.number, row.title, row.weeks, teams, row.first_day, row.last_day)
        days = sa.select(rounds.c.day).where(
            rounds.c.guild_id == row.guild_id, rounds.c.day.between(season.first_day, season.period.last)
        )
        played = tuple(await connection.scalars(days.order_by(rounds.c.day)))
        found.append(replace(season, days=played, team_scores=tuple(map(int, row.team_scores))))
    return found


async def running(connection: Connection, guild_ids: Collection[int]) -> dict[int, Season]:
    """By server id."""
    found = await _select(connection, _RUNNING, guilds=list(guild_ids)) if guild_ids else []
    return {each.guild_id: each for each in found}


async def get(connection: Connection, guild_id: int, number: int | None = None) -> Season | None:
    """The season with that number, or else the server's latest."""
    query = _NEWEST_FIRST.filter_by(guild_id=guild_id, **{"number": number} if number else {})
    return next(iter(await _select(connection, query.limit(1))), None)


async def uncelebrated(connection: Connection, guild_id: int) -> Season | None:
    """The last season to end, if it has had no ceremony."""
    return next(iter(await _select(connection, _UNCELEBRATED, guild=guild_id)), None)


async def finished(connection: Connection, guild_id: int) -> list[int]:
    """The numbers of the seasons that are over and in which someone scored, newest first."""
    has_scores = sa.exists().where(
        period_results.c.guild_id == guild_id,
        period_results.c.period == KEY_START + sa.cast(seasons.c.number, sa.Text),
        period_results.c.score > 0,
    )
    query = _NEWEST_FIRST.filter_by(guild_id=guild_id).where(seasons.c.last_day.is_not(None), has_scores)
    return list(await connection.scalars(query.with_only_columns(seasons.c.number)))


def _row(season: Season) -> dict[str, object]:
    plain = {name: getattr(season, name) for name in ("guild_id", "number", "weeks", "first_day", "last_day")}
    team_scores = "".join(map(str, season.team_scores))
    return plain | {"title": season.name, "teams": "\n".join(season.teams), "team_scores": team_scores}


async def add(connection: Connection, season: Season) -> None:
    await connection.execute(seasons.insert(), _row(season))


async def save(connection: Connection, season: Season) -> None:
    update = seasons.update().filter_by(guild_id=season.guild_id, number=season.number)
    await connection.execute(update.values(_row(season)))


async def note_ceremony(connection: Connection, season: Season) -> None:
    """Note that the season has had its ceremony. It is then too late for an earlier one's."""
    update = seasons.update().where(seasons.c.guild_id == season.guild_id, seasons.c.number <= season.number)
    await connection.execute(update.values(celebrated=True))


def _members(season: Season, *columns: Any) -> sa.Select[*tuple[Any, ...]]:
    return sa.select(*columns).where(
        team_members.c.guild_id == season.guild_id, team_members.c.season == season.number
    )


async def teams_of(
    connection: Connection, season: Season | None, user_ids: Collection[int] | None = None
) -> dict[int, int]:
    """By user id, the teams of those players, or of all, who have joined one."""
    if not (season and season.teams):
        return {}
    query = _members(season, *team_members.c["user_id", "team"])
    if user_ids is not None:
        query = query.where(team_members.c.user_id.in_(user_ids))
    return dict((await connection.execute(query)).all())


async def join(connection: Connection, season: Season, user_id: int, team: int) -> None:
    row = {"guild_id": season.guild_id, "season": season.number, "user_id": user_id, "team": team}
    await put(connection, team_members, row)


async def team_sizes(connection: Connection, season: Season) -> dict[int, int]:
    query = _members(season, team_members.c.team, sa.func.count()).group_by(team_members.c.team)
    return dict((await connection.execute(query)).all())


async def team_scores(connection: Connection, season: Season) -> list[int]:
    """Each team's score: over all the weeks, the sum of its members' best few."""
    c, scores = period_results.c, [0] * len(season.teams)
    in_server = c.guild_id == season.guild_id
    for counted in set(season.team_scores):
        team_of = {
            season.team_week(team, week).key: team
            for team in range(len(season.teams))
            for week in range(season.week + 1)
            if season.team_scores[week] == counted
        }
        weeks = sa.select(c.period).where(in_server, c.period.in_(team_of)).distinct().subquery()
        best = sa.select(c.score).where(in_server, c.period == weeks.c.period).correlate(weeks)
        total = sa.select(sum_of(best.order_by(c.score.desc()).limit(counted).subquery().c.score))
        for key, score in await connection.execute(sa.select(weeks.c.period, total.scalar_subquery())):
            scores[team_of[key]] += score
    return scores
