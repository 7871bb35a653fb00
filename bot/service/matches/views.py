"""Loads a match with all that its cards show."""

from dataclasses import dataclass
from datetime import datetime

from bot.game.formats.match.match import Match
from bot.game.formats.match.table import Table
from bot.service.play import views
from bot.service.play.views import RoundView
from bot.storage import boards, matches, rounds, seats, servers
from bot.storage.boards import LiveRound
from bot.storage.database import Connection


@dataclass(frozen=True)
class MatchView:
    match: Match
    table: Table
    best: int  # of a player who is alone: their most points in an earlier sprint, or 0
    round: RoundView | None = None  # the latest, as the channel sees it
    live: LiveRound | None = None  # the same round
    ping_role_id: int | None = None  # for the lobby of a planned match

    @property
    def is_sprint(self) -> bool:
        return len(self.table.seats) == 1


async def load_table(connection: Connection, match_id: int) -> MatchView | None:
    """The match and its table alone."""
    if (match := await matches.get(connection, match_id)) is None:
        return None
    table = await seats.table(connection, match_id)
    best = await seats.best_sprint(connection, match, table.seats[0].user_id) if len(table.seats) == 1 else 0
    return MatchView(match, table, best)


async def load(connection: Connection, match_id: int, now: datetime) -> MatchView | None:
    if (view := await load_table(connection, match_id)) is None:
        return None
    match = view.match
    round_id = await matches.round_id(connection, match_id)
    round_ = await rounds.get(connection, round_id) if round_id else None
    server = await servers.get(connection, match.guild_id) if match.planned_for and not match.number else None
    latest = await views.load(connection, round_, now) if round_ else None
    board = await boards.get(connection, round_id) if round_id else None
    live = LiveRound.of(round_, board) if round_ and board else None
    return MatchView(match, view.table, view.best, latest, live, server.ping_role_id if server else None)
