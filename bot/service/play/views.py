"""Loads a round with what was found in it, for boards, panels, hints, recaps and the web."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import cached_property

from bot.engine import wordlists
from bot.errors import InputError
from bot.game import calendar
from bot.game.held_back import HeldBack
from bot.game.ranks import Progress
from bot.game.rounds import Find, Round
from bot.game.servers import Server
from bot.game.verdicts import HouseWords
from bot.service.lookup import is_over, named, server_of
from bot.service.play import spoilers
from bot.service.services import Services
from bot.storage import assists, boards, finds, rounds, servers, standings, words
from bot.storage.boards import Board
from bot.storage.database import Connection, Database
from bot.storage.finds import FoundWord
from bot.storage.standings import Standing
from bot.when.dates import parse_date

LEADERS = 30  # the most standings that any message or page shows
STANDINGS_PAGE = 15
_HIVE_FINDERS = 1000  # all of them, to name each word's finder: there are no more than there are words


@dataclass(frozen=True)
class RoundView:
    """A round as one player stands in it. It holds all the answers, so print only the printable ones."""

    round: Round
    house: HouseWords
    user_id: int = 0  # 0 for the channel as a whole
    standings: list[Standing] = field(default_factory=list)  # the leaders, then the player if further down
    finds: list[Find] = field(default_factory=list)  # of the player's team, oldest first
    found_words: dict[str, FoundWord] = field(default_factory=dict)  # by anyone
    server: Server | None = None  # for a daily
    is_over: bool = False
    held_back: HeldBack | None = None  # with None, no word is printed but the player's own
    has_stopped: bool = False  # Show all has ended the player's scoring
    other_solo_rounds: int = 0  # that the owner of this one has open

    def may_bring_up(self, word: str) -> bool:
        """Whether the bot may print a word that the player has not found."""
        return self.held_back is not None and is_decent(word, self.house) and word not in self.held_back

    @cached_property
    def barred(self) -> frozenset[str]:
        """The required words that were blocked after the round opened."""
        return self.house.barred_in(self.round.puzzle)

    @cached_property
    def answers(self) -> frozenset[str]:
        """The required words that still count."""
        return self.round.puzzle.required - self.barred

    @cached_property
    def printable_answers(self) -> frozenset[str]:
        """The answers that may be listed once the round is over."""
        return frozenset(filter(self.may_bring_up, self.answers))

    @cached_property
    def printable_finds(self) -> list[Find]:
        """The player's own finds, less blocked words, and those of their team that may be brought up."""
        return [
            find
            for find in self.finds
            if (
                not self.house.bars(find.word)
                if find.user_id == self.user_id
                else self.may_bring_up(find.word)
            )
        ]

    @property
    def holds_back(self) -> bool:
        """Whether a word is missing from the lists because it could spoil an open contest."""
        words = self.found_words.keys() | (self.answers if self.is_over else frozenset())
        own = {find.word for find in self.finds if find.user_id == self.user_id}
        return any(word in (self.held_back or ()) for word in words - own)

    @property
    def offers_clues(self) -> bool:
        return self.server is None or self.server.clues

    @cached_property
    def progress(self) -> Progress:
        """How far the player's team has come."""
        return Progress.of(self.round.puzzle, self.finds, self.barred)

    @cached_property
    def meter(self) -> Progress:
        """How far the server has come, counting the words that anyone has found."""
        return Progress.of_meter(self.round.puzzle, self.found_words, self.barred)

    @property
    def standing(self) -> Standing | None:
        """The player's own, once they have found a word."""
        return next((standing for standing in self.standings if standing.user_id == self.user_id), None)

    @property
    def player_count(self) -> int:
        return self.standings[0].players if self.standings else 0


def is_decent(word: str, house: HouseWords) -> bool:
    """Whether a word is neither blocked nor crude."""
    return not (house.bars(word) or word in wordlists.crude())


def puzzle_day(server: Server, latest: Round | None, now: datetime) -> date:
    """What "today" means in a server: the open daily's date, or the date that one would have."""
    if latest and now < latest.closes_at:
        return latest.day
    day = calendar.local_date(server, now)
    begun = day if now >= calendar.post_moment(server, day) else day - calendar.DAY
    return max(begun, latest.day + calendar.DAY) if latest else begun


