"""The Discord client: hands gateway events and the tick to the parts that do the work."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat import permissions
from bot.chat.errors import DISCORD_ERRORS
from bot.chat.gateway import internals, session_limit
from bot.chat.gateway.channel_limits import watch_channel_limits
from bot.chat.gateway.command_sync import CommandSync
from bot.chat.gateway.dates import read_dates
from bot.chat.gateway.rate_limit import pacer
from bot.chat.gateway.shards import ShardStatus
from bot.chat.guesses.catch_up import CatchUp
from bot.chat.guesses.feedback import Feedback
from bot.chat.guesses.listener import Listener
from bot.chat.guesses.live_rounds import LiveRounds
from bot.chat.guesses.remover import Remover
from bot.chat.members import DiscordMembers
from bot.chat.messages.controls import Control, Form, is_known
from bot.chat.messages.message import Abilities
from bot.chat.messages.pointers import UNKNOWN_BUTTON
from bot.chat.messages.policy import Host
from bot.chat.panels import Panels
from bot.chat.part import Shared
from bot.chat.posting.announcer import Announcer
from bot.chat.posting.board_updater import BoardUpdater
from bot.chat.posting.match_cards import EDITS_APART, MatchCards
from bot.chat.posting.match_runner import MatchRunner
from bot.chat.posting.poster import Poster
from bot.chat.posting.scheduler import Scheduler
from bot.chat.roles import RoleGiver
from bot.chat.sending import Sender
from bot.chat.speech import Speech
from bot.runtime.clock import CorrectedClock
from bot.service.services import Services
from bot.translation import speak, tr

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Options:
    shard_count: int | None = None
    shard_ids: Sequence[int] | None = None
    requests_per_second: float = 50
    message_content: bool | None = None  # None asks for that intent if the application has been granted it
    edit_pause: timedelta = timedelta(seconds=10)  # between edits of one board
    public_url: str | None = None  # of the web board, if it is on
    host: Host = field(default_factory=Host)


class _Tree(app_commands.CommandTree["PangramBot"]):
    async def interaction_check(self, interaction: "Interaction", /) -> bool:
        await self.client.speech.choose_for(interaction)
        return True


class PangramBot(commands.AutoShardedBot):
    def __init__(
        self, services: Services, features: Sequence[Callable[["PangramBot"], commands.Cog]], options: Options
    ) -> None:
        self._wanted = discord.Intents(
            guilds=True,
            guild_messages=True,
            dm_messages=True,
            message_content=options.message_content is not False,
        )
        shard_ids = options.shard_ids and list(options.shard_ids)
        sharding: dict[str, Any] = {"shard_count": options.shard_count, "shard_ids": shard_ids}
        trace, clock = pacer(options.requests_per_second, services.runtime.metrics), services.runtime.clock
        self._corrected_clock = clock if isinstance(clock, CorrectedClock) else None
        if self._corrected_clock:
            read_dates(trace, self._corrected_clock)
        super().__init__(
            commands.when_mentioned,  # required, though the bot has only slash commands
            help_command=None,
            tree_cls=_Tree,
            intents=self._wanted,
            allowed_mentions=discord.AllowedMentions.none(),
            http_trace=trace,
            max_messages=None,
            max_ratelimit_timeout=30,
            guild_ready_timeout=0.5,
            **sharding,
        )
        internals.forget_left_servers(self)
        self.services, self.options, self._features = services, options, features
        # A client's tasks end with it, while the services outlive a reconnection.
        self.runtime = runtime = services.runtime.with_own_tasks()
        services.members = DiscordMembers(self, runtime)
        self.database, self.now = services.database, runtime.clock
        self.shard_status, self.live_rounds, self.panels = ShardStatus(self), LiveRounds(), Panels()
        self.abilities = Abilities(self._wanted.message_content, has_web_board=options.public_url is not None)
        self.sender, self.speech = Sender(self, runtime), Speech(self)
        shared = Shared(
            self,
            runtime,
            services,
            self.shard_status,
            self.live_rounds,
            self.abilities,
            self.sender,
            self.speech,
        )
        self.remover = Remover(shared)
        self.feedback = Feedback(shared, self.remover)
        watch_channel_limits(trace, self.feedback.queue.met_limit)
        self.announcer = Announcer(shared, 3 * options.edit_pause)
        self.catch_up = CatchUp(shared, self.remover)
        self.guess_listener = Listener(shared, self.catch_up, self.feedback, self.remover)
        self.poster = Poster(shared, self.catch_up)
        self.board_updater = BoardUpdater(shared, self.poster, options.edit_pause)
        self.match_cards = MatchCards(shared, min(options.edit_pause, EDITS_APART))
        self.match_runner = MatchRunner(shared, self.catch_up, self.match_cards)
        self.scheduler = Scheduler(shared, self.catch_up, self.poster, self.board_updater, self.match_runner)
        self._hear_changes = self.board_updater.changed, self.match_cards.changed
        self._hear_outcomes = self.feedback.give, self.guess_listener.judged, self.announcer.judged
        self.role_giver = RoleGiver(self, runtime.clock)
        self._command_sync = CommandSync(self.tree, runtime)
        self._ticking = asyncio.Lock()

    @property
    def host(self) -> Host:
        return self.options.host.or_owner_of(self.application)

    async def setup_hook(self) -> None:
        if self.options.message_content is None:
            self._wanted.message_content = self.abilities.reads_messages = permissions.may_read_messages(self)
        if not self._wanted.message_content:
            log.warning(
                "The Message Content intent is off, so plain typed guesses can't be seen. "
                "/guess, the Guess button and replies to the bot work. "
                "Turn it on under Bot in the developer portal, and restart."
            )
        log.info("Invite the bot with %s", permissions.invite_link(self.application_id or 0))
        for feature in self._features:
            await self.add_cog(feature(self))
        self.add_dynamic_items(*Control.kinds)
        for subscriber in self._hear_outcomes:
            self.services.guesses.judged.subscribe(subscriber)
        for hear in self._hear_changes:
            self.database.round_changes.subscribe(hear)
        if 0 in self.shard_status.own.ids:
            await self._command_sync.start()
        await self.speech.start(self.database, self.shard_status.own, self.now())
        await self.scheduler.start()

    async def close(self) -> None:
        for subscriber in self._hear_outcomes:
            self.services.guesses.judged.unsubscribe(subscriber)
        for hear in self._hear_changes:
            self.database.round_changes.unsubscribe(hear)
        await super().close()

    async def tick(self) -> None:
        """Start on whatever is due. Cogs hear of it as `on_tick`."""
        async with self._ticking:
            if self._corrected_clock and self._corrected_clock.needs_check:
                with suppress(*DISCORD_ERRORS):  # until Discord answers, the clock runs on evenly
                    await self.application_info()  # any answer has the date
            now = self.now()
            await asyncio.sleep(0)
            self.runtime.metrics.loop_delay.set((self.now() - now).total_seconds())
            for part in (self.feedback, self.remover, self.announcer):
                part.tick()
            self._command_sync.tick()
            await self.scheduler.tick(now)
            self.dispatch("tick")
            self.runtime.metrics.ticks.inc()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await super().before_identify_hook(shard_id, initial=initial)
        if not initial:
            await session_limit.wait_for_turn(self, reconnecting=True)

    async def on_shard_connect(self, shard_id: int) -> None:
        # A new session, unlike a resumed one, replays nothing.
        status = self.shard_status
        status.connected.add(shard_id)
        status.loaded.discard(shard_id)
        self.catch_up.fall_behind(
            live for live in self.live_rounds if status.shard_of(live.guild_id) == shard_id
        )

    async def on_shard_ready(self, shard_id: int) -> None:
        self.shard_status.loaded.add(shard_id)
        self.scheduler.membership_changed = True
        log.info("Shard %d is ready; this process is in %d servers", shard_id, len(self.guilds))

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.shard_status.connected.add(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.shard_status.connected.discard(shard_id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.scheduler.membership_changed = True
        await self.on_guild_available(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.scheduler.membership_changed = True

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.catch_up.fall_behind(self.live_rounds.of(guild.id) + self.live_rounds.of_matches(guild.id))

    async def on_message(self, message: discord.Message, /) -> None:
        if self.runtime.stopping:
            return
        if self._corrected_clock:
            self._corrected_clock.saw_stamp(message.created_at)
        if message.guild is None:
            self.dispatch("direct_message", message)
            return
        speak(self.speech.of_server(message.guild.id))
        self.shard_status.heard(message.guild.id, message.id)
        self.match_cards.saw_message(message, message.guild.id)
        if not await self.guess_listener.hear(message, message.guild.id):
            self.board_updater.saw_message(message, message.guild.id)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        if event.guild_id and not self.runtime.stopping:
            speak(self.speech.of_server(event.guild_id))
            self.guess_listener.hear_edit(event.message, event.guild_id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.board_updater.saw_removal([event.message_id], event.guild_id)

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self.board_updater.saw_removal(event.message_ids, event.guild_id)

    async def on_interaction(self, interaction: "Interaction") -> None:
        if self._corrected_clock:
            self._corrected_clock.saw_stamp(interaction.created_at)
        data: Any = interaction.data or {}
        await self.speech.choose_for(interaction)
        if "custom_id" in data and not is_known(data["custom_id"]):
            with suppress(*DISCORD_ERRORS):
                await interaction.response.send_message(tr(UNKNOWN_BUTTON), ephemeral=True)
        elif interaction.type is discord.InteractionType.modal_submit:
            Form.dispatch(interaction)


Interaction = discord.Interaction[PangramBot]
