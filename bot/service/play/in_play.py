"""What judging needs to know about rounds, kept from one batch of guesses to the next.

Reading a hive's finds again for each guess would take longer than judging it. So a round's state is kept, and
used again only if its version in the database, read under the round's lock, is still the same.
"""

from collections.abc import Collection
from dataclasses import dataclass, field

from cachetools import LRUCache

from bot.game.ranks import Progress
from bot.game.rounds import Find, Round
from bot.game.verdicts import HouseWords
from bot.storage import assists, finds, rounds, words
from bot.storage.database import Connection

_ROUNDS_KEPT, _TEAMS_KEPT = 100, 20  # teams of one round


@dataclass
class Team:
    finds: dict[str, Find]  # by word
    progress: Progress


@dataclass
class RoundInPlay:
    round: Round
    house: HouseWords
    barred: frozenset[str]  # the required words that were blocked after the round opened
    meter: Progress | None  # of the server, in a mode that has a shared meter
    stopped: set[int]  # the ids of the players whose scoring Show all has ended
    teams: dict[int, Team] = field(default_factory=dict)  # those that have guessed lately, by id

    def team_of(self, user_id: int) -> Team:
        return self.teams[self.round.team_of(user_id)]

    def add_team(self, team_id: int, stored: list[Find]) -> None:
        progress = Progress.of(self.round.puzzle, stored, self.barred)
        self.teams[team_id] = Team({find.word: find for find in stored}, progress)

    def add_find(self, find: Find) -> None:
        team = self.teams[find.team_id]
        team.finds[find.word] = find
        team.progress = team.progress.with_find(find)
        if self.meter and find.word in self.meter.left and not find.revealed:
            self.meter = self.meter.with_find(find)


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
        return states

    def keep(self, states: dict[int, RoundInPlay]) -> None:
        """Keep servers' open rounds. Any other's house words can change without its version rising."""
        for round_id, state in states.items():
            if state.round.guild_id and not state.round.closed:
                self._kept[round_id] = state
                if len(state.teams) > _TEAMS_KEPT:
                    state.teams.clear()


async def _load(connection: Connection, round_ids: Collection[int]) -> dict[int, RoundInPlay]:
    by_id = await rounds.by_id(connection, round_ids)
    found = await finds.words_found(
        connection, [id_ for id_, round_ in by_id.items() if round_.traits.has_meter]
    )
    houses = await words.of_servers(connection, {round_.house_id for round_ in by_id.values()})
    stopped, states = await assists.of_rounds(connection, by_id), {}
    for id_, round_ in by_id.items():
        house = houses[round_.house_id]
        barred = house.barred_in(round_.puzzle)
        meter = Progress.of_meter(round_.puzzle, found[id_], barred) if id_ in found else None
        states[id_] = RoundInPlay(round_, house, barred, meter, stopped[id_])
    return states
