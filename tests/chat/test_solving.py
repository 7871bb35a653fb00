"""The solvers' slash commands."""

import re

import pytest

from bot.chat.messages import text
from bot.engine import Grid, Honeycomb, Pattern, Wheel, score_all, wordlists
from tests.chat.reading import all_pages, labels, menus, text_of, words_of


def listed(pages):
    lists = [line for page in pages for line in page.splitlines() if re.fullmatch(r"[a-z*|, ]+", line)]
    return re.findall("[a-z]+", " ".join(lists))


@pytest.fixture
async def server(world):
    server = world.server()
    await world.env.settle()
    return server


async def test_solve_pages_every_word_privately_with_pangrams_first(server):
    honeycomb = Honeycomb("e", "ainrst")
    reply = await server.slash(server.ada, "solve", letters="eainrst")
    assert reply.ephemeral
    pages = await all_pages(server.ada, reply)
    words = listed(pages)
    assert len(words) > 1179
    assert sorted(words) == list(honeycomb.solve(wordlists.accepted()))
    assert words == sorted(words, key=lambda word: not honeycomb.is_pangram(word))
    assert "it has an S" in pages[0]
    assert "**retains**" in " ".join(pages)


async def test_every_way_to_type_a_honeycomb(server):
    plain = text_of(await server.slash(server.ada, "solve", letters="raegint"))
    place = score_all(wordlists.accepted()).place_of(Honeycomb("r", "aegint"))
    assert f"ranks #{place} of" in plain
    for letters in ("Raegint", "R AEGINT", "r, a, e, g, i, n, t", "[R]AEGINT", "aeg(r)int"):
        assert text_of(await server.slash(server.ada, "solve", letters=letters)) == plain
    for letters in ("aegint", "aeginrt"):
        assert text_of(await server.slash(server.ada, "solve", letters=letters, center="r")) == plain
    for letters, cause in (("raegin", "six"), ("raegintt", "T is there twice"), ("raeg1nt", "1")):
        refusal = await server.slash(server.ada, "solve", letters=letters)
        assert cause in refusal.content
        assert refusal.ephemeral


async def test_wheel_options(server):
    async def solve(**options):
        return await all_pages(server.ada, await server.slash(server.ada, "wheel", **options))

    assert "[G]** A E I L N R S T" in (await solve(letters="trianles", center="g"))[0]
    assert "[" not in (await solve(letters="Triangles"))[0]
    assert "minimum length is 4" in (await solve(letters="cat"))[0]
    nightgown = set(listed(await solve(letters="nightgown", center="i")))
    assert nightgown & {"going", "noting", "tight", "gown"} == {"going", "noting"}
    readdress = set(listed(await solve(letters="readdress", plurals=False)))
    assert readdress & {"address", "dress", "redress", "reads"} == {"address", "dress", "redress"}
    pages = await solve(letters="triangles??", center="g", min_length=5, pattern="*ing", plurals=False)
    expected = Wheel("triangles??", "g").solve(
        wordlists.accepted(), min_length=5, pattern="*ing", plurals=False
    )
    assert len(pages) > 1
    assert listed(pages) == list(expected)


async def test_the_longest_query_fits_its_buttons(server):
    letters = ("abcdefghijklmnopqrstuvwxyz" * 3)[:64] + "???"
    reply = await server.slash(
        server.ada, "wheel", letters=letters, center="e", min_length=10, pattern="*" * 80
    )
    assert "These are the longest 10,000" in text_of(reply)
    assert listed([text_of((await server.ada.click(reply, label="Next")).response)])
    assert "up to 64" in (await server.slash(server.ada, "wheel", letters="a" * 65)).content


async def test_typed_letters_are_not_echoed_as_a_blocked_word(server):
    word = next(word for word in sorted(wordlists.blocked()) if list(word) == sorted(word))
    for options in ({}, {"center": word[0]}):
        reply = await server.slash(server.ada, "wheel", letters=word, min_length=3, **options)
        assert word not in re.sub(r"[\W_]", "", reply.embeds[0].description.splitlines()[0].lower())


