"""Hands the guesses that are typed in a puzzle channel, in its threads or in a match to the guess service."""

import math
from datetime import datetime, timedelta
from typing import NamedTuple

import discord
from cachetools import TTLCache

from bot.chat.guesses.catch_up import CatchUp
from bot.chat.guesses.feedback import Feedback
from bot.chat.guesses.reading import guess_in, is_played_in
from bot.chat.guesses.remover import Remover
from bot.chat.messages import pointers, verdicts
from bot.chat.messages.message import Message
from bot.chat.part import Part, Shared
from bot.game.formats.format import TypedIn
from bot.game.sorting import Sort, keeps_to_letters, may_hold_answer
from bot.game.verdicts import HouseWords
from bot.runtime.throttle import Throttle
from bot.service.play.guess import Guess
from bot.service.play.guesses import TooFast
from bot.service.play.scoring import Outcome
from bot.storage.boards import LiveRound
from bot.translation import tr

LATELY = timedelta(minutes=3)  # for so long after a guess, a player is told that its round has closed


class _LastGuess(NamedTuple):
    round_id: int
    sent_at: datetime


class Listener(Part):
    def __init__(self, shared: Shared, catch_up: CatchUp, feedback: Feedback, remover: Remover) -> None:
        super().__init__(shared)
        self._catch_up, self._feedback, self._remover = catch_up, feedback, remover
        self._warnings = Throttle(1, 60)
        self._too_late = Throttle(1, 60)  # or a crowd's would hold up the next round's reactions
        # By server and user.
        self._last_guesses = TTLCache[tuple[int, int], _LastGuess, datetime](
            math.inf, LATELY, self._runtime.clock
        )

    def judged(self, outcome: Outcome) -> None:
        if outcome.round.format.typed_in is TypedIn.PUZZLE_CHANNEL:
            self._remember(outcome.guess)

    async def hear(self, message: discord.Message, guild_id: int) -> bool:
        """Take any message of a server, and tell whether it is about to be removed."""
        if held := self._live_rounds.holding(guild_id, message.channel.id, message.created_at):
            await self._hear_in_match(message, held)
            return False
        live, last_played = self._round_of(message, guild_id), self._played_lately(message, guild_id)
        guess = live and guess_in(message, live)
        if not (live and guess):
            if last_played and last_played != live:
                self._hear_late(message, last_played)
            return False
        if not live.traits.takes_typed:
            if _is_plainly_guessing(guess, live):
                self._warn(guess, pointers.in_race(live.round_id, pointers.TODAY_IS_A_RACE))
            return False
        self._remember(guess)
        await self._submit(guess, live)
        return self._is_fleeting(guess, live)

    async def _hear_in_match(self, message: discord.Message, live: LiveRound) -> None:
        if (guess := guess_in(message, live)) is None:
            return
        if live.is_open(guess.sent_at) and live.traits.takes_typed:
            await self._submit(guess, live)
        elif _is_plainly_guessing(guess, live):
            if live.is_open(guess.sent_at):
                self._warn(guess, pointers.in_race(live.round_id, pointers.MATCH_IS_A_RACE))
            elif live.traits.takes_typed and self._too_late.admit(
                (live.round_id, guess.user_id), guess.sent_at
            ):
                self._feedback.mark(guess, verdicts.TOO_LATE)

    async def _submit(self, guess: Guess, live: LiveRound) -> None:
        try:
            await self._guesses.submit(guess, self._catch_up.backlog(live))
        except TooFast as error:
            self._warn(guess, Message(f"⏳ {error}"))
            if live.traits.removes_answers:
                self._remover.remove_unjudged(guess)

    def hear_edit(self, message: discord.Message, guild_id: int) -> None:
        """Take any edited message of a server. An edit never scores, but it may give an answer away."""
        is_in_match = self._live_rounds.holding(guild_id, message.channel.id, message.created_at)
        live = None if is_in_match else self._round_of(message, guild_id)
        if not (
            message.edited_at and live and live.traits.removes_answers and live.is_open(message.edited_at)
        ):
            return
        self._remover.saw_edit(message.id)
        if guess := guess_in(message, live):
            self._remover.remove_unjudged(guess)
            if guess.sort is Sort.GUESSES and not guess.in_spoilers:
                self._warn(guess, Message(tr(pointers.EDITS_DONT_SCORE)))

    def _round_of(self, message: discord.Message, guild_id: int) -> LiveRound | None:
        live = self._live_rounds.at(guild_id, message.created_at)
        return live if live and is_played_in(message.channel, live) else None

    def _played_lately(self, message: discord.Message, guild_id: int) -> LiveRound | None:
        """The round at which the message's author guessed a moment before, if any."""
        last = self._last_guesses.get((guild_id, message.author.id))
        is_recent = last is not None and message.created_at - last.sent_at < LATELY
        return self._live_rounds.get(last.round_id) if last and is_recent else None

    def _hear_late(self, message: discord.Message, played: LiveRound) -> None:
        """Tell a player who goes on guessing at a round that it has closed."""
        is_late = message.created_at >= played.closes_at and is_played_in(message.channel, played)
        if is_late and (guess := guess_in(message, played)) and _is_plainly_guessing(guess, played):
            self._warn(guess, Message(tr(pointers.CLOSED)))

    def _remember(self, guess: Guess) -> None:
        who = guess.guild_id, guess.user_id
        if (last := self._last_guesses.get(who)) is None or last.sent_at < guess.sent_at:
            self._last_guesses[who] = _LastGuess(guess.round_id, guess.sent_at)

    def _is_fleeting(self, guess: Guess, live: LiveRound) -> bool:
        may_spoil = live.traits.removes_answers and may_hold_answer(guess.words, live.tiles)
        return may_spoil and self._remover.is_able(guess, HouseWords(language=live.tiles.language))

    def _warn(self, guess: Guess, warning: Message) -> None:
        if self._warnings.admit((guess.guild_id, guess.user_id), self._runtime.clock()):
            self._feedback.reply(guess, warning)


def _is_plainly_guessing(guess: Guess, live: LiveRound) -> bool:
    """Whether a public warning is due. It is the same for right and wrong words, so it confirms none."""
    return guess.sort is Sort.GUESSES and keeps_to_letters(guess.words, live.tiles)
