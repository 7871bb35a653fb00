"""Loads a round with what was found in it, for boards, panels, hints and recaps."""

from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property

from bot.errors import InputError
from bot.game import calendar
from bot.game.ranks import Progress
from bot.game.rounds import Find, Round, Server
from bot.game.verdicts import HouseWords
from bot.game.when import parse_date
from bot.storage import finds, rounds, scores, servers, words
from bot.storage.database import Connection, Database
from bot.storage.scores import Standing


class NotSetUp(InputError):
    def __init__(self) -> None:
        super().__init__("There's no daily puzzle here yet. An admin can start one with `/setup`.")


class NoLiveRound(InputError):
    def __init__(self, opens_at: datetime | None) -> None:
        super().__init__("No puzzle is open right now." if opens_at else "The daily puzzle is paused here.")
        self.opens_at = opens_at


@dataclass(frozen=True)
class RoundView:
    round: Round
    house: HouseWords
    standings: list[Standing]
    finds: list[Find]  # oldest first; of one team while the round is open, of all after

    @cached_property
    def answers(self) -> frozenset[str]:
        """The required words that may be printed."""
        return self.round.puzzle.required - self.house.barred_in(self.round.puzzle)

    @cached_property
    def printable_finds(self) -> list[Find]:
        return [find for find in self.finds if not self.house.bars(find.word)]

    def progress(self, user_id: int = 0) -> Progress:
        team_id, puzzle = self.round.team_of(user_id), self.round.puzzle
        own = (find for find in self.finds if find.team_id == team_id)
        return Progress.of(puzzle, own, puzzle.required - self.answers)

    def standing(self, user_id: int) -> Standing | None:
        return next((standing for standing in self.standings if standing.user_id == user_id), None)


async def load(
    connection: Connection, round_: Round, team_id: int | None, house: HouseWords | None = None
) -> RoundView:
    """With one team's finds or, given None, with every team's."""
    if team_id is None:
        found = await finds.of_round(connection, round_.id)
    else:
        found = await finds.of_teams(connection, {(round_.id, team_id)})
    house = house or await words.of_server(connection, round_.guild_id)
    return RoundView(round_, house, await scores.standings(connection, round_.id), found)


async def server_of(connection: Connection, guild_id: int) -> Server:
    if server := await servers.get(connection, guild_id):
        return server
    raise NotSetUp


async def board(database: Database, round_id: int) -> RoundView | None:
    """What the whole channel may see: in a race, no finds."""
    async with database.read() as connection:
        round_ = await rounds.get(connection, round_id)
        return await load(connection, round_, round_.guild_id) if round_ else None


async def live(database: Database, guild_id: int, user_id: int, now: datetime) -> RoundView:
    async with database.read() as connection:
        round_ = await rounds.latest(connection, guild_id)
        if round_ is None or now >= round_.closes_at:
            raise NoLiveRound(calendar.next_opening(await server_of(connection, guild_id), now))
        return await load(connection, round_, round_.team_of(user_id))


async def past(database: Database, guild_id: int, typed_date: str | None, now: datetime) -> RoundView:
    """The closed round of that date, or the latest one."""
    async with database.read() as connection:
        server = await server_of(connection, guild_id)
        if typed_date:
            day = parse_date(typed_date, calendar.local_date(server, now))
        elif days := await rounds.past_days(connection, guild_id, now, 1):
            day = days[0]
        else:
            raise InputError("No puzzle has closed here yet. Come back when the first one has.")
        round_ = await rounds.latest(connection, guild_id, up_to=day)
        if round_ is None or round_.day != day:
            raise InputError(f"There was no puzzle here on {day:%B} {day.day}, {day.year}.")
        if now < round_.closes_at:
            raise InputError("That puzzle is still open, so its answers are still secret.")
        return await load(connection, round_, None)


async def past_days(database: Database, guild_id: int, now: datetime) -> list[date]:
    async with database.read() as connection:
        return await rounds.past_days(connection, guild_id, now, 366)
