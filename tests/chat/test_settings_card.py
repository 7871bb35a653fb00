"""The settings card, the defaults, and the hello."""

from datetime import time

import pytest

from bot.engine import Honeycomb, Wheel
from bot.game.settings import SETTINGS, Settings
from bot.service.servers import settings
from tests.chat.reading import labels, menus


async def stored(server):
    return (await settings.status(server.world.database, server.guild.id, server.world.env.now())).server


async def pick(member, message, value):
    return (await member.select(message, [value])).response


async def page_of(server, name):
    return await pick(server.admin, await server.slash(server.admin, "settings"), name)


async def type_in(server, page, typed):
    form = await server.admin.click(page, label=next(each for each in labels(page) if "Type" in each))
    return (await server.admin.submit_modal(form, {"value": typed})).response


async def test_every_setting_can_be_changed_on_the_card(hive):
    channel, role = hive.guild.create_text_channel("other"), hive.guild.create_role("Bees", mentionable=True)
    crown = hive.guild.create_role("Champion")
    await hive.world.env.settle()
    picked = {
        "channel_id": (channel, channel.id), "post_time": ("09:00:00", time(9)), "mode": ("race", "race"),
        "zone": ("Asia/Tokyo", "Asia/Tokyo"), "puzzle": ("wheel", "wheel"), "size": ("small", "small"),
        "spelling": ("uk", "uk"), "bonus": ("tiebreak", "tiebreak"), "announce": ("none", "none"),
        "clues": ("False", False), "family": ("True", True), "challenges": ("False", False),
        "matches": ("False", False),
        "paused": ("True", True), "ping_role_id": (role, role.id), "champion_role_id": (crown, crown.id),
    }  # fmt: skip
    typed = {"word_limit": (" 12 ", 12), "next_letters": ("chocolate", Honeycomb("c", "aehlot"))}
    assert picked.keys() | typed.keys() | {"language"} == SETTINGS.keys()
    for name, (given, value) in (picked | typed).items():
        before, page = await stored(hive), await page_of(hive, name)
        assert SETTINGS[name].applies.value in page.content
        card = await (type_in(hive, page, given) if name in typed else pick(hive.admin, page, given))
        assert "Saved" in card.content
        after = await stored(hive)
        assert {each for each in SETTINGS if getattr(before, each) != getattr(after, each)} == {name}
        assert getattr(after, name) == value
    for name in ("ping_role_id", "next_letters"):
        await hive.admin.click(await page_of(hive, name), label="None")
        assert getattr(await stored(hive), name) is None

    # Last, because the card then speaks that language.
    before, page = await stored(hive), await page_of(hive, "language")
    assert SETTINGS["language"].applies.value in page.content
    assert "Gespeichert" in (await pick(hive.admin, page, "de")).content
    after = await stored(hive)
    assert {each for each in SETTINGS if getattr(before, each) != getattr(after, each)} == {"language"}
    assert after.language == "de"


@pytest.mark.parametrize(
    ("name", "typed", "shown"),
    [
        ("post_time", "9:30 PM", "21:30 (9:30 pm)"),
        ("post_time", "25:00", "no hour 25"),
        ("zone", "seattle", "Seattle (America/Los Angeles)"),
        ("zone", "San Juan", "Which do you mean"),
        ("word_limit", "None", "**Word limit:** none"),
        ("word_limit", "151", "from 0 to 150"),
        ("word_limit", "-1", "from 0 to 150"),
        ("next_letters", "qzxjkvw", "no pangram"),
    ],
)
async def test_typed_values_are_read_or_refused_with_the_cause(hive, name, typed, shown):
    assert shown in (await type_in(hive, await page_of(hive, name), typed)).content


async def test_next_letters_keep_their_kind(hive):
    await hive.slash(hive.admin, "settings", next_letters="[t]acdeinou")
    await hive.world.wait(days=1)
    assert (await hive.puzzle()).tiles == Wheel("education", "t")


async def test_the_card_obeys_only_those_who_still_manage_the_server(hive):
    page = await page_of(hive, "mode")
    hive.world.env.backend.remove_member_role(hive.guild.id, hive.admin.id, hive.managers.id)
    assert "Manage Server" in (await pick(hive.admin, page, "race")).content
    assert (await stored(hive)).mode == "hive"


async def test_setup_with_options_has_the_cards_defaults(world, known_puzzles):
    by_card, by_options = world.server(), world.server()
    await world.env.settle()
    card = await by_card.slash(by_card.admin, "setup")
    card = (
        await by_card.admin.select(card, ["Europe/London"], custom_id="pangram:setup-choice:zone")
    ).response
    await by_card.admin.click(card, label="Start")
    reply = await by_options.slash(by_options.admin, "setup", timezone="Europe/London")
    assert "your time zone" not in reply.content
    for server in (by_card, by_options):
        saved, expected = await stored(server), Settings(channel_id=server.channel.id, zone="Europe/London")
        assert {name: getattr(saved, name) for name in SETTINGS} == vars(expected)
    assert (saved.mode, saved.bonus, saved.announce, saved.post_time) == (
        "together",
        "tiebreak",
        "few",
        time(6),
    )


async def test_setup_with_no_zone_asks_for_one(world, known_puzzles):
    server = world.server()
    await world.env.settle()
    reply = await server.slash(server.admin, "setup", time="8am")
    assert "What is your time zone?" in reply.content
    assert len(server.boards) == 1
    await pick(server.admin, reply, "Europe/Berlin")
    assert (await stored(server)).zone == "Europe/Berlin"


async def test_setup_again_starts_from_the_present_settings(race):
    await race.slash(race.admin, "settings", time="21:30", timezone="Seattle", size="small")
    before, card = await stored(race), await race.slash(race.admin, "setup")
    assert "21:30 (9:30 pm) each day, Seattle" in card.content
    assert [option.value for menu in menus(card) for option in menu.options if option.default] == [
        "21:30:00",
        "Seattle (America/Los_Angeles)",
        "race",
    ]
    await race.admin.click(card, label="Start")
    assert await stored(race) == before


async def test_a_new_server_is_greeted_once_and_its_admin_can_start_from_there(world, known_puzzles):
    server = world.server()
    await world.env.settle()
    for _ in range(2):
        with world.env._bot_scope():  # simcord tells of a new server as one that is available again
            world.env.bot.dispatch("guild_join", world.env.bot.get_guild(server.guild.id))
        await world.env.settle()
    (hello,) = server.posts
    assert "Manage Server" in (await server.ada.click(hello, label="Set up")).response.content
    card = (await server.admin.click(hello, label="Set up")).response
    assert card.ephemeral
    assert labels(card) == ["Start", "🌐 English", "My zone isn't listed"]


async def test_one_role_cannot_be_both_for_pings_and_for_the_champion(hive):
    role = hive.guild.create_role("Bees", mentionable=True)
    await hive.world.env.settle()
    await hive.slash(hive.admin, "settings", ping=role)
    assert "must be another" in (await hive.slash(hive.admin, "settings", champion_role=role)).content
    assert (await stored(hive)).champion_role_id is None


async def test_a_new_time_is_explained(hive):
    reply = (await hive.slash(hive.admin, "settings", time="11pm")).content
    assert "Saved: Time. Today's puzzle still closes" in reply
