"""A member's challenge, from its preview to its recap."""

import pytest

from bot.engine import wordlists
from bot.game.puzzle import Puzzle
from tests.chat.reading import labels, text_of, words_of
from tests.side_rounds import CHOCOLATE, dailies  # noqa: F401

WORDS = Puzzle.of(CHOCOLATE, "us").required


@pytest.fixture
async def server(world, dailies):  # noqa: F811
    server = world.server()
    await server.set_up()
    return server


async def test_a_challenge_is_previewed_posted_played_in_private_and_recapped(world, server):
    ada, bea = server.ada, server.bea
    await world.wait(hours=6)
    preview = await server.slash(ada, "challenge", letters="Chocolate")
    assert preview.ephemeral
    assert f"{len(WORDS)} words" in text_of(preview)
    assert not server.titled("Challenge")
    assert "is up in" in (await ada.click(preview, label="Post")).response.content
    (board,) = server.titled("Challenge")
    assert board.attachments[0].description == "Center letter: C. Outer letters: A, E, H, L, O, T."
    assert "already open" in (await server.slash(bea, "challenge", letters="oacehlt")).content

    public = len(server.posts)
    await world.env.restart_bot(world.new_bot())
    assert (await server.fill_in(ada, board, " ".join(WORDS))).ephemeral
    panel = (await bea.click(board, label="Play in private")).response
    assert "chocolate +16" in text_of(await server.fill_in(bea, panel, "chocolate"))
    assert await server.reactions(bea, "award") == ["✅"]  # typed words still go to the daily
    await world.wait(minutes=1)
    (board,) = server.titled("Challenge")
    standings = board.embeds[0].fields[0].value
    assert "Bea" in standings
    assert "Ada" not in standings
    assert "more" not in standings
    assert words_of(board).isdisjoint(WORDS)
    assert len(server.posts) == public
    assert "16" not in text_of(await server.slash(bea, "leaderboard"))

    for _ in range(3):
        await world.wait(hours=12)
    board, recap = server.titled("Challenge")
    assert not labels(board)
    assert "🥇 Bea" in text_of(recap)
    assert "1 player" in text_of(recap)
    answers = (await bea.click(recap, label="Answers")).response
    assert answers.ephemeral
    assert words_of(answers) >= WORDS


async def test_a_wheel_nobody_plays_still_has_its_recap(world, server):
    preview = await server.slash(server.ada, "challenge", letters="chocolate", center="t", puzzle="wheel")
    await server.ada.click(preview, label="Post")
    await world.wait(hours=24)
    board, recap = server.titled("Challenge")
    assert board.attachments[0].description == "Center letter: T. Outer letters: A, C, C, E, H, L, O, O."
    assert "Nobody took it on" in text_of(recap)


async def test_refusals_say_why(world, server):
    blocked = next(word for word in sorted(wordlists.blocked()) if len(set(word)) == 7)
    for letters, reason in [("bcfhjkq", "no pangram"), (blocked, "blocked"), ("warding", "too close")]:
        assert reason in (await server.slash(server.ada, "challenge", letters=letters)).content
    unset = world.server()
    await world.env.settle()
    assert "/setup" in (await unset.slash(unset.ada, "challenge", letters="chocolate")).content

    preview = await server.slash(server.ada, "challenge", letters="chocolate")
    await server.slash(server.admin, "settings", challenges=False)
    assert "turned challenges off" in (await server.ada.click(preview, label="Post")).response.content
    assert (
        "turned challenges off" in (await server.slash(server.ada, "challenge", letters="chocolate")).content
    )
    assert not server.titled("Challenge")
