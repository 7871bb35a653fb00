"""Reads a channel's history for guesses that the bot did not hear: the guess service's backlog."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial

import discord

from bot.chat import permissions
from bot.chat.errors import DISCORD_ERRORS, is_refusal
from bot.chat.gateway import internals
from bot.chat.gateway.rate_limit import Urgency, urgency
from bot.chat.guesses.reading import guess_in
from bot.chat.guesses.remover import Remover
from bot.chat.part import Part, Shared
from bot.game.sorting import may_hold_answer
from bot.service.play.guess import Guess
from bot.service.play.guesses import Backlog, BacklogPage
from bot.storage import boards
from bot.storage.boards import LiveRound

_PAGE = 100
_WORKERS = 4


class CatchUp(Part):
    def __init__(self, shared: Shared, remover: Remover) -> None:
        super().__init__(shared)
        self._remover = remover
        self._ended: set[int] = set()  # the ids of the rounds that `wait_for_rounds` has seen end
        self._workers: list[asyncio.Task[None]] = []

    def backlog(self, live: LiveRound) -> Backlog:
        return partial(self._read, live)

    def fall_behind(self, live_rounds: Iterable[LiveRound]) -> None:
        """Note that these rounds' channels may hold guesses that the bot has not heard."""
        for live in live_rounds:
            if live.traits.takes_typed:
                self._guesses.fall_behind(live.round_id, self.backlog(live))

    def is_behind(self, guild_id: int) -> bool:
        return any(self._guesses.is_behind(live.round_id) for live in self._live_rounds.of(guild_id))

    async def wait_for(self, guild_id: int) -> bool:
        """Work on the guesses at the server's dailies for a while, and tell whether all are stored."""
        return await self.wait_for_rounds(self._live_rounds.of(guild_id))

    async def wait_for_rounds(self, live_rounds: Sequence[LiveRound]) -> bool:
        for live in live_rounds:
            if live.closes_at <= self._runtime.clock() and live.round_id not in self._ended:
                self._ended.add(live.round_id)
                is_sure = (
                    self._shards.has_heard_past(live.guild_id, live.closes_at) or not live.traits.takes_typed
                )
                if not (is_sure or self._guesses.is_behind(live.round_id)):
                    self._guesses.fall_behind(live.round_id, partial(self._last_look, live))
        return all([await self._guesses.catch_up(live.round_id) for live in live_rounds])

    def tick(self) -> None:
        """Work off, a few at a time, the rounds that no player is waiting on."""
        reaches, self._ended = self._shards.reaches, set(filter(self._live_rounds.get, self._ended))
        if (unfinished := set(self._guesses.unfinished)) and all(task.done() for task in self._workers):
            mine = [
                live for live in self._live_rounds if live.round_id in unfinished and reaches(live.guild_id)
            ]
            waiting = iter(mine)
            self._workers = [self._runtime.spawn(self._work(waiting), "Catching up") for _ in range(_WORKERS)]

    async def _work(self, waiting: Iterator[LiveRound]) -> None:
        urgency.set(Urgency.UPKEEP)
        for live in waiting:
            if self._runtime.takes_work:
                await self._guesses.catch_up(live.round_id)

    async def _last_look(self, live: LiveRound) -> AsyncIterator[BacklogPage]:
        """One try at the history, since a connection can be dead for a minute before that shows."""
        with suppress(*DISCORD_ERRORS):
            async for page in self._read(live, is_last_look=True):
                yield page

    async def _read(self, live: LiveRound, *, is_last_look: bool = False) -> AsyncIterator[BacklogPage]:
        """The guesses of the round's channel and its threads since its mark, oldest first."""
        guild = self._client.get_guild(live.guild_id)
        if not (channel_ids := await _with_unread(guild, live, is_last_look=is_last_look)):
            return
        async with self._database.read() as connection:
            board = await boards.get(connection, live.round_id)
            others = (
                [] if live.match_id else await boards.match_rounds(connection, live.guild_id, live.opens_at)
            )
        start = max(board.read_through if board else 0, _last_id_before(live))
        mark, nicknames = start, _Nicknames(guild)
        async for page in _merged([self._pages(live, channel_id, start) for channel_id in channel_ids]):
            own = [
                each
                for each in page
                if not any(other.holds(each.channel.id, each.created_at) for other in others)
            ]
            guesses = [await nicknames.add_to(guess, live) for guess in self._guesses_in(own, live)]
            yield BacklogPage(guesses, page[-1].created_at)
            mark = max([mark, *(message.id for message in page if message.channel.id == live.channel_id)])
        if mark > start:
            await self._database.commit(boards.mark_read, {live.round_id: mark})

    async def _pages(
        self, live: LiveRound, channel_id: int, after: int
    ) -> AsyncIterator[list[discord.Message]]:
        channel = self._client.get_partial_messageable(channel_id, guild_id=live.guild_id)
        while after < discord.utils.time_snowflake(live.closes_at):
            try:
                page = [
                    message async for message in channel.history(limit=_PAGE, after=discord.Object(after))
                ]
            except discord.HTTPException as error:
                if is_refusal(error):
                    return
                raise
            if page:
                yield page
            if len(page) < _PAGE:
                return
            after = page[-1].id

    def _guesses_in(self, page: list[discord.Message], live: LiveRound) -> Iterator[Guess]:
        for message in page:
            if live.is_open(message.created_at) and (guess := guess_in(message, live)):
                if not message.edited_at:  # history shows only the edited text, and edits never score
                    yield guess
                elif live.traits.removes_answers:
                    self._remover.remove_unjudged(guess)


