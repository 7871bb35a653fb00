"""Typed drop-down menus, which keep their fields in their ids as buttons do."""

from typing import Any

import discord

from bot.chat.messages.controls import Control


class Menu(Control):
    """A menu of texts. Fill it with `offering`; a listener finds the pick in `picked`."""

    def make_item(self, custom_id: str) -> discord.ui.Item[Any]:
        self.select: discord.ui.Select[Any] = discord.ui.Select(custom_id=custom_id)
        return self.select

    def offering(self, placeholder: str, options: list[discord.SelectOption]) -> "Menu":
        self.select.placeholder, self.select.options = placeholder, options
        return self

    @property
    def picked(self) -> str:
        return self.select.values[0]


class ChannelMenu(Control):
    """A menu of the server's text channels."""

    def make_item(self, custom_id: str) -> discord.ui.Item[Any]:
        kinds = [discord.ChannelType.text, discord.ChannelType.news]
        self.select: discord.ui.ChannelSelect[Any] = discord.ui.ChannelSelect(
            custom_id=custom_id, channel_types=kinds
        )
        return self.select

    def offering(self, placeholder: str, channel_id: int) -> "ChannelMenu":
        """This menu, with that channel preselected unless its id is 0."""
        chosen = [discord.SelectDefaultValue.from_channel(discord.Object(channel_id))] if channel_id else []
        self.select.placeholder, self.select.default_values = placeholder, chosen
        return self

    @property
    def picked(self) -> int:
        return self.select.values[0].id
