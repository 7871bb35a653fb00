"""Practices and replays, in a server and in a DM."""

import re

import pytest

from bot.chat.messages.clues import NEXT_STEP_LABELS
from bot.engine import Honeycomb
from bot.game.overlap import could_spoil
from bot.game.puzzle import Puzzle
from bot.service import lookup
from bot.service.rounds import practice
from tests.chat.reading import all_pages, labels, menus, text_of, words_of
from tests.side_rounds import CHOCOLATE, DRAWING, PARDONED, dailies, spoilers_among  # noqa: F401

WORDS = sorted(Puzzle.of(CHOCOLATE, "us").required)


@pytest.fixture
async def server(world, dailies):  # noqa: F811
    server = world.server()
    await server.set_up()
    return server


def letters_of(message):
    (picture,) = getattr(message, "message", message).attachments
    center, outer = re.fullmatch(r"Center letter: (\w)\. Outer letters: (.*)\.", picture.description).groups()
    return (center + outer.replace(", ", "")).lower()


async def say_to_bot(user, content):
    """The reactions to a direct message, and the bot's replies."""
    sent = await user.send_dm(content)
    history = user.dm_channel.history()
    reactions = [each.emoji for message in history if message.id == sent.id for each in message.reactions]
    return reactions, [message for message in history if message.id > sent.id]


async def test_a_practice_is_private_survives_a_restart_and_ends_with_its_answers(world, server):
    ada, public = server.ada, len(server.posts)
    panel = await server.slash(ada, "practice", letters="caehlot")
    assert panel.ephemeral
    assert letters_of(panel) == "caehlot"
    await world.env.restart_bot(world.new_bot())
    panel = await server.fill_in(ada, panel, "chocolate")
    assert "chocolate +16" in text_of(panel)
    assert "cloth +5" in text_of(await server.slash(ada, "guess", words="cloth", round="practice"))
    assert f"{len(WORDS) - 2} words" in text_of(await server.slash(ada, "hints", round="practice"))
    assert "cloth" not in words_of(await server.slash(ada, "progress"))

    panel = await server.slash(ada, "progress", round="practice")
    ended = (await ada.click(panel, label="Give up")).response
    assert f"You missed ({len(WORDS) - 2})" in text_of(ended)
    assert words_of(ended) >= set(WORDS)
    assert "no practice puzzle open" in (await server.slash(ada, "hints", round="practice")).content
    another = (await ada.click(ended, label="Another")).response
    assert sorted(letters_of(another)) != sorted("caehlot")
    assert len(server.posts) == public
    assert "Practice" in text_of(await server.slash(ada, "stats"))
    assert "Ada" not in text_of(await server.slash(ada, "leaderboard"))


async def test_the_last_word_crowns_the_player_and_old_panels_offer_another(server):
    ada = server.ada
    for label in ("Guess", "Shuffle", "Hints", "Give up"):
        old = await server.slash(ada, "practice", letters="caehlot")
        await practice.give_up(
            server.world.database, await current_id(server), ada.id, server.world.env.now()
        )
        ended = (await ada.click(old, label=label)).response
        assert "This practice has ended" in text_of(ended)
        assert "Another" in labels(ended)
    await server.slash(ada, "practice", letters="caehlot")
    finished = await server.slash(ada, "guess", words=" ".join(WORDS), round="practice")
    assert "Queen Bee! You found every word" in text_of(finished)
    assert labels(finished) == ["Another", "Share"]


async def current_id(server):
    return (await lookup.practice(server.world.database, server.ada.id, server.world.env.now())).id


async def test_a_half_done_practice_can_be_taken_up_again(server):
    ada = server.ada
    first = await server.slash(ada, "practice", letters="caehlot")
    assert "Unfinished" not in labels(first)
    first = await server.fill_in(ada, first, "cloth")
    second = (await ada.click(first, label="Another")).response
    assert "waits under **Unfinished**" in second.content
    listed = (await ada.click(second, label="Unfinished")).response
    ((_, earlier),) = (menu.options for menu in menus(listed))
    assert (earlier.label, earlier.description[:12]) == ("[C] A E H L O T", "1 word found")
    assert "cloth" in text_of((await ada.select(listed, [earlier.value])).response)
    assert "echo +1" in text_of(await server.slash(ada, "guess", words="echo", round="practice"))


async def test_a_long_list_of_answers_has_pages(server):
    panel = await server.slash(server.ada, "practice", letters="ealprtc")
    pages = await all_pages(server.ada, (await server.ada.click(panel, label="Give up")).response)
    assert len(pages) > 1
    assert set(re.findall("[a-z]+", " ".join(pages))) >= Puzzle.of(Honeycomb("e", "aclprt"), "us").required


