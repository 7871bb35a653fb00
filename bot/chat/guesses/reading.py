"""Tells guesses from chat, in a message as it arrives or as the channel's history has it."""

import discord

from bot.game.typed import MAX_WORDS, is_guessing, words_in
from bot.service.scoring import Guess
from bot.storage.boards import LiveRound

_SPOKEN = (discord.MessageType.default, discord.MessageType.reply)


def guess_in(message: discord.Message, live: LiveRound) -> Guess | None:
    """The message as a guess at the round, or None if it is chat."""
    if message.author.bot or message.type not in _SPOKEN or not live.is_open(message.created_at):
        return None
    if message.edited_at:  # history shows only the edited text, and edits never score
        return None
    words = words_in(message.content)
    if not is_guessing(words, live.center + live.outer):
        return None
    return Guess(
        round_id=live.round_id,
        guild_id=live.guild_id,
        user_id=message.author.id,
        name=message.author.display_name,
        words=words[: MAX_WORDS + 1],  # one over, so that the reply can tell
        source_id=message.id,
        sent_at=message.created_at,
        channel_id=live.channel_id,
    )
