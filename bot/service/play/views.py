"""Loads a round with what was found in it, for boards, panels, hints, recaps and the web."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from bot.engine import wordlists
from bot.game.formats.match.table import Table
from bot.game.goal import Goal, next_goal
from bot.game.held_back import HeldBack
from bot.game.par import Par
from bot.game.ranks import Progress
from bot.game.rounds import Find, Round
from bot.game.servers import Server
from bot.game.verdicts import HouseWords
from bot.service.lookup import named
from bot.service.play import spoilers
from bot.service.services import Services
from bot.storage import assists, finds, rounds, seats, servers, shares, standings, words
from bot.storage.database import Connection, Database
from bot.storage.finds import FoundWord
from bot.storage.standings import Standing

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
    par: Par | None = None  # the player's, for a daily
    is_in_its_archive: bool = False  # it is from the archive of the server in which it is shown
    match_table: Table | None = None  # for a player, in a match's round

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
        return self.round.format.has_hints and (self.server is None or self.server.clues)

    @property
    def clues_cost(self) -> bool:
        return self.round.clues_cost and not self.has_stopped

    @cached_property
    def progress(self) -> Progress:
        """How far the player's team has come."""
        return Progress.of(self.round.puzzle, self.finds, self.barred)

    @cached_property
    def meter(self) -> Progress:
        """How far the server has come, counting the words that anyone has found."""
        return Progress.of_meter(self.round.puzzle, self.found_words, self.barred)

    @property
    def goal(self) -> Goal | None:
        """What the shared meter aims at, once it is full. With no usual turnout, today's stands in."""
        finders = [self.found_words[word].finders if word in self.found_words else 0 for word in self.answers]
        return (
            next_goal(finders, self.round.turnout or self.player_count)
            if self.round.traits.has_meter
            else None
        )

    @property
    def standing(self) -> Standing | None:
        """The player's own, once they have found a word."""
        return next((standing for standing in self.standings if standing.user_id == self.user_id), None)

    @property
    def player_count(self) -> int:
        return self.standings[0].players if self.standings else 0


def is_decent(word: str, house: HouseWords) -> bool:
    """Whether a word is neither blocked nor crude."""
    return not (house.bars(word) or word in wordlists.crude(house.language))


async def load(
    connection: Connection,
    round_: Round,
    now: datetime,
    user_id: int = 0,
    also_in: Collection[int] = (),
    acting_in: int = 0,
) -> RoundView:
    """The round as a player stands in it or, with no player, as all who are in its server may see it.

    Words are held back for the open contests of its server, and of those that the player is `also_in`.
    """
    has_ended, held = round_.is_over(now), None
    if has_ended or round_.traits.shares_words:  # else only the player's own words are printed
        held = await spoilers.held_back(
            connection, user_id, {round_.house_id, *also_in}, now, besides=round_.id
        )
    still_open = await rounds.open_solo_count(connection, round_.owner_id, now) if round_.owner_id else 0
    team_id, shares_words = round_.team_of(user_id), round_.traits.shares_words
    team_finds = await finds.of_teams(connection, {(round_.id, team_id)}) if team_id else []
    if round_.counts_finders:
        found_words = (await finds.words_found(connection, [round_.id]))[round_.id]
    else:
        found_words = {find.word: FoundWord(1, find.user_id) for find in team_finds if not find.revealed}
    player, has_par = (round_.guild_id, user_id), user_id and round_.format.counts_for_tables
    pars = await shares.pars(connection, [player], round_.day) if has_par else {}
    return RoundView(
        round_,
        await words.of_server(connection, round_.house_id, round_.puzzle.language),
        user_id,
        await standings.of_round(connection, round_, _HIVE_FINDERS if shares_words else LEADERS, user_id),
        team_finds,
        found_words,
        await servers.get(connection, round_.guild_id) if round_.format.is_scheduled else None,
        has_ended,
        held,
        has_stopped=bool(user_id and round_.guild_id) and await assists.has(connection, round_.id, user_id),
        other_solo_rounds=max(0, still_open - (not has_ended)),
        par=round_.par_for(pars.get(player)),
        is_in_its_archive=round_.format.is_archived and round_.started_in == acting_in,
        match_table=await seats.table(connection, round_.match_id) if user_id and round_.match_id else None,
    )


async def of_player(services: Services, round_id: int, user_id: int, guild_id: int) -> RoundView:
    """`load` the round that a player names, acting in that server. Raises RoundClosed if it is another's."""
    now = services.runtime.clock()
    async with services.database.read() as connection:
        round_ = await named(connection, round_id, user_id, guild_id)
        if not (round_.format.is_solo and round_.is_over(now)):
            return await load(connection, round_, now, user_id, {guild_id}, guild_id)
    # Outside the transaction, since this asks Discord.
    also_in = await spoilers.servers_near(services, user_id, round_.puzzle.tiles, {guild_id, round_.house_id})
    return await services.database.ask(load, round_, now, user_id, also_in, guild_id)


async def standings_page(
    database: Database, round_id: int, user_id: int, guild_id: int, page: int
) -> tuple[Round, list[Standing]]:
    """A page of a round's standings, from 0. It is empty if there is no such page."""
    async with database.read() as connection:
        round_ = await named(connection, round_id, user_id, guild_id)
        return round_, await standings.of_round(
            connection, round_, STANDINGS_PAGE, skip=page * STANDINGS_PAGE
        )
