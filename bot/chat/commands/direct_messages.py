"""Takes the words typed to the bot as guesses at a player's own round, even those typed while it was away."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

import discord
from discord.ext import commands

from bot.chat.commands.feature import Feature
from bot.chat.errors import DISCORD_ERRORS, is_refusal
from bot.chat.gateway.rate_limit import Urgency, urgency
from bot.chat.guesses.reading import is_typed_by_person
from bot.chat.messages import side_rounds, verdicts
from bot.chat.messages.message import Message
from bot.chat.messages.reminders import stopped
from bot.errors import InputError, StorageError
from bot.game.formats.format import TypedIn
from bot.game.reminders import is_stop_word
from bot.game.rounds import Round
from bot.game.sorting import keeps_to_letters
from bot.game.typed import MAX_WORDS, words_in
from bot.runtime.backoff import LONGEST_RETRY, Backoff
from bot.runtime.job import Job
from bot.runtime.throttle import Throttle
from bot.service import lookup
from bot.service.lookup import NoPractice
from bot.service.play import views
from bot.service.play.guess import Guess
from bot.service.play.guesses import NotStored, TooFast
from bot.service.play.scoring import Outcome
from bot.service.posting import reminders
from bot.storage.reminders import of_player as reminders_of_player
from bot.storage.side_rounds import playing_since
from bot.translation import SOURCE, load_catalog, speak

_POINTERS_APART_SECONDS = 600
_PLAYING_LATELY = timedelta(days=30)  # whose direct messages are read after downtime, at two requests each
_MOST_READ = 200  # of one player's latest messages

_Feedback = tuple[str | None, Message | None]  # a reaction and a reply


class DirectMessages(Feature):
    async def cog_load(self) -> None:
        self._pointers = Throttle(1, _POINTERS_APART_SECONDS)
        self._warnings = Throttle(1, 60)
        self._is_behind = False  # a new session has begun, and it replays nothing
        self._unread: list[int] = []  # user ids
        self._reading = Job(self.bot.runtime, "Reading missed direct messages")
        self._backoff = Backoff(LONGEST_RETRY)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        if shard_id == 0:  # which alone gets direct messages
            self._is_behind = True
            await self.on_tick()

    @commands.Cog.listener()
    async def on_tick(self) -> None:
        may_try = self.bot.runtime.takes_work and not self._backoff.is_resting(self.now())
        if (self._is_behind or self._unread) and may_try:
            self._reading.start_if_idle(self._catch_up)

    @commands.Cog.listener()
    async def on_direct_message(self, message: discord.Message) -> None:
        if not is_typed_by_person(message):
            return
        self.bot.runtime.hold(asyncio.current_task())
        urgency.set(Urgency.PLAYER)
        await self._answer(message)

    async def _catch_up(self) -> None:
        urgency.set(Urgency.UPKEEP)
        if self._is_behind:
            since = self.now() - _PLAYING_LATELY
            self._unread = await self.database.ask(playing_since, since, discord.utils.time_snowflake(since))
            self._is_behind = False
        while self._unread and self.bot.runtime.takes_work:
            try:
                with suppress(NoPractice):
                    for message in await self._unanswered(self._unread[0]):
                        await self._answer(message)
            except DISCORD_ERRORS as error:
                if not is_refusal(error):
                    self._backoff.fail(self.now())
                    raise
            del self._unread[0]

    async def _unanswered(self, user_id: int) -> list[discord.Message]:
        """The player's guesses that have no reaction and no reply, oldest first."""
        round_ = await lookup.practice(self.database, user_id, self.now())
        channel = await self.bot.create_dm(discord.Object(user_id))
        latest = [
            each
            async for each in channel.history(limit=_MOST_READ, after=round_.opens_at, oldest_first=False)
        ]
        replied_to = {each.reference.message_id for each in latest if each.author.bot and each.reference}
        return [
            each
            for each in reversed(latest)
            if is_typed_by_person(each)
            and _is_guess(each.content, round_)
            and not (each.id in replied_to or any(reaction.me for reaction in each.reactions))
        ]

    async def _answer(self, message: discord.Message) -> None:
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
        author, words = message.author, words_in(message.content, None)[: MAX_WORDS + 1]
        await self._choose_language(author.id)
        if await self._stops_reminders(author.id, words):
            return None, stopped(had_any=True)
        round_ = await lookup.practice(self.database, author.id, self.now())
        await load_catalog(code := self.bot.speech.of_player(author.id) or round_.puzzle.language.code)
        speak(code)
        if _is_guess(message.content, round_):
            guess = Guess(round_.id, 0, author.id, author.display_name, words, message.id, message.created_at)
            return await self._feedback(await self.bot.services.guesses.submit(guess))
        is_due = self._pointers.admit((author.id, round_.id), self.now())
        return None, side_rounds.how_to_guess(round_) if is_due else None

    async def _choose_language(self, user_id: int) -> None:
        """The player's own if it is remembered, or else the one in which they are reminded."""
        code = self.bot.speech.of_player(user_id)
        if code is None:
            reminded_of = await self.database.ask(reminders_of_player, user_id)
            code = next(map(self.bot.speech.of_server, reminded_of), SOURCE)
        await load_catalog(code)
        speak(code)

    async def _stops_reminders(self, user_id: int, words: Sequence[str]) -> bool:
        """Take "stop" at its word, unless the letters of the player's open round spell it."""
        if len(words) != 1 or not is_stop_word(words[0]):
            return False
        with suppress(NoPractice):
            if (await lookup.practice(self.database, user_id, self.now())).puzzle.tiles.can_spell(words[0]):
                return False
        return await reminders.stop(self.database, 0, user_id)

    async def _feedback(self, outcome: Outcome) -> _Feedback:
        """The verdict, as a reaction or a reply, with any news of a rank or of the round's end."""
        reaction = verdicts.best_emoji(outcome) if verdicts.is_single(outcome) else None
        verdict = None if reaction else verdicts.summary(outcome)
        if outcome.new_words and outcome.round.closed:
            view = await views.of_player(self.bot.services, outcome.round.id, outcome.guess.user_id, 0)
            return reaction, side_rounds.answers(view, verdict=verdict)
        if news := side_rounds.new_rank(outcome):
            return reaction, replace(news, content="\n\n".join(filter(None, (verdict, news.content))))
        return reaction, Message(verdict) if verdict else None


def _is_guess(typed: str, round_: Round) -> bool:
    """Nobody chats here, so one word that fits makes a guess, and so does any word on its own."""
    words = list(map(round_.puzzle.read, words_in(typed, None)))
    is_heard = round_.format.typed_in is TypedIn.DIRECT_MESSAGES and not typed.startswith("/")
    return (len(words) == 1 or keeps_to_letters(words, round_.puzzle.tiles)) and is_heard
