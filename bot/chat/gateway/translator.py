"""Gives Discord the commands' descriptions in every language. Their names stay English."""

import asyncio
import gettext

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.languages import language_of_locale
from bot.translation import mark, read_catalog

_NAMES = Location.command_name, Location.group_name, Location.parameter_name
# An option that is a Literal names its choices by their values, so they are marked here.
_CHOICES = (
    mark("honeycomb"), mark("wheel"), mark("small"), mark("classic"), mark("large"), mark("hive"),
    mark("race"), mark("together"), mark("daily"), mark("practice"), mark("today"), mark("week"),
    mark("month"), mark("season"), mark("all"), mark("last_week"), mark("last_month"), mark("score"),
    mark("par"), mark("points"), mark("pangrams"), mark("streak"), mark("rating"), mark("form"),
)  # fmt: skip


class Translator(app_commands.Translator):
    """It reads catalogs of its own, which go with it, so that a language not in use takes no memory."""

    def __init__(self) -> None:
        self._catalogs: dict[str, gettext.NullTranslations] = {}

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if context.location in _NAMES:
            return None
        if (code := language_of_locale(locale).code) not in self._catalogs:
            self._catalogs[code] = await asyncio.to_thread(read_catalog, code)
        translated = self._catalogs[code].gettext(string.message)
        return None if translated == string.message else translated
