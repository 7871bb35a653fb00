"""A match's players, their sides, and how they stand."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import mean
from typing import NamedTuple

from bot.translation import mark

MOST_PLAYERS = 60
SIDES = (mark("Gold"), mark("Blue"))
FIRST_RATING = 1000
PROVISIONAL_UNDER = 5  # rated matches


class Skill(NamedTuple):
    """What a server knows of a player. The first two are OpenSkill's mu and sigma."""

    rating: int = FIRST_RATING
    sigma: float = FIRST_RATING / 3
    matches: int = 0  # that were rated

    @property
    def is_provisional(self) -> bool:
        return self.matches < PROVISIONAL_UNDER


NEWCOMER = Skill()


@dataclass(frozen=True)
class Seat:
    """A player in a match. It stays theirs to the end, whether they play on or not."""

    user_id: int  # negative once they have erased their data
    name: str = ""
    is_host: bool = False
    first_round: int = 1
    side: int | None = None  # an index into SIDES
    skill: Skill = NEWCOMER  # before the match
    # These are set when it ends.
    points: int | None = None
    change: int | None = None  # of the rating, if the match was rated
    has_won: bool = False

    @property
    def skill_after(self) -> Skill:
        before = self.skill
        if self.change is None:
            return before
        return before._replace(rating=before.rating + self.change, matches=before.matches + 1)


class Line(NamedTuple):
    place: int  # which ties share; 0 with no points
    seat: Seat
    points: int


@dataclass(frozen=True)
class Table:
    seats: Sequence[Seat]  # in the order of joining
    scores: Mapping[tuple[int, int], int]  # points, by round number and user id

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.user_id == user_id), None)

    def points(self, seat: Seat, since: int = 1) -> int:
        """The player's points from that round on."""
        return sum(self.scores.get((number, seat.user_id), 0) for number in self._rounds(since))

    @cached_property
    def lines(self) -> list[Line]:
        """The players, best first. Stored points come first, since they outlast the rounds."""
        totals = [self.points(seat) if seat.points is None else seat.points for seat in self.seats]
        lines = (
            Line(own and 1 + sum(other > own for other in totals), seat, own)
            for seat, own in zip(self.seats, totals, strict=True)
        )
        return sorted(lines, key=lambda line: -line.points)

    @property
    def last_round_scored(self) -> int:
        return max(self._rounds(1), default=0)

    @property
    def has_sides(self) -> bool:
        return all(members(self.seats))

    def side_points(self, since: int = 1) -> list[int]:
        """Each side's points from that round on. A smaller side's are scaled up to the other's size."""
        totals = [0.0] * len(SIDES)
        for number in self._rounds(since):
            sides = members(seat for seat in self.seats if seat.first_round <= number)
            for index, side in enumerate(sides):
                if side:
                    average = mean(self.scores.get((number, seat.user_id), 0) for seat in side)
                    totals[index] += average * max(map(len, sides))
        return list(map(round, totals))

    @property
    def winners(self) -> list[Seat]:
        """Whoever leads, or the members of the side that does."""
        if not self.has_sides:
            return [line.seat for line in self.lines if line.place == 1]
        totals = self.side_points()
        return [seat for seat in self.seats if seat.side is not None and totals[seat.side] == max(totals) > 0]

    def _rounds(self, since: int) -> set[int]:
        return {number for number, _ in self.scores if number >= since}


def members(seats: Iterable[Seat]) -> list[list[Seat]]:
    """The players of each side."""
    everyone = list(seats)
    return [[seat for seat in everyone if seat.side == side] for side in range(len(SIDES))]


def split(ratings: Sequence[int]) -> list[int]:
    """A side for each rating, so that the sides' sizes are as near as can be, and their means are close."""
    gold, blue = list(range(0, len(ratings), 2)), list(range(1, len(ratings), 2))
    while blue:
        gap = mean(ratings[each] for each in gold) - mean(ratings[each] for each in blue)
        weight = 1 / len(gold) + 1 / len(blue)
        after, one, other = min(
            (abs(gap - weight * (ratings[one] - ratings[other])), one, other)
            for one in gold
            for other in blue
        )
        if after > abs(gap) - 1e-6:
            break
        gold[gold.index(one)], blue[blue.index(other)] = other, one
    return [int(index in blue) for index in range(len(ratings))]


def side_for_newcomer(seats: Sequence[Seat]) -> int:
    """The smaller side or, of two alike, the weaker."""
    strengths = [(len(side), sum(seat.skill.rating for seat in side)) for side in members(seats)]
    return strengths.index(min(strengths))
