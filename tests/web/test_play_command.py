"""`pangram play`, as a real process."""

import asyncio
import contextlib
import os
import shlex
import sys

import aiohttp

from bot.engine import Honeycomb, wordlists
from bot.languages import LANGUAGES
from tests.ports import free_port
from tests.web.site import Player, words_on


async def start(folder, port, *options):
    environment = os.environ | {"HOME": str(folder), "XDG_DATA_HOME": str(folder), "TZ": "Asia/Tokyo"}
    environment.pop("DISCORD_TOKEN", None)
    environment["BROWSER"] = f"sh -c 'echo $0 > $1' %s {shlex.quote(str(folder / 'opened'))}"
    command = sys.executable, "-m", "bot", "play", "--no-browser", "--port", str(port), *options
    pipe = asyncio.subprocess.PIPE
    return await asyncio.create_subprocess_exec(*command, env=environment, stdout=pipe, stderr=pipe)


async def link_of(process):
    return (await process.stdout.readline()).decode().split()[-1]


@contextlib.asynccontextmanager
async def playing(folder, port, *options):
    """Gives the link that it prints."""
    process = await start(folder, port, *options)
    try:
        yield await link_of(process)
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
            assert not daily["cluesCost"]
            assert daily["closesAt"].endswith("T15:00:00+00:00")  # midnight in Tokyo
            word = min(Honeycomb(daily["center"], daily["outer"]).solve(wordlists.required()))
            await player.guess(daily["id"], word)
            assert (await player.call("stats"))["dailies"]["totals"]["words"] == 1
            practice = await player.call("practice", {"puzzle": "honeycomb"})
            assert practice["offers"]["daily"] == daily["id"]

        async with playing(tmp_path, port):
            board = await player.call(f"rounds/{daily['id']}")
            assert (words_on(board), board["offers"]["practice"]) == ([word], practice["round"]["id"])
    assert [file.name for file in tmp_path.rglob("*.db")] == ["play.db"]


async def test_the_daily_is_in_the_language_asked_for(tmp_path):
    german = LANGUAGES["de"]
    async with playing(tmp_path, 0, "--language", "de") as link, aiohttp.ClientSession() as http:
        assert "?language=de#" in link
        player = Player(http, link.replace("?language=de", ""))
        daily = (await player.call("board"))["round"]
        tiles = Honeycomb(daily["center"], daily["outer"], german)
        word = min(set(tiles.solve(wordlists.required("us", german))) - set(wordlists.accepted()))
        await player.guess(daily["id"], word)
        assert (await player.call("stats"))["dailies"]["totals"]["words"] == 1


async def test_a_second_start_opens_the_board_of_the_first(tmp_path):
    async with playing(tmp_path, 0) as link, aiohttp.ClientSession() as http:
        for option, is_opened in ("--no-browser", False), ("--browser", True):
            second = await start(tmp_path, 0, option)
            printed, errors = await second.communicate()
            assert (second.returncode, errors) == (0, b"")
            assert link in printed.decode().split()
            assert (tmp_path / "opened").exists() == is_opened
        assert (tmp_path / "opened").read_text().strip() == link
        assert (await Player(http, link).call("board"))["round"]
        (kept,) = tmp_path.rglob("*.link")
        assert kept.stat().st_mode & 0o077 == 0
    assert not kept.exists()


async def test_two_starts_at_once_share_a_new_link_after_a_kill(tmp_path):
    killed = await start(tmp_path, 0)
    stale = await link_of(killed)
    killed.kill()
    await killed.communicate()

    both = [await start(tmp_path, 0) for _ in range(2)]
    endings = [asyncio.create_task(process.wait()) for process in both]
    try:
        links = [await link_of(process) for process in both]
        (second,), _ = await asyncio.wait(endings, timeout=30, return_when=asyncio.FIRST_COMPLETED)
        assert second.result() == 0
        assert links[0] == links[1] != stale
        async with aiohttp.ClientSession() as http:
            assert (await Player(http, links[0]).call("board"))["round"]
    finally:
        for process in both:
            if process.returncode is None:
                process.terminate()
            await process.communicate()
