"""Guesses in the channel, with center D and AGINRW."""

import pytest
import sqlalchemy as sa

from bot.engine import Honeycomb, selection, wordlists
from tests.chat.reading import labels, text_of, words_of


async def score_of(hive, member):
    lines = text_of(await hive.slash(member, "leaderboard", period="today")).splitlines()
    return next((int(line.split("**")[1].split()[0]) for line in lines if line.endswith("👈")), 0)


async def test_the_post_has_what_a_player_needs(hive):
    (board,), puzzle = hive.boards, await hive.puzzle()
    assert board.attachments[0].description == "Center letter: D. Outer letters: A, G, I, N, R, W."
    assert f"**{len(puzzle.required)} words** · **{puzzle.total} points**" in text_of(board)
    assert "<t:1767312000:R>" in text_of(board)  # midnight, 2026-01-02
    assert "Hive rank: Beginner" in text_of(board)
    assert labels(board) == ["Guess", "My words", "Hints", "Help"]


@pytest.mark.parametrize("typed", ["Drawing.", "||drawing||", "**DRAWING**", "“drawing”"])
async def test_a_dressed_up_word_scores(hive, typed):
    assert await hive.reactions(hive.ada, typed) == ["🌟"]
    assert await score_of(hive, hive.ada) == 14


@pytest.mark.parametrize("typed", ["darn award arid", "darn, award, arid", "darn\naward\narid"])
async def test_several_words_get_one_reply(hive, typed):
    assert await hive.reactions(hive.ada, typed) == []
    (_, reply) = hive.posts
    assert "**7 points**" in reply.content
    assert await score_of(hive, hive.ada) == 7


async def test_the_reply_says_what_is_wrong(hive):
    await hive.say(hive.ada, "darn award arix")
    assert text_of(hive.posts[-1]) == "✅ **6 points**: darn +1, award +5\n🔤 arix: no X in this puzzle"


async def test_a_slip_is_explained(hive):
    for typed, reply in [
        ("award drawm", "✅ **5 points**: award +5\n🔤 drawm: no M in this puzzle"),
        ("darn dad", "✅ **1 point**: darn +1\n🤏 dad: too short, 4 letters or more"),
    ]:
        await hive.say(hive.ada, typed)
        assert text_of(hive.posts[-1]) == reply
    slips = ("drawm", "dad", "damn")
    assert [await hive.reactions(hive.bea, typed) for typed in slips] == [["🔤"], ["🤏"], []]


async def test_a_reply_says_who_found_a_word_before(hive):
    await hive.say(hive.join("*Cy*"), "award")
    await hive.say(hive.ada, "darn")
    await hive.say(hive.ada, "award darn")
    assert text_of(hive.posts[-1]) == "🔁 award: already found by \\*Cy\\*\n🔁 darn: already found by you"


async def test_one_who_types_on_past_the_close_is_told(hive, monkeypatch):
    await hive.world.wait(hours=23, minutes=59)
    await hive.say(hive.ada, "darn")
    monkeypatch.setattr(selection, "pick_honeycomb", lambda *_, **__: Honeycomb("c", "ehklot"))
    await hive.world.wait(minutes=2)
    await hive.say(hive.bea, "award")
    assert hive.posts[-1] == hive.boards[-1]
    assert await hive.reactions(hive.ada, "award") == []
    assert "That puzzle has closed" in text_of(hive.posts[-1])


async def test_each_verdict_has_its_reaction(hive):
    bonus = min(word for word in (await hive.puzzle()).bonus if len(set(word)) < 7)
    verdicts = [("darn", "✅"), ("darn", "🔁"), ("rain", "🎯"), ("dddd", "❌"), (bonus, "💎")]
    assert [(word, *await hive.reactions(hive.ada, word)) for word, _ in verdicts] == verdicts


async def test_chat_gets_nothing(hive):
    robot = hive.guild.add_member(hive.world.env.create_user("robot", bot=True))
    elsewhere = hive.guild.create_text_channel("general")
    for chat in (
        "darn I missed the bus",
        "and",
        "https://drawing.example/award",
        "war'd",
        "war’d",
    ):
        assert await hive.reactions(hive.ada, chat) == []
    assert await hive.reactions(robot, "award") == []
    await hive.ada.send(elsewhere, "award")
    assert [post for post in hive.posts if post.author.id != robot.id] == hive.boards
    assert "0 points · 0 of" in text_of(await hive.slash(hive.ada, "progress"))


