"""Open pages are kept up to date, within limits."""

import asyncio
import contextlib
import socket
from datetime import timedelta

import pytest

from bot.service.board import links
from bot.storage import rounds
from bot.web import feeds, routes, wording
from tests.web.site import ADA, BEA, CY, PATIENCE, open_site, words_on


async def test_a_find_elsewhere_moves_the_meter_and_only_what_changed_is_sent(site):
    daily = await site.set_up()
    async with (await site.player(ADA)).watch(daily.id) as stream:
        await site.guess_elsewhere(daily, BEA, "drawing darn")
        board = await stream.until(lambda board: board["standings"]["shared"] == 2)
        assert stream.last.keys() == {"version", "standings"}
        assert [(each["name"], each["points"]) for each in board["standings"]["top"]] == [("Bea", 15)]

        await site.guess_elsewhere(daily, ADA, "darn")
        board = await stream.until(lambda board: words_on(board) == ["darn"])
        assert (board["standings"]["shared"], board["standings"]["ownIndex"], board["score"]["points"]) == (
            2,
            1,
            1,
        )


async def test_a_hives_words_name_their_finders(site):
    daily = await site.set_up(mode="hive")
    async with (await site.player(ADA)).watch(daily.id) as stream:
        await site.guess_elsewhere(daily, BEA, "award")
        await site.guess_elsewhere(daily, ADA, "darn")
        board = await stream.until(lambda board: len(board["words"]) == 2)
    assert [(each["word"], each["by"]) for each in board["words"]] == [("award", "Bea"), ("darn", None)]
    assert (board["score"]["points"], board["standings"]["shared"]) == (6, None)


async def test_a_page_is_sent_only_the_words_that_it_lacks(site):
    daily = await site.set_up(mode="hive")
    await site.guess_elsewhere(daily, BEA, "award")
    async with (await site.player(ADA)).watch(daily.id) as stream:
        await stream.until(lambda board: board)
        await site.guess_elsewhere(daily, BEA, "darn")
        await stream.until(lambda board: words_on(board) == ["award", "darn"])
    assert "words" not in stream.last
    assert [each["word"] for each in stream.last["moreWords"]] == ["darn"]


async def test_players_far_down_a_long_table_see_their_own_places(site):
    daily = await site.set_up(mode="race")
    await asyncio.gather(*(site.guess_elsewhere(daily, user_id, "drawing") for user_id in range(1000, 1040)))
    ada, bea = await site.player(ADA), await site.player(BEA)
    async with ada.watch(daily.id) as adas, bea.watch(daily.id) as beas:
        await ada.guess(daily.id, "award")
        await bea.guess(daily.id, "darn")
        for stream, place in ((adas, 41), (beas, 42)):
            standings = (await stream.until(lambda board: board["standings"]["players"] == 42))["standings"]
            assert (standings["own"]["place"], standings["ownIndex"], len(standings["top"])) == (
                place,
                None,
                10,
            )
    assert (await bea.call("board"))["standings"]["own"]["place"] == 42


async def test_a_page_on_one_process_follows_play_on_another(postgres, known_puzzles):
    url = postgres.new_database(migrated=True)
    async with open_site(url) as one, open_site(url) as other:
        daily = await one.set_up()
        there, here = await one.player(ADA), await other.player(ADA)
        here.token = there.token
        async with here.watch(daily.id) as stream:
            await asyncio.gather(
                there.guess(daily.id, "award", "same"), here.guess(daily.id, "award", "same")
            )
            await stream.until(words_on)
            await there.guess(daily.id, "darn")
            board = await stream.until(lambda board: words_on(board) == ["award", "darn"])
        assert board["standings"]["own"]["points"] == 6


async def test_a_page_closes_on_time_and_then_offers_the_next_puzzle(site):
    daily = await site.set_up()
    async with (await site.player(ADA)).watch(daily.id) as stream:
        site.now = daily.closes_at
        board = await stream.until(lambda board: board["round"]["closed"])
        assert (board["offers"]["daily"], board["hints"]) == (None, None)
        await site.wait()
        board = await stream.until(lambda board: board["offers"]["daily"])
    assert board["offers"]["daily"] == (await site.daily()).id


async def test_a_quiet_stream_has_a_heartbeat_and_ends_with_its_link(site, monkeypatch):
    monkeypatch.setattr(routes, "HEARTBEAT_SECONDS", 0.05)
    await site.set_up()
    ada = await site.player(ADA)
    await site.wait(seconds=(links.LINK_LASTS - timedelta(minutes=1)).total_seconds())
    daily = await site.daily()
    async with ada.watch(daily.id) as stream:
        await stream.until(lambda _: stream.last == {})
        monkeypatch.setattr(feeds, "RELOAD_SECONDS", 0)
        site.now += timedelta(minutes=1)
        await stream.ends()


async def until_admitted(player, round_id):
    async with asyncio.timeout(PATIENCE):
        while True:
            with contextlib.suppress(AssertionError):
                async with player.watch(round_id):
                    return
            await asyncio.sleep(0.1)


async def test_streams_are_limited_for_each_player_and_in_all(site, monkeypatch):
    monkeypatch.setattr(feeds, "MOST_STREAMS_EACH", 2)
    monkeypatch.setattr(feeds, "MOST_STREAMS", 3)
    daily = await site.set_up()
    ada, bea, cy = [await site.player(user_id) for user_id in (ADA, BEA, CY)]
    async with ada.watch(daily.id), ada.watch(daily.id):
        assert await ada.refusal(f"rounds/{daily.id}/events") == (429, "too_fast")
        async with bea.watch(daily.id):
            assert await cy.refusal(f"rounds/{daily.id}/events") == (429, "too_fast")
            assert (await cy.guess(daily.id, "award"))["find"]
        await until_admitted(cy, daily.id)


async def test_a_reader_who_has_stalled_is_dropped(site, monkeypatch):
    sent = asyncio.Event()
    monkeypatch.setattr(wording, "title", lambda _: sent.set() or "x" * 1_000_000)
    monkeypatch.setattr(routes, "SLOW_SECONDS", 0.1)
    daily, ada = await site.set_up(), await site.player(ADA)
    monkeypatch.setattr(feeds, "MOST_STREAMS_EACH", 1)
    with socket.create_connection(("127.0.0.1", site.port)) as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        head = f"GET /api/rounds/{daily.id}/events HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {ada.token}"
        stalled.sendall(f"{head}\r\n\r\n".encode())
        assert b" 200 " in await asyncio.to_thread(stalled.recv, 100)
        await sent.wait()
        monkeypatch.setattr(wording, "title", lambda _: "")
        await until_admitted(ada, daily.id)


@pytest.mark.parametrize("ending", ["stop", "deleted"])
async def test_a_stream_ends_with_the_server_or_its_round(site, ending):
    daily = await site.set_up()
    async with (await site.player(ADA)).watch(daily.id) as stream:
        if ending == "stop":
            await site.stop()
        else:
            async with site.database.write() as connection:
                await rounds.delete(connection, [daily.id])
        await stream.ends()
