"""The memory that two thousand servers take, with every feature in use."""

import asyncio
import contextlib
import itertools
from collections.abc import Awaitable, Callable
from datetime import timedelta
from pathlib import Path

import aiohttp

from bot.game.chatter import may_be_chat
from scripts.bench_bot.guesses import NEW_PROCESS, UNLIMITED
from scripts.bench_bot.isolation import LARGEST_WHEEL
from scripts.bench_bot.report import Report
from tests.loopback import Channel, FakeDiscord, Message
from tests.ports import free_port
from tests.process.stage import START, Stage, answers, recaps
from tests.web.site import Player

SERVERS, CHANNELS, AT_ONCE = 2000, 30, 20
BUSY_SERVERS = 200  # which also use the rarer features
MIB, MOST_MIB = 1 << 20, 350  # a limit against getting worse
SATURDAY = START + timedelta(days=3)  # so that the day of play ends a week and a month
SETTINGS = [
    {"mode": mode, "puzzle": puzzle, "spelling": spelling}
    for mode in ("together", "hive", "race")
    for puzzle in ("honeycomb", "wheel")
    for spelling in ("us", "uk")
]
COMMANDS = [
    ("solve", {"letters": "raegint"}),
    ("wheel", {"letters": "triangles", "center": "g"}),
    ("define", {"word": "honey"}),
    ("leaderboard", {}),
    ("leaderboard", {"period": "season"}),
    ("season history", {}),
    ("yesterday", {}),
    ("hints", {}),
    ("clue", {}),
    ("practice", {}),
]


class Crowd:
    """One player in each server."""

    def __init__(self, stage: Stage, http: aiohttp.ClientSession, pages: contextlib.AsyncExitStack) -> None:
        self.stage, self.discord, self.http, self.pages = stage, stage.discord, http, pages
        self.players = {channel: self.discord.user("player") for channel in stage.channels}
        self.settings = dict(zip(stage.channels, itertools.cycle(SETTINGS)))

    async def in_each(self, act: Callable[[Channel], Awaitable[object]], servers: int = SERVERS) -> None:
        for first in range(0, servers, AT_ONCE):
            await asyncio.gather(*map(act, self.stage.channels[first : first + AT_ONCE]))

    async def slash(self, channel: Channel, command: str, /, **options: object) -> Message:
        sent = self.discord.slash(self.players[channel], command, channel, admin=True, **options)
        return await sent.answer()

    async def set_up(self, channel: Channel) -> None:
        await self.slash(
            channel, "setup", channel=channel, time="00:00", timezone="Reykjavik", **self.settings[channel]
        )
        assert channel.boards

    async def guess(self, channel: Channel) -> None:
        """Type a guess, where the mode takes one, and send one by command, which opens a panel."""
        words = sorted(answers(channel.boards[-1].letters), key=len)
        if self.settings[channel]["mode"] != "race":
            longest = next(word for word in reversed(words) if not may_be_chat(word, is_alone=False))
            await self.discord.say(self.players[channel], longest, channel).reaction()
        some = words[:20]  # the shortest, so that not all are bonus words
        assert (await self.slash(channel, "guess", words=" ".join(some))).letters

    async def start_season(self, channel: Channel) -> None:
        await self.slash(channel, "season start", name="Cup", weeks=4, teams="Red, Blue")
        card = await self.slash(channel, "season show")
        assert (
            "You are in Red"
            in (await self.discord.press(self.players[channel], card, "Join Red").answer()).text
        )

    async def use_the_rest(self, channel: Channel) -> None:
        discord, player = self.discord, self.players[channel]
        for command, options in COMMANDS:
            answer = await self.slash(channel, command, **options)
            assert answer.embeds or answer.buttons, answer.text
        await self.slash(channel, "stats")  # of the practice, if no guess has scored
        preview = await self.slash(channel, "challenge", letters="chocolate")
        if preview.buttons:  # it is refused when too close to the daily
            await discord.press(player, preview, "Post").answer()
        form = discord.slash(player, "companion", channel)
        assert (await (await discord.submit(form, letters="daginrw", found="darn")).answer()).embeds

    async def open_page(self, channel: Channel) -> None:
        page = Player(self.http, (await self.slash(channel, "play")).buttons[0]["url"])
        round_id = (await page.call("board"))["round"]["id"]
        await self.pages.enter_async_context(page.watch(round_id))
        await page.guess(round_id, self.stage.word(channel))

    async def solve_the_largest(self) -> None:
        await self.slash(self.stage.channel, "best", allow_s=True)
        await self.slash(self.stage.channel, "wheel", letters=LARGEST_WHEEL)

    async def next_day(self) -> None:
        self.stage.next_day()
        await self.stage.settled()
        assert all(recaps(channel)[-1].id < channel.boards[-1].id for channel in self.stage.channels)

    async def monday(self) -> None:
        await self.next_day()
        races = sum(bool(recaps(channel)[-1].attachments) for channel in self.stage.channels)
        assert races > SERVERS / 2, races  # a server that found only bonus words has no race to draw


async def measure(folder: Path, report: Report) -> None:
    """From a first start, which is the largest: it also loads Alembic."""
    port = free_port()
    web = {"PANGRAM_PUBLIC_URL": f"http://127.0.0.1:{port}", "PANGRAM_WEB_PORT": port}
    async with (
        FakeDiscord(guilds=SERVERS, channels=CHANNELS, start=SATURDAY) as discord,
        aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), timeout=aiohttp.ClientTimeout()
        ) as http,
        contextlib.AsyncExitStack() as stack,
    ):
        stage = Stage(discord, folder, f"sqlite:///{folder}/pangram.db", stack, NEW_PROCESS)
        bot, crowd, sizes = await stage.start_bot(**UNLIMITED, **web), Crowd(stage, http, stack), []
        for name, step in {
            "connecting": lambda: bot.logged("is ready", 120),
            "/setup in each server": lambda: crowd.in_each(crowd.set_up),
            "a recap and a new board in each": crowd.next_day,
            "guesses and a panel in each": lambda: crowd.in_each(crowd.guess),
            "a season with teams": lambda: crowd.in_each(crowd.start_season, BUSY_SERVERS),
            "the other commands": lambda: crowd.in_each(crowd.use_the_rest, BUSY_SERVERS),
            "opening web pages": lambda: crowd.in_each(crowd.open_page, BUSY_SERVERS),
            "the largest queries": crowd.solve_the_largest,
            "Monday's recap in each": crowd.monday,
        }.items():
            await step()
            sizes.append(bot.rss / MIB)
            report.note(f"Memory after {name}", f"{sizes[-1]:.0f} MiB")
        assert "Traceback" not in bot.log
        report.judge("Memory in MiB", "the most of those", max(sizes), most=MOST_MIB)
