"""/setup, /settings, /status, /words, /scores and /my-data."""

import json

import discord
import pytest

from bot.engine import wordlists
from tests.chat.reading import labels, text_of, words_of


async def test_before_set_up_every_command_says_what_to_do(world):
    server = world.server()
    await world.env.settle()
    for command in (
        "puzzle",
        "progress",
        "hints",
        "yesterday",
        "leaderboard",
        "stats",
        "settings",
        "status",
        "archive",
    ):
        reply = await server.slash(server.admin, command)
        assert "`/setup`" in reply.content
        assert reply.ephemeral
    assert "`/setup`" in (await server.slash(server.ada, "guess", words="darn")).content
    assert "How to play" in text_of(await server.slash(server.ada, "help"))


async def test_set_up_names_missing_permissions_and_saves_nothing(world):
    server = world.server()
    denied = discord.PermissionOverwrite(attach_files=False, add_reactions=False)
    server.channel = server.guild.create_text_channel(
        "strict", overwrites={server.guild.default_role: denied}
    )
    assert "I need **Attach Files**, **Add Reactions** in" in (await server.set_up()).content
    assert server.posts == []
    assert "no daily puzzle here" in (await server.slash(server.admin, "status")).content


async def test_times_and_zones_are_echoed_or_refused(world):
    server = world.server()
    assert "abbreviation" in (await server.set_up(timezone="CST")).content
    assert "no hour 25" in (await server.set_up(time="25:00")).content
    assert server.posts == []
    assert "21:30 (9:30 pm)\n**Time zone:** America/New York" in text_of(
        await server.set_up(time="9:30 PM", timezone="New York")
    )
    for typed, first in (("", "UTC"), ("prag", "Europe/Prague"), ("a", "America/New_York")):
        choices = await server.admin.autocomplete(server.channel, "setup", "timezone", typed)
        assert choices[0]["value"] == first
        assert len(choices) <= 25


async def test_setting_up_again_opens_no_second_round(hive):
    await hive.say(hive.ada, "award")
    assert "apply from the next" in (await hive.set_up(mode="race", time="18:00")).content
    assert len(hive.boards) == 1
    hive.channel = hive.guild.create_text_channel("moved")
    await hive.set_up()
    assert "award" in words_of(hive.boards[0])
    assert await hive.reactions(hive.bea, "darn") == ["✅"]


async def test_settings_apply_from_the_next_round(hive):
    role, first = hive.guild.create_role("Puzzlers", mentionable=True), hive.channel
    second = hive.guild.create_text_channel("second")
    await hive.say(hive.bea, "award")
    changes = {"mode": "race", "puzzle": "wheel", "size": "small", "spelling": "uk", "time": "18:00"}
    await hive.slash(hive.admin, "settings", channel=second, ping=role, **changes)
    shown = (await hive.slash(hive.admin, "settings")).content
    for expected in (second.mention, "18:00", "Race", "Word wheels", "Small", "UK", role.mention):
        assert expected in shown
    assert await hive.reactions(hive.ada, "darn") == ["✅"]
    await hive.world.wait(days=1)
    assert len(hive.recaps) == 1
    assert (
        "The next one comes <t:1767376800:R>" in (await hive.slash(hive.ada, "guess", words="arid")).content
    )
    await hive.world.wait(hours=18)
    hive.channel = second
    (board,) = hive.boards
    assert "Word wheel race" in text_of(board)
    assert [each.id for each in board.role_mentions] == [role.id]
    assert "**Ping:** none" in (await hive.slash(hive.admin, "settings", no_ping=True)).content
    assert len([message for message in first.history() if message.attachments]) == 1


async def test_pause_lets_the_round_end_and_keeps_streaks(hive):
    await hive.say(hive.ada, "darn")
    assert "Paused" in (await hive.slash(hive.admin, "settings", paused=True)).content
    for _ in range(3):
        await hive.world.wait(days=1)
    assert (len(hive.boards), len(hive.recaps)) == (1, 1)
    assert "paused" in (await hive.slash(hive.ada, "puzzle")).content
    await hive.slash(hive.admin, "settings", paused=False)
    assert "Jan 4" in text_of(hive.boards[-1])
    await hive.say(hive.ada, "darn")
    assert "Streak: **2 days**" in text_of(await hive.slash(hive.ada, "stats"))


async def test_status_says_why_nothing_was_posted(hive):
    assert "All is well" in (await hive.slash(hive.admin, "status")).content
    hive.world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=2)
    await hive.world.wait(days=1)
    assert "lack permission" in (await hive.slash(hive.admin, "status")).content
    await hive.world.wait(minutes=1)
    assert (len(hive.boards), len(hive.recaps)) == (2, 1)
    assert "All is well" in (await hive.slash(hive.admin, "status")).content


