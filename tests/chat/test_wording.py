"""What boards, panels, hints and recaps say, about rounds that are played on the real service."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot import dictionary
from bot.chat.messages import board, hints, panel, posts, word_lists
from bot.chat.messages.message import Abilities
from bot.cli.databases import opened
from bot.engine import Honeycomb
from bot.game.rounds import Find
from bot.service.play import views
from bot.service.servers import house_words
from bot.storage.tables import assists, clues
from tests.chat.reading import text_of_draft as read
from tests.schema import migrated_sqlite
from tests.service.game import ADA, BEA, CY, Game
from tests.side_rounds import open_practice

ABLE = Abilities()


@pytest.fixture
async def start(tmp_path):
    async with opened(migrated_sqlite(tmp_path / "pangram.db")) as database:
        yield lambda **settings: started(database, **settings)


async def started(database, **settings):
    game = Game(database)
    await game.set(set_up=True, channel_id=5, **settings)
    return game


async def next_recap(game, next_letters="caehlot"):
    """By default the next puzzle shares no word with the known one, so that none is held back."""
    await game.set(next_letters=next_letters and Honeycomb.parse(next_letters))
    await game.wait(days=1)
    pending = [each for each in game.posted if each.post.kind == "recap"][-1]
    return read(posts.message_for(pending, ABLE)).replace("\u00a0", " ")


async def look_back(game, user_id):
    view = await game.past(user_id)
    return "\n".join(read(word_lists.look_back(view, page)) for page in range(3)).replace("\u00a0", " ")


def labels(message):
    return [button.item.label for button in message.buttons]


def words_in(text):
    return set(re.findall("[a-z]+", text))


async def test_together_shows_own_words_and_a_meter_without_words(start, known_puzzles):
    game = await start(mode="together")
    await game.guess(ADA, "drawing award nadir")
    await game.guess(BEA, "award darn")
    shared, own = await game.live(), await game.live(BEA)
    count, public = len(shared.answers), read(board.board(shared, ABLE))
    assert f"3 of {count} words between us · 1 of {len(shared.round.puzzle.pangrams)} 🌟" in public
    assert "Rare words only break ties" in public
    assert "player 101 · **19** · Good 🌟 · 1\u00a0bonus" in public
    private = read(panel.panel(own, ABLE))
    assert "**Your words**\naward, darn" in private
    assert f"6 points · 2 of {count} words" in private
    assert f"with 3 of {count} words" in private
    assert f"Nobody here has found {count - 3} of these" in read(hints.hints(own))
    for text in (public, read(panel.shared_result(own)), read(hints.hints(own))):
        assert not words_in(text) & (shared.answers | {"nadir"})
    assert not words_in(private) & {"drawing", "nadir"}


async def test_the_word_to_know_is_never_a_mere_inflection(database, known_puzzles):
    game = await started(database, mode="together")
    await game.guess(ADA, "awarding darning award")
    word = re.search(r"Word to know: \*\*(\w+)\*\*", await next_recap(game))[1]
    assert word == "award"


async def test_the_word_to_know_is_an_answer_if_only_inflections_were_found(database, known_puzzles):
    game = await started(database, mode="together")
    await game.guess(ADA, "darning")
    word = re.search(r"Word to know: \*\*(\w+)\*\*", await next_recap(game))[1]
    assert dictionary.is_own_word(word)


async def test_a_together_recap_opens_with_people_and_leaves_the_answers_a_press_away(
    database, known_puzzles
):
    game = await started(database, mode="together")
    await game.guess(BEA, "award darn drawing")
    await game.guess(ADA, "drawing award darn windward nadir adrad")
    await game.guess(CY, "award")
    recap = await next_recap(game)
    assert "Only one player found\nplayer 101: windward, _nadir_\n" in recap  # adrad has no definition
    assert not words_in(recap) & {"award", "darn", "arid", "adrad"}
    assert f"Pangram: **drawing** ({dictionary.meaning('drawing').text[:12]}" in recap
    assert f"Fewest found (1 of 3): **windward** ({dictionary.meaning('windward').text[:12]}" in recap
    assert re.match(
        r"📖 .*\n🔥 .*group streak.*\n🥇 Winner: ..player 101.*\n🥈 player 102 20 .*\n🌟 Pangram", recap
    )
    assert "First to find" not in recap
    mine = await look_back(game, CY)
    assert all(each in mine for each in ("darn ×2", "arid ×0", "**You found (1)**\naward ×3", "_nadir_ ×1"))
    assert "Rarest finds: nadir\n" in mine


async def test_clues_and_show_all_are_marked_beside_a_score(start, known_puzzles):
    game = await start(mode="together")
    round_id = (await game.guess(ADA, "drawing awarding")).round.id
    await game.guess(BEA, "award")
    async with game.database.write() as connection:
        await connection.execute(assists.insert().values(round_id=round_id, user_id=ADA))
        await connection.execute(clues.insert().values(round_id=round_id, user_id=BEA, word="award", step=1))
    lines = read(board.board(await game.live(), ABLE))
    assert re.search("🥇 player 101 .* 🙈.saw the answers\n🥈 player 102 .* 💡1\u00a0clue", lines)
    assert "saw the answers" in read(panel.shared_result(await game.live(ADA)))
    assert "Winner: **player 101**" in await next_recap(game)  # with the points that she had before


async def test_counts_agree_when_answers_are_blocked(start, known_puzzles):
    game = await start()
    puzzle = (await game.live()).round.puzzle
    await game.guess(ADA, " ".join(puzzle.required - {"arid", "warding"}))
    await house_words.change(game.database, game.guild_id, game.now, block=["warding", "award"])
    view, count = await game.live(ADA), len(puzzle.required) - 2
    totals = f"**{count} words** · **{puzzle.total - 19} points** · {len(puzzle.pangrams) - 1} pangrams"
    assert totals in read(board.board(view, ABLE))
    assert f"{count - 1} of {count} words\n1 word to Queen Bee" in read(panel.panel(view, ABLE))
    assert "Left: **1 word**" in read(hints.hints(view))
    await house_words.change(game.database, game.guild_id, game.now, block=["arid"])
    assert f"{count - 1} of {count - 1} words\nEvery word found!" in read(
        board.board(await game.live(), ABLE)
    )
    recap = await next_recap(game)
    assert f"{count - 1} of {count - 1} words found" in recap
    await house_words.change(game.database, game.guild_id, game.now, block=["darn"])
    assert words_in(await look_back(game, ADA)) & {"darn", "grid"} == {"grid"}


async def test_a_wheel_has_one_scale(start, known_puzzles):
    game = await start(puzzle="wheel")
    await game.guess(ADA, "triangle grain")
    view = await game.live(ADA)
    assert re.search(r"\d nine-letter word", read(board.board(view, ABLE)))
    for text in (read(board.board(view, ABLE)), read(panel.panel(view, ABLE))):
        assert re.search(r"Hive rank: .*\n.*\n13 points · .*\n\d+ points? to ", text)
        assert "Very good" not in text


async def test_no_find_changes_whether_there_is_a_bingo(start, known_puzzles):
    game = await start()
    await house_words.change(game.database, game.guild_id, game.now, block=["nada"])  # the only N word
    assert "No bingo" in read(hints.hints(await game.live(ADA)))
    await game.guess(ADA, "nadir")
    assert "No bingo" in read(hints.hints(await game.live(ADA)))
    await house_words.change(game.database, game.guild_id, game.now, reset=["nada"])
    await game.guess(ADA, "arid darn grid inward raid")
    assert "a word for each first letter. It still needs N, W." in read(hints.hints(await game.live(ADA)))


async def test_the_board_stays_short_and_shows_ranks_and_pangrams(start, known_puzzles):
    game = await start(mode="together", announce="none")
    words = sorted((await game.live()).answers - {"drawing", "awarding", "warding"})
    guesses = [await game.typed(n, " ".join(words[: 44 if n < 6 else 1])) for n in range(1, 61)]
    await game.submit([*guesses, await game.typed(9, "drawing")])
    message = board.board(await game.live(), ABLE)
    assert "and 57 more, with 2\u00a0at\u00a0Genius\n🌟 Pangram: player 9" in read(message)
    assert len(read(message).splitlines()) <= 15
    assert "Make words" in message.embed.fields[-1].value
    assert "Standings" in labels(message)
    _, last = await views.standings_page(game.database, message.buttons[0].round_id, 1, game.guild_id, 3)
    assert [each.user_id for each in last] == list(range(46, 61))


async def test_the_board_says_what_works_without_message_content(start, known_puzzles):
    game, deaf = await start(), Abilities(reads_messages=False)
    assert "reply to this message with its @ ping left on" in read(board.board(await game.live(), deaf))
    assert "@mention me with your words in the puzzle channel" in read(
        board.board(await game.live(ADA), deaf)
    )
    assert "Type words in the puzzle channel" in read(board.board(await game.live(ADA), ABLE))


async def test_buttons_follow_the_round_and_the_settings(start, known_puzzles):
    game, web = await start(clues=False, ping_role_id=7), Abilities(has_web_board=True)
    daily = await game.live(ADA)
    assert labels(board.board(daily, web)) == ["Guess", "Play", "My words", "Hints", "Help", "Ping me"]
    assert labels(panel.panel(daily, web)) == ["Guess", "Play", "Shuffle", "Hints"]
    assert "Clue" not in labels(hints.hints(daily))
    round_ = await open_practice(game.database, ADA, daily.round.puzzle, game.now, game.guild_id)
    view = await views.of_player(game.services, round_.id, ADA, game.guild_id)
    practice = panel.panel(
        replace(view, finds=[Find(round_.id, ADA, "arid", 0, ADA, 1, revealed=True)]), ABLE
    )
    assert labels(practice) == ["Guess", "Shuffle", "Hints", "Clue", "Give up", "Another"]
    assert practice.embed.title == "🐝 Honeycomb practice"
    assert "**Revealed, for no points**\narid" in read(practice)
    assert "Closes" not in read(practice)


async def test_only_the_last_recap_before_a_pause_mentions_it_and_the_next_board_crowns(start, known_puzzles):
    game = await start()
    await game.guess(ADA, "drawing")
    assert "paused" not in await next_recap(game)
    await game.set(paused=True)
    assert "The daily puzzle is paused" in await next_recap(game)
    await game.wait(days=8)
    await game.set(paused=False)
    crown = "👑 Champion of the week: **player 101**, with a score of 5.8 from Feb 1 to Feb 7"
    assert read(posts.message_for(game.posted[-1], ABLE)).startswith(crown)


async def test_bests_par_and_streaks_compare_players_with_themselves(database, known_puzzles):
    game, recaps = await started(database, mode="together"), []
    total = (await game.live()).round.puzzle.total
    for words in ("award", "award darn", "darn", "award darn", "award darn arid", "drawing awarding", "darn"):
        await game.guess(ADA, "drawing awarding warding")
        await game.guess(BEA, words)
        recaps.append(await next_recap(game, None))
    assert [day for day, recap in enumerate(recaps) if "Personal bests" in recap] == [4, 5]
    assert [day for day, recap in enumerate(recaps) if "beat their par by" in recap] == [3, 4, 5]
    assert "⛳ Nobody beat their par, and **player 101** came closest" in recaps[6]
    assert f"Personal bests\nplayer 102 (a share of {29 / total:.0%})\n" in recaps[5]
    assert f"⛳ **player 102** beat their par by {(29 - 6) / total:.1%} of the puzzle" in recaps[5]
    assert "Furthest above par for the week\n**player 102**" in recaps[6]
    assert "Group streak: 7 days" in recaps[6].splitlines()[1]
    assert "Streaks\nplayer 101 (7 days), player 102 (7 days)" in recaps[6]


async def test_two_weeks_of_recaps_name_most_of_25_players(start):
    """Each player knows a fixed part of the words, has better and worse days, and misses one day in five."""
    game, random, named = await start(mode="together"), Random(1), set()
    for _ in range(14):
        words = sorted((await game.live()).answers)
        guesses = [
            await game.typed(n, " ".join(w for w in words if random.random() < (0.85 - 0.028 * n) * effort))
            for n in range(1, 26)
            if random.random() < 0.8 and (effort := random.uniform(0.7, 1))
        ]
        await game.submit(guesses)
        named |= set(re.findall(r"player (\d+)", (await next_recap(game)).split("🔥 Streaks")[0]))
    assert len(named) >= 15


async def test_a_day_that_nobody_played_is_one_line_and_ends_the_group_streak(start, known_puzzles):
    game, recaps = await start(mode="together"), []
    for user_id in (ADA, BEA, None, CY):
        if user_id:
            await game.guess(user_id, "darn")
        recaps.append(await next_recap(game, None))
    assert recaps[2] == "📖 Nobody played on Wed, Feb 3."
    assert [recaps[day].splitlines()[1] for day in (1, 3)] == [
        "🔥 **Group streak: 2 days**",
        "🔥 **Day 1 of a group streak**",
    ]


async def test_the_meter_goes_on_once_every_word_is_found(start, known_puzzles):
    game = await start(mode="together")
    await game.submit([await game.typed(n, "darn") for n in range(1, 23)])
    await game.wait(days=1)
    words = sorted((await game.live()).answers)
    await game.guess(1, " ".join(words))
    await game.submit([await game.typed(n, "darn award") for n in range(2, 7)])
    goal = "New goal: 32 words that 6 of us have found. 2 so far."
    assert f"Every word is found! {goal}" in read(board.board(await game.live(), ABLE))
    assert goal in read(panel.panel(await game.live(2), ABLE))


async def test_the_weeks_par_honor_outlasts_a_pause(start, known_puzzles):
    game = await start(mode="together")
    for words in ("darn", "darn", "darn", "award"):
        await game.guess(BEA, words)
        await game.set(paused=words == "award")
        await game.wait(days=1)
    await game.wait(days=4)
    await game.set(paused=False)
    assert "above par for the week: **player 102**" in read(posts.message_for(game.posted[-1], ABLE))
