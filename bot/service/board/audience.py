"""Loads one round, again and again, for all who are watching it, with the same few queries however many."""

import asyncio
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime

from bot.game.clues import Clue
from bot.game.par import Par
from bot.game.rounds import Find, Round
from bot.service.board import link_rounds
from bot.service.board.link_rounds import Neighbors
from bot.service.board.links import Link, still_holding
from bot.service.matches import views as match_views
from bot.service.matches.views import MatchView
from bot.service.play import spoilers, views
from bot.service.play.clues import unsolved
from bot.service.play.views import RoundView
from bot.service.services import Services
from bot.storage import assists, clues, finds, matches, rounds, shares, standings
from bot.storage.database import Connection
from bot.storage.standings import Standing

_EVERYONE = 1_000_000


@dataclass(frozen=True)
class Own:
    """A player's own part of a round. While their words and clues stay the same, so does this object."""

    mark: object  # changes when this must be read again
    view: RoundView  # up to date only in words and progress
    clues: dict[int, Clue]  # those that are open, by number
    clued_words: int = 0  # solved or not


@dataclass(frozen=True)
class Viewer:
    """A round as it stands for one link."""

    own: Own
    standing: Standing | None
    neighbors: Neighbors
    par: Par | None  # None too once Show all has ended the player's scoring


@dataclass(frozen=True)
class MatchState:
    """A round's match, and the later round that its pages go on to: its own, or a rematch's."""

    view: MatchView
    next_round_id: int | None = None
    next_players: Collection[int] = ()  # user ids


@dataclass(frozen=True)
class Snapshot:
    """A round as all who watch it stand in it. It holds the answers, so filter it before showing it."""

    view: RoundView  # as the channel sees it
    viewers: dict[Link, Viewer]  # without the links that have ended
    match: MatchState | None = None  # if the round is a match's


class Audience:
    """Remembers each player's words between loads, and reads them again only when they have changed."""

    def __init__(self, services: Services, round_id: int) -> None:
        self._services, self._database, self._round_id = services, services.database, round_id
        self._known: dict[int, Own] = {}  # by user id
        self._pars: dict[Link, int | None] = {}  # by link, since erasure ends a player's links and their par

    async def load(self, watching: Collection[Link], now: datetime) -> Snapshot | None:
        """The round as it now stands for those links, or None if it is gone."""
        valid = await still_holding(self._services, watching)
        async with self._database.read() as connection:
            if (round_ := await rounds.get(connection, self._round_id)) is None:
                return None
            link_of = {link.user_id: link for link in valid}
            view = await views.load(connection, round_, now)
            changed = await self._read_changed(connection, view, set(link_of))
            standing_of = await _standings(connection, view, set(link_of))
            neighbors = await _neighbors(connection, valid, round_, now)
            pars = await self._read_pars(connection, round_, valid)
            match = await _match_state(connection, round_) if round_.match_id else None
        for user_id, (mark, own, steps) in changed.items():
            self._known[user_id] = await self._own(link_of[user_id], mark, own, steps)
        viewers = {
            link: Viewer(
                self._known[link.user_id], standing_of.get(link.user_id), neighbors[link], pars.get(link)
            )
            for link in valid
        }
        return Snapshot(view, viewers, match)

    async def _read_pars(self, connection: Connection, round_: Round, valid: list[Link]) -> dict[Link, Par]:
        """The pars that there are to play for. Each is fixed for the day, and so is read only once."""
        if not round_.format.counts_for_tables:
            return {}
        new = {link: (round_.guild_id, link.user_id) for link in valid if link not in self._pars}
        read = await shares.pars(connection, new.values(), round_.day) if new else {}
        self._pars = {link: read.get(new[link]) if link in new else self._pars[link] for link in valid}
        pars = {link: par for link, share in self._pars.items() if (par := round_.par_for(share))}
        stopped = (await assists.of_rounds(connection, [round_.id]))[round_.id] if pars else set()
        return {link: par for link, par in pars.items() if link.user_id not in stopped}

    async def _read_changed(
        self, connection: Connection, view: RoundView, user_ids: set[int]
    ) -> dict[int, tuple[object, RoundView, dict[str, int]]]:
        """Forget the players who left or changed, and give each changed one's mark, view and clue steps."""
        round_ = view.round
        counts = await finds.counts(connection, round_.id, set(map(round_.team_of, user_ids)))
        steps = await clues.steps_taken(connection, round_.id)
        # A hive's words carry their finders' names, which any change to the round may have touched.
        hive_version = round_.traits.shares_words and round_.version
        shared = view.house, view.held_back, round_.mode, round_.bonus, view.is_over, hive_version
        marks = {id_: (shared, counts.get(round_.team_of(id_)), steps.get(id_)) for id_ in user_ids}
        self._known = {id_: each for id_, each in self._known.items() if each.mark == marks.get(id_)}
        changed = user_ids - self._known.keys()
        finds_of = await _finds(connection, round_, changed)
        return {
            id_: (
                marks[id_],
                replace(view, user_id=id_, finds=finds_of[round_.team_of(id_)]),
                await clues.steps(connection, round_.id, id_) if id_ in steps else {},
            )
            for id_ in changed
        }

    async def _own(self, link: Link, mark: object, view: RoundView, steps: dict[str, int]) -> Own:
        if not (view.is_over or steps):
            return Own(mark, view, {})
        held = await spoilers.for_round(self._services, link.user_id, link.guild_id, view.round)
        if view.is_over:
            return Own(mark, replace(view, held_back=held), {}, len(steps))
        return Own(mark, view, await asyncio.to_thread(unsolved, view, steps, held), len(steps))


async def _match_state(connection: Connection, round_: Round) -> MatchState | None:
    if (view := await match_views.load_table(connection, round_.match_id)) is None:
        return None
    latest = await matches.latest_round_in_place(connection, view.match) if round_.closed else None
    following = (
        await match_views.load_table(connection, latest[1]) if latest and latest[0] != round_.id else None
    )
    if not (latest and following) or following.match.rules.traits.takes_typed:
        return MatchState(view)
    return MatchState(view, latest[0], {seat.user_id for seat in following.table.seats})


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
    if len(rows) >= views.LEADERS and (further_down := user_ids - {each.user_id for each in rows}):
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
