"""Loads one round, again and again, for all who are watching it, with the same few queries however many."""

import asyncio
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from bot.game.clues import Clue
from bot.game.rounds import Find, Round
from bot.service import places, views
from bot.service.links import Link
from bot.service.open_clues import open_clues
from bot.service.places import Neighbors
from bot.service.views import RoundView
from bot.storage import activity, clues, finds, links, rounds, standings
from bot.storage.database import Connection, Database
from bot.storage.standings import Standing

_EVERYONE = 1_000_000


@dataclass(frozen=True)
class Own:
    """A player's own part of a round. While their words and clues stay the same, so does this object."""

    view: RoundView  # up to date only in words and progress
    clues: dict[int, Clue]  # those that are open, by number
    mark: object  # changes when this must be read again


@dataclass(frozen=True)
class Seat:
    """A round as it stands for one link."""

    own: Own
    standing: Standing | None
    neighbors: Neighbors


@dataclass(frozen=True)
class Snapshot:
    """It holds the answers: whoever shows it decides what may be seen."""

    view: RoundView  # as the channel sees it
    is_over: bool
    seats: dict[Link, Seat]  # without the links that have ended


class Audience:
    """Remembers each player's words between loads, and reads them again only when they have changed."""

    def __init__(self, database: Database, round_id: int) -> None:
        self._database, self._round_id = database, round_id
        self._known: dict[int, Own] = {}  # by user id

    async def load(self, watching: Collection[Link], now: datetime) -> Snapshot | None:
        """None if the round is gone."""
        async with self._database.read() as connection:
            if (round_ := await rounds.get(connection, self._round_id)) is None:
                return None
            keys = await links.keys(connection, {link.user_id for link in watching})
            valid = [link for link in watching if link.still_holds(keys.get(link.user_id), now)]
            user_ids = {link.user_id for link in valid}
            view = await views.load(connection, round_)
            await self._read_changed(connection, view, user_ids)
            standing_of = await _standings(connection, view, user_ids)
            # Only a player's own rounds make the neighbors differ from one player to the next.
            neighbors: dict[object, Neighbors] = {}
            seats = {}
            for link in valid:
                place = (link.place, link.guild_id, link.user_id if link.has_solo else 0)
                if place not in neighbors:
                    neighbors[place] = await places.neighbors(connection, link, round_, now)
                seats[link] = Seat(self._known[link.user_id], standing_of.get(link.user_id), neighbors[place])
        return Snapshot(view, places.is_over(round_, now), seats)

    async def _read_changed(self, connection: Connection, view: RoundView, user_ids: set[int]) -> None:
        round_ = view.round
        counts = await activity.find_counts(connection, round_.id, set(map(round_.team_of, user_ids)))
        steps = await activity.clue_steps(connection, round_.id)
        # A hive's words carry their finders' names, which any change to the round may have touched.
        shared = (view.house, round_.mode, round_.bonus, round_.traits.shares_words and round_.version)
        marks = {id_: (shared, counts.get(round_.team_of(id_)), steps.get(id_)) for id_ in user_ids}
        known = {id_: each for id_, each in self._known.items() if each.mark == marks.get(id_)}
        changed = user_ids - known.keys()
        finds_of = await _finds(connection, round_, changed)
        for id_ in changed:
            own = RoundView(round_, view.house, id_, view.standings, finds_of[round_.team_of(id_)])
            taken = await clues.steps(connection, round_.id, id_) if id_ in steps else {}
            unsolved = await asyncio.to_thread(open_clues, own, taken) if taken else {}
            known[id_] = Own(own, unsolved, marks[id_])
        self._known = known


async def versions(database: Database, round_ids: Collection[int]) -> dict[int, int]:
    """The rounds' versions, which show what other processes have changed."""
    async with database.read() as connection:
        return await rounds.versions(connection, round_ids)


async def _finds(connection: Connection, round_: Round, user_ids: set[int]) -> dict[int, list[Find]]:
    """The finds of those players' teams, by team id."""
    by_team: dict[int, list[Find]] = defaultdict(list)
    if user_ids:
        for find in await finds.of_teams(connection, {(round_.id, round_.team_of(id_)) for id_ in user_ids}):
            by_team[find.team_id].append(find)
    return by_team


async def _standings(connection: Connection, view: RoundView, user_ids: set[int]) -> dict[int, Standing]:
    """The standings that hold those players, by user id."""
    rows = view.standings
    if len(rows) < view.player_count and (further_down := user_ids - {each.user_id for each in rows}):
        most = 0 if len(further_down) == 1 else _EVERYONE
        rows = rows + await standings.of_round(connection, view.round, most, min(further_down))
    return {each.user_id: each for each in rows}
