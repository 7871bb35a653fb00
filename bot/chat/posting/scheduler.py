"""Asks the database, at each tick, which posts, matches and board edits are due, and starts on them."""

import logging
from datetime import datetime, timedelta
from functools import partial

import discord

from bot.chat.guesses.catch_up import CatchUp
from bot.chat.part import Part, Shared
from bot.chat.posting.board_updater import BoardUpdater
from bot.chat.posting.match_runner import MatchRunner
from bot.chat.posting.poster import Poster
from bot.errors import StorageError
from bot.game.formats.match.match import LONGEST_STAGE
from bot.runtime.job import Job
from bot.service.rounds import timer, wrong_dates
from bot.service.servers import leaving
from bot.storage import boards, servers
from bot.storage.boards import LiveRound

log = logging.getLogger(__name__)

# How far back each tick looks for rounds that another process opened: a slow commit, a skewed clock.
_LOOK_BACK = timedelta(minutes=1)


class Scheduler(Part):
    def __init__(
        self,
        shared: Shared,
        catch_up: CatchUp,
        poster: Poster,
        board_updater: BoardUpdater,
        matches: MatchRunner,
    ) -> None:
        super().__init__(shared)
        self._catch_up, self._poster, self._board_updater = catch_up, poster, board_updater
        self._matches = matches
        self.last_tick: datetime | None = None
        self.membership_changed = False  # the bot has joined or left a server since the last tick
        self._deleting = Job(self._runtime, "Deleting a server's data")

    async def start(self) -> None:
        """Load the live rounds. Call it before connecting, so that the first message finds its round."""
        now = self._runtime.clock()
        known = await self._database.ask(boards.live_rounds, self._shards.own, None)
        if misdated := [live.guild_id for live in known if _is_misdated(live, now)]:
            for guild_id in misdated:
                await wrong_dates.mend(self._database, guild_id, now)
                log.warning("Server %d: a wrong clock had dated its puzzle in the future; mended", guild_id)
            known = await self._database.ask(boards.live_rounds, self._shards.own, None)
        # A match that is between rounds, or just over, still has its channel and may have words to hear.
        lately = await self._database.ask(boards.live_rounds, self._shards.own, now - 2 * LONGEST_STAGE)
        for live in known + [each for each in lately if each.match_id]:
            self._live_rounds.learn(live)
        self.last_tick = now

    async def tick(self, now: datetime) -> None:
        reaches, own = self._shards.reaches, self._shards.own
        if self.membership_changed and self._shards.are_all_ready:
            await self._note_membership(now)
        since = min(now, self.last_tick or now) - _LOOK_BACK
        due = await timer.tick(self._database, own, now)
        async with self._database.read() as connection:
            placed = await boards.live_rounds(connection, own, since)
            watched = await timer.matches_to_watch(connection, own, now)
            stale = await boards.stale(connection, own)
            expired = await servers.left_before(connection, now - leaving.KEEP_AFTER_REMOVAL, own)
        self.last_tick = now
        self._runtime.metrics.due.set(len(due))
        self._catch_up.fall_behind([live for live in placed if self._live_rounds.learn(live)])
        self._matches.take_on(watched)
        self._matches.beat()
        self._poster.take_on(filter(reaches, due))
        self._catch_up.tick()
        # Marking yesterday's boards as closed can wait for today's posts.
        self._board_updater.take_on(
            each.round_id
            for each in stale
            if reaches(each.guild_id) and not (each.closed and self._poster.is_busy)
        )
        if expired and self._runtime.takes_work:
            self._deleting.start_if_idle(partial(self._delete, expired, now))

    async def _delete(self, guild_id: int, now: datetime) -> None:
        if await leaving.delete_expired(self._database, guild_id, now):
            self._live_rounds.forget(guild_id)
            log.info("Server %d: data deleted, 30 days after the bot was removed", guild_id)

    async def _note_membership(self, now: datetime) -> None:
        self.membership_changed = False
        present = {guild.id for guild in self._client.guilds}
        try:
            await leaving.reconcile(self._database, self._shards.own, present, now)
        except StorageError as error:
            self.membership_changed = True
            self._runtime.failed("Noting which servers the bot is in", error)
        self._runtime.metrics.servers.set(len(present))


def _is_misdated(live: LiveRound, now: datetime) -> bool:
    """Whether the round opens far in the future, by our clock and by Discord's stamp on its board."""
    return live.opens_at > max(now, discord.utils.snowflake_time(live.read_through)) + wrong_dates.FAR_AHEAD
