"""Matches where only a real connection can show them: kills, outages, late words, refusals and shards."""

import asyncio
import re
from datetime import timedelta

import aiohttp
import pytest

from tests.loopback import ForkedBot, until
from tests.ports import free_port
from tests.process.match_room import MatchRoom
from tests.process.stage import SCORING_REACTIONS, empty_stage, open_stage
from tests.process.test_shards import shard
from tests.web.site import Player


async def begin(stage, channel=None, **options):
    """Ada and Bea, in the open first round of a match in a new thread."""
    thread = stage.discord.add_thread(channel or stage.channel)
    room = MatchRoom(stage.discord, thread, [stage.ada, stage.bea])
    await room.fill_lobby(**{"minutes": 1, **options})
    await room.start()
    await next_round(stage, room, 1)
    return room


async def next_round(stage, room, number):
    await room.post(f"Round {number} starts")
    await stage.pass_time()  # so that the countdown is noted as posted
    await stage.pass_time(seconds=15)
    await until(lambda: len(room.channel.boards) == number)


async def stats(stage, user):
    return (await stage.discord.slash(user, "stats").answer()).text


@pytest.mark.real_process
@pytest.mark.parametrize("killed_at", ["Get ready", "Round 1 of 2\n", "is over", "Podium"])
async def test_a_kill_while_posting_doubles_nothing_and_words_typed_meanwhile_count(stage, killed_at):
    discord, room = (
        stage.discord,
        MatchRoom(stage.discord, stage.discord.add_thread(stage.channel), [stage.ada, stage.bea]),
    )

    def is_that_card(call):
        return any(killed_at in f"{each['title']}\n" for each in call.body.get("embeds") or ())

    hold = discord.faults.hold("create_message", after_work=True, when=is_that_card)
    await room.fill_lobby(rounds=2, minutes=5)
    await room.start()
    said = []
    for card in "Get ready", "Round 1 of 2\n", "is over", "Round 2 of 2\n", "Podium":
        await stage.pass_time_until(
            lambda card=card: room.posted(card), seconds=15 if "2 of" in card or "1 of" in card else 100
        )
        if card == killed_at:
            await hold.reached()
            await stage.bot.kill()
        if "of 2\n" in card:
            said.append(room.say(stage.bea, room.words[0]))
        if card == killed_at:
            discord.advance(timedelta(minutes=4))  # past the nonce
            hold.abandon()
            await stage.bot.restart()
        await until(lambda: all(each.reactions for each in said))
    await stage.quiet()
    titles = [embed["title"] for post in room.channel.posts for embed in post.embeds]
    assert len(titles) == len(set(titles)) == 6
    assert all(each.reactions[0] in SCORING_REACTIONS for each in said)
    assert "**1,105** (provisional)\n1 win in 1 played" in await stats(stage, stage.bea)


@pytest.mark.parametrize(("minutes", "outcome"), [(3, "Round 2 starts"), (30, "cut off for too long")])
async def test_after_an_outage_it_goes_on_or_says_why_not(stage, minutes, outcome):
    room = await begin(stage)
    await stage.bot.stop()
    first, second = room.say(stage.bea, room.words[0]), room.say(stage.ada, room.words[0])
    stage.discord.advance(timedelta(minutes=minutes))
    too_late = room.say(stage.ada, room.words[1])
    await stage.bot.restart()
    assert re.search(r"🥇 bea · \*\*\d+.*\n`–` ada", (await room.post(outcome)).text)
    assert (await first.reaction() in SCORING_REACTIONS, await second.reaction(), too_late.reactions) == (
        True,
        "🔁",
        [],
    )


async def test_a_word_that_the_gateway_never_brought_is_in_the_results(stage):
    room = await begin(stage, rounds=1)
    with stage.discord.gateway.delivering(0):
        room.say(stage.bea, room.words[0])
    await stage.pass_time(minutes=1)
    await room.post("Podium")
    sent = stage.discord.calls("create_message", room.channel)[-1]
    assert "bea\u2069 wins" in sent.body["embeds"][0]["description"]


async def test_a_word_that_arrives_after_the_podium_goes_to_its_first_sender_and_mends_the_ratings(stage):
    room = await begin(stage, rounds=1)
    with stage.discord.gateway.delivering(0):
        first = room.say(stage.bea, room.words[0])
    second = room.say(stage.ada, room.words[0])
    await second.reaction()
    await stage.pass_time(minutes=1)
    podium = await room.post("ada wins")
    await stage.pass_time(minutes=2)
    stage.discord.deliver(first)
    await until(lambda: "bea wins" in podium.text and first.reactions and "🔁" in second.reactions)
    assert "**1,105** (provisional)\n1 win in 1 played" in await stats(stage, stage.bea)
    assert "**895** (provisional)\n0 wins in 1 played" in await stats(stage, stage.ada)


