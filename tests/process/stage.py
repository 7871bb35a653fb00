"""A running bot on a loopback Discord, whose servers are set up and have today's board."""

import asyncio
import contextlib
import re
from datetime import UTC, datetime, timedelta
from functools import cache

import sqlalchemy as sa

from bot.cli.databases import opened
from bot.engine import wordlists
from bot.service import settings
from bot.storage import tables
from bot.storage.migrate import migrate
from tests.loopback import BotProcess, FakeDiscord, until

START = datetime(2030, 3, 27, 12, tzinfo=UTC)
SCORING_REACTIONS = {"✅", "🌟", "💎"}
QUICK = {"PANGRAM_TICK_SECONDS": 0.05, "PANGRAM_REQUESTS_PER_SECOND": 1000}


@cache
def answers(letters):
    """By the rules as written, not by the bot's solver. The center is the first letter."""
    return [
        word for word in wordlists.accepted() if not word.strip(letters) and letters[0] in word and word[3:]
    ]


def recaps(channel):
    return [post for post in channel.posts if post.text.startswith("📖")]


def day_of(post):
    """The date in its title. A board that is moved as its round ends can land a moment after midnight."""
    days = (post.created_at.date() - timedelta(ago) for ago in range(365))
    return next(day for day in days if re.search(rf"· {day:%a, %b} {day.day}\b", post.text))


def found_by(name, recap):
    return re.findall("[a-z]+", re.search(rf"^\*\*{name}\*\*: (.*)", recap.text, re.MULTILINE)[1])


def counts(channel):
    return len(channel.boards), len(recaps(channel))


async def set_up(database_url, channels, now, **changes):
    """What /setup stores, without a bot. The first tick then posts."""
    async with opened(database_url) as database:
        await migrate(database)
        for channel in channels:
            chosen = {"channel_id": channel.id, "size": "large"} | changes
            await settings.change(database, channel.guild.id, chosen, now, source_id=0, set_up=True)


async def read(database_url, query):
    async with opened(database_url) as database, database.read() as connection:
        return (await connection.execute(query)).all()


class Stage:
    def __init__(self, discord, folder, database_url, stack):
        self.discord, self.database_url = discord, database_url
        self.channels = [guild.channel for guild in discord.guilds]
        self.channel, self.other = self.channels[0], self.channels[-1]
        self.ada, self.bea = discord.user("ada"), discord.user("bea")
        self.bots = []
        self._folder, self._stack, self._unused = folder, stack, {}

    @property
    def bot(self):
        return self.bots[0]

    @property
    def counts(self):
        """Each server's boards and recaps."""
        return list(map(counts, self.channels))

    async def start_bot(self, **settings):
        bot = BotProcess(
            self.discord,
            self._folder,
            movable_clock=True,
            database_url=self.database_url,
            settings=QUICK | settings,
        )
        self.bots.append(await self._stack.enter_async_context(bot))
        return bot

    def word(self, channel=None):
        """An answer to the channel's latest board that this method has not yet given."""
        channel = channel or self.channel
        letters = channel.boards[-1].letters
        return next(self._unused.setdefault((channel, letters), iter(answers(letters))))

    def guess(self, channel=None, user=None):
        return self.discord.say(user or self.ada, self.word(channel), channel or self.channel)

    async def plays(self, channel=None):
        assert await self.guess(channel).reaction() in SCORING_REACTIONS

    async def status(self, channel=None):
        return (await self.discord.slash(self.ada, "status", channel, admin=True).answer()).text

    async def finds(self, channel=None):
        """Each stored word and the id of what brought it, in the order credited."""
        finds, rounds = tables.finds, tables.rounds
        query = sa.select(finds.c.word, finds.c.source_id).join(rounds).order_by(finds.c.id)
        query = query.where(rounds.c.guild_id == (channel or self.channel).guild.id)
        return [tuple(row) for row in await read(self.database_url, query)]

    def next_day(self, **offset):
        """Move to the next midnight UTC, when servers post unless set up otherwise."""
        today = self.discord.now().replace(hour=0, minute=0, second=0, microsecond=0)
        self.discord.move_to(today + timedelta(days=1) + timedelta(**offset))

    async def settled(self, channels=None):
        """Wait until these servers are owed nothing, so that any doubled post has been made."""
        servers = tables.servers.c
        ids = [channel.guild.id for channel in channels or self.channels]
        due = sa.select(servers.guild_id).where(servers.guild_id.in_(ids))
        owed = sa.select(tables.posts.c.guild_id).where(tables.posts.c.guild_id.in_(ids))
        async with asyncio.timeout(60 + len(ids) / 10):
            while await read(self.database_url, due.where(servers.due_at <= self.discord.now()).union(owed)):
                await asyncio.sleep(0.05 + len(ids) / 1000)

    async def pass_time(self, **duration):
        """Move the clock on, and give the bot a few ticks to act on it."""
        self.discord.advance(timedelta(**duration))
        await asyncio.sleep(0.25)

    async def boards_up(self, count=1, channels=None):
        await until(lambda: all(len(each.boards) >= count for each in channels or self.channels), 60)


@contextlib.asynccontextmanager
async def empty_stage(folder, database_url=None, *, guilds=2, start=START, server=None, **discord_options):
    """The servers are set up, with `server`'s settings, and no bot runs yet."""
    async with (
        FakeDiscord(guilds=guilds, start=start, **discord_options) as discord,
        contextlib.AsyncExitStack() as stack,
    ):
        stage = Stage(discord, folder, database_url or f"sqlite:///{folder}/pangram.db", stack)
        await set_up(stage.database_url, stage.channels, discord.now(), **server or {})
        yield stage


@contextlib.asynccontextmanager
async def open_stage(folder, database_url=None, *, settings=None, **options):
    async with empty_stage(folder, database_url, **options) as stage:
        await (await stage.start_bot(**settings or {})).ready()
        await stage.settled()
        yield stage
