"""Loads one round, again and again, for all who are watching it, with the same few queries however many."""

import asyncio
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from bot.game.clues import Clue
from bot.game.rounds import Find, Round
from bot.service import guarding, link_rounds, views
from bot.service.link_rounds import Neighbors
from bot.service.links import Link
from bot.service.open_clues import open_clues
from bot.service.rounds import is_over
from bot.service.services import Services
from bot.service.views import RoundView
from bot.storage import activity, clues, finds, links, rounds, standings
from bot.storage.database import Connection, Database
from bot.storage.standings import Standing

_EVERYONE = 1_000_000


@dataclass(frozen=True)
class Own:
    """A player's own part of a round. While their words and clues stay the same, so does this object."""

    mark: object  # changes when this must be read again
    view: RoundView  # up to date only in words and progress
    clues: dict[int, Clue]  # those that are open, by number
    may_lack_words: bool = False  # an ended side round leaves out those that could spoil a live one


@dataclass(frozen=True)
class Seat:
    """A round as it stands for one link."""

    own: Own
    standing: Standing | None
    neighbors: Neighbors


@dataclass(frozen=True)
class Snapshot:
    """A round as all who watch it stand in it. It holds the answers, so filter it before showing it."""

    view: RoundView  # as the channel sees it
    is_over: bool
    seats: dict[Link, Seat]  # without the links that have ended


class Audience:
    """Remembers each player's words between loads, and reads them again only when they have changed."""

    def __init__(self, services: Services, round_id: int) -> None:
        self._services, self._database, self._round_id = services, services.database, round_id
        self._known: dict[int, Own] = {}  # by user id
        self._is_daily = False  # once that is known

    async def load(self, watching: Collection[Link], now: datetime) -> Snapshot | None:
        """The round as it now stands for those links, or None if it is gone."""
        if not self._is_daily:
            await self._guard(watching, now)
        async with self._database.read() as connection:
            if (round_ := await rounds.get(connection, self._round_id)) is None:
                return None
            keys = await links.keys(connection, {link.user_id for link in watching})
            valid = [link for link in watching if link.still_holds(keys.get(link.user_id), now)]
            link_of = {link.user_id: link for link in valid}
            view = await views.load(connection, round_)
            changed = await self._read_changed(connection, view, set(link_of), now)
            standing_of = await _standings(connection, view, set(link_of))
            neighbors = await _neighbors(connection, valid, round_, now)
        for user_id, (mark, own, steps) in changed.items():
            self._known[user_id] = await self._own(link_of[user_id], mark, own, steps, now)
        seats = {
            link: Seat(self._known[link.user_id], standing_of.get(link.user_id), neighbors[link])
            for link in valid
        }
        return Snapshot(view, is_over(round_, now), seats)

    async def _guard(self, watching: Collection[Link], now: datetime) -> None:
        """Take out of an open side round whatever could spoil a puzzle that is live now."""
        async with self._database.read() as connection:
            round_ = await rounds.get(connection, self._round_id)
        if round_:
            self._is_daily = round_.purpose == "daily"
            for guild_id in {link.guild_id for link in watching}:
                round_ = await guarding.refresh(self._services, round_, now, guild_id)

    async def _read_changed(
        self, connection: Connection, view: RoundView, user_ids: set[int], now: datetime
    ) -> dict[int, tuple[object, RoundView, dict[str, int]]]:
        """Forget the players who left or changed, and give each changed one's mark, view and clue steps."""
        round_ = view.round
        counts = await activity.find_counts(connection, round_.id, set(map(round_.team_of, user_ids)))
        steps = await activity.clue_steps(connection, round_.id)
        # A hive's words carry their finders' names, which any change to the round may have touched.
        hive_version = round_.traits.shares_words and round_.version
        shared = view.house, round_.puzzle, round_.mode, round_.bonus, is_over(round_, now), hive_version
        marks = {id_: (shared, counts.get(round_.team_of(id_)), steps.get(id_)) for id_ in user_ids}
        self._known = {id_: each for id_, each in self._known.items() if each.mark == marks.get(id_)}
        changed = user_ids - self._known.keys()
        finds_of = await _finds(connection, round_, changed)
        return {
            id_: (
                marks[id_],
                RoundView(round_, view.house, id_, view.standings, finds_of[round_.team_of(id_)]),
                await clues.steps(connection, round_.id, id_) if id_ in steps else {},
            )
            for id_ in changed
        }

    async def _own(
        self, link: Link, mark: object, view: RoundView, steps: dict[str, int], now: datetime
    ) -> Own:
        if not is_over(view.round, now):
            return Own(mark, view, await asyncio.to_thread(open_clues, view, steps) if steps else {})
        if self._is_daily:
            return Own(mark, view, {})
        guarded = await guarding.view_of(self._services, self._round_id, link.user_id, link.guild_id)
        return Own(mark, guarded.view, {}, guarded.may_lack_words)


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


async def _neighbors(
    connection: Connection, valid: Collection[Link], round_: Round, now: datetime
) -> dict[Link, Neighbors]:
    """The rounds that each link can go on to. Links to one place share a lookup, unless it has solo play."""
    place_of = {link: (link.place, link.guild_id, link.user_id if link.has_solo else 0) for link in valid}
    one_link_each = {place: link for link, place in place_of.items()}
    found = {
        place: await link_rounds.neighbors(connection, link, round_, now)
        for place, link in one_link_each.items()
    }
    return {link: found[place] for link, place in place_of.items()}
