"""Answers among other words, in together mode with center D and AGINRW. Nothing written is lost."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.messages import copies
from bot.engine import Honeycomb, selection
from bot.game.typed import words_in
from bot.languages import ENGLISH
from bot.service.servers import house_words
from tests.chat.reading import text_of
from tests.chat.test_together import said, together

pytestmark = pytest.mark.usefixtures("known_puzzles")


async def points_of(server, member):
    table = text_of(await server.slash(server.admin, "leaderboard", period="today"))
    return int(found[1]) if (found := re.search(rf"{member.name} · \*\*(\d+)", table)) else 0


@pytest.mark.parametrize(
    ("typed", "quoted", "points"),
    [
        ("finally drawing", "finally ||drawing||", 14),
        ("pangram: Drawing!", "pangram: ||Drawing||!", 14),
        ("the award", "the ||award||", 5),
        ("grand idea", "||grand|| idea", 5),
        ("drain?", "||drain||?", 5),
        ("darn ward, wand\nthe", "||darn ward, wand||\n> the", 3),
        ("award ||the butler||", "||award|| ||the butler||", 5),
        ("`award` @everyone", "\\`||award||\\` @\u200beveryone", 5),
    ],
)
async def test_a_remark_scores_and_is_replaced_by_a_copy(world, typed, quoted, points):
    server = await together(world)
    await server.say(server.ada, typed)
    original, copy = said(server)
    assert original == typed
    assert copy.startswith(f"**Ada** · ✅ **{points} points**")
    assert copy.endswith(f"\n> {quoted}")
    await world.wait(minutes=1)
    assert said(server) == [copy]
    assert await points_of(server, server.ada) == points


async def test_small_talk_and_chat_stay(world, monkeypatch):
    monkeypatch.setattr(selection, "pick_honeycomb", lambda *_, **__: Honeycomb("o", "acehlt"))
    server, typed = (
        await together(world),
        ["hello all", "Hello!", "cool cool cool", "hello Theo", "I had to call the hotel"],
    )
    assert [await server.reactions(server.ada, each) for each in typed] == [[], ["✅"], ["✅"], [], []]
    await world.wait(minutes=1)
    assert said(server) == typed


async def test_a_plural_goes_and_a_first_slip_gets_a_reaction(world):
    server, typed = await together(world), ["dad", "drawm", "awards", "drawingg lol", "dringa lol"]
    reactions = [await server.reactions(server.join(f"P{n}"), each) for n, each in enumerate(typed)]
    assert reactions == [["🤏"], ["🔤"], ["🔤"], ["❌"], []]
    await world.wait(minutes=1)
    assert [re.sub(" · ❌.*", "", line) for line in said(server)] == [
        "dad", "drawm", "**P3**\n> ||drawingg|| lol", "dringa lol",
    ]  # fmt: skip


async def test_a_plural_on_a_wheel_goes(world):
    server = await together(world, puzzle="wheel")
    assert await server.reactions(server.ada, "grains") == ["👯"]
    await world.wait(minutes=1)
    assert said(server) == []


async def test_a_word_that_the_server_allows_is_hidden_too(world):
    server = await together(world)
    await house_words.change(world.database, server.guild.id, world.env.now(), allow=["dringa"])
    await server.say(server.ada, "dringa lol")
    await world.wait(minutes=1)
    assert said(server) == ["**Ada** · 💎 **1 bonus word**! No points, but it breaks ties.\n> ||dringa|| lol"]


async def test_what_cannot_be_copied_whole_stays_with_the_reason(world):
    server, long = await together(world), "drawing " + "*" * 1500
    await server.say(server.ada, "my award", attachments=[("cup.png", b"picture")])
    await server.say(server.bea, f"{long} lol")
    await server.say(server.bea, "omg ||grand||")
    await world.wait(minutes=1)
    picture, why_picture, _, why_long, hidden = said(server)
    assert (picture, hidden) == ("my award", "omg ||grand||")
    assert "can't copy its picture" in why_picture
    assert "too long" in why_long
    assert (await points_of(server, server.ada), await points_of(server, server.bea)) == (5, 19)


async def test_a_reply_to_a_member_is_copied_as_a_reply(world):
    server = await together(world)
    asked = await server.say(server.bea, "how was the trip?")
    await server.say(server.ada, "grand", reply_to=asked)
    await world.wait(minutes=1)
    assert server.channel.last_message.reference.message_id == asked.id
    assert said(server)[1].endswith("\n> ||grand||")


async def test_a_guess_that_is_edited_into_chat_is_not_lost(world):
    server = await together(world)
    await server.ada.edit(await server.say(server.ada, "ward"), "I went to the ward to see him")
    await server.bea.edit(await server.say(server.bea, "award"), "award, at last")
    await world.wait(seconds=6)
    assert said(server) == [
        "I went to the ward to see him",
        "**Bea** · ✏️ Edits don't score. Send it as a new message.\n> ||award||, at last",
    ]


async def test_one_members_copy_does_not_stand_for_anothers(world):
    server = await together(world)
    earlier = await server.say(server.bea, "hmm")
    await server.say(server.ada, "finally drawing")
    await server.bea.edit(earlier, "finally drawing")
    await world.wait(seconds=6)
    assert [line[:7] for line in said(server)] == ["**Ada**", "**Bea**"]


@pytest.mark.parametrize("typed", ["DRAWINGGG", "omg draaawing", "drawing's the one"])
async def test_a_pangram_scores_and_is_hidden_however_it_is_stretched(world, typed):
    server = await together(world)
    await server.say(server.ada, typed)
    await world.wait(seconds=6)
    assert not re.search("dra+wing", re.sub(r"\|\|.*?\|\|", "", " ".join(said(server))), re.IGNORECASE)
    assert await points_of(server, server.ada) == 14


async def test_a_name_that_nearly_spells_an_answer_stays(world):
    server = await together(world, puzzle="wheel")
    await server.say(server.ada, "Angela")
    await world.wait(minutes=1)
    assert said(server) == ["Angela"]


async def test_the_bot_repeats_no_blocked_word(world):
    server = await together(world)
    await house_words.change(world.database, server.guild.id, world.env.now(), block=["moist"])
    await server.say(server.ada, "award moist")
    await world.wait(minutes=1)
    remark, reason = said(server)
    assert (remark, "a word that I don't repeat" in reason) == ("award moist", True)


async def test_a_restart_between_the_copy_and_the_removal_doubles_nothing(world):
    server = await together(world)
    await server.say(server.ada, "finally drawing")
    _, copy = said(server)
    await world.env.restart_bot(world.new_bot())
    await world.wait(hours=1)
    assert said(server) == [copy]


async def test_in_a_hive_the_same_messages_score_and_stay(world, monkeypatch):
    monkeypatch.setattr(selection, "pick_honeycomb", lambda *_, **__: Honeycomb("e", "acinty"))
    server = await together(world, mode="hive")
    await server.say(server.ada, "ancient tonic")
    assert await server.reactions(server.bea, "omg entity") == await server.reactions(server.bea, "nice")
    await world.wait(minutes=1)
    assert said(server) == [
        "ancient tonic", "✅ **7 points**: ancient +7\n🔤 tonic: no O in this puzzle", "omg entity", "nice",
    ]  # fmt: skip


async def test_in_a_race_a_remark_is_chat(world, monkeypatch):
    monkeypatch.setattr(selection, "pick_honeycomb", lambda *_, **__: Honeycomb("n", "cdefio"))
    server = await together(world, mode="race")
    for typed in ("nice find", "nice", "find"):
        await server.say(server.ada, typed)
    *typed, warning = said(server)
    assert typed == ["nice find", "nice", "find"]
    assert "Today is a race" in warning


async def test_the_board_says_where_right_words_go(world):
    (board,) = (await together(world)).boards
    assert re.search(r"remove right words.*under \*\*My words", text_of(board))


@given(
    st.lists(st.sampled_from(["award", "Award!", "lol", " ", "\n", "||", "`", "\\", "<", "*", "é", "<@1>"]))
)
def test_a_quote_keeps_every_word_and_shows_no_secret(pieces):
    typed = "".join(pieces)
    quote = copies.quote(typed, {"award"}, ENGLISH)
    unescaped = re.sub(r"\\(.)", lambda match: "¦" if match[1] == "|" else match[1], quote)
    assert words_in(unescaped, ENGLISH) == words_in(typed, ENGLISH)
    assert "award" not in words_in(re.sub(r"\|\|.+?\|\|", " ", unescaped, flags=re.DOTALL), ENGLISH)