async def test_a_wheel_a_replay_and_options_that_conflict(world, server, dailies):  # noqa: F811
    ada = server.ada
    assert len(letters_of(await server.slash(ada, "practice", puzzle="wheel", size="small"))) == 9
    assert "still open" in (await server.slash(ada, "practice", date="2026-01-01")).content
    dailies[:] = [CHOCOLATE]
    await world.wait(days=1)
    assert letters_of(await server.slash(ada, "practice", date="Jan 1")) == "daginrw"
    assert "award +5" in text_of(await server.slash(ada, "guess", words="award", round="practice"))
    assert "no other option" in (await server.slash(ada, "practice", date="Jan 1", size="small")).content
    assert (
        "leave out `size`" in (await server.slash(ada, "practice", letters="bcklmuy", size="small")).content
    )
    assert "7 different letters" in (await server.slash(ada, "practice", letters="plant")).content


async def test_nothing_that_a_practice_prints_gives_away_the_live_daily(world, server):
    newcomer, stranger = world.env.create_user("Cy"), world.env.create_user("Di")
    server.guild.add_member(newcomer)
    assert "too close" in (await server.slash(server.ada, "practice", letters="wadginr")).content
    assert "too close" in (await newcomer.slash("practice", letters="daginrw")).response.content
    assert letters_of((await stranger.slash("practice", letters="daginrw")).response) == "daginrw"

    panel = await server.slash(server.ada, "practice", letters="daenopr")
    assert "darn +1" in text_of(await server.fill_in(server.ada, panel, "darn"))
    ended = (await server.ada.click(panel, label="Give up")).response
    shown = set(re.findall("[a-z]+", " ".join(await all_pages(server.ada, ended))))
    assert shown & Puzzle.of(PARDONED, "us").required
    assert spoilers_among(shown) == {"darn"}  # which she found herself
    assert "is held back" in text_of(ended)


async def test_clues_keep_clear_of_the_daily_and_a_revealed_last_word_ends_the_round(server):
    ada, whole = server.ada, Puzzle.of(PARDONED, "us").required
    await server.slash(ada, "practice", letters="daenopr")
    safe = sorted(word for word in whole if not could_spoil(word, DRAWING))
    await server.slash(ada, "guess", words=" ".join(whole - {safe[0], "darn"}), round="practice")
    assert "2 words" in text_of(await server.slash(ada, "hints", round="practice"))
    clue = await server.slash(ada, "clue", round="practice")
    for label in NEXT_STEP_LABELS.values():
        clue = (await ada.click(clue, label=label)).response
    assert safe[0].upper() in text_of(clue)
    assert "could spoil" in text_of(await server.slash(ada, "clue", round="practice"))
    await server.say(ada, "darn")
    clue = await server.slash(ada, "clue", round="practice")
    for label in NEXT_STEP_LABELS.values():
        clue = (await ada.click(clue, label=label)).response
    ended = (await ada.click(clue, label="My words")).response
    assert "That was the last word" in text_of(ended)
    assert "Another" in labels(ended)


async def test_words_typed_in_a_dm_are_guesses(world):
    cy = world.env.create_user("Cy")
    await world.env.settle()
    _, (pointer,) = await say_to_bot(cy, "hello?")
    assert "/practice" in pointer.content
    assert await say_to_bot(cy, "anyone there") == ([], [])
    assert len(letters_of((await cy.click(pointer, label="New puzzle")).response)) == 7
    assert "in a server" in (await cy.slash("hints", round="daily")).response.content
    assert "start it in that server" in (await cy.slash("practice", date="Monday")).response.content
    assert {"practice", "guess", "wheel", "define", "companion"} <= set(cy.available_commands())
    assert {"challenge", "setup", "puzzle"}.isdisjoint(cy.available_commands())

    panel = (await cy.slash("practice", letters="caehlot")).response
    assert not panel.ephemeral  # it is still there when the app is opened again
    for word, emoji in [("Cloth!", "✅"), ("cloth", "🔁"), ("clth", "❌"), ("hotel", "🎯"), ("clock", "🔤")]:
        assert await say_to_bot(cy, word) == ([emoji], [])
    _, (reply,) = await say_to_bot(cy, "echo clock")
    assert "echo +1" in reply.content
    assert "no K" in reply.content
    _, (pointer,) = await say_to_bot(cy, "what do I do")
    assert "**[C]** A E H L O T" in pointer.content
    assert await say_to_bot(cy, "no idea really") == ([], [])
    shuffled = (await cy.click(panel, label="Shuffle")).response
    assert (shuffled.id, "cloth" in words_of(shuffled)) == (panel.id, True)

    _, (reply,) = await say_to_bot(cy, " ".join(WORDS[:-1]))
    assert "**Genius**" in reply.content
    assert "1 word left" in reply.content
    reactions, (crown,) = await say_to_bot(cy, WORDS[-1])
    assert reactions == ["✅"]
    assert "Queen Bee!" in text_of(crown)

    await world.wait(days=8)
    pruned = (await cy.click(panel, label="Hints")).response
    assert "has ended" in pruned.content
    assert len(letters_of((await cy.click(pruned, label="Another")).response)) == 7