@pytest.mark.parametrize("allow_s", [False, True])
async def test_best(server, allow_s):
    ranking = score_all(wordlists.accepted(), allow_s=allow_s)
    top, *_, last = ranking.top(25)
    reply = text_of(await server.slash(server.ada, "best", top=25, allow_s=allow_s))
    assert f"Of all {len(ranking):,}" in reply
    place = ranking.place_of(Honeycomb.parse(last.letters, last.center))
    assert f"{text.place(place)} **[{last.center.upper()}]**" in reply
    assert f"🥇 **[{top.center.upper()}]**" in reply
    assert f"{top.points:,} points" in reply


async def test_no_query_shows_a_live_answer(hive):
    puzzle = await hive.puzzle()
    queries = [
        ("solve", {"letters": "dwrniga"}),
        ("solve", {"letters": "adginrw"}),
        ("solve", {"letters": "daginre"}),
        ("wheel", {"letters": "drawings"}),
        ("wheel", {"letters": "draw??"}),
        ("wheel", {"letters": "withdrawingaed"}),
    ]
    for command, options in queries:
        pages = await all_pages(hive.ada, await hive.slash(hive.ada, command, **options))
        assert not set(listed(pages)) & (puzzle.required | puzzle.bonus)
        assert not {"drawings", "darns", "wards"} & set(listed(pages))
        assert not {"redrawing", "awarded", "awarding", "withdrawing"} & set(listed(pages))
        assert "is held back" in pages[0]
        assert "Partial totals" in pages[0]
    elsewhere = hive.world.server()
    await hive.world.env.settle()
    assert "drawing" in text_of(await elsewhere.slash(elsewhere.ada, "solve", letters="daginrw"))


async def test_a_wheel_has_its_targets_while_a_daily_is_live(hive):
    assert "Targets: " in text_of(await hive.slash(hive.ada, "wheel", letters="triangles", center="g"))


async def test_a_direct_message_hides_the_answers_from_every_member(hive):
    await hive.say(hive.ada, "darn")
    stranger = hive.world.env.create_user("Cy")
    for user, hidden in ((hive.ada.user, True), (hive.bea.user, True), (stranger, False)):
        reply = (await user.slash("solve", letters="daginrw")).response
        assert ("drawing" not in text_of(reply)) == hidden


async def test_another_server_is_no_way_around(hive):
    await hive.say(hive.ada, "darn")
    elsewhere = hive.world.server()
    visitor = elsewhere.guild.add_member(hive.ada.user)
    await hive.world.env.settle()
    assert "drawing" not in text_of(await elsewhere.slash(visitor, "solve", letters="daginrw"))


async def test_a_reply_is_the_same_whether_or_not_an_answer_was_left_out(hive):
    right, wrong = [
        await hive.slash(hive.ada, "wheel", letters="daginrw", pattern=each)
        for each in ("dra????", "drw????")
    ]
    assert (text_of(right), labels(right)) == (text_of(wrong), labels(wrong))
    right, wrong = [(await hive.ada.click(each, label="Show all")).response for each in (right, wrong)]
    assert (text_of(right), labels(right)) == (text_of(wrong), labels(wrong))


async def test_show_all_warns_and_ends_scoring_only_if_it_gives_an_answer_away(race):
    await race.slash(race.ada, "guess", words="drawing award")
    await race.slash(race.bea, "guess", words="drawing")

    async def show_all(member, pattern):
        reply = await race.slash(member, "wheel", letters="daginrw", pattern=pattern)
        warning = (await member.click(reply, label="Show all")).response
        assert "your scoring there ends" in text_of(warning)
        return text_of((await member.click(warning, label="Show all anyway")).response)

    known, unknown = await show_all(race.bea, "dra????"), await show_all(race.ada, "war????")
    assert ("drawing" in known, "score no more" in known) == (True, False)
    assert ("warding" in unknown, "score no more" in unknown) == (True, True)
    assert "no points after Show all" in text_of(await race.slash(race.ada, "guess", words="warding"))
    await race.slash(race.bea, "guess", words="warding")
    await race.world.wait(days=1)
    assert "in 1 round\n" in text_of(await race.slash(race.ada, "stats"))
    assert "in 1 round, with 1 win\n" in text_of(await race.slash(race.bea, "stats"))