@pytest.mark.parametrize(
    "command", ["setup", "settings", "status", "words", "scores export", "scores reset", "scores remove"]
)
async def test_permissions_are_checked_when_a_command_runs(hive, command):
    registered = {each.name: each.id for each in await hive.world.env.bot.tree.fetch_commands()}
    hive.guild.set_command_permissions(registered[command.split()[0]], {hive.ada: True})
    options = {"setup": {"channel": hive.channel}, "scores remove": {"player": hive.bea}}.get(command, {})
    assert "Manage Server" in (await hive.slash(hive.ada, command, **options)).content


async def test_permissions_are_checked_when_a_button_is_pressed(hive):
    await hive.say(hive.ada, "award")
    question = await hive.slash(hive.admin, "scores reset")
    hive.world.env.backend.get_member(hive.guild.id, hive.admin.id).role_ids.clear()
    assert (
        "Manage Server" in (await hive.admin.click(question, label="Reset the leaderboard")).response.content
    )
    assert "Ada" in text_of(await hive.slash(hive.ada, "leaderboard"))


async def test_a_refused_word_is_allowed_with_one_press(hive):
    totals = text_of(hive.boards[0]).split("Closes")[0]
    for member, typed in ((hive.ada, "dinga"), (hive.bea, "dinga dddd"), (hive.bea, "rrrr")):
        await hive.say(member, typed)
    listing = await hive.slash(hive.admin, "words")
    assert labels(listing) == ["dinga ×2", "dddd ×1"]
    listing = (await hive.admin.click(listing, label="dinga ×2")).response
    assert "**Allowed (1)**\ndinga" in text_of(listing)
    assert await hive.reactions(hive.ada, "dinga") == ["💎"]
    assert text_of(hive.boards[0]).startswith(totals)
    other = hive.world.server()
    await other.set_up()
    assert await other.reactions(other.ada, "dinga") == ["❌"]


async def test_a_word_that_a_server_blocks_never_scores_or_shows(hive):
    puzzle = await hive.puzzle()
    await hive.say(hive.ada, "darn")
    await hive.slash(hive.admin, "words", block="Award, darn")
    assert await hive.reactions(hive.ada, "award") == ["❌"]
    await hive.world.wait(seconds=11)
    assert f"**{puzzle.total - 6} points**" in text_of(hive.boards[0])
    assert "darn" not in words_of(hive.boards[0])
    await hive.say(hive.bea, " ".join(puzzle.required - {"award", "darn"}))
    assert "Queen Bee" in hive.posts[-1].content
    await hive.world.wait(days=1)
    for message in (
        hive.recaps[0],
        await hive.slash(hive.ada, "yesterday"),
        await hive.slash(hive.ada, "stats"),
    ):
        assert not {"award", "darn"} & words_of(message)
    assert (await hive.puzzle()).required == puzzle.required - {"award", "darn"}
    await hive.slash(hive.admin, "words", reset="award")
    assert await hive.reactions(hive.ada, "award") == ["💎"]


async def test_bad_words_change_nothing(hive):
    slur = min(word for word in wordlists.blocked() if len(word) > 4)
    for options in (
        {"allow": f"dinga {slur}"},
        {"allow": "dinga x-ray"},
        {"block": "dad"},
        {"allow": "dinga", "block": "dinga"},
    ):
        refusal = (await hive.slash(hive.admin, "words", **options)).content
        assert "Nothing changed" in refusal
        assert slur not in refusal
    assert "No changes yet" in text_of(await hive.slash(hive.admin, "words"))


async def test_an_admin_removes_a_player_or_resets_after_confirming(hive):
    await hive.say(hive.ada, "award")
    await hive.say(hive.bea, "darn")

    async def leaders():
        return {
            name
            for name in ("Ada", "Bea")
            if name in text_of(await hive.slash(hive.admin, "leaderboard", period="all"))
        }

    await hive.admin.click(await hive.slash(hive.admin, "scores reset"), label="Cancel")
    assert await leaders() == {"Ada", "Bea"}
    await hive.admin.click(await hive.slash(hive.admin, "scores remove", player=hive.ada), label="Remove")
    assert await leaders() == {"Bea"}
    await hive.admin.click(await hive.slash(hive.admin, "scores reset"), label="Reset the leaderboard")
    assert await leaders() == set()


async def test_a_player_gets_their_data_and_erases_it(hive):
    await hive.say(hive.ada, "award")
    reply = await hive.slash(hive.ada, "my-data")
    (record,) = json.loads(await reply.attachments[0].read())
    assert (record["name"], record["points"], record["finds"][0]["word"]) == ("Ada", 5, "award")
    question = (await hive.ada.click(reply, label="Erase in this server")).response
    assert "Erased" in (await hive.ada.click(question, label="Erase")).response.content
    assert "nothing about you" in (await hive.ada.user.slash("my-data")).response.content
    assert await hive.reactions(hive.bea, "award") == ["🔁"]
    await hive.world.wait(seconds=11)
    assert "Ada" not in text_of(hive.boards[0])


async def test_setup_tells_when_its_choices_must_wait_for_the_next_puzzle(world):
    server = world.server()
    assert "already open" not in text_of(await server.set_up(puzzle="alternate"))
    assert "already open" not in text_of(await server.set_up())
    assert "already open" in text_of(await server.set_up(size="large"))
