"""Keeps a match's card up to date and its letters in sight, and winds down the cards that it is done with."""

from collections import deque
from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import partial

import discord

from bot.chat.errors import DISCORD_ERRORS, is_refusal
from bot.chat.gateway.rate_limit import Urgency, urgency
from bot.chat.messages.match import cards
from bot.chat.part import Part, Shared
from bot.game.formats.match.match import LAST_CALL, QUIET_BEFORE_END, Card, Match, Stage
from bot.runtime.job import Job
from bot.service.matches import views
from bot.service.matches.views import MatchView
from bot.storage import matches
from bot.storage.database import RoundChange
from bot.translation import speak

BURIED_AFTER = 4  # messages; no more fit on a phone beside its keyboard
SHORT_CARDS_APART = timedelta(seconds=4)
EDITS_APART = timedelta(seconds=1.5)
_REST_AFTER_REFUSAL = timedelta(seconds=30)  # refused requests count toward a ban
_LONG_AGO = datetime.min.replace(tzinfo=UTC)


@dataclass
class _Shown:
    """What this process knows of a match's card."""

    job: Job
    version: int = -1  # of the match
    is_stale: bool = False  # a find has come since
    message_id: int = 0
    posted_at: datetime = _LONG_AGO
    quiet_until: datetime = _LONG_AGO
    latest_messages: deque[int] = field(default_factory=lambda: deque(maxlen=BURIED_AFTER))  # their ids
    finished: list[Card] = field(default_factory=list)  # still to be wound down


class MatchCards(Part):
    def __init__(self, shared: Shared, pause: timedelta) -> None:
        """`pause` is the least time between two edits of a card."""
        super().__init__(shared)
        self._pause = pause
        self._shown: dict[int, _Shown] = {}  # by match id

    def forget_all_but(self, match_ids: Container[int]) -> None:
        self._shown = {id_: each for id_, each in self._shown.items() if id_ in match_ids}

    def changed(self, change: RoundChange) -> None:
        if shown := self._shown.get(change.match_id):
            shown.is_stale = True

    def saw_message(self, message: discord.Message, guild_id: int) -> None:
        live = self._live_rounds.holding(guild_id, message.channel.id, message.created_at)
        if shown := live and self._shown.get(live.match_id):
            shown.latest_messages.append(message.id)

    def replaced(self, match: Match, new: Card, *, is_noted: bool) -> None:
        """Note the match's new card. If it came too late to be stored, it is wound down itself."""
        shown, now = self._shown_of(match), self._runtime.clock()
        shown.finished += filter(None, [match.card if is_noted else new])
        if is_noted:
            shown.version, shown.is_stale, shown.message_id = match.version, False, new.message_id
            shown.posted_at, shown.quiet_until = now, now + self._pause

    def keep_fresh(self, match: Match) -> None:
        shown, now = self._shown_of(match), self._runtime.clock()
        is_stale = shown.is_stale or shown.version < match.version
        may_show = match.card and not match.post_at and now >= shown.quiet_until
        if shown.finished or (may_show and (is_stale or _needs_short_card(match, shown, now))):
            shown.job.start_if_idle(partial(self._refresh, match, shown))

    def _shown_of(self, match: Match) -> _Shown:
        if match.id not in self._shown:
            self._shown[match.id] = _Shown(Job(self._runtime, f"Updating the card of match {match.id}"))
        return self._shown[match.id]

    async def _refresh(self, match: Match, shown: _Shown) -> None:
        urgency.set(Urgency.POST)
        speak(self._speech.of_server(match.guild_id))
        if not shown.finished:
            shown.quiet_until = self._runtime.clock() + self._pause
            try:
                await self._show(match.id, shown)
            except DISCORD_ERRORS as error:
                self._runtime.log_failure(f"Updating the card of match {match.id}", error)
                shown.is_stale = not is_refusal(error)
                shown.quiet_until += _REST_AFTER_REFUSAL if is_refusal(error) else EDITS_APART
        while shown.finished:
            card = shown.finished.pop(0)
            with suppress(*DISCORD_ERRORS):  # then it stays, and its buttons still give a true answer
                message = self._message(match, card)
                await (message.delete() if card.is_short else message.edit(content=None, view=None))

    async def _show(self, match_id: int, shown: _Shown) -> None:
        shown.is_stale, now = False, self._runtime.clock()
        view = await self._database.ask(views.load, match_id, now)
        if view is None or view.match.card is None or view.match.post_at:
            return
        match, card = view.match, view.match.card
        shown.version = match.version
        if _needs_short_card(match, shown, now):
            await self._post_short_card(view, card)
        else:
            draft = (cards.short_card if card.is_short else cards.card)(view, self._abilities, now)
            await self._message(match, card).edit(content=draft.content, embed=draft.embed, view=draft.view())

    async def _post_short_card(self, view: MatchView, old: Card) -> None:
        match, draft = view.match, cards.short_card(view, self._abilities, self._runtime.clock())
        sent = await self._message(match, old).channel.send(**draft.to_send(), nonce=f"k{old.message_id}")
        card = Card(old.channel_id, sent.id, is_short=True)
        self.replaced(match, card, is_noted=await self._database.commit(matches.note_card, match, card))

    def _message(self, match: Match, card: Card) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(card.channel_id, guild_id=match.guild_id)
        return channel.get_partial_message(card.message_id)


def _needs_short_card(match: Match, shown: _Shown, now: datetime) -> bool:
    """Whether typing has buried a round's card, or it is time for the last call."""
    if match.stage is not Stage.ROUND or not match.due_at or now >= match.due_at - QUIET_BEFORE_END:
        return False
    below = sum(message_id > shown.message_id for message_id in shown.latest_messages)
    is_buried = below == BURIED_AFTER and now >= shown.posted_at + SHORT_CARDS_APART
    return is_buried or shown.posted_at < match.due_at - LAST_CALL <= now
