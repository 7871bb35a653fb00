"""`pangram run` with and without the web board, on a loopback Discord."""

import socket

import aiohttp
import pytest

from bot.errors import InputError
from bot.web import feeds
from bot.web.server import make_app
from bot.web.serving import serving
from tests.loopback import ForkedBot, Permission, until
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
        async with serving(
            make_app(site.services, site.url), "127.0.0.1", site.port, "Change PANGRAM_WEB_PORT."
        ):
            pass


@pytest.fixture
async def linked(tmp_path):
    """Two servers, and Bea's link to each one's daily."""
    port = free_port()
    settings = {"PANGRAM_PUBLIC_URL": f"http://127.0.0.1:{port}", "PANGRAM_WEB_PORT": port}
    async with open_stage(tmp_path, settings=settings) as stage, aiohttp.ClientSession() as http:
        links = [
            link_in(await stage.discord.slash(stage.bea, "play", each).answer()) for each in stage.channels
        ]
        yield stage, *(Player(http, link) for link in links)


@pytest.mark.parametrize("how", ["leaves", "is shut out", "the bot is kicked"])
async def test_a_link_stops_within_ten_minutes_of_its_player_losing_the_channel(linked, how, monkeypatch):
    stage, here, elsewhere = linked
    discord, round_id = stage.discord, (await here.call("board"))["round"]["id"]
    monkeypatch.setattr(feeds, "RELOAD_SECONDS", 0)
    async with here.watch(round_id) as stream:
        if how == "leaves":
            discord.remove_member(stage.channel.guild, stage.bea)
        elif how == "is shut out":
            discord.set_overwrite(stage.channel, stage.bea, deny=Permission.VIEW)
        else:
            discord.kick_bot(stage.channel.guild, tell=False)
        await stage.pass_time(minutes=8)
        await stream.ends()
    assert await here.refusal("board") == (401, "bad_link")
    assert await elsewhere.call("board")


async def test_removing_a_players_scores_ends_their_links_to_that_server_at_once(linked):
    stage, here, elsewhere = linked
    asked = await stage.discord.slash(stage.ada, "scores remove", admin=True, player=stage.bea).answer()
    await stage.discord.press(stage.ada, asked, "Remove", admin=True).answer()
    assert await here.refusal("board") == (401, "bad_link")
    assert await elsewhere.call("board")
    assert await Player(here.http, link_in(await stage.discord.slash(stage.bea, "play").answer())).call(
        "board"
    )


async def test_one_who_cannot_see_the_puzzle_channel_gets_no_link(linked):
    stage, *_ = linked
    stage.discord.set_overwrite(stage.channel, stage.bea, deny=Permission.VIEW)
    assert "only for members who can see" in (await stage.discord.slash(stage.bea, "play").answer()).text


async def test_while_discord_cannot_say_a_link_waits_and_is_not_ended(linked):
    stage, here, _ = linked
    stage.discord.faults.fail("get_member", status=503, times=None)
    await stage.pass_time(minutes=5)
    assert await here.call("board")
    await stage.pass_time(minutes=5)
    assert await here.refusal("board") == (503, "busy")
    stage.discord.faults.clear()
    assert await here.call("board")
