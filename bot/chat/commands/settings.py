"""Changing a server's settings, by options or on their card."""

from typing import Any

from discord import app_commands

from bot.chat import changing, server_checks
from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, for_admins, managed_guild_id, on, replies
from bot.chat.commands.setting_options import read, read_options, with_options
from bot.chat.messages import settings_card
from bot.chat.messages.admin import TogetherButton
from bot.chat.messages.controls import Form
from bot.chat.messages.message import Message
from bot.chat.messages.settings_card import (
    CardButton,
    ChannelValue,
    ClearButton,
    RoleValue,
    SettingMenu,
    TypeButton,
    ValueForm,
    ValueMenu,
)
from bot.game.settings import DEFAULTS, SETTINGS
from bot.service.servers import settings as service
from bot.translation import mark


class Settings(Feature):
    @app_commands.command(description=mark("Show or change this server's settings"))
    @for_admins
    @with_options(SETTINGS.values())
    @replies()
    async def settings(self, interaction: Interaction, /, **given: Any) -> Message:
        guild_id = managed_guild_id(interaction)
        if changes := await read_options(interaction, given):
            return await changing.save(interaction, guild_id, changes)
        return await self._card(interaction)

    @on(CardButton)
    @replies()
    async def show_card(self, interaction: Interaction, _button: CardButton) -> Message:
        return await self._card(interaction)

    @on(SettingMenu)
    @replies()
    async def show_setting(self, interaction: Interaction, menu: SettingMenu) -> Message:
        status = await service.status(self.database, managed_guild_id(interaction), self.now())
        return settings_card.page_of(SETTINGS[menu.picked], getattr(status.server, menu.picked))

    @on(ValueMenu)
    @on(ChannelValue)
    @on(RoleValue)
    @replies()
    async def take_pick(
        self, interaction: Interaction, menu: ValueMenu | ChannelValue | RoleValue
    ) -> Message:
        return await self._change(interaction, menu.name, menu.picked)

    @on(TypeButton)
    async def ask_for_value(self, interaction: Interaction, button: TypeButton) -> None:
        await interaction.response.send_modal(
            settings_card.form_for(SETTINGS[button.name], ValueForm(button.name))
        )

    @on(ValueForm)
    @replies()
    async def take_typed(self, interaction: Interaction, form: ValueForm) -> Message:
        return await self._change(interaction, form.name, Form.typed_in(interaction)["value"])

    @on(ClearButton)
    @replies()
    async def clear(self, interaction: Interaction, button: ClearButton) -> Message:
        return await changing.save(interaction, managed_guild_id(interaction), {button.name: None})

    @on(TogetherButton)
    @replies()
    async def switch_to_together(self, interaction: Interaction, _button: TogetherButton) -> Message:
        """Together is the default mode, and this brings the defaults that suit it."""
        changes = {name: getattr(DEFAULTS, name) for name in ("mode", "bonus", "announce")}
        return await changing.save(interaction, managed_guild_id(interaction), changes)

    async def _card(self, interaction: Interaction) -> Message:
        status = await service.status(self.database, managed_guild_id(interaction), self.now())
        return settings_card.card(status, server_checks.problems(self.bot, interaction.guild, status))

    async def _change(self, interaction: Interaction, name: str, typed: str) -> Message:
        guild_id = managed_guild_id(interaction)
        return await changing.save(
            interaction, guild_id, {name: await read(interaction, SETTINGS[name], typed)}
        )
