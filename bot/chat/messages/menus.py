"""Typed drop-down menus, which keep their fields in their ids as buttons do."""

from collections.abc import Callable, Iterable
from typing import Any, Self

import discord

from bot.chat.messages.controls import Control
from bot.engine import wordlists
from bot.languages import Language
from bot.translation import tr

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


def word_menus(
    numbered: Callable[[int], Menu], alone: str, of_several: str, words: Iterable[str], language: Language
) -> list[Menu]:
    """Menus enough for the words, in alphabetical order. Each has one of the two marked placeholders."""
    options = [
        discord.SelectOption(label=wordlists.spelled(word, language), value=word) for word in sorted(words)
    ]
    runs = list(discord.utils.as_chunks(options, MENU_SIZE))
    return [
        numbered(number).offering(
            tr(of_several if runs[1:] else alone, first=run[0].label, last=run[-1].label), run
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
