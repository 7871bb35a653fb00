"""`pangram run`, as a host starts it."""

from bot.engine import Honeycomb, wordlists
from tests.loopback import BotProcess, FakeDiscord, until


async def test_set_up_play_kill_and_restart(tmp_path, database_url):
    async with FakeDiscord() as discord, BotProcess(discord, tmp_path, database_url=database_url) as bot:
        await bot.ready()
        assert "https://discord.com/oauth2/authorize?" in bot.log
        assert "permissions=126016" in bot.log
        ada, bea, channel = discord.user("ada"), discord.user("bea"), discord.channel
        # Far from now, so that no new day begins while the test runs.
        time = f"{(discord.now().hour + 12) % 24}:00"
        setup = await discord.slash(ada, "setup", admin=True, channel=channel, time=time).answer()
        assert "Today's puzzle is up" in setup.text
        (board,) = channel.boards
        honeycomb = Honeycomb(board.letters[0], board.letters[1:])
        words = honeycomb.solve(wordlists.required())
        pangram = next(filter(honeycomb.is_pangram, words))
        other = next(word for word in words if not honeycomb.is_pangram(word))

        assert await discord.say(ada, pangram).reaction() == "🌟"
        await until(lambda: pangram in board.text)
        before = await discord.slash(bea, "leaderboard").answer()
        assert f"ada · **{honeycomb.points(pangram)} points**" in before.text

        await bot.restart()
        assert (await discord.slash(bea, "leaderboard").answer()).text == before.text
        assert await discord.say(bea, pangram).reaction() == "🔁"
        panel = await (await discord.submit(discord.press(bea, board, "Guess"), other)).answer()
        assert f"{other} +{honeycomb.points(other)}" in panel.text
        await until(lambda: other in board.text)  # so the tick has run
        assert channel.boards == [board]
        assert (await bot.terminate()).code == 0
        assert discord.token not in bot.log
        assert "Traceback" not in bot.log
