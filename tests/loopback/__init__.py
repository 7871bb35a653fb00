"""A Discord on 127.0.0.1 for the real bot, and the means to run it.

    async with FakeDiscord() as discord, ForkedBot(discord, tmp_path) as bot:
        await bot.ready()
        ada, channel = discord.user("ada"), discord.channel
        await discord.slash(ada, "setup", admin=True, channel=channel).answer()
        board = await channel.next_board()
        assert await discord.say(ada, "a word made of board.letters").reaction() == "✅"

        hold = discord.faults.hold("create_message", after_work=True)
        discord.advance(timedelta(days=1))
        await hold.reached()  # tomorrow's first post is in the channel, and the bot has not heard
        await bot.restart()
        await until(lambda: len(channel.boards) == 2)

What people do takes effect at once; only waiting is awaited. Trouble comes from `discord.faults`,
`discord.rate_limits` and `discord.gateway`. Routes go by the names in `rest.ROUTES`.

Use `InProcessBot` where it will do, `ForkedBot` for kills, signals, locks, limits and several bots at once,
and `BotProcess`, a new interpreter, for benchmarks and for tests of starting.
"""

from .forked import ForkedBot
from .in_process import InProcessBot
from .interactions import Interaction
from .message import Message, User
from .permissions import Permission
from .process import ECHO_BOT, BotProcess
from .server import FakeDiscord
from .waiting import until
from .world import Channel, Guild, Role

__all__ = [
    "ECHO_BOT",
    "BotProcess",
    "Channel",
    "FakeDiscord",
    "ForkedBot",
    "Guild",
    "InProcessBot",
    "Interaction",
    "Message",
    "Permission",
    "Role",
    "User",
    "until",
]
