"""Typed drop-down menus, which keep their fields in their ids as buttons do."""

from typing import Any, Self

import discord

from bot.chat.messages.controls import Control

MENU_SIZE = 25  # the most that Discord takes, as of suggestions too


class Menu(Control):
    """A menu of texts. Fill it with `offering`; a listener finds the pick in `picked`."""

    def make_item(self, custom_id: str) -> discord.ui.Item[Any]:
        self.select: discord.ui.Select[Any] = discord.ui.Select(custom_id=custom_id)
        return self.select

    def offering(self, placeholder: str, options: list[discord.SelectOption]) -> Self:
        self.select.placeholder, self.select.options = placeholder, options
        return self

    @property
    def picked(self) -> str:
        return self.select.values[0]


class _ServerMenu(Control):
    """A menu that Discord fills. Its pick is an id."""

    @property
    def select(self) -> Any:
        return self.item

    def offering(self, placeholder: str, chosen_id: int | None) -> Self:
        self.select.placeholder = placeholder
        self.select.default_values = [discord.Object(chosen_id)] if chosen_id else []
        return self

    @property
    def picked(self) -> str:
        return str(self.select.values[0].id)


class ChannelMenu(_ServerMenu):
    def make_item(self, custom_id: str) -> discord.ui.Item[Any]:
        kinds = [discord.ChannelType.text, discord.ChannelType.news]
        return discord.ui.ChannelSelect(custom_id=custom_id, channel_types=kinds)


class RoleMenu(_ServerMenu):
    def make_item(self, custom_id: str) -> discord.ui.Item[Any]:
        return discord.ui.RoleSelect(custom_id=custom_id)
