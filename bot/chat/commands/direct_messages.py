"""Takes the words that a player types to the bot as guesses at their own round."""

import asyncio
from dataclasses import replace

import discord
from discord.ext import commands

from bot.chat.commands.feature import Feature
from bot.chat.messages import side_rounds, verdicts
from bot.chat.messages.message import Message
from bot.errors import InputError, StorageError
from bot.game.typed import MAX_WORDS, MIN_LENGTH, words_in
from bot.runtime.throttle import Throttle
from bot.service import guarding, rounds
from bot.service.guarding import Played
from bot.service.guesses import NotStored, TooFast
from bot.service.scoring import Guess

_POINTERS_APART_SECONDS = 600
_SPOKEN = (discord.MessageType.default, discord.MessageType.reply)


class DirectMessages(Feature):
    async def cog_load(self) -> None:
        self._pointers = Throttle(1, _POINTERS_APART_SECONDS)
        self._warnings = Throttle(1, 60)

    @commands.Cog.listener()
    async def on_direct_message(self, message: discord.Message) -> None:
        if message.author.bot or message.type not in _SPOKEN:
            return
        self.bot.runtime.hold(asyncio.current_task())
        author, words = message.author, words_in(message.content)[: MAX_WORDS + 1]
        typed = Guess(0, 0, author.id, author.display_name, words, message.id, message.created_at)
        reply_to = replace(typed, channel_id=message.channel.id)
        try:
            await self._hear(typed, reply_to, is_command=message.content.startswith("/"))
        except TooFast as error:
            if self._warnings.admit(author.id, self.now()):
                self.bot.feedback.reply(reply_to, Message(f"⏳ {error}"))
        except (NotStored, StorageError) as error:
            self.bot.runtime.log_failure("A direct message", error)
            self.bot.feedback.reply(reply_to, Message(str(NotStored())))
        except InputError:  # there is no open round
            if self._pointers.admit(author.id, self.now()):
                self.bot.feedback.reply(reply_to, side_rounds.how_to_start())

    async def _hear(self, typed: Guess, reply_to: Guess, *, is_command: bool) -> None:
        round_ = await rounds.practice(self.database, typed.user_id, self.now())
        # Nobody chats here, so one word that fits makes a guess, and so does any word on its own.
        fits = any(len(word) >= MIN_LENGTH and not word.strip(round_.puzzle.letters) for word in typed.words)
        if not is_command and (fits or len(typed.words) == 1):
            played = await guarding.submit(self.bot.services, replace(typed, round_id=round_.id))
            await self._give_feedback(played, reply_to)
        elif self._pointers.admit((typed.user_id, round_.id), self.now()):
            self.bot.feedback.reply(reply_to, side_rounds.how_to_guess(round_))

    async def _give_feedback(self, played: Played, reply_to: Guess) -> None:
        """React to a single word and reply to several, as in a channel. News goes in the same reply."""
        outcome, verdict = played.outcome, None
        if outcome and len(outcome.judgments) == 1 and not played.set_aside:
            emoji = verdicts.emoji(outcome.judgments[0], outcome.round.puzzle)
            self.bot.feedback.react(reply_to, emoji, scored=bool(outcome.new_words))
        else:
            verdict = side_rounds.verdict(played)
        if outcome and outcome.new_words and outcome.round.closed:
            guarded = await guarding.view_of(self.bot.services, outcome.round.id, reply_to.user_id, 0)
            self.bot.feedback.reply(reply_to, side_rounds.answers(guarded, verdict=verdict), scored=True)
        elif outcome and (news := side_rounds.new_rank(outcome)):
            content = "\n\n".join(filter(None, (verdict, news.content)))
            self.bot.feedback.reply(reply_to, replace(news, content=content), scored=True)
        elif verdict:
            self.bot.feedback.reply(reply_to, Message(verdict), scored=bool(outcome and outcome.new_words))
