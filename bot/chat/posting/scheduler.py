"""Asks the database, at each tick, which posts and board edits are due, and starts on them."""

import logging
from datetime import datetime, timedelta

import discord

from bot.chat.gateway.shards import ShardStatus
from bot.chat.guesses.catch_up import CatchUp
from bot.chat.guesses.live_rounds import LiveRounds
from bot.chat.posting.board_updater import BoardUpdater
from bot.chat.posting.poster import Poster
from bot.errors import StorageError
from bot.runtime.tasks import Runtime
from bot.service import upkeep
from bot.storage.database import Database

log = logging.getLogger(__name__)

# How far back each tick looks for rounds that another process opened: a slow commit, a skewed clock.
_LOOK_BACK = timedelta(minutes=1)


class Scheduler:
    def __init__(
        self,
        client: discord.Client,
        runtime: Runtime,
        database: Database,
        shards: ShardStatus,
        live_rounds: LiveRounds,
        catch_up: CatchUp,
        poster: Poster,
        board_updater: BoardUpdater,
    ) -> None:
        self._client, self._runtime, self._database, self._shards = client, runtime, database, shards
        self._live_rounds, self._catch_up = live_rounds, catch_up
        self._poster, self._board_updater = poster, board_updater
        self.last_tick: datetime | None = None
        self.membership_changed = False  # the bot has joined or left a server since the last tick

    async def start(self) -> None:
        """Load the live rounds. Call it before connecting, so that the first message finds its round."""
        self.last_tick = self._runtime.clock()
        for live in await upkeep.live_rounds(self._database, self._shards.own):
            self._live_rounds.learn(live)

    async def tick(self, now: datetime) -> None:
        reaches = self._shards.reaches
        if self.membership_changed and self._shards.are_all_ready:
            await self._note_membership(now)
        since = min(now, self.last_tick or now) - _LOOK_BACK
        agenda = await upkeep.agenda(self._database, self._shards.own, now, since)
        self.last_tick = now
        self._runtime.metrics.due.set(len(agenda.due_servers))
        self._catch_up.fall_behind([live for live in agenda.live_rounds if self._live_rounds.learn(live)])
        self._poster.take_on(filter(reaches, agenda.due_servers))
        self._catch_up.tick(reaches)
        # Marking yesterday's boards as closed can wait for today's posts.
        self._board_updater.take_on(
            stale.round_id
            for stale in agenda.stale_boards
            if reaches(stale.guild_id) and not (stale.closed and self._poster.is_busy)
        )
        if agenda.expired_server:
            await upkeep.delete_expired(self._database, agenda.expired_server, now)
            self._live_rounds.forget(agenda.expired_server)
            log.info("Server %d: data deleted, 30 days after the bot was removed", agenda.expired_server)

    async def _note_membership(self, now: datetime) -> None:
        self.membership_changed = False
        present = {guild.id for guild in self._client.guilds}
        try:
            await upkeep.reconcile(self._database, self._shards.own, present, now)
        except StorageError as error:
            self.membership_changed = True
            self._runtime.failed("Noting which servers the bot is in", error)
        self._runtime.metrics.servers.set(len(present))
