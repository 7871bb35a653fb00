"""`pangram run` with and without the web board, on a loopback Discord."""

import socket

import aiohttp
import pytest

from bot.errors import InputError
from bot.web.server import serve_board
from tests.loopback import ForkedBot, until
from tests.ports import free_port
from tests.process.stage import open_stage
from tests.web.site import Player, words_on


def link_in(answer):
    assert answer.ephemeral
    (button,) = answer.buttons
    return button["url"]


def labels(message):
    return [button["label"] for button in message.buttons]


async def test_finds_cross_between_page_and_channel_and_a_link_outlives_a_kill(tmp_path):
    port = free_port()
    settings = {
        "PANGRAM_PUBLIC_URL": f"http://127.0.0.1:{port}/bee/",
        "PANGRAM_WEB_PORT": port,
        "PANGRAM_LOG_LEVEL": "debug",
    }
    async with (
        open_stage(tmp_path, runner=ForkedBot, guilds=1, settings=settings) as stage,
        aiohttp.ClientSession() as http,
    ):
        discord, (post,) = stage.discord, stage.channel.boards
        ada = Player(http, link_in(await discord.press(stage.ada, post, "Play").answer()))
        bea = Player(http, link_in(await discord.slash(stage.bea, "play").answer()))
        round_ = (await ada.call("board"))["round"]
        assert round_["center"] + round_["outer"] == post.letters

        practicing = Player(http, link_in(await discord.slash(stage.bea, "play", round="practice").answer()))
        assert (await practicing.call("board"))["round"]["title"] == "Practice"

        tapped = stage.word()
        async with bea.watch(round_["id"]) as stream:
            await ada.guess(round_["id"], tapped, "first")
            await until(lambda: tapped in post.text)
            typed = stage.guess(user=stage.bea).content
            board = await stream.until(lambda board: words_on(board) == [tapped, typed])
        assert [each["by"] for each in board["words"]] == ["ada", None]

        await stage.bot.kill()
        await (await stage.start_bot(**settings)).ready()
        assert (await ada.guess(round_["id"], tapped, "first"))["find"]
        assert [word for word, _ in await stage.finds()] == [tapped, typed]
        async with ada.watch(round_["id"]) as stream:
            assert (await stage.bots[-1].terminate()).code == 0
            await stream.ends()
        log = "".join(bot.log for bot in stage.bots)
        assert "web board listens" in log
        assert not any(secret in log for secret in (ada.token[-20:], bea.token[-20:], "Traceback"))


async def test_without_a_public_url_nothing_is_offered_and_nothing_listens(tmp_path):
    port = free_port()
    async with open_stage(tmp_path, guilds=1, settings={"PANGRAM_WEB_PORT": port}) as stage:
        assert "Play" not in labels(stage.channel.boards[0])
        assert "guess" in stage.discord.commands
        assert "play" not in stage.discord.commands
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", port))


async def test_a_port_that_is_taken_is_named(site):
    with pytest.raises(InputError, match=r"in use.*PANGRAM_WEB_PORT"):
        async with serve_board(site.services, "127.0.0.1", site.port, site.url):
            pass
