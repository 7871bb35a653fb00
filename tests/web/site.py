"""The web board on loopback, with real services and a real database, on a clock of its own."""

import asyncio
import contextlib
import itertools
import json
from datetime import UTC, datetime, time, timedelta

import aiohttp

from bot.engine import Honeycomb, Wheel
from bot.game.formats import CHALLENGE
from bot.game.puzzle import Puzzle
from bot.game.rounds import Round
from bot.runtime.tasks import Runtime
from bot.service import lookup
from bot.service.board import links
from bot.service.board.links import Link
from bot.service.play.guess import Guess
from bot.service.posting import outbox
from bot.service.rounds import timer
from bot.service.servers import settings
from bot.service.services import Services
from bot.storage import rounds as stored_rounds
from bot.storage.database import Database
from bot.storage.servers import Shards
from bot.web.server import make_app
from bot.web.serving import serving

MONDAY = datetime(2027, 2, 1, tzinfo=UTC)
GUILD = 1 << 61
ADA, BEA, CY = 101, 102, 103
NAMES = {ADA: "Ada", BEA: "Bea", CY: "Cy"}
HONEYCOMB, WHEEL = Honeycomb("d", "aginrw"), Wheel("dangerous", center="d")
PUZZLE = Puzzle.of(HONEYCOMB, "us")
PATIENCE = 20

_ids = itertools.count(1 << 60)


@contextlib.asynccontextmanager
async def open_site(database_url, prefix="", now=MONDAY):
    database = Database(database_url)
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        site = Site(database, http, prefix, now)
        try:
            await site.start()
            yield site
        finally:
            await site.stop()
            await database.aclose()


class Site:
    def __init__(self, database, http, prefix, now):
        self.database, self.http, self.prefix, self.now = database, http, prefix, now
        self.port = 0
        self._running = contextlib.AsyncExitStack()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{self.prefix}"

    async def start(self):
        """Starts afresh, as a new process would, on the same port as before."""
        self.services = Services(self.database, Runtime(lambda: self.now))
        self._running.push_async_callback(self.services.runtime.finish, 1)
        board = serving(make_app(self.services, self.url), "127.0.0.1", self.port, "")
        self.port = await self._running.enter_async_context(board)

    async def stop(self):
        await self._running.aclose()

    async def set_up(self, guild_id=GUILD, **changes):
        """Sets a server up, and gives its first daily."""
        changes = {"channel_id": 5, "mode": "together", "post_time": time(0), **changes}
        await settings.change(self.database, guild_id, changes, self.now, source_id=next(_ids), set_up=True)
        await self.wait()
        return await self.daily(guild_id)

    async def wait(self, **duration):
        self.now += timedelta(**duration)
        for guild_id in await timer.tick(self.database, Shards(), self.now):
            (posts,) = await outbox.claim(self.database, [guild_id], self.now)
            await outbox.settle(
                self.database, guild_id, [outbox.Attempt(post, 1) for post in posts], self.now
            )

    async def daily(self, guild_id=GUILD):
        return await lookup.daily(self.database, guild_id, self.now)

    async def challenge(self):
        closes_at = self.now + timedelta(days=1)
        round_ = Round(
            format=CHALLENGE, puzzle=PUZZLE, mode="race", day=self.now.date(), opens_at=self.now,
            closes_at=closes_at, guild_id=GUILD, setter_id=CY, setter_name="Cy",
        )  # fmt: skip
        async with self.database.write() as connection:
            return await stored_rounds.add(connection, round_)

    async def connect(self):
        """A bare connection, for requests that no client would send."""
        return await asyncio.open_connection("127.0.0.1", self.port)

    async def link(self, user_id, place="daily", guild_id=GUILD, name=None, challenge_id=0):
        link = Link(user_id, name or NAMES.get(user_id, f"Player {user_id}"), place, guild_id, challenge_id)
        return await links.issue(self.services, self.url, link)

    async def player(self, *args, **kwargs):
        return Player(self.http, await self.link(*args, **kwargs))

    async def guess_elsewhere(self, round_, user_id, words, name=None):
        """A guess that comes by another way, as from Discord."""
        name = name or NAMES.get(user_id, f"Player {user_id}")
        guess = Guess(round_.id, round_.guild_id, user_id, name, words.split(), next(_ids), self.now)
        return await self.services.guesses.submit(guess)


class Player:
    """Calls the routes as the page does, and keeps all that it was sent."""

    def __init__(self, http, link):
        self.http = http
        self.base, _, self.token = link.partition("#")
        self.received = []

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"}

    async def send(self, path, body=None):
        """The status and the JSON."""
        method = "GET" if body is None else "POST"
        async with self.http.request(
            method, f"{self.base}api/{path}", json=body, headers=self.headers
        ) as reply:
            self.received.append(await reply.text())
            return reply.status, json.loads(self.received[-1])

    async def call(self, path, body=None):
        status, answer = await self.send(path, body)
        assert status == 200, answer
        return answer

    async def refusal(self, path, body=None):
        status, answer = await self.send(path, body)
        return status, answer.get("code")

    async def guess(self, round_id, word, guess_id=None):
        return await self.call(
            f"rounds/{round_id}/guesses", {"id": guess_id or str(next(_ids)), "word": word}
        )

    @contextlib.asynccontextmanager
    async def watch(self, round_id):
        async with self.http.get(
            f"{self.base}api/rounds/{round_id}/events", headers=self.headers
        ) as response:
            assert response.status == 200
            stream = Stream(response, self.received)
            await stream.until(bool)
            yield stream


class Stream:
    def __init__(self, response, received):
        self.board, self.last = {}, {}
        self._response, self._received = response, received

    async def next(self):
        """Takes in one event. False once the stream has ended."""
        event = (await self._response.content.readuntil(b"\n\n")).decode()
        if event:
            self._received.append(event)
            self.last = json.loads(event.removeprefix("data:"))
            self.board |= self.last
            if more := self.board.pop("moreWords", None):
                self.board["words"] = self.board["words"] + more
        return bool(event)

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition(self.board):
                assert await self.next(), "the stream ended"
        return self.board

    async def ends(self):
        async with asyncio.timeout(PATIENCE):
            while await self.next():
                pass


def words_on(board):
    return [each["word"] for each in board["words"]]
