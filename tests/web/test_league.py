"""The league over HTTP: par, the cost of clues, the shared goal, stats, leaderboards and badges."""

import pytest

from bot.game.badges import BADGES
from bot.game.clues import in_clue_order
from bot.service.board import links
from bot.storage import assists, rounds, shares
from bot.web import routes
from tests.web.league import CROWD, play_days, play_today, with_divisions, with_par, with_season
from tests.web.site import ADA, BEA, CY, GUILD, PUZZLE, open_site

ROUTES = [("stats", None), ("badges/news", {}), ("leaderboard", None)]


@pytest.mark.parametrize("mode", ["together", "hive"])
async def test_par_goes_by_the_players_own_points_and_is_passed_once(site, mode):
    daily = await with_par(site, mode=mode)
    ada, bea = await site.player(ADA), await site.player(BEA)
    await bea.guess(daily.id, "drawing")
    assert (await bea.call("board"))["par"] is None
    assert (await ada.call("board"))["par"] == {
        "points": 5,
        "ownPoints": 0,
        "isWhole": False,
        "isBeaten": False,
    }
    replies = [await ada.guess(daily.id, word) for word in ("award", "darn", "grind")]
    assert [(each["par"]["isBeaten"], each["passedPar"]) for each in replies] == [
        (False, False),
        (True, True),
        (True, False),
    ]
    assert (await ada.call("board"))["par"] == replies[-1]["par"]


async def test_a_stream_reads_a_par_once_and_drops_it_after_show_all(site, monkeypatch):
    daily, reads, read = await with_par(site), [], shares.pars
    async with (await site.player(ADA)).watch(daily.id) as stream:
        await site.guess_elsewhere(daily, ADA, "drawing")
        await stream.until(lambda board: board["par"]["isBeaten"])
        monkeypatch.setattr(shares, "pars", lambda *args: reads.append(args) or read(*args))
        async with site.database.write() as connection:
            await assists.add(connection, daily.id, ADA)
            await rounds.change(connection, daily.id)
        await stream.until(lambda board: board["par"] is None)
    assert not reads


async def test_a_par_of_the_whole_puzzle_is_not_beaten_and_a_challenge_has_none(site):
    await site.set_up()
    await play_days(site, 3, everything := {ADA: " ".join(PUZZLE.required)})
    await play_today(site, everything)
    par = (await (await site.player(ADA)).call("board"))["par"]
    assert par == {"points": PUZZLE.total, "ownPoints": PUZZLE.total, "isWhole": True, "isBeaten": False}
    challenger = await site.player(ADA, "challenge", challenge_id=(await site.challenge()).id)
    assert (await challenger.call("board"))["par"] is None