async def _merged(
    histories: list[AsyncIterator[list[discord.Message]]],
) -> AsyncIterator[list[discord.Message]]:
    """Pages of all the histories in order of id, so that the round's one mark passes no unread message."""
    read_to = dict.fromkeys(histories, 0)  # of those that may have more
    held: list[discord.Message] = []
    while read_to:
        history = min(read_to, key=read_to.__getitem__)
        page = await anext(history, None) or []
        held = sorted([*held, *page], key=lambda message: message.id)
        if len(page) < _PAGE:
            del read_to[history]
        else:
            read_to[history] = page[-1].id
        limit = min(read_to.values(), default=None)
        if ready := [message for message in held if limit is None or message.id <= limit]:
            del held[: len(ready)]
            yield ready


class _Nicknames:
    """Asks Discord, once for each player, for the name that the server shows, which history lacks."""

    def __init__(self, guild: discord.Guild | None) -> None:
        self._guild = guild
        self._known: dict[int, str | None] = {}

    async def add_to(self, guess: Guess, live: LiveRound) -> Guess:
        """The guess under that name. A miss is worth no request, and a failed one delays no guess."""
        if guess.renames or self._guild is None:
            return guess
        if guess.user_id not in self._known and may_hold_answer(guess.words, live.tiles):
            self._known[guess.user_id] = None
            with suppress(*DISCORD_ERRORS):
                self._known[guess.user_id] = (await self._guild.fetch_member(guess.user_id)).display_name
        name = self._known.get(guess.user_id)
        return replace(guess, name=name, renames=True) if name else guess


async def _with_unread(guild: discord.Guild | None, live: LiveRound, *, is_last_look: bool) -> list[int]:
    """The ids of the round's channel and its threads, less those known to hold nothing new."""
    if live.match_id:  # its threads are not its own, and it may itself be one that is archived
        return [live.channel_id]
    if permissions.obstacle(guild, live.channel_id, {"view_channel", "read_message_history"}):
        return []
    channel = guild and guild.get_channel(live.channel_id)
    if not isinstance(channel, discord.TextChannel):
        return [live.channel_id]
    known = max(live.read_through, _last_id_before(live))
    if is_last_look:  # the cache may be stale
        return [channel.id, *(thread.id for thread in channel.threads)]
    await _learn_archived_threads(channel, discord.utils.snowflake_time(known))
    places: list[discord.TextChannel | discord.Thread] = [channel, *channel.threads]
    return [each.id for each in places if not each.last_message_id or each.last_message_id > known]


async def _learn_archived_threads(channel: discord.TextChannel, since: datetime) -> None:
    """Add to the channel's threads those that were archived since then, which no new session lists."""
    try:
        async for thread in channel.archived_threads(limit=None):  # the latest first
            if thread.archive_timestamp < since:
                break
            internals.remember_thread(thread)
    except discord.HTTPException as error:
        if not is_refusal(error):
            raise


def _last_id_before(live: LiveRound) -> int:
    """The highest id that a message from before the round's opening can have."""
    return discord.utils.time_snowflake(live.opens_at) - 1
