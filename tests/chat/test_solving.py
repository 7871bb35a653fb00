"""/solve, /wheel and /best."""

import re

import pytest

from bot.chat.messages import text
from bot.engine import Honeycomb, Wheel, score_all, wordlists
from tests.chat.reading import all_pages, labels, text_of


def listed(pages):
    lists = [line for page in pages for line in page.splitlines() if re.fullmatch(r"[a-z*, ]+", line)]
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