async def test_yesterdays_warning_does_not_cover_todays_puzzle(hive):
    warning = (
        await hive.ada.click(await hive.slash(hive.ada, "solve", letters="daginrw"), label="Show all")
    ).response
    await hive.world.wait(days=1)
    assert "drawing" not in text_of((await hive.ada.click(warning, label="Show all anyway")).response)


async def press(member, message, *buttons):
    for label in buttons:
        message = (await member.click(message, label=label)).response
    return message


async def pick(member, message, word):
    menu = next(each for each in menus(message) if word in [option.value for option in each.options])
    return (await member.select(message, [word], custom_id=menu.custom_id)).response


async def test_a_pattern_lists_common_words_first_with_meanings_a_press_away(server):
    reply = await server.slash(server.ada, "pattern", pattern="C _ O _ _ E _")
    assert "a thick" in text_of(await pick(server.ada, reply, "chowder")).lower()
    words = listed(await all_pages(server.ada, reply))
    assert sorted(words) == sorted(Pattern("c?o??e?").solve(wordlists.accepted()))
    assert words == sorted(words, key=lambda word: word not in wordlists.required())


async def test_a_patterns_options_last_through_its_pages(server):
    options = {
        "has": "e",
        "without": "bcdfghjkmpquvwxyz",
        "clue": "traveling companions, entertainers or acquaintances",
    }
    reply = await server.slash(server.ada, "pattern", pattern="*?" * 7, **options)
    first = text_of(reply)
    assert "with E · without B C D" in first
    assert text_of(await press(server.ada, reply, "Next", "Back")) == first
    best = text_of(await server.slash(server.ada, "pattern", pattern="c?o??e?", clue="garments"))
    assert "Best for the clue__\n**clothes** (clothing" in best
    too_long = await server.slash(server.ada, "pattern", pattern="?" * 200)
    assert "shorten the pattern" in too_long.content


async def test_anagrams_can_take_more_words(server):
    reply = await server.slash(server.ada, "anagram", letters="Dormitory", max_words=1)
    assert "At most 1 word · 1 anagram" in text_of(reply)
    assert "**dirty** **room**" in text_of(await press(server.ada, reply, "Up to 2 words"))
    reply = await server.slash(server.ada, "anagram", letters="Clint Eastwood", include="west")
    assert "**action** **old** **west**" in text_of(reply)
    reply = await server.slash(server.ada, "anagram", letters="william shakespeare", max_words=4)
    assert "cut short" in text_of(reply)


async def test_letter_boxed_nudges_before_it_tells(server):
    nudge = await server.slash(server.ada, "boxed", sides="VRQ-WUE-ISL-DMO")
    assert "It takes **2 words** · 10 solutions" in text_of(nudge)
    assert "`W _ _ _ _ _` (6)\n`S _ _ _ _ _ _ _` (8)" in text_of(nudge)
    while "More letters" in labels(nudge):
        assert not {"wolves", "squirmed"} & words_of(nudge)
        nudge = await press(server.ada, nudge, "More letters")
    assert "`W O L V E _`" in text_of(nudge)
    assert "**wolves** → **squirmed**" in text_of(await press(server.ada, nudge, "Show the words"))


async def test_a_grid_nudges_then_lists_and_draws_paths(server):
    found = Grid.parse("str eae dlp").solve(wordlists.accepted()).paths
    nudge = await server.slash(server.ada, "grid", rows="s t r / e a e / d l p")
    assert f"{len(found)} words" in text_of(nudge)
    assert not words_of(nudge) & set(found)
    words = await press(server.ada, nudge, "Show the words")
    plain_picture = words.embeds[0].image.url
    traced = await pick(server.ada, words, "plaster")
    assert "The path of plaster" in text_of(traced)
    assert traced.embeds[0].image.url != plain_picture
    assert "The path: row 3, column 3; row 3, column 2" in traced.attachments[0].description
    assert sorted(listed(await all_pages(server.ada, traced))) == sorted(found)
    assert "no path" in (await server.slash(server.ada, "grid", rows="streaedlp", word="drape")).content


