"""Tells a channel what came of its typed guesses, with reactions and replies."""

from functools import partial

import discord

from bot.chat import permissions
from bot.chat.channel_queue import ChannelQueues
from bot.chat.messages import verdicts
from bot.chat.messages.message import Message
from bot.service.scoring import Guess, Outcome


class Feedback:
    def __init__(self, client: discord.Client, queues: ChannelQueues) -> None:
        self._client, self._queues = client, queues

    def give(self, outcome: Outcome) -> None:
        """React to a single typed word, and reply to several."""
        guess, scored = outcome.guess, any(judgment.scored for judgment in outcome.judgments)
        if guess.channel_id and len(outcome.judgments) == 1:
            self.react(guess, verdicts.emoji(outcome.judgments[0], outcome.round.puzzle), scored=scored)
        elif guess.channel_id:
            self.reply(guess, Message(verdicts.summary(outcome)), scored=scored)

    def react(self, to: Guess, emoji: str, *, scored: bool = False) -> None:
        message = self._message(to)
        send = partial(message.add_reaction, emoji)
        self._queues.add(to.guild_id, message.channel.id, permissions.TO_REACT, scored, send)

    def reply(self, to: Guess, reply: Message, *, scored: bool = False) -> None:
        message = self._message(to)
        reference = message.to_reference(fail_if_not_exists=False)
        send = partial(message.channel.send, **reply.to_send(), reference=reference, nonce=f"r{to.source_id}")
        self._queues.add(to.guild_id, message.channel.id, permissions.TO_REPLY, scored, send)

    def _message(self, guess: Guess) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(guess.channel_id or 0, guild_id=guess.guild_id)
        return channel.get_partial_message(guess.source_id)
