"""Takes the words that a player types to the bot as guesses at their own round."""

import asyncio
from dataclasses import replace

import discord
from discord.ext import commands

from bot.chat.commands.feature import Feature
from bot.chat.errors import DISCORD_ERRORS
from bot.chat.gateway.rate_limit import Urgency, urgency
from bot.chat.guesses.reading import is_typed_by_person
from bot.chat.messages import side_rounds, verdicts
from bot.chat.messages.message import Message
from bot.errors import InputError, StorageError
from bot.game.typed import MAX_WORDS, MIN_LENGTH, words_in
from bot.runtime.throttle import Throttle
from bot.service import guarding, rounds
from bot.service.guarding import Played
from bot.service.guess import Guess
from bot.service.guesses import NotStored, TooFast

_POINTERS_APART_SECONDS = 600

_Feedback = tuple[str | None, Message | None]  # a reaction and a reply


class DirectMessages(Feature):
    async def cog_load(self) -> None:
        self._pointers = Throttle(1, _POINTERS_APART_SECONDS)
        self._warnings = Throttle(1, 60)

    @commands.Cog.listener()
    async def on_direct_message(self, message: discord.Message) -> None:
        if not is_typed_by_person(message):
            return
        self.bot.runtime.hold(asyncio.current_task())
        urgency.set(Urgency.PLAYER)
        reaction, reply = await self._feedback_or_error(message)
        try:
            if reaction:
                await message.add_reaction(reaction)
            if reply:
                reference = message.to_reference(fail_if_not_exists=False)
                await message.channel.send(**reply.to_send(), reference=reference, nonce=f"r{message.id}")
        except DISCORD_ERRORS as error:
            self.bot.runtime.log_failure("Answering a direct message", error)

    async def _feedback_or_error(self, message: discord.Message) -> _Feedback:
        user_id = message.author.id
        try:
            return await self._hear(message)
        except TooFast as error:
            return None, Message(f"⏳ {error}") if self._warnings.admit(user_id, self.now()) else None
        except (NotStored, StorageError) as error:
            self.bot.runtime.log_failure("A direct message", error)
            return None, Message(str(NotStored()))
        except InputError:  # there is no open round
            return None, side_rounds.how_to_start() if self._pointers.admit(user_id, self.now()) else None

    async def _hear(self, message: discord.Message) -> _Feedback:
        author, words = message.author, words_in(message.content)[: MAX_WORDS + 1]
        round_ = await rounds.practice(self.database, author.id, self.now())
        # Nobody chats here, so one word that fits makes a guess, and so does any word on its own.
        fits = any(len(word) >= MIN_LENGTH and not word.strip(round_.puzzle.letters) for word in words)
        if (fits or len(words) == 1) and not message.content.startswith("/"):
            guess = Guess(round_.id, 0, author.id, author.display_name, words, message.id, message.created_at)
            return await self._feedback(await guarding.submit(self.bot.services, guess))
        is_due = self._pointers.admit((author.id, round_.id), self.now())
        return None, side_rounds.how_to_guess(round_) if is_due else None

    async def _feedback(self, played: Played) -> _Feedback:
        """The verdict, as a reaction or a reply, with any news of a rank or of the round's end."""
        outcome = played.outcome
        reaction = (
            verdicts.best_emoji(outcome)
            if outcome and verdicts.is_single(outcome) and not played.set_aside
            else None
        )
        verdict = None if reaction else side_rounds.verdict(played)
        if outcome and outcome.new_words and outcome.round.closed:
            guarded = await guarding.view_of(self.bot.services, outcome.round.id, outcome.guess.user_id, 0)
            return reaction, side_rounds.answers(guarded, verdict=verdict)
        if outcome and (news := side_rounds.new_rank(outcome)):
            return reaction, replace(news, content="\n\n".join(filter(None, (verdict, news.content))))
        return reaction, Message(verdict) if verdict else None
