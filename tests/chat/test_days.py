"""Whole days, with the puzzles that selection picks."""

import re

from bot import dictionary
from bot.game.overlap import could_spoil
from tests.chat.reading import all_pages, labels, menus, text_of, words_of


async def test_two_days_on_two_servers(world):
    utc, prague = world.server(), world.server()
    await utc.set_up()
    await prague.set_up(time="9am", timezone="europe/prague", mode="race", puzzle="alternate")
    expected = {utc: 0, prague: 0}

    async def play(server):
        puzzle = await server.puzzle()
        pangram, words = min(puzzle.pangrams), sorted(puzzle.required - puzzle.pangrams)[:3]
        if server is utc:
            await server.say(server.ada, f"{pangram} {words[0]}")
        else:
            await server.slash(server.ada, "guess", words=f"{pangram} {words[0]}")
        await server.fill_in(server.bea, server.boards[-1], words[1])
        expected[server] += puzzle.points(pangram) + puzzle.points(words[0])
        return puzzle

    played = {server: [await play(server)] for server in expected}
    await world.wait(hours=23, minutes=59)
    assert (len(utc.boards), len(prague.boards)) == (1, 1)
    for day, hours in ((2, 0), (3, 16)):
        await world.wait(hours=hours, minutes=1 if day == 2 else 0)
        assert (len(utc.boards), len(prague.boards)) == (day, day - 1)
        await world.wait(hours=8)
        assert (len(utc.boards), len(prague.boards)) == (day, day)
        for server in expected if day == 2 else ():
            played[server].append(await play(server))

    assert [puzzle.kind.name for puzzle in played[prague]] == ["honeycomb", "wheel"]
    for server, points in expected.items():
        assert len(server.recaps) == 2
        for recap, puzzle in zip(server.recaps, played[server], strict=True):
            answers = (await server.ada.click(recap, label="What did I miss?")).response
            live = (await server.puzzle()).tiles
            assert {word for word in puzzle.required if not could_spoil(word, live)} <= set(
                re.findall("[a-z]+", " ".join(await all_pages(server.ada, answers)))
            )
            assert re.search(rf"🌟 .*: \*\*{min(puzzle.pangrams)}\*\*", text_of(recap))
            assert "🥇 Winner: **Ada**" in text_of(recap)
        await world.wait(seconds=11)
        assert ["Closed." in text_of(board) for board in server.boards] == [True, True, False]
        assert f"🥇 Ada · **{points} points**" in text_of(
            await server.slash(server.bea, "leaderboard", period="all")
        )
        assert "Nobody" in text_of(await server.slash(server.bea, "leaderboard", period="today"))
        stats = await server.slash(server.ada, "stats")
        assert f"**{points} points** in 2 rounds, with 2 wins" in text_of(stats)
        assert "Streak: **2 days** (best: 2)" in text_of(stats)
        assert stats.attachments[0].description.startswith("Share of the puzzle, by day")
        assert ("Hive ranks" in text_of(stats), "Own ranks" in text_of(stats)) == (
            server is utc,
            server is prague,
        )
        assert re.search(
            r"🥇 Ada · \*\*\d+\.\d%", text_of(await server.slash(server.ada, "leaderboard", by="form"))
        )
        streaks = text_of(await server.slash(server.ada, "leaderboard", by="streak"))
        assert streaks.count("🥇") == 2
        assert "Bea" not in text_of(await server.slash(server.ada, "leaderboard", by="pangrams"))


async def test_the_recap_says_who_found_what_and_yesterday_what_was_missed(hive):
    assert "No puzzle has closed" in text_of(await hive.slash(hive.ada, "yesterday"))
    assert "still open" in text_of(await hive.slash(hive.ada, "yesterday", date="today"))
    await hive.say(hive.ada, "darn drawing")
    await hive.say(hive.bea, "award")
    await hive.slash(hive.admin, "settings", next_letters="caehlot")
    await hive.world.wait(days=1)
    assert re.search(r"Pangram: \*\*drawing.*, found by Ada", text_of(hive.recaps[0]))
    await hive.slash(hive.admin, "settings", next_letters="lbcemru")
    await hive.world.wait(days=1)
    own = text_of(await hive.slash(hive.bea, "yesterday", date="1 Jan"))
    assert "**You found (1)**\naward" in own
    assert "Found by **Ada**\ndarn, **drawing**" in own
    assert "arid" in own.split("Missed by all")[1]
    assert text_of((await hive.bea.click(hive.recaps[0], label="What did I miss?")).response) == own
    assert "You sat this one out" in text_of(await hive.slash(hive.bea, "yesterday"))
    assert "no puzzle here on December 3, 2025" in text_of(
        await hive.slash(hive.bea, "yesterday", date="Dec 3")
    )
    for typed in ("thu", "1 January", "Jan 1st", "2026-01-01", "yest", "Yesterday"):
        choices = await hive.bea.autocomplete(hive.channel, "yesterday", "date", typed)
        assert [choice["value"] for choice in choices] == [f"2026-01-0{2 if 'est' in typed else 1}"], typed
    missed = await hive.slash(hive.bea, "yesterday", date="1 Jan")
    meaning = (await hive.bea.select(missed, ["arid"], custom_id=menus(missed)[0].custom_id)).response
    assert meaning.ephemeral
    assert dictionary.meaning("arid").text[:15] in text_of(meaning)


