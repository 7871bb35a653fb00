"""/companion, on Discord."""

import pytest

from tests.chat.reading import labels, menus, text_of, words_of

HINTS = """D A G I N R W
WORDS: 6, POINTS: 36, PANGRAMS: 2 (2 Perfect)
     4  5  7  Σ
A:   1  1  -  2
D:   2  -  1  3
W:   -  -  1  1
Σ:   3  1  2  6
Two letter list:
AR-1 AW-1
DA-1 DR-2
WA-1"""


@pytest.fixture
async def server(world):
    server = world.server()
    await world.env.settle()
    return server


async def paste(server, **fields):
    form = await server.ada.slash(server.channel, "companion")
    return (await server.ada.submit_modal(form, {"letters": "", "hints": "", "found": ""} | fields)).response


async def add(server, card, words):
    form = await server.ada.click(card, label="Add words")
    return (await server.ada.submit_modal(form, {"words": words})).response


async def test_it_counts_what_is_left_remembers_it_for_a_day_and_gives_a_clue(server):
    card = await paste(server, hints=HINTS, found="darn")
    await server.world.env.restart_bot(server.world.new_bot())
    card = await add(server, card, "Drawing")
    assert card.ephemeral
    assert "**4 words**, 21 points, 1 pangram" in text_of(card)
    clue = (await server.ada.select(card, ["a5"])).response
    assert "`A _ _ _ _`" in text_of(clue)
    assert not {"award", "arid", "warding"} & (words_of(clue) | words_of(card))
    for label in ("More letters", "Show the word"):
        clue = (await server.ada.click(clue, label=label)).response
    assert "AWARD" in text_of(clue)
    await server.world.wait(days=1, minutes=1)
    assert "nothing about you" in text_of(await server.slash(server.ada, "my-data"))
    assert "Paste one" in text_of(await add(server, clue, "award"))


async def test_a_word_with_no_room_is_named_and_nothing_is_lost(server):
    refusal = await paste(server, hints=HINTS, found="darn drain")
    assert "drain" in text_of(refusal).lower()
    form = await server.ada.click(refusal, label="Edit")
    assert "darn drain" in str(form.modal)
    assert "WORDS: 6" in str(form.modal)


async def test_without_hints_the_counts_are_ours_and_say_so(server):
    assert "our own word list" in text_of(await paste(server, letters="daginrw"))


async def test_it_tells_nothing_about_a_live_daily(hive):
    right, wrong = [await paste(hive, letters="daginrw", found=word) for word in ("award", "awrad")]
    assert text_of(right) == text_of(wrong)
    assert "**0 words**" in text_of(right)
    published = await paste(hive, hints=HINTS)
    assert "**6 words**" in text_of(published)
    assert len(published.message.components) == 1  # no menu of clues
    assert "Add words" in labels(published)


async def test_another_puzzles_hints_drop_the_letters_and_words_left_in_the_form(server):
    kept = {"letters": "caehlot", "found": "cloth"}
    await paste(server, **kept)
    assert "**6 words**" in text_of(await paste(server, hints=HINTS, **kept))
    assert "cloth" not in str((await server.ada.slash(server.channel, "companion")).modal)


async def test_hints_that_are_added_or_mended_keep_the_words(server):
    for hints in ("", HINTS.replace("WORDS: 6", "WORDS: 7"), HINTS):
        card = await paste(server, letters="daginrw", hints=hints, found="darn")
    assert "**5 words**" in text_of(card)


async def test_a_challenges_words_are_held_back_from_the_companion(hive):
    preview = await hive.slash(hive.ada, "challenge", letters="chocolate")
    await hive.ada.click(preview, label="Post")
    form = await hive.bea.slash(hive.channel, "companion")
    card = (await hive.bea.submit_modal(form, {"letters": "caehlot", "hints": "", "found": ""})).response
    assert "Left: **0 words**" in text_of(card)
    assert "could spoil an open puzzle" in text_of(card)
    assert not menus(card)  # so there is no clue to take
