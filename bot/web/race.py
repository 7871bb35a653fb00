"""Turns a match into the JSON that its players' pages show: its clock and its table. It has no words."""

from datetime import datetime
from typing import Any

from bot.game.formats.match.match import LAST_CALL, Ending, Stage
from bot.game.formats.match.table import SIDES, Line
from bot.service.board.audience import MatchState
from bot.translation import tr
from bot.web import wording

Json = dict[str, Any]


class RaceParts:
    """Makes once what is the same for every page."""

    def __init__(self, race: MatchState, now: datetime) -> None:
        match, table = race.view.match, race.view.table
        self._race = race
        self._index_of = {line.seat.user_id: index for index, line in enumerate(table.lines)}
        sides = zip(map(tr, SIDES), table.side_points(), strict=True) if table.has_sides else ()
        self._shared = {
            "now": now.isoformat(),
            "lastCallSeconds": LAST_CALL.total_seconds(),
            "rounds": match.rules.rounds,
            "nextAt": match.due_at.isoformat() if match.due_at and match.stage is Stage.COUNTDOWN else None,
            "isOver": match.stage is Stage.OVER,
            "endedEarly": match.ending not in (None, Ending.PLAYED),
            "players": list(map(_line, table.lines)),
            "sides": [{"name": name, "points": points} for name, points in sides],
            "best": race.view.best,
        }

    def of_player(self, user_id: int) -> Json:
        following = self._race.next_round_id if user_id in self._race.next_players else None
        return self._shared | {"ownIndex": self._index_of.get(user_id), "next": following}


def _line(line: Line) -> Json:
    seat, after = line.seat, line.seat.skill_after
    rating = {"value": after.rating, "change": seat.change, "isProvisional": after.is_provisional}
    return {
        "place": line.place,
        "name": wording.player(seat.name),
        "points": line.points,
        "side": seat.side,
        "hasWon": seat.has_won,
        "rating": None if seat.change is None else rating,
    }