async def test_the_recap_crowns_the_champions_of_the_week_and_the_month(hive):
    total = (await hive.puzzle()).total
    await hive.say(hive.ada, "drawing")
    for _ in range(3):
        await hive.world.wait(days=1)
    await hive.say(hive.bea, "award")
    await hive.world.wait(days=1)
    assert ["Champion" in text_of(recap) for recap in hive.recaps] == [False, False, False, True]
    assert f"Champion of the week\n**Ada**, with a score of {1400 / total:.1f}" in text_of(hive.recaps[-1])
    crowning = hive.recaps[-1]
    assert "Last week\nDec 29 to Jan 4\n\n🥇 Ada" in text_of(
        (await hive.bea.click(crowning, label="Leaderboard")).response
    )
    await hive.world.wait(days=26)
    assert "Dec 29 to Jan 4\n\n🥇 Ada" in text_of(
        (await hive.bea.click(crowning, label="Leaderboard")).response
    )
    await hive.say(hive.bea, "drawing")
    await hive.world.wait(days=1)
    assert f"Champion of the month\n**Bea**, with a score of {1900 / total:.1f}" in text_of(hive.recaps[-1])
    assert "of the week" not in text_of(hive.recaps[-1])


async def test_the_leaderboard_pages_and_shows_the_caller(race):
    players = [race.join(f"player{number}") for number in range(23)]
    for number, player in enumerate(players):
        await race.slash(
            player, "guess", words="drawing" if number < 2 else "award" if number < 22 else "darn"
        )
    board = await race.slash(players[-1], "leaderboard")
    assert not board.ephemeral
    assert re.findall(r"🥇|🥈|🥉|`\d+\.`", text_of(board)) == ["🥇"] * 2 + ["🥉"] * 8 + ["`23.`"]
    copy = (await race.ada.click(board, label="Next")).response
    assert copy.ephemeral
    assert "Back" not in labels(board)
    pages = await all_pages(players[-1], board)
    assert len(pages) == 3
    assert set(re.findall(r"player\d+", " ".join(pages))) == {player.name for player in players}
    assert "All time" in text_of((await players[-1].click(board, label="All time")).response)


async def test_a_name_that_is_an_invite_is_no_link(hive):
    await hive.say(hive.join("discord.gg/abc"), "award")
    assert "discord.\u200bgg/abc" in text_of(await hive.slash(hive.ada, "leaderboard"))


async def test_a_recap_holds_back_what_could_spoil_the_new_puzzle(hive):
    await hive.say(hive.ada, "darn award")
    await hive.slash(hive.admin, "settings", next_letters="daenopr")
    await hive.world.wait(days=1)
    answers = await hive.slash(hive.bea, "yesterday")
    assert "darn" not in words_of(hive.recaps[0]) | words_of(answers)
    assert "award" in words_of(answers)
    assert "is held back" in text_of(answers)
    await hive.say(hive.bea, "darn")
    assert "darn" in words_of(await hive.slash(hive.bea, "yesterday"))


async def test_names_stay_text_and_outlast_the_member(hive):
    names = ["@everyone", "**x**", "[a](http://b)", "=1+1"]
    for name, word in zip(names, ["drawing", "award", "darn", "arid"], strict=True):
        member = hive.join(name)
        await hive.say(member, word)
        hive.guild.remove_member(member)
    await hive.slash(hive.admin, "settings", next_letters="caehlot")
    await hive.world.wait(days=1)
    shown = ("@\u200beveryone", r"\*\*x\*\*", r"\[a\]\(http\://b\)", "=1+1")
    table = text_of(await hive.slash(hive.ada, "leaderboard", period="all"))
    assert all(name in table for name in shown)
    assert sum(name in text_of(hive.recaps[0]) for name in shown) == 3  # the podium
    assert not any(post.mention_everyone or post.mentions for post in hive.posts)
    file = await (await hive.slash(hive.admin, "scores export")).attachments[0].read()
    rows = [line.split(",") for line in file.decode("utf-8-sig").splitlines()]
    assert [row[:2] for row in rows[1:]] == [
        ["1", "'@everyone"],
        ["2", "**x**"],
        ["3", "[a](http://b)"],
        ["3", "'=1+1"],
    ]


async def test_nothing_that_the_bot_says_may_ping(hive):
    await hive.say(hive.ada, "drawing award")
    await hive.slash(hive.ada, "leaderboard")
    await hive.world.wait(days=1)
    said = [each for each in hive.channel.history(viewer=hive.ada) if each.author.bot]
    assert any(each.reference for each in said)
    for message in said:
        allowed = hive.world.env.backend.get_message(hive.channel.id, message.id).allowed_mentions
        assert not (allowed.everyone or allowed.replied_user)
        assert allowed.users == allowed.roles == frozenset()


async def test_a_right_to_left_name_is_isolated_from_its_score(hive):
    await hive.say(hive.join("\u202eשרה\u2069"), "drawing")
    await hive.world.wait(days=1)
    for message in (hive.boards[0], hive.recaps[0], await hive.slash(hive.ada, "leaderboard", period="all")):
        shown = [message.embeds[0].description, *(field.value for field in message.embeds[0].fields)]
        assert re.search(r"🥇 (Winner: \*\*)?\u2068שרה\u2069\** · ", " ".join(shown))


async def test_stats_show_practice_apart_and_only_to_its_player(hive):
    elsewhere = hive.world.server()  # never set up
    await hive.slash(hive.ada, "practice", letters="acdelpr")
    await hive.slash(hive.ada, "guess", words="pearl", round="practice")
    practice = "Practice and replays\n**5 points** in 1 round"
    assert practice in text_of(await elsewhere.slash(elsewhere.guild.add_member(hive.ada.user), "stats"))
    assert "hasn't scored" in text_of(await hive.slash(hive.bea, "stats", player=hive.ada))
    await hive.say(hive.ada, "drawing")
    both = text_of(await hive.slash(hive.ada, "stats"))
    assert "**14 points** in 1 round" in both
    assert practice in both
