"""Playing over HTTP: verdicts, what the browser may see, bad input, limits and headers."""

import asyncio
import re
import sqlite3
from contextlib import closing
from dataclasses import replace

import discord
import pytest

from bot.engine import Honeycomb
from bot.game.clues import in_clue_order
from bot.game.puzzle import Puzzle
from bot.game.ranks import thresholds
from bot.pages.files import files_of
from bot.service.play import views
from bot.service.servers import house_words
from bot.web import routes
from tests.side_rounds import open_practice
from tests.web.site import ADA, BEA, GUILD, PUZZLE, open_site, words_on


def answers_in(player, puzzle):
    sent = " ".join(player.received).lower().replace('"round":', "")  # a key of every board
    return set(re.findall("[a-z]+", sent)) & (puzzle.required | puzzle.bonus)


async def test_a_verdict_has_its_reason_or_its_points(site):
    daily = await site.set_up()
    ada, bonus = await site.player(ADA), min(PUZZLE.bonus)
    pangram = await ada.guess(daily.id, " Dráwing! ")
    assert pangram["find"] | {"word": "drawing", "points": 14, "pangram": True} == pangram["find"]
    assert pangram["newRank"]
    assert pangram["score"]["points"] == 14
    rare = (await ada.guess(daily.id, bonus))["find"]
    assert (rare["bonus"], rare["points"]) == (True, 0)
    for word, reason in {
        "drawing": "already found",
        "dad": "too short",
        "drawm": "no M",
        "rain": "center letter, D",
        "dddd": "not in the word list",
    }.items():
        reply = await ada.guess(daily.id, word)
        assert reply["find"] is None
        assert reason in reply["refusal"]
    board = await ada.call("board")
    assert words_on(board) == ["drawing", bonus]
    assert sum(board["hints"]["pairs"].values()) == board["score"]["wordsLeft"] == len(PUZZLE.required) - 1


async def test_a_guess_sent_twice_scores_once_even_across_a_restart(url_of_each_database):
    async with open_site(url_of_each_database) as site:
        daily = await site.set_up(mode="hive")
        ada, bea = await site.player(ADA), await site.player(BEA)
        replies = list(await asyncio.gather(*(ada.guess(daily.id, "award", "same") for _ in range(3))))
        await site.stop()
        await site.start()
        replies.append(await ada.guess(daily.id, "award", "same"))
        assert [(reply["find"]["points"], reply["score"]["points"]) for reply in replies] == [(5, 5)] * 4
        assert (await bea.guess(daily.id, "award", "same"))["refusal"] == "already found by Ada"


@pytest.mark.parametrize("mode", ["together", "race", "hive"])
@pytest.mark.parametrize("kind", ["honeycomb", "wheel"])
async def test_the_browser_gets_no_answer_until_the_round_closes(site, mode, kind):
    daily = await site.set_up(mode=mode, puzzle=kind)
    ada, words = await site.player(ADA), sorted(daily.puzzle.required)
    own, beas = {*words[::4], *daily.puzzle.pangrams}, set(words[1::4]) - daily.puzzle.pangrams
    async with ada.watch(daily.id) as stream:
        await site.guess_elsewhere(daily, BEA, " ".join(beas))
        for word in own:
            await ada.guess(daily.id, word)
        for word in own:
            await ada.call(f"rounds/{daily.id}/words/{word}")
        version = (await ada.call("board"))["version"]
        await stream.until(lambda board: board["version"] == version)
        unfound = min(set(words) - own - beas)
        assert await ada.send(f"rounds/{daily.id}/words/{unfound}") == await ada.send(
            f"rounds/{daily.id}/words/dddd"
        )
        assert answers_in(ada, daily.puzzle) == own | (beas if mode == "hive" else set())

        await site.set_up(mode=mode, next_letters=Honeycomb("c", "aehlot"))  # which shares no word
        await site.wait(days=1)
        board = await stream.until(lambda board: board["round"]["closed"])
    assert sorted(words_on(board) + [each["word"] for each in board["missed"]]) == words
    definition = await ada.call(f"rounds/{daily.id}/words/{unfound}")
    assert definition["senses"]
    assert definition["finders"] == (None if mode == "hive" else 0)


async def test_a_definition_hides_a_stem_until_it_is_found(site):
    daily = await site.set_up()
    ada = await site.player(ADA)
    await ada.guess(daily.id, "awarding")
    hidden = await ada.call(f"rounds/{daily.id}/words/awarding")
    assert "of ___" in hidden["senses"][0]["text"]
    assert "blank" in hidden["note"]
    await ada.guess(daily.id, "award")
    assert "of award" in (await ada.call(f"rounds/{daily.id}/words/awarding"))["senses"][0]["text"]


