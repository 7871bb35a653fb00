"""`/help` explains the game that the server plays, and no other."""

import re
import textwrap

import pytest

from bot.chat.messages.verdicts import BONUS, EMOJI, PANGRAM
from bot.game.verdicts import Verdict
from tests.chat.reading import text_of

PHONE_COLUMNS, PHONE_LINES = 38, 25
MODE_WORDS = {"together": "Together", "hive": "Hive", "race": "Race"}


async def pages(server, member):
    first = await server.slash(member, "help")
    return text_of(first), text_of((await member.click(first, label="More")).response)


@pytest.mark.parametrize("mode", MODE_WORDS)
@pytest.mark.parametrize("puzzle", ["honeycomb", "wheel"])
async def test_it_fits_a_phone_and_names_only_this_game(world, known_puzzles, mode, puzzle):
    server = world.server()
    await server.set_up(mode=mode, puzzle=puzzle)
    first, more = await pages(server, server.ada)
    assert [word for word in MODE_WORDS.values() if word in first] == [MODE_WORDS[mode]]
    assert ("plural" in first, "plural" in more, "repeat" not in first) == (puzzle == "wheel",) * 3
    assert ("Type words" in first) == (mode != "race")
    for page in first, more:
        lines = page.replace("*", "").splitlines()
        assert sum(len(textwrap.wrap(line, PHONE_COLUMNS)) or 1 for line in lines) <= PHONE_LINES


async def test_more_explains_every_mark_and_offers_only_what_works(world, known_puzzles):
    server = world.server()
    await server.set_up(puzzle="wheel", clues=False)
    await server.slash(server.admin, "settings", word_limit=5, challenges=False)
    _, more = await pages(server, server.ada)
    reactions = [
        mark for verdict, mark in EMOJI.items() if verdict is not Verdict.NOT_PLAYING
    ]  # that is a reply
    assert all(mark in more for mark in (*reactions, PANGRAM, BONUS))
    assert not {"/clue", "/challenge", "/play", "/setup"} & set(re.findall(r"/\w+", more))
    assert "/settings" in (await pages(server, server.admin))[1]


async def test_with_no_daily_it_points_to_practice_and_to_setup(world):
    server = world.server()
    await world.env.settle()
    first, more = await pages(server, server.ada)
    assert re.findall(r"/\w+", first) == ["/practice", "/match", "/setup"]
    assert "/yesterday" not in more


async def test_it_tells_of_the_next_kind_and_of_a_pause(world, known_puzzles):
    server = world.server()
    await server.set_up(puzzle="alternate")
    assert "Next, a word wheel: each tile once" in (await pages(server, server.ada))[0]
    await server.slash(server.admin, "settings", paused=True)
    await world.wait(days=1)
    first, _ = await pages(server, server.ada)
    assert "paused" in first
    assert "Type words" not in first
