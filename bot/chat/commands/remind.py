"""Setting and stopping a daily reminder, and sending those that are due."""

from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, guild_id, in_servers, on, replies
from bot.chat.commands.setting_options import suggest_zones
from bot.chat.errors import DISCORD_ERRORS
from bot.chat.gateway.rate_limit import Urgency, urgency
from bot.chat.messages.message import Message
from bot.chat.messages.reminders import StopButton, direct_message, state, stopped
from bot.errors import InputError
from bot.game.reminders import is_stop_word
from bot.runtime.backoff import LONGEST_RETRY, Backoff
from bot.runtime.job import Job
from bot.service.members import MembersUnknown
from bot.service.posting import reminders
from bot.service.posting.reminders import Owed
from bot.storage.reminders import due, of_player
from bot.translation import mark, speak, tr
from bot.when.moments import parse_daily_time
from bot.when.zones import parse_zone

_UNREACHABLE = (10013, 50007, 50278)  # no such user; closed direct messages; no server in common


class Remind(Feature):
    async def cog_load(self) -> None:
        self._sending = Job(self.bot.runtime, "Sending reminders")
        self._backoff = Backoff(LONGEST_RETRY)

    @app_commands.command(description=mark("One direct message a day, at your time, if you haven't played"))
    @app_commands.describe(
        time=mark("Such as 8pm or 20:00"),
        timezone=mark("Your city or time zone; by default the server's"),
        off=mark("True stops the reminder"),
    )
    @app_commands.autocomplete(timezone=suggest_zones)
    @in_servers
    @replies()
    async def remind(
        self,
        interaction: Interaction,
        time: app_commands.Range[str, 1, 100] | None = None,
        timezone: app_commands.Range[str, 1, 100] | None = None,
        off: bool = False,
    ) -> Message:
        place, user_id = guild_id(interaction), interaction.user.id
        if off and (time or timezone):
            raise InputError(tr("Give a `time` to be reminded, or `off` alone to stop."))
        if off or is_stop_word(time or ""):
            return stopped(had_any=await reminders.stop(self.database, place, user_id))
        if not (time or timezone):
            return state((await self.database.ask(of_player, user_id)).get(place))
        at, beside = parse_daily_time(time) if time else (None, "")
        zone = parse_zone(typed_zone) if (typed_zone := timezone or beside) else None
        return state(await reminders.set_reminder(self.database, place, user_id, at, zone, self.now()))

    @on(StopButton)
    @replies(in_place=True)
    async def stop(self, interaction: Interaction, button: StopButton) -> Message:
        return stopped(had_any=await reminders.stop(self.database, button.guild_id, interaction.user.id))

    @commands.Cog.listener()
    async def on_tick(self) -> None:
        if self.bot.runtime.takes_work and not self._backoff.is_resting(self.now()):
            self._sending.start_if_idle(self._send_due)

    async def _send_due(self) -> None:
        """One at a time, and with the least share of Discord's limit, so that no verdict waits for them."""
        urgency.set(Urgency.UPKEEP)
        shards = self.bot.shard_status
        for place, user_id in await self.database.ask(due, shards.ready, self.now()):
            may_send = self.bot.runtime.takes_work and shards.shard_of(place) in shards.ready.ids
            if may_send and (owed := await reminders.claim(self.database, place, user_id, self.now())):
                try:
                    await self._send(owed)
                except DISCORD_ERRORS:  # the others wait, rather than be lost too
                    self._backoff.fail(self.now())
                    raise

    async def _send(self, owed: Owed) -> None:
        place, user_id = owed.reminder.guild_id, owed.reminder.user_id
        speak(self.bot.speech.of_server(place))
        guild, may_play = self.bot.get_guild(place), True
        with suppress(MembersUnknown):
            may_play = await self.bot.services.members.sees(place, owed.board.channel_id, user_id)
        if not (guild and may_play):
            await reminders.stop(self.database, place, user_id)
            return
        nonce = f"m{owed.daily.id}-{user_id % 10**12}"  # of 25 characters at most
        try:
            channel = await self.bot.create_dm(discord.Object(user_id))
            await channel.send(**direct_message(owed, guild.name or tr("your server")).to_send(), nonce=nonce)
        except discord.HTTPException as error:
            if error.code not in _UNREACHABLE:
                raise
            await reminders.stop(self.database, place, user_id)
