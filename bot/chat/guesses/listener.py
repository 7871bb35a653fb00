"""Hands the guesses that are typed in a puzzle channel to the guess service."""

import discord

from bot.chat.guesses.catch_up import CatchUp
from bot.chat.guesses.feedback import Feedback
from bot.chat.guesses.reading import guess_in
from bot.chat.messages import verdicts
from bot.chat.messages.message import Message
from bot.runtime.tasks import Runtime
from bot.runtime.throttle import Throttle
from bot.service.guesses import Guesses, TooFast
from bot.service.scoring import Guess
from bot.storage.boards import LiveRound


class Listener:
    def __init__(self, runtime: Runtime, guesses: Guesses, catch_up: CatchUp, feedback: Feedback) -> None:
        self._runtime, self._guesses, self._catch_up, self._feedback = runtime, guesses, catch_up, feedback
        self._warnings = Throttle(1, 60)

    def hear(self, message: discord.Message, live: LiveRound) -> None:
        """Take a message that was sent in the round's channel while it was open."""
        if (guess := guess_in(message, live)) is None:
            return
        if not live.traits.takes_typed:
            # The pointer is the same for any such message, so it confirms no answer.
            self._warn(guess, verdicts.race_pointer(live.round_id))
            return
        try:
            self._guesses.enqueue(guess, self._catch_up.backlog(live))
        except TooFast as error:
            self._warn(guess, Message(f"⏳ {error}"))

    def _warn(self, guess: Guess, warning: Message) -> None:
        if self._warnings.admit((guess.guild_id, guess.user_id), self._runtime.clock()):
            self._feedback.reply(guess, warning)
