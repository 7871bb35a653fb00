"""A Discord on 127.0.0.1 for real bot processes, and the means to run them.

    async with FakeDiscord() as discord, BotProcess(discord, tmp_path, movable_clock=True) as bot:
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
"""

from .interactions import Interaction
from .message import Message, User
from .process import ECHO_BOT, BotProcess
from .server import FakeDiscord
from .waiting import until
from .world import Channel, Guild, Permission

__all__ = [
    "ECHO_BOT",
    "BotProcess",
    "Channel",
    "FakeDiscord",
    "Guild",
    "Interaction",
    "Message",
    "Permission",
    "User",
    "until",
]
