"""Tells guesses from chat, in a message as it arrives or as the channel's history has it."""

import discord

from bot.game.rounds import Venue
from bot.game.typed import MAX_WORDS, is_guessing, words_in
from bot.service.play import Submission

_SPOKEN = (discord.MessageType.default, discord.MessageType.reply)


def submission_in(message: discord.Message, venue: Venue) -> Submission | None:
    if message.author.bot or message.type not in _SPOKEN or not venue.is_open(message.created_at):
        return None
    if message.edited_at:  # history shows only the edited text, and edits never score
        return None
    words = words_in(message.content)
    if not is_guessing(words, venue.center + venue.outer):
        return None
    return Submission(
        guild_id=venue.guild_id,
        user_id=message.author.id,
        name=message.author.display_name,
        words=words[: MAX_WORDS + 1],  # one over, so that the reply can tell
        source_id=message.id,
        sent_at=message.created_at,
        channel_id=venue.channel_id,
    )
