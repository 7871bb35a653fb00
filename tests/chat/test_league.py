"""Par, badges, divisions and seasons, as players and admins meet them."""

import csv

import pytest

from tests.chat.reading import labels, text_of


@pytest.fixture
async def server(world, known_puzzles):
    server = world.server()
    await server.set_up(mode="together")
    return server


async def press(member, message, label):
    return (await member.click(message, label=label)).response


async def rows_of(message):
    return list(csv.DictReader((await message.attachments[0].read()).decode("utf-8-sig").splitlines()))


async def test_the_panel_shows_par_and_the_moment_that_it_is_passed(server):
    for _ in range(3):
        assert "par " not in text_of(await server.slash(server.ada, "guess", words="award"))
        await server.world.wait(days=1)
    assert "6 points to beat your par of 5" in text_of(await server.slash(server.ada, "progress"))
    passed = text_of(await server.slash(server.ada, "guess", words="award darn"))
    assert "**1 point above your par** of 5" in passed
    assert "just passed your par" in passed
    assert "just passed" not in text_of(await server.slash(server.ada, "guess", words="arid"))
    assert "🥇 Ada · **+0.8**" in text_of(await server.slash(server.ada, "leaderboard", by="par"))
    stats = text_of(await server.slash(server.ada, "stats"))
    assert all(each in stats for each in ("This week: score **9.1**", "Par: **2%**", "Missed most"))


async def test_a_badge_is_told_once_and_in_private(server):
    await server.say(server.ada, "drawing")
    assert "New badge" not in text_of(theirs := await server.slash(server.bea, "stats", player=server.ada))
    assert "Badges: 2 of" in text_of(await press(server.bea, theirs, "Badges"))
    panel = await press(server.ada, server.boards[0], "My words")
    assert panel.ephemeral
    assert "New badges!\n🌟 **Pangram**" in text_of(panel)
    await server.world.env.restart_bot(server.world.new_bot())
    assert "New badge" not in text_of(await server.slash(server.ada, "progress"))
    await server.world.wait(days=1)
    assert not any("badge" in text_of(post).lower() for post in server.posts)


async def test_a_small_server_sees_no_divisions_or_seasons(server):
    await server.say(server.ada, "drawing")
    await server.world.wait(days=4)
    board = await server.slash(server.ada, "leaderboard", period="last_week")
    for message in (board, *server.posts, await server.slash(server.ada, "stats")):
        shown = " ".join([text_of(message), *labels(message)]).lower()
        assert "division" not in shown
        assert "season" not in shown
    assert server.recaps[0].attachments[0].description.startswith("The week's race: 1. Ada")
    assert "no season yet" in text_of(await server.slash(server.ada, "leaderboard", period="season"))


async def test_streaks_ignore_the_period(server):
    assert "Current streaks" in text_of(
        await server.slash(server.ada, "leaderboard", period="season", by="streak")
    )


async def test_the_leaderboard_opens_on_the_players_division(server):
    players, words = [server.join(f"player{n}") for n in range(21)], sorted((await server.puzzle()).required)
    for number, player in enumerate(players):
        await server.slash(player, "guess", words=" ".join(words[number:]))
    await server.world.wait(days=4)
    assert "This week has 2 divisions" in text_of(server.recaps[-1])
    last = players[-1]
    for player in players:
        await server.slash(player, "guess", words=" ".join(words) if player is last else "darn")
    own = await server.slash(last, "leaderboard")
    assert "Division 2 · This week\n🥇 player20" in text_of(own)
    assert "**player20** · Division 2" in text_of(await server.slash(last, "stats"))
    whole = await press(last, own, "Whole table")
    assert ("Division" in text_of(whole), "Next" in labels(whole)) == (False, True)
    assert "Division 2" in text_of(await press(last, whole, "My division"))
    await server.world.wait(days=7)
    recap = server.recaps[-1]
    assert "`2`\u00a0player20" in text_of(recap)
    assert "⬆️ player20 to 1\n⬇️ player10 to 2" in text_of(recap)
    assert "⬆️\u00a01 👈" in text_of(await press(last, recap, "Leaderboard"))


async def test_a_season_with_teams_from_start_to_hall_of_fame(server):
    ada, admin, options = server.ada, server.admin, {"name": "**Cup**", "weeks": 1, "teams": "=Red, Blue"}
    assert "Manage Server" in text_of(await server.slash(ada, "season start", **options))
    card = await server.slash(admin, "season start", **options)
    assert not card.ephemeral
    joined = await press(ada, card, "Join =Red")
    assert joined.ephemeral
    assert "You are in =Red" in text_of(await press(ada, card, "Join Blue"))
    await server.say(ada, "drawing")
    await server.world.wait(days=1)
    assert "Day 2 of 7" in text_of(await press(server.bea, server.boards[-1], "Season"))
    for _ in range(5):
        await server.say(server.bea, "darn")
        await server.world.wait(days=1)
    assert "Day 7 of 7: the last!" in text_of(server.recaps[-1])
    await server.world.wait(days=1)
    assert "Champion of the season \\*\\*Cup\\*\\*\n**Ada**, with a score of 5.8" in text_of(
        server.recaps[-1]
    )
    assert "🥈 Bea · **2.1**\nFinal teams\n🥇 =Red" in text_of(server.recaps[-1])
    assert "Season" not in labels(server.boards[-1])
    assert "👑 **Ada**" in text_of(await server.slash(ada, "season history"))
    assert "Every day, as CSV" not in labels(await server.slash(ada, "season show"))
    row, _ = rows = await rows_of(
        await press(admin, await server.slash(admin, "season show"), "Every day, as CSV")
    )
    assert [row[each] for each in ("name", "team", "score", "2026-01-01", "2026-01-07")] == [
        "Ada",
        "'=Red",
        "5.8",
        "5.8",
        "",
    ]
    export = await server.slash(admin, "scores export")
    assert (await rows_of(export))[0]["month_score"] == "5.8"
    assert await rows_of(await press(admin, export, "The season's days")) == rows


async def test_ending_a_season_asks_first_and_then_tells_everyone(server):
    assert "no season yet" in text_of(await server.slash(server.admin, "season end"))
    await server.slash(server.admin, "season start", name="Cup", weeks=26)
    await server.say(server.ada, "drawing")
    assert "Manage Server" in text_of(await server.slash(server.ada, "season end"))
    ceremony = await press(server.admin, await server.slash(server.admin, "season end"), "End the season")
    assert not ceremony.ephemeral
    assert "Champion of the season Cup\n**Ada**" in text_of(ceremony)
    await server.world.wait(days=1)
    assert "season" not in text_of(server.recaps[-1])