async def test_clues_climb_three_steps_and_leave_the_board_once_solved(site):
    daily = await site.set_up()
    ada, path = await site.player(ADA), f"rounds/{daily.id}/clues"
    first, second, *_ = in_clue_order(PUZZLE.required, daily.id)
    async with ada.watch(daily.id) as stream:
        await ada.call(path, {})
        newer, older = (await ada.call(path, {}))["clues"]
        assert [each["letters"] for each in (older, newer)] == [
            word[0].ljust(len(word), "_") for word in (first, second)
        ]
        board = await ada.call(path, {"clue": newer["id"], "step": 3})
        assert [each["step"] for each in board["clues"]] == [2, 1]  # no step can be skipped
        assert not answers_in(ada, PUZZLE)
        for _ in range(2):  # a second press takes no clue for another word
            await ada.call(path, {"clue": newer["id"], "step": 3})
        await site.guess_elsewhere(daily, ADA, first)
        board = await stream.until(lambda board: len(board["words"]) == 2)
        assert [(each["word"], each["revealed"]) for each in board["words"]] == [
            (second, True),
            (first, False),
        ]
        assert (board["clues"], board["standings"]["own"]["clues"]) == ([], 2)

        await site.set_up(clues=False)
        await stream.until(lambda board: not board["round"]["hasClues"])
    assert await ada.refusal(path, {}) == (400, "refused")


async def test_a_find_is_dated_like_one_from_discord(site):
    daily = await site.set_up(mode="hive")
    ada, at = await site.player(ADA), int(site.now.timestamp() * 1000)
    await ada.call(f"rounds/{daily.id}/guesses", {"id": "1", "word": "award", "at": at})
    await ada.call(f"rounds/{daily.id}/guesses", {"id": "2", "word": "darn", "at": -(10**30)})
    award, _ = (await views.of_player(site.services, daily.id, ADA, GUILD)).finds
    assert discord.utils.snowflake_time(award.source_id) == site.now


async def test_a_blocked_word_leaves_the_page_and_its_counts(site):
    daily = await site.set_up()
    ada = await site.player(ADA)
    await ada.guess(daily.id, "award")
    async with ada.watch(daily.id) as stream:
        await house_words.change(site.database, GUILD, site.now, block=["award", "darn"])
        board = await stream.until(lambda board: not board["words"])
    assert board["round"]["words"] == board["score"]["wordsLeft"] == len(PUZZLE.required) - 2
    assert board["standings"]["shared"] == 0
    total = PUZZLE.total - PUZZLE.points("award") - PUZZLE.points("darn")
    assert [rank["points"] for rank in board["round"]["ranks"]] == [*thresholds(total), None]
    await site.wait(days=1)
    assert "'darn'" not in str(await ada.call(f"rounds/{daily.id}"))


async def test_a_guess_for_a_closed_round_is_not_judged_against_the_next(site):
    first = await site.set_up()
    ada = await site.player(ADA)
    await site.wait(days=1)
    assert await ada.refusal(f"rounds/{first.id}/guesses", {"id": "1", "word": "award"}) == (409, "closed")
    today = await ada.call("board")
    assert (today["words"], today["offers"]["previous"]) == ([], first.id)


async def test_practice_is_started_given_up_and_kept_apart(site):
    daily = await site.set_up()
    ada = await site.player(ADA, "solo", guild_id=0)
    assert await ada.refusal("board") == (404, "no_round")
    board = await ada.call("practice", {"puzzle": "wheel"})
    round_id = board["round"]["id"]
    assert (board["round"]["kind"], board["standings"], board["offers"]["daily"]) == ("wheel", None, None)
    assert (await ada.guess(round_id, "dangerous"))["find"]["pangram"]
    ended = await ada.call(f"rounds/{round_id}/give-up", {})
    assert "garden" in [each["word"] for each in ended["missed"]]
    assert (await (await site.player(BEA)).call(f"rounds/{daily.id}"))["standings"]["players"] == 0


@pytest.mark.parametrize("ends_first", [False, True])
async def test_a_practice_reveals_none_of_a_later_dailys_answers(site, ends_first):
    puzzle = Puzzle.of(Honeycomb("d", "aeglnr"), "us")
    own = await open_practice(site.database, ADA, puzzle, site.now, started_in=GUILD)
    ada = await site.player(ADA, "solo")
    if ends_first:
        await ada.call(f"rounds/{own.id}/give-up", {})
        ada.received.clear()
    await site.set_up()
    if not ends_first:
        assert (await ada.call("board"))["score"]["wordsLeft"] == len(puzzle.required)
        await ada.call(f"rounds/{own.id}/give-up", {})
    board = await ada.call("board")
    assert "dead" in [each["word"] for each in board["missed"]]
    assert board["mayLackWords"] is True
    assert await ada.refusal(f"rounds/{own.id}/words/drag") == (400, "refused")
    assert not answers_in(ada, PUZZLE)


