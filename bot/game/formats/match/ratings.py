"""Rates a match's players, with OpenSkill."""

from collections.abc import Mapping
from dataclasses import replace
from statistics import mean

from openskill.models import BradleyTerryPart

from bot.game.formats.match.table import MOST_PLAYERS, NEWCOMER, Seat, Skill, Table, members

# OpenSkill's usual proportions, on a scale that starts at 1,000. With a window that holds everyone, this
# model averages a player's games with each rival, so a match of sixty moves a rating no more than a duel.
_MODEL = BradleyTerryPart(
    mu=NEWCOMER.rating,
    sigma=NEWCOMER.sigma,
    beta=NEWCOMER.sigma / 2,
    tau=NEWCOMER.sigma / 100,
    window_size=MOST_PLAYERS,
)


def settle(
    table: Table, present: Mapping[int, Skill], *, is_rated: bool
) -> tuple[list[Seat], dict[int, Skill]]:
    """The seats with their results, and the players' new skills, given their present ones.

    A table that was settled before is settled afresh, and the skills move by the difference.
    """
    # Another match may have changed a skill since its player joined this one.
    seats = [
        replace(
            seat,
            points=None,
            skill=present.get(seat.user_id, seat.skill) if seat.change is None else seat.skill,
        )
        for seat in table.seats
    ]
    table = Table(seats, table.scores)
    rated = rate(table) if is_rated else {}
    winners, settled, skills = table.winners if rated else [], [], {}
    for seat in seats:
        after, current = rated.get(seat.user_id), present.get(seat.user_id)
        change = after.rating - seat.skill.rating if after else None
        settled.append(replace(seat, points=table.points(seat), change=change, has_won=seat in winners))
        if after and current:
            mended = current._replace(rating=current.rating + after.rating - seat.skill_after.rating)
            skills[seat.user_id] = after if seat.change is None else mended
    return settled, skills


def rate(table: Table) -> dict[int, Skill]:
    """Each player's skill after the match, by user id. It is empty with one player, or with no points.

    A latecomer is rated on the rounds that they played, and against those who played them all.
    """
    if len(table.seats) < 2 or not any(table.scores.values()):
        return {}
    first_contested = sorted(seat.first_round for seat in table.seats)[1]
    starts = {seat.user_id: max(seat.first_round, first_contested) for seat in table.seats}
    rated = {start: _rate_from(table, start) for start in set(starts.values())}
    return {user_id: rated[start][user_id] for user_id, start in starts.items()}


def _rate_from(table: Table, since: int) -> dict[int, Skill]:
    seats = [seat for seat in table.seats if seat.first_round <= since]
    if all(teams := members(seats)):
        points = table.side_points(since)
    else:
        teams, points = [[seat] for seat in seats], [table.points(seat, since) for seat in seats]
    size = max(map(len, teams))
    before = [[_MODEL.rating(*skill) for skill in _filled_up(team, size)] for team in teams]
    after = _MODEL.rate(before, ranks=[float(sum(other > own for other in points)) for own in points])
    return {
        seat.user_id: Skill(max(1, round(new.mu)), new.sigma, seat.skill.matches + 1)
        for team, ratings in zip(teams, after, strict=True)
        for seat, new in zip(team, ratings, strict=False)
    }


def _filled_up(team: list[Seat], size: int) -> list[tuple[float, float]]:
    """The side's skills, and copies of their average up to that size, since its points are scaled up too."""
    skills = [(float(seat.skill.rating), seat.skill.sigma) for seat in team]
    average = mean(mu for mu, _ in skills), mean(sigma for _, sigma in skills)
    return skills + [average] * (size - len(team))
