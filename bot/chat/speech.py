"""Chooses the language that the bot speaks: a server's own there, and the player's own elsewhere."""

from contextlib import AbstractContextManager
from datetime import datetime
from typing import Any

import discord
from cachetools import LRUCache

from bot.languages import language_of_locale
from bot.service import lists
from bot.storage import rounds, servers
from bot.storage.database import Database
from bot.storage.servers import Shards
from bot.translation import load_catalog, speak, speaking

_PLAYERS_REMEMBERED = 10_000


class Speech:
    """Only this process changes the settings of its servers, so it keeps their languages in memory."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._of_servers: dict[int, str] = {}
        self._of_players = LRUCache[int, str](_PLAYERS_REMEMBERED)  # a direct message has no locale

    async def start(self, database: Database, shards: Shards, now: datetime) -> None:
        """Learn the servers' languages, and load what they and the open rounds need."""
        languages = await database.ask(servers.languages, shards)
        self._of_servers = {guild_id: language.code for guild_id, language in languages.items()}
        for language in {*languages.values(), *await database.ask(rounds.open_languages, now)}:
            await lists.load(language)
            await load_catalog(language.code)

    def of_server(self, guild_id: int, locale: discord.Locale | None = None) -> str:
        """Its setting or, until it has any, the language of its locale."""
        if code := self._of_servers.get(guild_id):
            return code
        guild = self._client.get_guild(guild_id)
        return language_of_locale(locale or (guild and guild.preferred_locale)).code

    def in_server(self, guild_id: int) -> AbstractContextManager[None]:
        return speaking(self.of_server(guild_id))

    def of_player(self, user_id: int) -> str | None:
        """That of their last interaction, if it is remembered."""
        return self._of_players.get(user_id)

    async def changed(self, guild_id: int, code: str) -> None:
        """Note a server's setting, and go on in that language."""
        self._of_servers[guild_id] = code
        await load_catalog(code)
        speak(code)

    async def choose_for(self, interaction: discord.Interaction[Any]) -> None:
        """Speak the interaction's language for the rest of this task, and in those that it starts."""
        code = self._of_players[interaction.user.id] = language_of_locale(interaction.locale).code
        if interaction.guild_id and self._client.get_guild(interaction.guild_id):
            code = self.of_server(interaction.guild_id, interaction.guild_locale)
        await load_catalog(code)
        speak(code)
