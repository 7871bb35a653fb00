"""/clue."""

import re

import pytest

from bot.game.clues import LETTERS, MEANING, clue_for
from tests.chat.reading import labels, menus, text_of, words_of


async def press(member, message, label):
    return (await member.click(message, label=label)).response


async def take_clue(server, member):
    reply = await server.slash(member, "clue")
    return await press(member, reply, "Take a clue") if "Take a clue" in labels(reply) else reply


async def reveal(server, member):
    second = await press(member, await take_clue(server, member), "More letters")
    third = await press(member, second, "Show the word")
    return third, re.search(r"\*\*([A-Z]{4,})\*\*|$", text_of(third))[1]


@pytest.mark.parametrize("mode", ["hive", "race", "together"])
async def test_three_steps_and_a_revealed_word_gives_no_points_and_no_queen_bee(world, known_puzzles, mode):
    server = world.server()
    await server.set_up(mode=mode)
    puzzle, ada = await server.puzzle(), server.ada
    first = text_of(await take_clue(server, ada))
    await world.env.restart_bot(world.new_bot())
    again = await server.slash(ada, "clue")
    assert text_of(again) == first
    assert not words_of(again) & puzzle.required

    _, shown = await reveal(server, ada)
    word = shown.lower()
    assert word in puzzle.required
    assert f"`{shown[0]} _ _" in first
    assert f"({len(word)} letters)" in first
    assert "no points" in text_of(await server.slash(ada, "guess", words=word))
    panel = text_of(await server.slash(ada, "guess", words=" ".join(puzzle.required - {word})))
    assert f"{puzzle.total - puzzle.points(word)} points" in panel
    assert "rank: Queen Bee" not in panel
    assert "no word left" in text_of(await server.slash(ada, "clue"))


async def test_a_player_is_told_first_that_a_clued_word_scores_half(race):
    puzzle = await race.puzzle()
    await race.slash(race.ada, "clue")
    warning = await race.slash(race.ada, "clue")  # so the first one took none
    assert "scores half" in text_of(warning)
    assert "letters)" not in text_of(warning)
    second = await press(race.ada, await press(race.ada, warning, "Take a clue"), "More letters")
    assert "Another word (half points)" in labels(second)
    pattern = re.search("`(.*)`", text_of(second))[1].replace(" ", "").replace("_", ".").lower()
    fitting = [word for word in puzzle.required if re.fullmatch(pattern, word)]
    panel = await race.fill_in(race.ada, second, " ".join(fitting))
    assert any(f"{word} +{(puzzle.points(word) + 1) // 2}" in text_of(panel) for word in fitting)
    assert "More letters" in labels(await race.slash(race.ada, "clue"))


async def test_one_player_cannot_empty_a_hive(hive):
    shown = [(await reveal(hive, hive.ada))[1] for _ in range(3)]
    assert len(set(shown)) == 3
    assert "3 words a day" in text_of((await reveal(hive, hive.ada))[0])


async def test_admins_turn_clues_off(hive):
    clue = await take_clue(hive, hive.ada)
    await hive.slash(hive.admin, "settings", clues=False)
    for reply in (await press(hive.ada, clue, "More letters"), await hive.slash(hive.ada, "clue")):
        assert "turned off" in text_of(reply)


def test_the_letters_of_a_clue_never_run_together():
    assert [clue_for("drawing", step, ()).letters for step in (MEANING, LETTERS)] == ["d______", "d_a_i_g"]


async def pick(member, message, value):
    (menu,) = (each for each in menus(message) if value in [option.value for option in each.options])
    return (await member.select(message, [value], custom_id=menu.custom_id)).response


async def shown_word(member, clue):
    last = await press(member, await press(member, clue, "More letters"), "Show the word")
    return re.search(r"\*\*([A-Z]{4,})\*\*", text_of(last))[1].lower(), last


async def test_a_clue_is_aimed_by_command_and_the_warning_keeps_its_aim(race):
    ada, puzzle = race.ada, await race.puzzle()
    assert "starts with ZZ: You have no such word" in text_of(await race.slash(ada, "clue", **{"for": "zz"}))
    warning = await race.slash(ada, "clue", **{"for": "Pangram"})
    assert "scores half" in text_of(warning)
    assert (await shown_word(ada, await press(ada, warning, "Take a clue")))[0] in puzzle.pangrams
    first, last = await shown_word(ada, await race.slash(ada, "clue", **{"for": "dr"}))
    second, _ = await shown_word(ada, await press(ada, last, "Another DR (half points)"))
    assert first != second
    assert first[:2] == second[:2] == "dr"
    suggested = await ada.autocomplete(race.channel, "clue", "for", "W")
    assert {"WA", "W4"} <= {each["value"] for each in suggested}


async def test_a_clue_is_aimed_from_the_panels_hints(race):
    panel = await race.slash(race.ada, "practice", letters="caehlot")
    clue = await pick(race.ada, await press(race.ada, panel, "Hints"), "C5")
    assert "`C _ _ _ _` (5 letters)" in text_of(clue)
    assert (await shown_word(race.ada, await pick(race.ada, clue, "pangram")))[0] == "chocolate"


async def test_the_hints_of_a_huge_puzzle_still_fit_a_message(race):
    hints = await press(race.ada, await race.slash(race.ada, "practice", letters="eatrlcpsm"), "Hints")
    assert 3 <= len(menus(hints)) <= 4
    assert all(len(menu.options) <= 25 for menu in menus(hints))