async def test_the_largest_grid_fits_its_buttons(hive):
    rows = "/".join(["stareinolp", "edaxcmhugb"] * 5)
    nudge = await hive.slash(hive.ada, "grid", rows=rows, min_length=5, qu=False)
    shown = await press(hive.ada, nudge, "More letters", "Show the words", "Show all", "Show all anyway")
    word = listed([text_of(shown)])[0]
    assert f"The path of {word}" in text_of(await pick(hive.ada, shown, word))
    assert sorted(listed(await all_pages(hive.ada, shown))) == sorted(
        Grid.parse(rows).solve(wordlists.accepted(), min_length=5).paths
    )


SPOILING = [
    ("pattern", {"pattern": "dr?wing"}, []),
    ("pattern", {"pattern": "*", "has": "dw", "without": "bcefhjklmopqstuvxyz"}, []),
    ("anagram", {"letters": "warding"}, []),
    ("anagram", {"letters": "gown dairy", "include": "yo"}, []),
    ("boxed", {"sides": "dga cir nuw emy"}, ["Show the words"]),
    ("grid", {"rows": "dra niw gxx"}, ["Show the words"]),
]


@pytest.mark.parametrize(("command", "options", "presses"), SPOILING)
async def test_the_other_solvers_hold_back_live_answers_until_show_all(race, command, options, presses):
    answers = (await race.puzzle()).required
    first = await race.slash(race.ada, command, **options)
    assert "is held back" in text_of(first)
    assert "D _ _ _ _ _ _`" not in text_of(first)
    in_private = (await race.bea.user.slash(command, **options)).response
    reply = await press(race.ada, first, *(each for each in presses if each in labels(first)))
    offered = {option.value for menu in menus(reply) for option in menu.options}
    assert not answers & (words_of(reply) | words_of(in_private) | offered)
    shown = await press(race.ada, reply, "Show all", "Show all anyway")
    assert answers & words_of(shown)
    assert "you score no more" in text_of(shown)


async def test_crude_words_are_covered_and_barred_words_left_out(hive):
    async def says(command, **options):
        return text_of(await hive.slash(hive.ada, command, **options))

    assert "||turd||" in await says("pattern", pattern="t?rd")
    assert "||turd||" in await says("wheel", letters="drut")
    assert not menus(await hive.slash(hive.ada, "pattern", pattern="t?rd"))
    await hive.slash(hive.admin, "words", block="room")
    assert "**room**" not in await says("anagram", letters="dormitory", max_words=2)
    assert "room" not in await says("pattern", pattern="r??m")
    assert "don't print" in await says("anagram", letters="dormitory", include="room")
    assert "don't print" in await says("grid", rows="ro mo", word="room")
    assert "don't print" in await says("anagram", letters="dormitory", include="roomt")
    blocked = min(word for word in wordlists.blocked() if len(word) == 6)
    for command, options in [
        ("pattern", {"pattern": blocked}),
        ("pattern", {"pattern": f"{blocked[:-1]}?"}),
        ("pattern", {"pattern": f"{blocked}?x"}),
        ("anagram", {"letters": blocked}),
        ("grid", {"rows": f"{blocked} xxxxxx"}),
    ]:
        said = (await says(command, **options)).lower()
        assert blocked not in said + re.sub(r"[\W_]", "", said.splitlines()[1])


async def test_a_word_that_the_player_typed_ends_no_scoring(race):
    safe = await race.slash(race.ada, "anagram", letters="drawing ox", include="drawing", max_words=2)
    warning = (await race.ada.click(safe, label="Show all")).response
    shown = (await race.ada.click(warning, label="Show all anyway")).response
    assert "drawing" in text_of(shown)
    assert "score no more" not in text_of(shown)


async def test_notes_and_pointers(server):
    for command, options, note in [
        ("solve", {"letters": "aegRint"}, "To make R the center"),
        ("wheel", {"letters": "G T R I A N L E S"}, "To make G the center"),
        ("wheel", {"letters": "c?o??e?"}, "use /pattern"),
        ("wheel", {"letters": "clint eastwood"}, "use /anagram"),
    ]:
        assert note in (await server.slash(server.ada, command, **options)).content
