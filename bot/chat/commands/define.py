"""Looks a word up in the dictionary."""

from discord import app_commands

from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, anywhere, replies
from bot.chat.messages import word_lists
from bot.chat.messages.message import Message
from bot.errors import InputError
from bot.game.typed import words_in
from bot.storage import words


class Define(Feature):
    @app_commands.command(description="What a word means")
    @app_commands.describe(word="One English word, in any of its forms")
    @anywhere
    @replies()
    async def define(self, interaction: Interaction, word: app_commands.Range[str, 1, 60]) -> Message:
        typed = words_in(word)
        if len(typed) != 1 or not (typed[0].isascii() and typed[0].isalpha()):
            raise InputError("Give me one word, of the letters A to Z.")
        house = await self.database.ask(words.of_server, interaction.guild_id or 0)
        if house.contains_blocked(typed[0]):
            raise InputError("I don't define that word here.")
        return word_lists.looked_up(typed[0], house)