async def test_chat_touches_no_database(hive, request):
    statements = []
    listener = (sa.Engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    sa.event.listen(*listener)
    request.addfinalizer(lambda: sa.event.remove(*listener))
    for _ in range(30):
        await hive.say(hive.ada, "darn I missed the bus")
    assert statements == []
    await hive.say(hive.ada, "darn")
    assert statements


async def test_edits_never_score_and_deleting_frees_nothing(hive):
    await hive.ada.edit(await hive.say(hive.ada, "awrad"), "award")
    assert await score_of(hive, hive.ada) == 0
    await hive.ada.delete(await hive.say(hive.ada, "award"))
    assert await hive.reactions(hive.bea, "award") == ["🔁"]
    assert await score_of(hive, hive.ada) == 5


async def test_points_stand_when_the_reaction_is_blocked(hive):
    hive.world.env.inject_error("PUT", "/channels/*/reactions/*", status=403, code=90001)
    assert await hive.reactions(hive.ada, "award") == []
    assert await score_of(hive, hive.ada) == 5


async def test_a_blocked_word_is_not_repeated(hive):
    slur = min(word for word in wordlists.blocked() if len(word) > 4)
    for typed in (slur, f"{slur}'s", f"x{slur}x"):
        reply = await hive.slash(hive.ada, "guess", words=f"darn {typed}")
        assert slur not in text_of(reply)
        assert "•••" in text_of(reply)


async def test_private_finds_show_on_the_board_in_batches(hive):
    await hive.slash(hive.ada, "guess", words="darn")
    assert "darn" in words_of(hive.boards[0])
    await hive.fill_in(hive.bea, hive.boards[0], "award")
    await hive.say(hive.bea, "arid")
    assert not {"award", "arid"} & words_of(hive.boards[0])
    await hive.world.wait(seconds=11)
    assert {"darn", "award", "arid"} <= words_of(hive.boards[0])
    assert sum(entry.method == "PATCH" for entry in hive.world.env.http_requests) == 2


async def test_buttons_and_an_open_form_outlive_a_restart(hive):
    form = await hive.ada.click(hive.boards[0], label="Guess")
    await hive.world.env.restart_bot(hive.world.new_bot())
    assert "award +5" in text_of((await hive.ada.submit_modal(form, {"words": "award"})).response)
    for label, expected in (("My words", "award"), ("Hints", "By first letter"), ("Help", "How to play")):
        assert expected in text_of((await hive.ada.click(hive.boards[0], label=label)).response)
    assert len(hive.boards) == 1


async def test_playable_without_the_message_content_intent(world, known_puzzles):
    await world.env.restart_bot(world.new_bot(message_content=False))
    hive = world.server()
    assert "Message Content intent off" in text_of(await hive.set_up())
    assert "reply to this message" in text_of(hive.boards[0])
    assert await hive.reactions(hive.ada, "darn") == []
    assert await hive.reactions(hive.ada, f"{world.env.bot.user.mention} darn") == ["✅"]
    await hive.slash(hive.ada, "guess", words="award")
    await hive.fill_in(hive.ada, hive.boards[0], "arid")
    assert await score_of(hive, hive.ada) == 7


async def test_the_word_limit_lifts_after_twelve_hours(hive):
    await hive.slash(hive.admin, "settings", word_limit=2)
    await hive.world.wait(days=1)
    assert "Up to 2 words each" in text_of(hive.boards[-1])
    await hive.say(hive.ada, "darn award arid")
    assert "✋ arid: you have your 2 for now" in text_of(hive.posts[-1])
    assert await hive.reactions(hive.ada, "wadr") == await hive.reactions(hive.ada, "ward") == ["✋"]
    await hive.say(hive.ada, "wadr ward")
    assert text_of(hive.posts[-1]).startswith("✋ wadr, ward: you have your 2 for now")
    assert await hive.reactions(hive.bea, "arid") == ["✅"]
    await hive.world.wait(hours=11, minutes=59)
    assert await hive.reactions(hive.ada, "ward") == ["✋"]
    await hive.world.wait(minutes=1)
    assert await hive.reactions(hive.ada, "ward") == ["✅"]


async def test_the_board_comes_back_into_view(hive):
    (first,) = hive.boards
    await hive.world.wait(minutes=10)
    for _ in range(19):
        await hive.say(hive.ada, "hello there")
    assert hive.boards == [first]
    await hive.say(hive.bea, "hello there")
    assert hive.boards == [hive.channel.last_message] != [first]
    await hive.say(hive.ada, "award")
    assert "award" in words_of(hive.boards[0])


async def test_finding_every_word_crowns_the_hive(hive):
    await hive.say(hive.ada, " ".join((await hive.puzzle()).required))
    assert text_of(hive.posts[-1]) == "👑 **Queen Bee!** Ada found the last word."
    assert "Every word found" in text_of(hive.boards[0])
    assert "Every word is found" in text_of(await hive.slash(hive.bea, "hints"))


async def test_too_many_words_are_refused_with_a_reason(hive):
    reply = await hive.slash(hive.ada, "guess", words="darn " + "dddd " * 200 + "award")
    assert "I read the first 200 words" in text_of(reply)
    assert await score_of(hive, hive.ada) == 1
    assert "no words" in text_of(await hive.slash(hive.ada, "guess", words="?!"))


async def test_a_wheel_is_played_like_a_honeycomb(world, known_puzzles):
    wheel = world.server()
    await wheel.set_up(puzzle="wheel")
    assert (
        wheel.boards[0].attachments[0].description
        == "Center letter: G. Outer letters: A, E, I, L, N, R, S, T."
    )
    assert "1 nine-letter word" in text_of(wheel.boards[0])
    verdicts = [("gate", "✅"), ("gates", "👯"), ("gaga", "🔤"), ("rate", "🎯"), ("integrals", "👯")]
    assert [(word, *await wheel.reactions(wheel.ada, word)) for word, _ in verdicts] == verdicts
    assert "the wheel has only 1 G" in text_of(await wheel.slash(wheel.ada, "guess", words="gaga"))
