"""What judging needs to know about rounds, kept from one batch of guesses to the next.

Reading a hive's finds again for each guess would take longer than judging it. So a round's state is kept, and
used again only if its version in the database, read under the round's lock, is still the same.
"""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from cachetools import LRUCache

from bot.game.par import Par
from bot.game.periods import Period
from bot.game.ranks import Progress
from bot.game.rounds import Find, Round
from bot.game.seasons import Season, periods_of
from bot.game.verdicts import HouseWords
from bot.storage import assists, clues, finds, rounds, seasons, seats, shares, words
from bot.storage.database import Connection

_ROUNDS_KEPT = 100
_TEAMS_KEPT, _ENTRANTS_KEPT = 20, 250  # of one round; an entrant is far smaller


@dataclass
class Team:
    finds: dict[str, Find]  # by word
    progress: Progress


class Entrant(NamedTuple):
    """What a player's finds are scored with."""

    clued: set[str]  # the words whose clues cost them
    par: Par | None
    periods: list[Period]  # that the round counts for


@dataclass
class RoundInPlay:
    round: Round
    house: HouseWords
    barred: frozenset[str]  # the required words that were blocked after the round opened
    meter: Progress | None  # of the server, in a mode that has a shared meter
    stopped: set[int]  # the ids of the players whose scoring Show all has ended
    season: Season | None  # that a daily counts for
    seated: set[int]  # the ids of those who may play, if it is a match's round
    teams: dict[int, Team] = field(default_factory=dict)  # those that have guessed lately, by id
    entrants: dict[int, Entrant] = field(default_factory=dict)  # the same, by user id

    def team_of(self, user_id: int) -> Team:
        return self.teams[self.round.team_of(user_id)]

    def add_team(self, team_id: int, stored: list[Find]) -> None:
        progress = Progress.of(self.round.puzzle, stored, self.barred)
        self.teams[team_id] = Team({find.word: find for find in stored}, progress)

    def add_find(self, find: Find) -> None:
        team = self.teams[find.team_id]
        if find.word not in team.finds:  # or else it has only changed hands
            team.progress = team.progress.with_find(find)
        team.finds[find.word] = find
        if self.meter and find.word in self.meter.left and not find.revealed:
            self.meter = self.meter.with_find(find._replace(points=self.round.puzzle.points(find.word)))


class RoundsInPlay:
    def __init__(self) -> None:
        self._kept = LRUCache[int, RoundInPlay](_ROUNDS_KEPT)  # by round id

    async def take(
        self, connection: Connection, players: Collection[tuple[int, int]]
    ) -> dict[int, RoundInPlay]:
        """The state of locked rounds, given (round id, user id) pairs. `keep` takes it back."""
        round_ids = {round_id for round_id, _ in players}
        kept = {round_id: self._kept.pop(round_id) for round_id in round_ids & self._kept.keys()}
        versions = await rounds.versions(connection, kept) if kept else {}
        states = {id_: state for id_, state in kept.items() if state.round.version == versions.get(id_)}
        if unknown := round_ids - states.keys():
            states |= await _load(connection, unknown)
        teams = {(id_, states[id_].round.team_of(user_id)) for id_, user_id in players if id_ in states}
        stored: dict[tuple[int, int], list[Find]] = {
            (id_, team_id): [] for id_, team_id in teams if team_id not in states[id_].teams
        }
        for find in await finds.of_teams(connection, stored) if stored else ():
            stored[find.round_id, find.team_id].append(find)
        for (round_id, team_id), team_finds in stored.items():
            states[round_id].add_team(team_id, team_finds)
        new = [
            (id_, user_id)
            for id_, user_id in players
            if id_ in states and user_id not in states[id_].entrants
        ]
        await _add_entrants(connection, states, new)
        return states

    def keep(self, states: dict[int, RoundInPlay]) -> None:
        """Keep servers' open rounds. Any other's house words can change without its version rising."""
        for round_id, state in states.items():
            if state.round.guild_id and not state.round.closed:
                self._kept[round_id] = state
                if len(state.teams) > _TEAMS_KEPT:
                    state.teams.clear()
                if len(state.entrants) > _ENTRANTS_KEPT:
                    state.entrants.clear()


async def _load(connection: Connection, round_ids: Collection[int]) -> dict[int, RoundInPlay]:
    by_id = await rounds.by_id(connection, round_ids)
    found = await finds.words_found(
        connection, [id_ for id_, round_ in by_id.items() if round_.traits.has_meter]
    )
    houses = await words.of_servers(connection, {round_.house_id for round_ in by_id.values()})
    stopped, states = await assists.of_rounds(connection, by_id), {}
    dailies = {id_: round_.guild_id for id_, round_ in by_id.items() if round_.format.counts_for_tables}
    running = await seasons.running(connection, dailies.values())
    seated = await seats.playing(connection, [id_ for id_, round_ in by_id.items() if round_.match_id])
    for id_, round_ in by_id.items():
        house = houses[round_.house_id].of(round_.puzzle.language)
        barred = house.barred_in(round_.puzzle)
        meter = Progress.of_meter(round_.puzzle, found[id_], barred) if id_ in found else None
        season = running.get(round_.guild_id) if id_ in dailies else None
        # A guess that was sent in time counts for a season that its daily ended.
        if id_ in dailies and round_.closed:
            latest = await seasons.get(connection, round_.guild_id)
            season = latest if latest and len(latest.days) == latest.dailies else season
        states[id_] = RoundInPlay(round_, house, barred, meter, stopped[id_], season, seated[id_])
    return states


async def _add_entrants(
    connection: Connection, states: dict[int, RoundInPlay], new: Collection[tuple[int, int]]
) -> None:
    """Load those (round id, user id) pairs, with the same few queries for however many servers."""
    clued = await clues.words_of(connection, [each for each in new if states[each[0]].round.clues_cost])
    by_round, by_day = defaultdict(list), defaultdict(list)
    for id_, user_id in new:
        by_round[id_].append(user_id)
        if (round_ := states[id_].round).format.counts_for_tables:
            by_day[round_.day].append((round_.guild_id, user_id))
    pars = {day: await shares.pars(connection, wanted, day) for day, wanted in by_day.items()}
    for id_, user_ids in by_round.items():
        round_, season = states[id_].round, states[id_].season
        season_team_of = await seasons.teams_of(connection, season, user_ids)
        for user_id in user_ids:
            par, periods = None, []
            if round_.format.counts_for_tables:
                par = round_.par_for(pars[round_.day].get((round_.guild_id, user_id)))
                periods = periods_of(round_.day, season, season_team_of.get(user_id))
            states[id_].entrants[user_id] = Entrant(clued[id_, user_id], par, periods)
