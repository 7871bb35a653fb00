"""Where a server's dailies stand, which every table and statistic goes by."""

from dataclasses import replace
from datetime import date, datetime
from typing import NamedTuple

from bot.game.rounds import Round
from bot.game.servers import Server
from bot.service.lookup import puzzle_day, server_of
from bot.storage import boards, rounds
from bot.storage.database import Connection
from bot.storage.scores import Player


class Today(NamedTuple):
    server: Server
    day: date
    live: Round | None
    streak_needs: int  # the number of the last daily that a running streak must include

    def with_current_streak(self, player: Player) -> Player:
        return player if player.last_round >= self.streak_needs else replace(player, streak=0)


async def today_in(connection: Connection, guild_id: int, now: datetime) -> Today:
    """Raises NotSetUp."""
    server, latest = await server_of(connection, guild_id), await rounds.latest(connection, guild_id)
    if latest and now < latest.closes_at:
        return Today(server, latest.day, latest, latest.number - 1)  # an open one may yet be played
    board = await boards.get(connection, latest.id) if latest else None
    streak_needs = latest.number - (not board.posted) if latest and board else 0
    return Today(server, puzzle_day(server, latest, now), None, streak_needs)
