"""The guided /setup, changes to a live puzzle, and a /status that tells the present truth."""

import discord
import pytest

from bot.service.servers import settings
from tests.chat.reading import labels, text_of, words_of


async def stored(server):
    return await settings.status(server.world.database, server.guild.id, server.world.env.now())


async def choose(server, card, menu, value):
    return (await server.admin.select(card, [value], custom_id=f"pangram:setup-{menu}")).response


@pytest.fixture
async def server(world, known_puzzles):
    server = world.server()
    await world.env.settle()
    return server


async def test_the_card_preselects_fair_play_and_never_assumes_a_zone(server):
    card = await server.slash(server.admin, "setup")
    assert card.ephemeral
    assert server.channel.mention in card.content
    assert "time zone first" in (await server.admin.click(card, label="Start")).response.content
    assert server.posts == []

    server.channel = server.guild.create_text_channel("words")
    card = await choose(
        server, await choose(server, card, "channel", server.channel), "choice:post_time", "09:00:00"
    )
    card = await choose(server, card, "choice:zone", "Europe/London")
    await server.world.env.restart_bot(server.world.new_bot())
    for city, expected in (("San Juan", "Which do you mean"), ("Seattle", "Seattle (America/Los Angeles)")):
        form = await server.admin.click(card, label="My zone isn't listed")
        assert expected in (await server.admin.submit_modal(form, {"value": city})).response.content
    assert "All set" in (await server.admin.click(card, label="Start")).response.content
    saved = (await stored(server)).server
    assert (saved.mode, saved.bonus, saved.announce) == ("together", "tiebreak", "few")
    assert (saved.channel_id, saved.post_time.hour, saved.zone) == (
        server.channel.id,
        9,
        "Seattle (America/Los_Angeles)",
    )
    assert len(server.boards) == 1


async def test_a_new_mode_changes_no_other_setting(hive):
    assert (
        "today's puzzle is in Together" in (await hive.slash(hive.admin, "settings", mode="together")).content
    )
    status = await stored(hive)
    assert (status.live.mode, status.live.bonus, status.server.announce) == ("together", "points", "all")
    assert [await hive.reactions(player, "award") for player in (hive.ada, hive.bea)] == [["✅"]] * 2


async def test_a_change_of_mode_applies_today_until_someone_has_scored(race):
    await race.say(race.ada, "award")
    await race.slash(race.admin, "settings", mode="hive")
    await race.world.env.restart_bot(race.world.new_bot())
    assert await race.reactions(race.bea, "award") == ["✅"]
    assert "apply from the next" in (await race.slash(race.admin, "settings", mode="race")).content
    assert await race.reactions(race.ada, "darn") == ["✅"]


async def test_the_old_board_points_to_the_new_channel(hive):
    old, hive.channel = hive.channel, hive.guild.create_text_channel("moved")
    await hive.set_up()
    pointer = next(message for message in old.history() if not message.flags.ephemeral)
    assert hive.channel.mention in pointer.content
    assert (pointer.embeds, pointer.components, pointer.attachments) == ([], [], [])


async def test_a_new_channel_gets_the_board_when_the_old_one_was_deleted(hive):
    old, hive.channel = hive.channel, hive.guild.create_text_channel("new")
    hive.world.env.backend.delete_channel(old.id)
    await hive.world.env.settle()
    assert "⚠️" not in (await hive.slash(hive.admin, "settings", channel=hive.channel)).content
    assert len(hive.boards) == 1
    assert await hive.reactions(hive.ada, "darn") == ["✅"]


async def test_setup_says_that_it_resumes(hive):
    await hive.slash(hive.admin, "settings", paused=True)
    assert "has resumed" in (await hive.set_up()).content


async def test_status_says_when_a_hive_keeps_running_dry(hive):
    everything = " ".join((await hive.puzzle()).required)
    for hours, is_dry in ((13, False), (1, False), (1, True)):
        await hive.world.wait(hours=hours)
        await hive.say(hive.ada, everything)
        await hive.world.wait(hours=24 - hours)
        status = await hive.slash(hive.admin, "status")
        assert ("Late players" in status.content, "Switch to Together" in labels(status)) == (is_dry, is_dry)
    await hive.admin.click(status, label="Switch to Together")
    saved = (await stored(hive)).server
    assert (saved.mode, saved.bonus, saved.announce) == ("together", "tiebreak", "few")


async def test_an_admins_letters_are_the_next_puzzle_only(hive):
    assert "Saved" not in (await hive.slash(hive.admin, "settings", next_letters="qzxjkvw")).content
    assert "[T]" in (await hive.slash(hive.admin, "settings", next_letters="tabinog")).content
    await hive.world.wait(days=1)
    assert "boating" in (await hive.puzzle()).pangrams
    await hive.world.wait(days=1)
    assert (await hive.puzzle()).center == "d"


async def test_family_applies_at_once(hive):
    await hive.slash(hive.admin, "settings", next_letters="aprecit")
    await hive.world.wait(days=1)
    await hive.slash(hive.admin, "settings", family=True)
    assert await hive.reactions(hive.ada, "crap") == ["❌"]
    assert "crap" not in words_of(await hive.slash(hive.admin, "wheel", letters="crap"))
    await hive.slash(hive.admin, "settings", family=False)
    assert await hive.reactions(hive.ada, "crap") == ["💎"]


@pytest.mark.parametrize("mode", ["hive", "race"])
async def test_blocking_the_last_word_left_makes_a_queen_bee(server, mode):
    await server.set_up(mode=mode)
    await server.slash(
        server.ada, "guess", words=" ".join((await server.puzzle()).required - {"arid", "darn"})
    )
    for word, is_last in (("arid", False), ("darn", True)):
        await server.slash(server.admin, "words", block=word)
        await server.world.wait(minutes=1)
        assert any("Queen Bee" in post.content for post in server.posts) == is_last
    assert "Queen\xa0Bee" in text_of(await server.slash(server.ada, "stats"))


async def test_resetting_a_word_that_was_never_listed_says_so(hive):
    reply = text_of(await hive.slash(hive.admin, "words", reset="award"))
    assert "Nothing to reset" in reply
    assert "1 word reset" not in reply


async def test_a_role_that_opens_more_than_the_puzzle_is_never_handed_out(hive):
    staff = hive.guild.create_role("Staff", permissions=discord.Permissions(kick_members=True))
    await hive.world.env.settle()
    assert "only plain roles" in (await hive.slash(hive.admin, "settings", champion_role=staff)).content
