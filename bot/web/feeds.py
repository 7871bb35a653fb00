"""Tells open pages what has changed in their rounds.

A round that anyone is watching has one feed, which loads it for all its watchers at once. This process's
changes wake the feed at once; those of other processes are seen by polling the rounds' versions.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from bot.errors import InputError
from bot.languages import LANGUAGES
from bot.service.board.links import Link
from bot.service.services import Services
from bot.storage import rounds
from bot.storage.database import RoundChange
from bot.translation import spoken, tr
from bot.web.board import Boards, Json

MOST_STREAMS = 2000
MOST_STREAMS_EACH = 8
POLL_SECONDS = 0.3
# Loads are spaced out, so that a burst of finds is one event, and the more so for more pages.
_INTERVAL_SECONDS, _INTERVAL_FOR_EACH_PAGE, _LONGEST_INTERVAL = 0.1, 0.002, 0.55
RELOAD_SECONDS = 60  # for what raises no version: a link that expires, or a new daily after a pause
_SPREAD = 0.3  # the share of that interval over which the pages are written to, with guesses in between
_WATCHERS_A_TURN = 4


class TooManyStreams(InputError):
    def __init__(self) -> None:
        super().__init__(tr("Too many pages are open. Close one, or try again in a moment."))


class Watcher:
    """One open page. It holds only the latest board, so a slow reader makes nothing pile up."""

    def __init__(self, link: Link, has_left: Callable[[], bool]) -> None:
        self.link, self.has_left = link, has_left
        self._latest: Json | None = {}
        self._sent: Json = {}
        self._news = asyncio.Event()

    def show(self, board: Json | None) -> None:
        """Hand over the latest board, or None to end the stream."""
        if self._latest is not None:
            self._latest = board
            self._news.set()

    async def changes(self, seconds: float) -> Json | None:
        """The parts of the board that changed, waiting so long for any. None once the stream should end."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._news.wait()
        self._news.clear()
        if (board := self._latest) is None:
            return None
        sent, self._sent = self._sent, board
        changed = {name: part for name, part in board.items() if name not in sent or sent[name] != part}
        if "words" in changed and (known := sent.get("words")) and board["words"][: len(known)] == known:
            changed["moreWords"] = changed.pop("words")[len(known) :]
        return changed


class _Feed:
    def __init__(self, services: Services, round_id: int) -> None:
        self.watchers: set[Watcher] = set()
        self.wake = asyncio.Event()
        self._runtime, self._boards = services.runtime, Boards(services, round_id)
        self._loaded_at = 0.0
        self._shows_open = True

    def is_stale(self, version: int | None) -> bool:
        """Whether the pages show something older than that version, or than the clock."""
        round_ = self._boards.round
        if round_ is None or version is None or version > round_.version:
            return True
        has_closed = self._shows_open and round_.is_over(self._runtime.clock())
        return has_closed or time.monotonic() - self._loaded_at > RELOAD_SECONDS

    async def run(self) -> None:
        """Load the round whenever woken, until nobody watches."""
        while await self.wake.wait() and self.watchers:
            self.wake.clear()
            watchers, started = list(self.watchers), time.monotonic()
            interval = min(_INTERVAL_SECONDS + _INTERVAL_FOR_EACH_PAGE * len(watchers), _LONGEST_INTERVAL)
            boards = await self._load({watcher.link for watcher in watchers})
            loading, turns = time.monotonic() - started, range(0, len(watchers), _WATCHERS_A_TURN)
            for first in turns:
                for watcher in watchers[first : first + _WATCHERS_A_TURN]:
                    watcher.show(boards.get(watcher.link))
                await asyncio.sleep(_SPREAD * interval / len(turns))
            # A round that is slow to load rests at least as long again.
            await asyncio.sleep(max(interval, 2 * loading) - (time.monotonic() - started))

    async def _load(self, watching: set[Link]) -> dict[Link, Json]:
        """The boards, or none if loading fails: the streams then end, and their pages connect again."""
        now = self._runtime.clock()
        try:
            boards = await self._boards.load(watching, now)
        except Exception as error:
            self._runtime.log_failure("Updating the web board", error)
            return {}
        round_, self._loaded_at = self._boards.round, time.monotonic()
        self._shows_open = round_ is not None and not round_.is_over(now)
        return boards


class Feeds:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._feeds: dict[tuple[int, str], _Feed] = {}  # by round id, and the pages' language
        self._streams: Counter[int] = Counter()  # by user id
        self._tasks = services.runtime.with_own_tasks()
        self._is_watched = asyncio.Event()

    def start(self) -> None:
        self._services.database.round_changes.subscribe(self._wake)
        self._tasks.spawn(self._poll(), "Polling the web board's rounds")

    async def stop(self) -> None:
        self._services.database.round_changes.unsubscribe(self._wake)
        for watcher in self._watchers():
            watcher.show(None)
        await self._tasks.finish(0)

    @contextmanager
    def watch(self, round_id: int, watcher: Watcher) -> Iterator[None]:
        """Keep the watcher up to date with a round that its link opens. Raises TooManyStreams."""
        user_id = watcher.link.user_id
        if self._streams[user_id] >= MOST_STREAMS_EACH or self._streams.total() >= MOST_STREAMS:
            raise TooManyStreams
        if (key := (round_id, spoken())) not in self._feeds:
            self._feeds[key] = _Feed(self._services, round_id)
            self._tasks.spawn(self._feeds[key].run(), "Updating the web board")  # in that language
        feed = self._feeds[key]
        feed.watchers.add(watcher)
        feed.wake.set()
        self._streams[user_id] += 1
        self._is_watched.set()
        try:
            yield
        finally:
            self._streams[user_id] -= 1
            if not self._streams[user_id]:
                del self._streams[user_id]
            feed.watchers.remove(watcher)
            if not feed.watchers:
                del self._feeds[key]
                feed.wake.set()
            if not self._feeds:
                self._is_watched.clear()

    def _watchers(self) -> list[Watcher]:
        return [watcher for feed in self._feeds.values() for watcher in feed.watchers]

    def _wake(self, change: RoundChange) -> None:
        for code in LANGUAGES:
            if feed := self._feeds.get((change.round_id, code)):
                feed.wake.set()

    async def _poll(self) -> None:
        while await self._is_watched.wait():
            await asyncio.sleep(POLL_SECONDS)
            for watcher in self._watchers():
                if watcher.has_left():
                    watcher.show(None)
            feeds = {key: feed for key, feed in self._feeds.items() if not feed.wake.is_set()}
            if not (feeds and self._services.runtime.takes_work):
                continue
            try:
                versions = await self._services.database.ask(rounds.versions, {id_ for id_, _ in feeds})
            except Exception as error:
                self._services.runtime.failed("Polling the web board's rounds", error)
                continue
            for (round_id, _), feed in feeds.items():
                if feed.is_stale(versions.get(round_id)):
                    feed.wake.set()