async def test_bad_requests_get_a_clear_refusal(site, caplog):
    daily = await site.set_up()
    ada, path = await site.player(ADA), f"rounds/{daily.id}/guesses"
    for body, cause in [
        ([], "The body"),
        ({"word": "award"}, "id"),
        ({"id": "1", "word": 5}, "word"),
        ({"id": "1", "word": "a" * 65}, "64"),
        ({"id": "1", "word": "award darn"}, "one word"),
        ({"id": "1", "word": "🐝"}, "one word"),
        ({"id": "1", "word": "\ud800"}, "JSON"),
        ({"id": "1", "word": "award", "user_id": BEA}, "The body"),
    ]:
        status, answer = await ada.send(path, body)
        assert status == 400
        assert cause in answer["error"]
    assert (await ada.send(path, {"id": "1", "word": "a" * 2000}))[0] == 413
    assert (await ada.send(path))[0] == 405
    for nowhere in ("rounds/" + "9" * 30, "rounds/-1", "nothing", "../types.js", "../%2e%2e/files.py"):
        status, answer = await ada.send(nowhere)
        assert status == 404
        assert "/play" in answer["error"]
    assert (await ada.call("board"))["words"] == []
    assert not caplog.records


async def test_a_locked_database_asks_for_the_guess_again(site):
    daily, ada = await site.set_up(), await site.player(ADA)
    with closing(sqlite3.connect(site.database.file)) as rival:
        rival.execute("BEGIN IMMEDIATE")
        assert await ada.refusal(f"rounds/{daily.id}/guesses", {"id": "1", "word": "award"}) == (503, "busy")
    assert (await ada.guess(daily.id, "award", "1"))["score"]["points"] == 5


async def test_a_body_that_never_comes_is_given_up(site, monkeypatch):
    monkeypatch.setattr(routes, "SLOW_SECONDS", 0.05)
    daily, ada = await site.set_up(), await site.player(ADA)
    reader, writer = await site.connect()
    head = f"POST /api/rounds/{daily.id}/guesses HTTP/1.1\r\nHost: x\r\nContent-Length: 30\r\n"
    writer.write(f"{head}Authorization: Bearer {ada.token}\r\n\r\n{{".encode())
    assert b" 408 " in await reader.readline()
    writer.close()


async def test_one_players_rate_limit_spares_others_and_passes(sqlite_url, monkeypatch):
    monkeypatch.setattr(routes, "GUESSES_A_MINUTE", 3)
    async with open_site(sqlite_url) as site:
        daily = await site.set_up()
        ada, bea = await site.player(ADA), await site.player(BEA)
        for _ in range(3):
            await ada.guess(daily.id, "dddd")
        assert await ada.refusal(f"rounds/{daily.id}/guesses", {"id": "1", "word": "award"}) == (
            429,
            "too_fast",
        )
        assert (await bea.guess(daily.id, "award"))["find"]
        await site.wait(minutes=1)
        assert (await ada.guess(daily.id, "award", "1"))["find"]


async def test_it_is_served_with_and_without_its_prefix_under_strict_headers(sqlite_url):
    async with open_site(sqlite_url, "/games/bee") as site:
        root = site.url.removesuffix(site.prefix)
        for url, status in {
            site.url: 200,
            f"{root}/": 200,
            f"{site.url}/api/board": 401,
            f"{root}/api/board": 401,
        }.items():
            async with site.http.get(url) as response:
                assert response.status == status
                assert status == 401 or response.url.path.endswith("/")
                policy = response.headers["Content-Security-Policy"]
                assert policy.startswith("default-src 'none'")
                assert not re.search(r"unsafe|\*|http", policy)
                assert response.headers["Referrer-Policy"] == "no-referrer"
        async with site.http.get(f"{site.url}/main.js") as response:
            assert response.headers["Content-Encoding"] == "gzip"
        async with site.http.get(response.url, headers={"If-None-Match": response.headers["ETag"]}) as again:
            assert again.status == 304


def test_the_page_is_under_60_kb_without_its_font():
    assert (
        sum(len(file.compressed) for name, file in files_of("bot.web").items() if not name.endswith(".ttf"))
        < 60_000
    )


async def test_an_ended_round_prints_no_crude_answer_and_no_blocked_word_in_a_meaning(site):
    await site.set_up()
    puzzle = Puzzle.of(Honeycomb("c", "aehlot"), "us")
    old = replace(puzzle, required=puzzle.required | {"crap"})
    own = await open_practice(site.database, ADA, old, site.now, started_in=GUILD)
    ada = await site.player(ADA, "solo")
    await ada.call(f"rounds/{own.id}/give-up", {})
    assert {each["word"] for each in (await ada.call("board"))["missed"]} == puzzle.required
    senses = (await ada.call(f"rounds/{own.id}/words/cloth"))["senses"]
    used = max(re.findall("[a-z]+", senses[0]["text"]), key=len)
    await house_words.change(site.database, GUILD, site.now, allow=[], block=[used])
    assert used not in str(await ada.call(f"rounds/{own.id}/words/cloth"))


async def test_a_guess_keeps_a_name_that_is_newer_than_its_link(site):
    await site.set_up()
    ada = await site.player(ADA, name="Old name")
    round_id = (await ada.call("board"))["round"]["id"]
    daily = (await views.of_player(site.services, round_id, ADA, GUILD)).round
    await site.guess_elsewhere(daily, ADA, "award", name="New name")
    await ada.call(f"rounds/{round_id}/guesses", {"id": "1", "word": "drag"})
    assert (await ada.call("board"))["standings"]["own"]["name"] == "New name"
