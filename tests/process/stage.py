"""A running bot on a loopback Discord, whose servers are set up and have today's board."""

import asyncio
import contextlib
import re
from datetime import UTC, datetime, timedelta
from functools import cache

from bot.engine import wordlists
from bot.game.chatter import is_laughter, may_be_chat
from tests.loopback import FakeDiscord, InProcessBot, until
from tests.loopback.waiting import TIMEOUT
from tests.ports import free_port
from tests.process import stored
from tests.schema import migrated_sqlite

START = datetime(2030, 3, 27, 9, tzinfo=UTC)
SCORING_REACTIONS = {"✅", "🌟", "💎"}


def quick_settings():
    """Frequent ticks, no pacing to speak of, and a port on which to watch the bot."""
    return {
        "PANGRAM_TICK_SECONDS": 0.1,
        "PANGRAM_REQUESTS_PER_SECOND": 1000,
        "PANGRAM_HEALTH_PORT": free_port(),
    }


@cache
def answers(letters):
    """By the rules as written, not by the bot's solver. The center is the first letter."""
    spelled = [
        word for word in wordlists.accepted() if not word.strip(letters) and letters[0] in word and word[3:]
    ]
    return [word for word in spelled if not is_laughter(word)]  # in a channel, "haha" is chat


def recaps(channel):
    return [post for post in channel.posts if post.text.startswith("📖")]


def day_of(post):
    """The date in its title. A board that is moved as its round ends can land a moment after midnight."""
    days = (post.created_at.date() - timedelta(ago) for ago in range(365))
    return next(day for day in days if re.search(rf"· {day:%a, %b} {day.day}\b", post.text))


def winner(recap):
    """The name of a hive's winner, and how many words they found."""
    name, words = re.search(r"Winner: \*\*(\w+)\*\* .* · (\d+) word", recap.text).groups()
    return name, int(words)


def counts(channel):
    return len(channel.boards), len(recaps(channel))


class Stage:
    """`runner` is the class that runs its bots: `InProcessBot`, `ForkedBot` or `BotProcess`."""

    def __init__(self, discord, folder, database_url, stack, runner):
        self.discord, self.database_url = discord, database_url
        self.channels = [guild.channel for guild in discord.guilds]
        self.channel, self.other = self.channels[0], self.channels[-1]
        self.ada, self.bea = discord.user("ada"), discord.user("bea")
        self.bots = []
        self._folder, self._stack, self._runner, self._unused = folder, stack, runner, {}

    @property
    def bot(self):
        return self.bots[0]

    @property
    def counts(self):
        """Each server's boards and recaps."""
        return list(map(counts, self.channels))

    async def start_bot(self, **settings):
        bot = self._runner(
            self.discord, self._folder, database_url=self.database_url, settings=quick_settings() | settings
        )
        self.bots.append(await self._stack.enter_async_context(bot))
        return bot

    def word(self, channel=None):
        """An answer to the channel's latest board that this method has not yet given, and that is no chat."""
        channel = channel or self.channel
        letters = channel.boards[-1].letters
        plain = (word for word in answers(letters) if not may_be_chat(word, is_alone=False))
        return next(self._unused.setdefault((channel, letters), plain))

    def guess(self, channel=None, user=None):
        return self.discord.say(user or self.ada, self.word(channel), channel or self.channel)

    async def plays(self, channel=None):
        """Guess a word, and see that it scores."""
        assert await self.guess(channel).reaction() in SCORING_REACTIONS

    async def status(self, channel=None):
        return (await self.discord.slash(self.ada, "status", channel, admin=True).answer()).text

    async def finds(self, channel=None):
        """Each stored word and the id of what brought it, in the order credited."""
        return await stored.finds_of(self.database_url, (channel or self.channel).guild.id)

    def next_day(self, **offset):
        """Move to the next midnight UTC, when servers post unless set up otherwise."""
        today = self.discord.now().replace(hour=0, minute=0, second=0, microsecond=0)
        self.discord.move_to(today + timedelta(days=1) + timedelta(**offset))

    async def settled(self, channels=None):
        """Wait until these servers are owed nothing, so that any doubled post has been made."""
        ids = [channel.guild.id for channel in channels or self.channels]
        await stored.until_nothing_is_owed(self.database_url, ids, self.discord.now)

    async def quiet(self):
        """Wait until all that the bot has started on is sent, before asserting that something is not."""
        await self.pass_time()  # a tick starts whatever is due
        await self.settled()
        await self.pass_time()

    async def pass_time(self, **duration):
        """Move the clock on, and wait until each running bot has ticked at the new time."""
        self.discord.advance(timedelta(**duration))
        await asyncio.gather(*(bot.ticked() for bot in self.bots if bot.running))

    async def pass_time_until(self, predicate, **step):
        """Move the clock on in steps until `predicate()` is true, whether or not the bot ticks."""
        async with asyncio.timeout(TIMEOUT):
            while not predicate():
                self.discord.advance(timedelta(**step))
                with contextlib.suppress(TimeoutError):
                    await until(predicate, 0.3)

    async def boards_up(self, count=1, channels=None):
        await until(lambda: all(len(each.boards) >= count for each in channels or self.channels), 60)


@contextlib.asynccontextmanager
async def empty_stage(
    folder, database_url=None, *, runner=InProcessBot, guilds=2, start=START, server=None,
    allow_tracebacks=False, **discord_options,
):  # fmt: skip
    """The servers are set up, with `server`'s settings, and no bot runs yet.

    On leaving, it fails if any of its bots has logged a traceback.
    """
    async with (
        FakeDiscord(guilds=guilds, start=start, **discord_options) as discord,
        contextlib.AsyncExitStack() as stack,
    ):
        stage = Stage(discord, folder, database_url or migrated_sqlite(folder / "pangram.db"), stack, runner)
        await stored.set_up(stage.database_url, stage.channels, discord.now(), **server or {})
        yield stage
    for bot in stage.bots:
        assert allow_tracebacks or "Traceback" not in bot.log, bot.log


@contextlib.asynccontextmanager
async def open_stage(folder, database_url=None, *, settings=None, **options):
    """As `empty_stage`, with a bot that has these settings and has posted today's boards."""
    async with empty_stage(folder, database_url, **options) as stage:
        await (await stage.start_bot(**settings or {})).ready()
        await stage.boards_up()
        await stage.settled()
        yield stage
