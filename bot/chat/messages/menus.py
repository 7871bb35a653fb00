"""Typed drop-down menus, which keep their fields in their ids as buttons do."""

from collections.abc import Callable, Iterable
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


def word_menus(numbered: Callable[[int], Menu], verb: str, words: Iterable[str]) -> list[Menu]:
    """Menus enough for the words, in alphabetical order. A number tells them apart."""
    runs = list(discord.utils.as_chunks(sorted(words), MENU_SIZE))
    return [
        numbered(number).offering(
            f"{verb}: {run[0]} to {run[-1]}" if runs[1:] else f"{verb} a word",
            [discord.SelectOption(label=word) for word in run],
        )
        for number, run in enumerate(runs)
    ]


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
