"""Runs matches on time: ends each stage as it falls due, and posts the next one's card exactly once."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import partial

import discord

from bot.chat.errors import BLOCKED_BY_AUTOMOD, DISCORD_ERRORS, is_refusal
from bot.chat.gateway import internals
from bot.chat.gateway.rate_limit import Urgency, urgency
from bot.chat.guesses.catch_up import CatchUp
from bot.chat.messages.match import cards
from bot.chat.part import Part, Shared
from bot.chat.posting.match_cards import MatchCards
from bot.game.formats.match.match import Card, Match, Stage
from bot.runtime.backoff import Backoff
from bot.runtime.job import Job
from bot.service.matches import stages, views
from bot.service.matches.views import MatchView
from bot.storage import matches
from bot.translation import speak, tr

log = logging.getLogger(__name__)

BEAT_SECONDS = 0.1
_CLOCK_SKEW = timedelta(minutes=5)
_LONGEST_WAIT = timedelta(seconds=30)  # for a channel's history; a word that is read later mends the results
_THREAD_EXISTS = 160004


@dataclass
class _Watched:
    match: Match  # as last read
    job: Job
    backoff: Backoff = field(default_factory=partial(Backoff, timedelta(seconds=8)))
    waiting_since: datetime | None = None  # for its round's guesses


class MatchRunner(Part):
    def __init__(self, shared: Shared, catch_up: CatchUp, match_cards: MatchCards) -> None:
        super().__init__(shared)
        self._catch_up, self._cards = catch_up, match_cards
        self._watched: dict[int, _Watched] = {}  # by match id

    def playing_in(self, channel_id: int) -> Match | None:
        return next(
            (each.match for each in self._watched.values() if each.match.is_played_in(channel_id)), None
        )

    def take_on(self, stored: Iterable[Match]) -> None:
        """Watch these matches, and no others."""
        self._watched = {match.id: self._watch(match) for match in stored}
        self._cards.forget_all_but(self._watched)
        self._live_rounds.forget_matches_but(self._watched)

    def beat(self) -> None:
        """Start on whatever is due. It reads nothing, so it can be called many times a second."""
        now = self._runtime.clock()
        for watched in self._watched.values() if self._runtime.takes_work else ():
            match = watched.match
            if self._shards.reaches(match.guild_id):
                has_work = match.is_due(now) or match.owes_card(now) or _awaits_thread(match)
                if has_work and not watched.backoff.is_resting(now):
                    watched.job.start_if_idle(partial(self._serve, watched))
                self._cards.keep_fresh(match)

    async def look_at(self, match_id: int) -> None:
        """Start on what a change to the match has made due, without waiting for the tick."""
        if match := await self._database.ask(matches.get, match_id):
            self._watch(match)
            self.beat()

    def _watch(self, match: Match) -> _Watched:
        watched = self._watched.setdefault(
            match.id, _Watched(match, Job(self._runtime, f"Running match {match.id}"))
        )
        if match.version >= watched.match.version:
            watched.match = match
        return watched

    async def _serve(self, watched: _Watched) -> None:
        urgency.set(Urgency.MATCH)
        speak(self._speech.of_server(watched.match.guild_id))
        try:
            while await self._take_step(watched):
                pass
        except Exception:
            watched.backoff.fail(self._runtime.clock())
            raise
        self._cards.keep_fresh(watched.match)

    async def _take_step(self, watched: _Watched) -> bool:
        """Do the next thing that the match needs, and tell whether there was any."""
        if (match := await self._database.ask(matches.get, watched.match.id)) is None:
            self._watched.pop(watched.match.id, None)
            return False
        watched.match, now = match, self._runtime.clock()
        try:
            if _awaits_thread(match) and not match.was_held_up(now):
                await self._open_thread(match)
            elif match.is_due(now):
                return await self._advance(watched, match)
            elif match.owes_card(now):
                await self._post(match.id, may_be_posted=True)
            else:
                return False
        except DISCORD_ERRORS as error:
            if not is_refusal(error):
                raise
            self._runtime.log_failure(f"Posting match {match.id} in server {match.guild_id}", error)
            await stages.give_up(self._database, match, self._runtime.clock())
        return True

    async def _advance(self, watched: _Watched, match: Match) -> bool:
        """End the stage, unless a round must still wait for guesses that were sent in time."""
        own = [live for live in self._live_rounds.of_matches(match.guild_id) if live.match_id == match.id]
        if match.stage is Stage.ROUND and not await self._catch_up.wait_for_rounds(own):
            now = self._runtime.clock()
            watched.waiting_since = watched.waiting_since or now
            if now - watched.waiting_since < _LONGEST_WAIT:
                watched.backoff.fail(now)
                return False
        watched.waiting_since = None
        if await stages.advance(self._database, match, self._runtime.clock):
            await self._post(match.id, may_be_posted=False)
        return True

    async def _open_thread(self, match: Match) -> None:
        """Open the thread under the lobby. It takes that message's id, so a retry opens no second one."""
        assert match.card
        lobby = self._channel(match, match.card.channel_id).get_partial_message(match.card.message_id)
        try:
            internals.remember_thread(
                await lobby.create_thread(name=tr("⚡ Match"), auto_archive_duration=60)
            )
        except discord.HTTPException as error:
            if error.code != _THREAD_EXISTS:
                raise
        await self._database.commit(matches.note_thread, match, lobby.id)

    async def _post(self, match_id: int, *, may_be_posted: bool) -> None:
        view = await self._database.ask(views.load, match_id, self._runtime.clock())
        if view is None or not view.match.post_at:
            return
        match = view.match
        # A round is heard from before its letters can be seen, unless another process has posted them.
        if view.live and self._live_rounds.learn(view.live) and may_be_posted:
            self._catch_up.fall_behind([view.live])
        message_id = (
            await self._find_posted(view) if may_be_posted else None
        ) or await self._send_as_allowed(view)
        card = Card(match.place_id, message_id)
        self._cards.replaced(
            match, card, is_noted=await self._database.commit(matches.note_card, match, card)
        )
        if match.stage is Stage.OVER:
            log.info("Server %d: match %d is over: %s", match.guild_id, match.id, match.ending)

    async def _find_posted(self, view: MatchView) -> int | None:
        """The card's id, if history shows that an earlier try got through. A nonce lasts only minutes."""
        match, draft = view.match, cards.card(view, self._abilities, self._runtime.clock())
        assert match.post_at
        since = max(
            discord.utils.time_snowflake(match.post_at - _CLOCK_SKEW),
            match.card.message_id if match.card else 0,
        )
        async for message in self._channel(match, match.place_id).history(
            limit=None, after=discord.Object(since)
        ):
            if message.author == self._client.user and cards.is_copy_of(message, draft):
                return message.id
        return None

    async def _send_as_allowed(self, view: MatchView) -> int:
        """Send the card or, if AutoMod blocks one of its words, the same without any."""
        try:
            return await self._send(view)
        except discord.HTTPException as error:
            if error.code != BLOCKED_BY_AUTOMOD or view.round is None:
                raise
        return await self._send(replace(view, round=replace(view.round, held_back=None)))

    async def _send(self, view: MatchView) -> int:
        match = view.match
        drawn = await cards.card(view, self._abilities, self._runtime.clock()).drawn()
        sent = await self._channel(match, match.place_id).send(
            **drawn.to_send(), nonce=f"m{match.id}-{match.step}", allowed_mentions=cards.pinged(view)
        )
        return sent.id

    def _channel(self, match: Match, channel_id: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(channel_id, guild_id=match.guild_id)


def _awaits_thread(match: Match) -> bool:
    return match.needs_thread and match.card is not None
