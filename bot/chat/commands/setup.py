"""Setting a server up: the hello, `/setup`, and its card."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord
from cachetools import LRUCache
from discord import app_commands
from discord.ext import commands

from bot.chat import changing, permissions
from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, for_admins, managed_guild_id, on, replies
from bot.chat.commands.setting_options import read, read_options, with_options
from bot.chat.messages import settings_card, setup_card
from bot.chat.messages.controls import Form
from bot.chat.messages.message import Message
from bot.chat.messages.setup_card import (
    ChannelChoice,
    Choice,
    CityButton,
    CityForm,
    Draft,
    LanguageButton,
    SetUpButton,
    StartButton,
)
from bot.errors import InputError
from bot.game.settings import DEFAULTS, SETTINGS, Settings
from bot.service.lookup import NotSetUp
from bot.service.servers import settings
from bot.translation import load_catalog, mark, speak, spoken, tr


class Setup(Feature):
    async def cog_load(self) -> None:
        self._greeted = LRUCache[int, bool](1000)  # Discord may tell of one join several times

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.bot.runtime.spawn(self._say_hello(guild), f"Saying hello in server {guild.id}")

    async def _say_hello(self, guild: discord.Guild) -> None:
        """Post in the system channel, or else in the first where everyone may write."""
        everyone, may = guild.default_role, self.bot.sender.may
        chatty = (each for each in guild.text_channels if each.permissions_for(everyone).send_messages)
        channels = filter(None, (guild.system_channel, *chatty))
        channel = next((each for each in channels if may(guild.id, each.id, permissions.TO_SPEAK)), None)
        if channel is None or guild.id in self._greeted:
            return
        self._greeted[guild.id] = True
        if not await self._saved(guild.id):
            await load_catalog(code := self.bot.speech.of_server(guild.id))
            speak(code)
            hello = Message(tr(setup_card.HELLO), buttons=[SetUpButton()]).to_send()
            await self.bot.sender.deliver(channel.id, lambda: channel.send(**hello, nonce=f"h{guild.id}"))

    @app_commands.command(description=mark("Start the daily puzzle. With no options, it guides you"))
    @for_admins
    @with_options([each for each in SETTINGS.values() if each.in_setup])
    @replies()
    async def setup(self, interaction: Interaction, /, **given: Any) -> Message:
        draft, changes = await self._first_draft(interaction), await read_options(interaction, given)
        if not changes:
            return setup_card.card(draft)
        if not changes.setdefault("channel_id", draft.channel_id):
            raise InputError(tr("Add the `channel` option, since the puzzle can't be posted here."))
        return await changing.save(interaction, managed_guild_id(interaction), changes, set_up=True)

    @on(SetUpButton)
    @replies()
    async def show_card(self, interaction: Interaction, _button: SetUpButton) -> Message:
        return setup_card.card(await self._first_draft(interaction))

    @on(ChannelChoice)
    @replies()
    async def choose_channel(self, interaction: Interaction, menu: ChannelChoice) -> Message:
        return await _card_with(interaction, "channel_id", menu.picked)

    @on(Choice)
    @replies()
    async def choose(self, interaction: Interaction, menu: Choice) -> Message:
        return await _card_with(interaction, menu.name, menu.picked)

    @on(LanguageButton)
    @replies()
    async def offer_languages(self, interaction: Interaction, _button: LanguageButton) -> Message:
        return setup_card.card(Draft.on(interaction.message), offers_languages=True)

    @on(CityButton)
    async def ask_for_city(self, interaction: Interaction, _button: CityButton) -> None:
        speak(Draft.on(interaction.message).language)
        await interaction.response.send_modal(settings_card.form_for(SETTINGS["zone"], CityForm()))

    @on(CityForm)
    @replies()
    async def take_city(self, interaction: Interaction, _form: CityForm) -> Message:
        return await _card_with(interaction, "zone", Form.typed_in(interaction)["value"])

    @on(StartButton)
    @replies()
    async def start(self, interaction: Interaction, _button: StartButton) -> Message:
        guild_id, draft = managed_guild_id(interaction), Draft.on(interaction.message)
        if not (draft.channel_id and draft.zone):
            raise InputError(
                tr("Pick your time zone first, then press Start.")
                if draft.channel_id
                else tr("Pick a channel first, then press Start.")
            )
        return await changing.save(interaction, guild_id, vars(draft), set_up=True)

    async def _saved(self, guild_id: int) -> Settings | None:
        with suppress(NotSetUp):
            return (await settings.status(self.database, guild_id, self.now())).server
        return None

    async def _first_draft(self, interaction: Interaction) -> Draft:
        """The server's present settings, or else the defaults. With no channel of its own, it is this one."""
        saved = await self._saved(managed_guild_id(interaction))
        now, here = saved or DEFAULTS, interaction.channel
        if interaction.guild and (own := interaction.guild.get_channel(now.channel_id)):
            here = own
        channel_id = here.id if isinstance(here, discord.TextChannel) else 0
        return Draft(channel_id, now.post_time, now.mode, now.zone if saved else "", spoken())


async def _card_with(interaction: Interaction, name: str, typed: str) -> Message:
    draft = Draft.on(interaction.message)
    speak(draft.language)
    draft = replace(draft, **{name: await read(interaction, SETTINGS[name], typed)})
    await load_catalog(draft.language)
    return setup_card.card(draft)
