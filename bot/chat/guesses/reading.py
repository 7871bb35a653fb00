"""Tells guesses from chat, in a message as it arrives or as the channel's history has it."""

import discord

from bot.game.typed import is_guessing, is_in_spoilers, may_be_sentence, words_in
from bot.service.scoring import Guess
from bot.storage.boards import LiveRound


def is_typed_by_person(message: discord.Message) -> bool:
    """Whether a person wrote the message, and not a bot or Discord itself."""
    return not message.author.bot and message.type in (discord.MessageType.default, discord.MessageType.reply)


def is_played_in(channel: discord.abc.Snowflake, live: LiveRound) -> bool:
    """Whether that is the round's channel, or one of its threads."""
    return live.channel_id in (channel.id, getattr(channel, "parent_id", None))


def guess_in(message: discord.Message, live: LiveRound, *, guessed_lately: bool = False) -> Guess | None:
    """The message as a guess at the round, or None if it is chat."""
    if not is_typed_by_person(message):
        return None
    words = words_in(message.content)
    if not is_guessing(words, live.center + live.outer, guessed_lately=guessed_lately):
        return None
    return Guess(
        round_id=live.round_id,
        guild_id=live.guild_id,
        user_id=message.author.id,
        name=message.author.display_name,
        words=words,
        source_id=message.id,
        sent_at=message.created_at,
        channel_id=message.channel.id,
        in_spoilers=is_in_spoilers(message.content, live.center + live.outer),
        renames=isinstance(message.author, discord.Member),  # history has no nicknames
        stays=bool(message.attachments or message.stickers)
        or may_be_sentence(words, live.center + live.outer),
    )
