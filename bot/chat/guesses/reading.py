"""Makes a guess of a message, as it arrives or as the channel's history has it."""

import re

import discord

from bot.chat.messages import copies
from bot.game.sorting import Sort, sort_message
from bot.game.typed import SPOILER, words_in
from bot.service.play.guess import Guess
from bot.storage.boards import LiveRound


def is_typed_by_person(message: discord.Message) -> bool:
    """Whether a person wrote the message, and not a bot or Discord itself."""
    return not message.author.bot and message.type in (discord.MessageType.default, discord.MessageType.reply)


def is_played_in(channel: discord.abc.Snowflake, live: LiveRound) -> bool:
    """Whether that is the round's channel, or one of its threads."""
    return live.channel_id in (channel.id, getattr(channel, "parent_id", None))


def guess_in(message: discord.Message, live: LiveRound) -> Guess | None:
    """The message as a guess at the round, or None if it is chat."""
    if not is_typed_by_person(message):
        return None
    replied_to = message.reference and message.reference.resolved
    replies_to = replied_to.id if isinstance(replied_to, discord.Message) and not replied_to.author.bot else 0
    read = sort_message(_said(message), live.tiles, is_to_member=bool(replies_to))
    if read.sort is Sort.CHAT:
        return None
    in_the_open, tags = SPOILER.subn(" ", message.content)
    return Guess(
        round_id=live.round_id,
        guild_id=live.guild_id,
        user_id=message.author.id,
        name=message.author.display_name,
        words=read.words,
        source_id=message.id,
        sent_at=message.created_at,
        channel_id=message.channel.id,
        renames=isinstance(message.author, discord.Member),  # history has no nicknames
        sort=read.sort,
        in_spoilers=bool(tags) and read.secrets.isdisjoint(words_in(in_the_open, live.tiles.language)),
        has_attachment=bool(message.attachments or message.stickers or message.poll),
        quote=copies.quote(message.content, read.secrets, live.tiles.language)
        if read.sort is Sort.REMARK
        else "",
        replies_to=replies_to,
    )


def _said(message: discord.Message) -> str:
    """The text without any mention of the bot, by which a guess reaches one that can't read chat."""
    me = message.guild and message.guild.me
    return (
        re.sub(f"<@!?{me.id}>", " ", message.content) if me and "<@" in message.content else message.content
    )