async def test_a_clued_word_is_shown_as_it_was_scored(site):
    daily = await site.set_up(mode="hive")
    ada, bea = await site.player(ADA), await site.player(BEA)
    round_ = (await ada.call("board"))["round"]
    assert round_["cluesCost"]
    assert "scores half" in round_["rules"][-1]
    for word in in_clue_order(PUZZLE.required, daily.id):
        await ada.call(f"rounds/{daily.id}/clues", {})
        if len(word) > 4:
            break
    find = (await ada.guess(daily.id, word))["find"]
    assert (find["points"], find["halved"]) == ((PUZZLE.points(word) + 1) // 2, True)
    assert (await ada.call("board"))["words"] == [find]
    assert (await bea.call("board"))["words"] == [find | {"by": "Ada"}]


async def test_no_cost_is_mentioned_where_clues_are_free_or_off(site):
    await site.set_up(clues=False)
    daily = await (await site.player(ADA)).call("board")
    practice = await (await site.player(ADA, "solo")).call("practice", {"puzzle": "wheel"})
    assert not practice["round"]["cluesCost"]
    assert "half" not in str(daily["round"]["rules"] + practice["round"]["rules"])


async def test_the_meter_goes_on_once_every_word_is_found(site):
    await site.set_up()
    ada = await site.player(ADA)
    await play_today(site, dict.fromkeys(CROWD[:5], "darn"))
    assert (await ada.call("board"))["standings"]["goal"] is None
    await play_today(site, {BEA: " ".join(PUZZLE.required)})
    goal = (await ada.call("board"))["standings"]["goal"]
    assert (goal["finders"], goal["words"]) == (2, 1)
    assert 0.5 < goal["done"] < 1
    assert "asks for 32 words with 2 finders each" in " ".join((await ada.call("board"))["round"]["rules"])


async def test_stats_have_what_discord_shows(url_of_each_database):
    async with open_site(url_of_each_database) as site:
        await with_par(site)
        await play_today(site, {ADA: "drawing", BEA: "darn"})
        stats = await (await site.player(ADA)).call("stats")
        newcomer = await (await site.player(CY)).call("stats")
    own = stats["dailies"]
    assert [(each["title"], each["among"]) for each in own["scores"]] == [
        (title, {"place": 1, "players": 2}) for title in ("This week", "This month")
    ]
    assert own["scores"][0]["score"] == round(100 * 29 / PUZZLE.total, 1)
    assert own["par"] == own["days"][0]["share"] == own["days"][3]["par"]
    assert [each["beatPar"] for each in own["days"]] == [False, False, False, True]
    assert (own["streak"], own["groupStreak"], own["totals"]["points"]) == (4, 4, 29)
    assert own["bestWord"] == {"word": "drawing", "points": 14}
    assert own["misses"]
    assert [each["title"] for each in stats["badges"] if each["isEarned"]][:2] == ["Pangram", "Flying start"]
    assert newcomer["dailies"] is None
    assert [each["isEarned"] for each in newcomer["badges"]] == [False] * len(BADGES)


async def test_one_who_plays_alone_has_no_places(site):
    await site.set_up()
    await play_today(site, {ADA: "darn", BEA: "award"})
    alone = await site.player(ADA, "local")
    own = (await alone.call("stats"))["dailies"]
    assert (own["scores"][0]["among"], own["wins"], own["groupStreak"]) == (None, None, None)
    offers = (await alone.call("board"))["offers"]
    assert (offers["stats"], offers["leaderboards"]) == (True, False)
    assert await alone.refusal("leaderboard") == (404, "no_round")


async def test_a_week_opens_on_the_players_division_and_no_id_is_sent(url_of_each_database):
    async with open_site(url_of_each_database) as site:
        await with_divisions(site)
        ada = await site.player(ADA)
        own = await ada.call("leaderboard")
        assert (own["divisions"]["shown"], own["divisions"]["own"], own["pages"]) == (3, 3, 1)
        assert [each["name"] for each in own["rows"] if each["isOwn"]] == ["Ada"]
        whole = await ada.call("leaderboard?division=-1&page=1")
        assert (whole["divisions"]["shown"], whole["players"], whole["pages"]) == (None, 25, 3)
        assert [each["place"] for each in whole["rows"]] == [*range(11, 21), 25]
        assert (await ada.call("leaderboard?division=-1&page=99"))["page"] == 0
        assert (await ada.call(f"leaderboard?division={10**30}"))["divisions"]["shown"] == 3
        assert (await (await site.player(CY)).call("leaderboard"))["divisions"]["shown"] is None

        await play_today(site, {ADA: " ".join(PUZZLE.required)})
        await site.wait(days=7)
        ada = await site.player(ADA)
        assert (await ada.call("leaderboard?span=last_week"))["rows"][0]["move"] == "Up to Division 1"
        for each in whole["spans"]:
            for by in ("score", "par"):
                table = await ada.call(f"leaderboard?span={each['span']}&by={by}")
                for row in table["rows"]:
                    row["name"] = ""  # which these players have after their ids
                assert "70000" not in str(table)


async def test_a_small_server_sees_a_season_only_once_it_has_one(site):
    await with_par(site)
    await play_today(site, {ADA: "drawing", BEA: "drawing award"})
    ada = await site.player(ADA)
    week = await ada.call("leaderboard")
    assert (week["divisions"], week["teams"]) == (None, None)
    assert "season" not in str(week["spans"])
    assert await ada.refusal("leaderboard?span=season") == (400, "refused")
    today = await ada.call("leaderboard?span=today")
    assert [(each["name"], each["value"]) for each in today["rows"]] == [("Bea", 19), ("Ada", 14)]
    assert [each["name"] for each in (await ada.call("leaderboard?span=today&by=par"))["rows"]] == ["Ada"]

    await with_season(site, "Spring", ("Red", "Blue"))
    season = await ada.call("leaderboard?span=season")
    assert (season["seasonName"], season["when"]) == ("Spring", "Day 1 of 14")
    assert [(each["name"], each["isOwn"], each["score"]) for each in season["teams"]["rows"]] == [
        ("Red", True, season["rows"][1]["value"]),
        ("Blue", False, 0),
    ]


async def test_a_bad_query_is_refused_by_name(site, caplog):
    await site.set_up()
    ada = await site.player(ADA)
    for query in ("span=ever", "by=streak", "page=-1", f"page={10**30}", "page=x", "division=-2"):
        status, answer = await ada.send(f"leaderboard?{query}")
        assert (status, answer["error"].split(":")[0]) == (400, query.split("=")[0])
    assert await ada.refusal(f"leaderboard?guild={GUILD + 1}") == (400, "refused")
    assert not caplog.records


async def test_only_a_good_link_to_dailies_gets_the_league(sqlite_url, monkeypatch):
    monkeypatch.setattr(routes, "REQUESTS_A_MINUTE", len(ROUTES))
    async with open_site(sqlite_url) as site:
        await site.set_up()
        ada, solo = await site.player(ADA), await site.player(BEA, "solo")
        challenger = await site.player(CY, "challenge", challenge_id=(await site.challenge()).id)

        async def answers(player):
            return {(await player.send(*route))[0] for route in ROUTES}

        assert await answers(solo) == await answers(challenger) == {404}
        assert await answers(ada) == {200}
        assert await answers(ada) == {429}
        site.now += links.LINK_LASTS
        assert await answers(ada) == {401}


async def test_a_badge_is_news_once_and_only_by_its_own_route(site):
    daily = await site.set_up()
    ada = await site.player(ADA)
    assert await ada.call("badges/news", {}) == {"badges": []}
    for word in ("darn", "drawing"):
        await ada.guess(daily.id, word)
    await ada.call("stats")
    assert (await ada.send("badges/news"))[0] == 405
    assert [each["title"] for each in (await ada.call("badges/news", {}))["badges"]] == ["Pangram"]
    assert await ada.call("badges/news", {}) == {"badges": []}
