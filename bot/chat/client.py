"""The Discord client: hands gateway events and the tick to the parts that do the work."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

import discord
from discord import app_commands

from bot.chat import identifies, permissions
from bot.chat.boards import Boards
from bot.chat.feedback import Feedback
from bot.chat.intake import Intake
from bot.chat.listener import Listener
from bot.chat.pacing import pacer
from bot.chat.poster import Poster
from bot.chat.runtime import Runtime
from bot.chat.throttle import Throttle
from bot.chat.venues import Venues
from bot.chat.views.message import read_custom_id
from bot.errors import StorageError
from bot.service import upkeep
from bot.service.play import Outcome, Submission
from bot.storage.servers import Shards

log = logging.getLogger(__name__)

QUERIES_A_MINUTE = 60  # of the solvers, by one user
# How far back each tick looks for rounds that another process opened: a slow commit, a skewed clock.
_LOOK_BACK = timedelta(minutes=1)

Action = Callable[..., Awaitable[None]]


class PangramBot(discord.AutoShardedClient):
    def __init__(
        self,
        runtime: Runtime,
        actions: Mapping[str, Action],
        *,
        shard_count: int | None,
        shard_ids: Sequence[int] | None,
        requests_per_second: float,
        message_content: bool | None,
    ) -> None:
        """`message_content=None` asks for that intent if the application has been granted it."""
        self._wanted = discord.Intents(
            guilds=True, guild_messages=True, message_content=message_content is not False
        )
        options: dict[str, Any] = {"shard_count": shard_count, "shard_ids": shard_ids and list(shard_ids)}
        super().__init__(
            intents=self._wanted,
            allowed_mentions=discord.AllowedMentions.none(),
            http_trace=pacer(requests_per_second, runtime.metrics),
            max_messages=None,
            max_ratelimit_timeout=30,
            guild_ready_timeout=0.5,
            **options,
        )
        self.runtime, self.database, self.now = runtime, runtime.database, runtime.clock
        self.tree = app_commands.CommandTree(self)
        self.venues = Venues()
        self.feedback = Feedback(self, runtime)
        self.intake = Intake(self, runtime, self.venues, self._judged)
        self.poster = Poster(self, runtime, self.venues, self.intake)
        self.boards = Boards(self, runtime, self.poster)
        self.listener = Listener(runtime, self.venues, self.intake, self.feedback, self.boards)
        self.panels: dict[tuple[int, int], Interaction] = {}  # each player's latest, oldest first
        self.solver_throttle, self.solver_turn = Throttle(QUERIES_A_MINUTE, 60), asyncio.Lock()
        self.last_tick: datetime | None = None
        self._actions, self._detect_intent = actions, message_content is None
        self._connected: set[int] = set()
        self._loaded: set[int] = set()  # shards whose servers have all arrived
        self._membership_changed = False
        self._ticking = asyncio.Lock()

    @property
    def own_shards(self) -> Shards:
        count = self.shard_count or 1
        return Shards(tuple(self.shard_ids or range(count)), count)

    @property
    def is_connected(self) -> bool:
        return self._connected & self._loaded == set(self.own_shards.ids)

    @property
    def is_ticking(self) -> bool:
        return self._ticking.locked()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await super().before_identify_hook(shard_id, initial=initial)
        if not initial:
            await identifies.wait_for_turn(self, reconnecting=True)

    async def setup_hook(self) -> None:
        if self._detect_intent:
            self._wanted.message_content = permissions.may_read_messages(self)
        if not self._wanted.message_content:
            log.warning(
                "The Message Content intent is off, so plain typed guesses can't be seen. "
                "/guess, the Guess button and replies to the bot work. "
                "Turn it on under Bot in the developer portal, and restart."
            )
        log.info("Invite the bot with %s", permissions.invite_link(self.application_id or 0))
        if 0 in self.own_shards.ids:
            await self.tree.sync()
        # Before connecting, so that the first message finds its round.
        self.last_tick = self.now()
        for venue in await upkeep.open_venues(self.database, self.own_shards):
            self.venues.learn(venue)

    async def tick(self) -> None:
        """Ask the database what is due, and start on it."""
        async with self._ticking:
            now, shards = self.now(), self.own_shards
            await asyncio.sleep(0)
            self.runtime.metrics.loop_delay.set((self.now() - now).total_seconds())
            self.feedback.tick()
            if self._membership_changed and self.is_connected:
                await self._reconcile()
            agenda = await upkeep.agenda(
                self.database, shards, now, min(now, self.last_tick or now) - _LOOK_BACK
            )
            self.last_tick = now
            self.runtime.metrics.due.set(len(agenda.due_servers))
            for venue in agenda.venues:
                if self.venues.learn(venue):
                    self.intake.fall_behind(venue.guild_id)
            self.poster.take_on(filter(self._reaches, agenda.due_servers))
            self.intake.sweep(self._reaches)
            # Marking yesterday's boards as closed can wait for today's posts.
            self.boards.take_on(
                round_id
                for round_id, guild_id, closed in agenda.stale_boards
                if self._reaches(guild_id) and not (closed and self.poster.is_busy)
            )
            if agenda.expired_server:
                await upkeep.delete_expired(self.database, agenda.expired_server, now)
                self.venues.forget(agenda.expired_server)
                log.info("Server %d: data deleted, 30 days after the bot was removed", agenda.expired_server)
            self.runtime.metrics.ticks.inc()

    async def _reconcile(self) -> None:
        self._membership_changed = False
        try:
            await upkeep.reconcile(
                self.database, self.own_shards, {guild.id for guild in self.guilds}, self.now()
            )
        except StorageError as error:
            self._membership_changed = True
            self.runtime.failed("Noting which servers the bot is in", error)
        self.runtime.metrics.servers.set(len(self.guilds))

    def _shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self.shard_count or 1)

    def _reaches(self, guild_id: int) -> bool:
        """While a server's events don't arrive, its round stays open: guesses may be on their way."""
        return self._shard_of(guild_id) in self._connected and self._shard_of(guild_id) in self._loaded

    def _judged(self, submission: Submission, outcome: Outcome) -> None:
        for judgment in outcome.judgments:
            self.runtime.metrics.guesses.labels(judgment.verdict.name.lower()).inc()
        self.feedback.give(submission, outcome)
        if outcome.new_words:
            self.boards.changed(outcome.round.id)

    async def on_shard_connect(self, shard_id: int) -> None:
        # A new session, unlike a resumed one, replays nothing.
        self._connected.add(shard_id)
        self._loaded.discard(shard_id)
        for guild_id in self.venues:
            if self._shard_of(guild_id) == shard_id:
                self.intake.fall_behind(guild_id)

    async def on_shard_ready(self, shard_id: int) -> None:
        self._loaded.add(shard_id)
        self._membership_changed = True
        log.info("Shard %d is ready; this process is in %d servers", shard_id, len(self.guilds))

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._connected.add(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._connected.discard(shard_id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._membership_changed = True

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._membership_changed = True

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.intake.fall_behind(guild.id)

    async def on_message(self, message: discord.Message) -> None:
        self.listener.hear(message)

    async def on_interaction(self, interaction: discord.Interaction["PangramBot"]) -> None:
        """Buttons and forms carry all their state in their ids, so they outlive any restart."""
        data: Mapping[str, Any] = interaction.data or {}
        action, arguments = read_custom_id(data.get("custom_id", ""))
        if action in self._actions:
            await self._actions[action](interaction, *arguments)


Interaction = discord.Interaction[PangramBot]