async def for_channel(
    connection: Connection, round_: Round, now: datetime, house: HouseWords | None = None
) -> RoundView:
    """The round as all who are in its server may see it."""
    view = await _load(connection, round_, now, 0, house)
    if not _lists_others_words(view):
        return view
    return replace(
        view, held_back=await spoilers.held_back(connection, 0, [round_.guild_id], now, besides=round_.id)
    )


def _lists_others_words(view: RoundView) -> bool:
    return view.is_over or view.round.traits.shares_words


async def _load(
    connection: Connection, round_: Round, now: datetime, user_id: int, house: HouseWords | None = None
) -> RoundView:
    has_ended = is_over(round_, now)
    still_open = await rounds.open_solo_count(connection, round_.owner_id, now) if round_.owner_id else 0
    team_id, shares_words = round_.team_of(user_id), round_.traits.shares_words
    team_finds = await finds.of_teams(connection, {(round_.id, team_id)}) if team_id else []
    if round_.counts_finders:
        found_words = (await finds.words_found(connection, [round_.id]))[round_.id]
    else:
        found_words = {find.word: FoundWord(1, find.user_id) for find in team_finds if not find.revealed}
    return RoundView(
        round_,
        house or await words.of_server(connection, round_.house_id),
        user_id,
        await standings.of_round(connection, round_, _HIVE_FINDERS if shares_words else LEADERS, user_id),
        team_finds,
        found_words,
        await servers.get(connection, round_.guild_id) if round_.purpose == "daily" else None,
        has_ended,
        has_stopped=bool(user_id and round_.guild_id) and await assists.has(connection, round_.id, user_id),
        other_solo_rounds=max(0, still_open - (not has_ended)),
    )


async def of_player(services: Services, round_id: int, user_id: int, guild_id: int) -> RoundView:
    """A round, open or not, for a player acting in that server. Raises RoundClosed if it is another's."""
    async with services.database.read() as connection:
        round_ = await named(connection, round_id, user_id, guild_id)
        view = await _load(connection, round_, services.runtime.clock(), user_id)
    if not _lists_others_words(view):
        return view
    return replace(view, held_back=await spoilers.for_round(services, user_id, guild_id, round_))


async def standings_page(
    database: Database, round_id: int, user_id: int, guild_id: int, page: int
) -> tuple[Round, list[Standing]]:
    """A page of a round's standings, from 0. It is empty if there is no such page."""
    async with database.read() as connection:
        round_ = await named(connection, round_id, user_id, guild_id)
        return round_, await standings.of_round(
            connection, round_, STANDINGS_PAGE, skip=page * STANDINGS_PAGE
        )


async def of_board(database: Database, round_id: int, now: datetime) -> tuple[RoundView, Board] | None:
    """A server's round as its channel sees it, and its board."""
    async with database.read() as connection:
        round_, board = await rounds.get(connection, round_id), await boards.get(connection, round_id)
        return (await for_channel(connection, round_, now), board) if round_ and board else None


async def past(services: Services, guild_id: int, user_id: int, typed_date: str | None) -> RoundView:
    """The closed daily of that date, or the latest one."""
    async with services.database.read() as connection:
        round_ = await past_daily(connection, guild_id, typed_date, services.runtime.clock())
    return await of_player(services, round_.id, user_id, guild_id)


async def past_daily(connection: Connection, guild_id: int, typed_date: str | None, now: datetime) -> Round:
    """The server's closed daily of that date, or the latest one. Raises InputError if there is none."""
    server = await server_of(connection, guild_id)
    if typed_date:
        day = parse_date(typed_date, puzzle_day(server, await rounds.latest(connection, guild_id), now))
    elif days := await rounds.past_days(connection, guild_id, now, 1):
        day = days[0]
    else:
        raise InputError("No puzzle has closed here yet. Come back when the first one has.")
    round_ = await rounds.latest(connection, guild_id, up_to=day)
    if round_ is None or round_.day != day:
        raise InputError(f"There was no puzzle here on {day:%B} {day.day}, {day.year}.")
    if now < round_.closes_at:
        raise InputError("That puzzle is still open, so its answers are still secret.")
    return round_


async def past_days(database: Database, guild_id: int, now: datetime) -> tuple[date, list[date]]:
    """The server's puzzle day, and the days of its closed dailies, newest first, for up to a year."""
    async with database.read() as connection:
        today = puzzle_day(
            await server_of(connection, guild_id), await rounds.latest(connection, guild_id), now
        )
        return today, await rounds.past_days(connection, guild_id, now, 366)
