"""Starts and kills one bot many times. The seed fixes the plan, but not just what each kill interrupts."""

import asyncio
import contextlib
import time
from collections import Counter
from datetime import UTC, datetime, timedelta
from random import Random

from tests.loopback import FakeDiscord, ForkedBot, until
from tests.process.stage import START, day_of, quick_settings
from tests.process.stored import Scores, set_up

from .audit import Audit
from .players import Players

MODES = ("hive", "hive", "hive", "race", "race")
# What the bot is doing when it is killed. All come up once before any comes again.
KILL_POINTS = ("play", "catch-up", "rollover", "late rollover", "unconfirmed post", "board move")
# A nonce lasts three minutes.
DOWNTIMES = (timedelta(0), timedelta(seconds=30), timedelta(minutes=4), timedelta(minutes=10))
TIMEOUT = 60


class CrashRun:
    def __init__(self, folder, seed, database_url=None):
        self.kills = Counter()
        self._folder, self._database_url = folder, database_url
        self._plan, self._play = Random(f"{seed}/plan"), Random(f"{seed}/play")

    async def __aenter__(self):
        async with contextlib.AsyncExitStack() as stack:
            self.discord = await stack.enter_async_context(FakeDiscord(guilds=len(MODES), start=START))
            self._modes = dict(zip((guild.channel for guild in self.discord.guilds), MODES, strict=True))
            self.players = Players(self.discord, self._modes, self._play)
            self.bot = ForkedBot(
                self.discord, self._folder, database_url=self._database_url, settings=quick_settings()
            )
            for channel, mode in self._modes.items():
                await set_up(self.bot.database_url, [channel], START, mode=mode)
            await stack.enter_async_context(self.bot)
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *exception):
        await self._stack.__aexit__(*exception)

    async def run(self, kills, points=KILL_POINTS):
        """Return the audit, once a last, undisturbed run has had time to put everything right."""
        await self.bot.ready(timeout=TIMEOUT)
        await until(self._boards_are_up, TIMEOUT, "the first boards")
        await self.bot.kill()
        await self._gone()
        for _ in range(20):  # a later stop may come before the day's board is up, when no guess can score
            self.players.act(self.discord.channel)
        kill_points = []
        for _ in range(kills):
            kill_points = kill_points or self._plan.sample(points, len(points))
            await self._start_and_kill(kill_points.pop())
        self.discord.advance(DOWNTIMES[-1])
        await self.bot.restart(timeout=TIMEOUT)
        deadline = time.monotonic() + TIMEOUT
        while (await self.audit()).faults and time.monotonic() < deadline:
            await asyncio.sleep(0.25)
        await self.bot.ticked(5)  # for a doubled post to show itself
        await self.bot.terminate()
        return await self.audit()

    async def audit(self):
        stored = await Scores.read(self.bot.database_url)
        return Audit(self._modes, self.players.guesses, stored, START.date(), self.discord.now().date())

    async def _start_and_kill(self, kill_point):
        discord, plan = self.discord, self._plan
        downtime, backlog = plan.choice(DOWNTIMES), plan.choice([0, 10, 40])
        how_far, delay, hold_after_work = plan.random(), plan.uniform(0, 0.02), plan.random() < 0.7
        await self._gone()
        discord.advance(DOWNTIMES[-1] if kill_point == "board move" else downtime)
        for _ in range(backlog):
            self.players.act()
        if kill_point == "catch-up":
            for _ in range(120):  # more than a page of history
                self.players.act(discord.channel)
        # A date that passes in full without its board is rightly skipped, so none is allowed to.
        if kill_point == "late rollover" and self._boards_are_up():
            self._move_to_midnight(downtime)
        await self.bot.restart(timeout=TIMEOUT)
        if kill_point in ("rollover", "unconfirmed post", "board move") and not self._boards_are_up():
            discord.advance(DOWNTIMES[1])  # past a dead process's claim on PostgreSQL
            await until(self._boards_are_up, TIMEOUT, "the day's boards")
        playing = asyncio.create_task(self.players.keep_playing())
        try:
            await self._wait_for(kill_point, how_far, hold_after_work)
            await asyncio.sleep(delay)
            await self.bot.kill()
        finally:
            playing.cancel()
            discord.faults.clear()
        with contextlib.suppress(asyncio.CancelledError):
            await playing
        self.kills[kill_point] += 1

    async def _gone(self):
        await until(lambda: not self.discord.gateway.connected, TIMEOUT, "the dead bot's socket to close")

    async def _wait_for(self, kill_point, how_far, hold_after_work):
        """Moments are counted in the bot's own requests, so that a slow machine reaches them too."""
        discord = self.discord
        if kill_point == "play":
            await self._after(lambda: discord.done["react"], 10 + how_far * 50)
        elif kill_point == "catch-up":
            await self._after(lambda: discord.done["list_messages"], 1 + how_far * 3)
        elif kill_point == "board move":
            await self._after(lambda: len(discord.channel.boards), 1)
        elif kill_point == "unconfirmed post":
            posts = iter(range(int(how_far * len(MODES)), -1000, -1))
            hold = discord.faults.hold(
                "create_message",
                after_work=hold_after_work,
                when=lambda call: call.body.get("embeds") and next(posts) <= 0,
            )
            self._move_to_midnight(timedelta(seconds=-0.3))
            await hold.reached(TIMEOUT)
        else:
            if kill_point == "rollover":
                self._move_to_midnight(timedelta(seconds=-1))
            await self._after(self._daily_posts, 1 + how_far * (2 * len(MODES) - 1))

    async def _after(self, count, more):
        goal = count() + int(more)
        with contextlib.suppress(TimeoutError):  # there were fewer to come; any moment will do
            await until(lambda: count() >= goal, 5)

    def _daily_posts(self):
        return sum(bool(post.embeds) for channel in self._modes for post in channel.posts)

    def _boards_are_up(self):
        today = self.discord.now().date()
        return all(each.boards and day_of(each.boards[-1]) == today for each in self._modes)

    def _move_to_midnight(self, offset):
        """Move on to the end of the boards' date. The clock runs, so it may have passed that already."""
        day = day_of(self.discord.channel.boards[-1])
        midnight = datetime(day.year, day.month, day.day, tzinfo=UTC) + timedelta(days=1)
        self.discord.move_to(max(midnight + offset, self.discord.now()))
