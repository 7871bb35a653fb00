"""`pangram run`, as a host starts it."""

import contextlib
from functools import partial

from bot.engine import Honeycomb, wordlists
from tests.loopback import BotProcess, FakeDiscord, ForkedBot, until
from tests.process.stage import quick_settings
from tests.process.stored import until_nothing_is_owed


async def test_set_up_play_kill_and_restart(tmp_path, database_url):
    async with FakeDiscord() as discord, contextlib.AsyncExitStack() as stack:

        async def start(runner):
            bot = runner(discord, tmp_path, database_url=database_url, settings=quick_settings())
            await (await stack.enter_async_context(bot)).ready()
            return bot

        # A new interpreter takes seconds, so only one start has one.
        forked = partial(ForkedBot, arguments=["run"])
        first = bot = await start(BotProcess if database_url.startswith("sqlite") else forked)
        assert "https://discord.com/oauth2/authorize?" in bot.log
        assert "permissions=309237771328" in bot.log
        ada, bea, channel = discord.user("ada"), discord.user("bea"), discord.channel
        # Far from now, so that no new day begins while the test runs.
        time = f"{(discord.now().hour + 12) % 24}:00"
        setup = await discord.slash(
            ada, "setup", admin=True, channel=channel, time=time, mode="hive"
        ).answer()
        assert "Today's puzzle is up" in setup.text
        (board,) = channel.boards
        honeycomb = Honeycomb(board.letters[0], board.letters[1:])
        words = honeycomb.solve(wordlists.required())
        pangram = next(filter(honeycomb.is_pangram, words))
        other = next(word for word in words if not honeycomb.is_pangram(word))

        assert await discord.say(ada, pangram).reaction() == "🌟"
        await until(lambda: pangram in board.text)
        before = await discord.slash(bea, "leaderboard", by="points").answer()
        assert f"ada · **{honeycomb.points(pangram)} points**" in before.text

        await bot.kill()
        bot = await start(forked)
        assert (await discord.slash(bea, "leaderboard", by="points").answer()).text == before.text
        assert await discord.say(bea, pangram).reaction() == "🔁"
        panel = await (await discord.submit(discord.press(bea, board, "Guess"), other)).answer()
        assert f"{other} +{honeycomb.points(other)}" in panel.text
        await until(lambda: other in board.text)
        await bot.ticked()
        await until_nothing_is_owed(database_url, [channel.guild.id], discord.now)
        assert channel.boards == [board]
        assert (await bot.terminate()).code == 0
        assert discord.token not in first.log + bot.log
        assert "Traceback" not in first.log + bot.log
