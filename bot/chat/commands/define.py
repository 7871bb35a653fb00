"""Looks a word up in the dictionary."""

from unicodedata import normalize

from discord import app_commands

from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, anywhere, replies, with_language
from bot.chat.messages import word_lists
from bot.chat.messages.message import Message
from bot.engine import wordlists
from bot.errors import InputError
from bot.game.typed import words_in
from bot.languages import LANGUAGES
from bot.service import lists
from bot.storage import words
from bot.translation import mark, spoken, tr


class Define(Feature):
    @app_commands.command(description=mark("What a word means"))
    @app_commands.describe(word=mark("One word, in any of its forms"))
    @with_language
    @anywhere
    @replies()
    async def define(
        self, interaction: Interaction, word: app_commands.Range[str, 1, 60], language: str | None = None
    ) -> Message:
        await lists.load(chosen := LANGUAGES[language or spoken()])
        typed = words_in(word, chosen)
        if len(typed) != 1 or not chosen.alphabet.spells(typed[0]):
            raise InputError(tr("Give me one word, of the letters A to Z."))
        house = await self.database.ask(words.of_server, interaction.guild_id or 0, chosen)
        if house.contains_blocked(typed[0]):
            raise InputError(tr("I don't define that word here."))
        return word_lists.looked_up(wordlists.meant(typed[0], chosen), house, normalize("NFC", word))