async def test_a_thread_is_opened_once_though_the_response_is_lost_and_its_deletion_ends_the_match_rated(
    stage,
):
    discord, lobby = stage.discord, MatchRoom(stage.discord, stage.channel, [stage.ada, stage.bea])
    discord.faults.lose_response("create_thread", 503)
    await lobby.fill_lobby(minutes=1)
    await lobby.start()
    (thread,) = await until(lambda: stage.channel.guild.threads)
    room = MatchRoom(discord, thread, lobby.players)
    await next_round(stage, room, 1)
    await room.say(stage.ada, room.words[0]).reaction()
    discord.delete_channel(thread)
    await stage.pass_time(minutes=1)
    await stage.bot.logged("Posting match 1")
    async with asyncio.timeout(20):  # the match ends just after that is logged
        while "1 win in 1 played" not in await stats(stage, stage.ada):
            await stage.pass_time()
    await stage.plays()


async def test_those_who_press_rematch_together_are_in_one_lobby(stage):
    room = await begin(stage, rounds=1)
    await stage.pass_time(minutes=1)
    podium = await room.post("Podium")
    for press in [stage.discord.press(player, podium, "Rematch") for player in room.players]:
        await press.answer()
    await stage.pass_time_until(lambda: len(room.posted("Players: 2")) == 2, seconds=1)


async def test_a_round_ends_though_its_history_cannot_be_read_and_is_mended_later(stage):
    room = await begin(stage)
    await stage.bot.stop()
    room.say(stage.bea, room.words[0])
    failing = stage.discord.faults.fail("list_messages", channel=room.channel, times=None)
    await stage.bot.restart()
    await stage.pass_time_until(lambda: room.posted("is over"), seconds=15)
    failing.clear()
    await stage.pass_time_until(lambda: room.posted("🥇 bea"), seconds=15)


async def test_a_refused_thread_is_explained_on_the_lobby(stage):
    stage.discord.faults.fail("create_thread", code=50013)
    lobby = await stage.discord.slash(stage.ada, "match").answer()
    await stage.pass_time_until(lambda: "open its thread" in lobby.text, seconds=1)
    assert lobby.buttons == []


async def test_results_that_automod_blocks_come_without_their_words(stage):
    room = await begin(stage)
    stage.discord.faults.fail(
        "create_message", code=200000, when=lambda call: "Missed" in str(call.body), times=None
    )
    await stage.pass_time(minutes=1)
    assert "0 of" in (await room.post("is over")).text


async def test_a_race_is_run_by_one_process_and_played_on_the_web_board_of_another(tmp_path, postgres):
    port = free_port()
    web = {"PANGRAM_PUBLIC_URL": f"http://127.0.0.1:{port}"}
    async with empty_stage(tmp_path, postgres.new_database(migrated=True), runner=ForkedBot) as stage:
        await stage.start_bot(**shard(0), **web, PANGRAM_WEB_PORT=port)
        await stage.start_bot(**shard(1), **web, PANGRAM_WEB_PORT=free_port())
        await stage.settled()
        room = await begin(stage, stage.other, mode="race", rounds=2)
        link = await stage.discord.press(stage.bea, room.channel.boards[-1], "Play on the web").answer()
        async with aiohttp.ClientSession() as http:
            page = Player(http, link.buttons[0]["url"])
            round_id = (await page.call("board"))["round"]["id"]
            async with page.watch(round_id) as stream:
                points = (await page.guess(round_id, room.words[0]))["find"]["points"]
                await stage.pass_time_until(
                    lambda: f"bea\u00a0**{points}**" in room.channel.boards[-1].text, seconds=1
                )
                await stage.pass_time(minutes=1)
                await next_round(stage, room, 2)
                await stream.until(lambda board: board["match"]["next"])


async def test_two_processes_on_one_shard_run_a_match_once(tmp_path, postgres):
    async with open_stage(
        tmp_path, postgres.new_database(migrated=True), runner=ForkedBot, guilds=1
    ) as stage:
        room = await begin(stage, rounds=2)
        await (await stage.start_bot()).logged("is ready")
        await room.say(stage.ada, room.words[0]).reaction()
        await stage.pass_time(minutes=1)
        await next_round(stage, room, 2)
        await stage.bot.kill()
        await room.say(stage.ada, room.words[0]).reaction()
        await stage.pass_time(minutes=1)
        await room.post("Podium")
        await stage.quiet()
        titles = [embed["title"] for post in room.channel.posts for embed in post.embeds]
        assert len(titles) == len(set(titles)) == 6
        assert "1 win in 1 played" in await stats(stage, stage.ada)
