"""`pangram play`, as a real process."""

import asyncio
import contextlib
import os
import sys

import aiohttp

from bot.engine import Honeycomb, wordlists
from tests.ports import free_port
from tests.web.site import Player, words_on


async def start(folder, port):
    environment = os.environ | {"HOME": str(folder), "XDG_DATA_HOME": str(folder), "TZ": "Asia/Tokyo"}
    environment.pop("DISCORD_TOKEN", None)
    command = sys.executable, "-m", "bot", "play", "--no-browser", "--port", str(port)
    pipe = asyncio.subprocess.PIPE
    return await asyncio.create_subprocess_exec(*command, env=environment, stdout=pipe, stderr=pipe)


@contextlib.asynccontextmanager
async def playing(folder, port):
    """Gives the link that it prints."""
    process = await start(folder, port)
    try:
        yield (await process.stdout.readline()).decode().split()[-1]
    finally:
        process.terminate()
        _, errors = await process.communicate()
    assert (process.returncode, errors) == (0, b"")


async def test_a_daily_and_practice_are_kept_from_one_run_to_the_next(tmp_path):
    port = free_port()
    async with aiohttp.ClientSession() as http:
        async with playing(tmp_path, port) as link:
            player = Player(http, link)
            board = await player.call("board")
            daily = board["round"]
            assert board["standings"] is None
            assert daily["closesAt"].endswith("T15:00:00+00:00")  # midnight in Tokyo
            word = min(Honeycomb(daily["center"], daily["outer"]).solve(wordlists.required()))
            await player.guess(daily["id"], word)
            practice = await player.call("practice", {"puzzle": "honeycomb"})
            assert practice["offers"]["daily"] == daily["id"]

        async with playing(tmp_path, port):
            board = await player.call(f"rounds/{daily['id']}")
            assert (words_on(board), board["offers"]["practice"]) == ([word], practice["round"]["id"])
    assert [file.name for file in tmp_path.rglob("*.db")] == ["play.db"]
