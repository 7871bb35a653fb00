"""Buttons and forms name their round, and those that an earlier version posted still work."""

import discord
import pytest

from bot.chat.messages.controls import Control
from tests.chat.reading import text_of

RELEASED_IDS = {
    "pangram:panel:1": "award",
    "pangram:panel:wrniga": "W R N I G A",
    "pangram:panel:": "award",
    "pangram:shuffle:aginrw": "award",
    "pangram:hints": "By first letter",
    "pangram:hints:wrniga": "W R N I G A",
    "pangram:share": "5 points",
    "pangram:help": "How to play",
    "pangram:missed:2026-01-01": "still open",
    "pangram:missed:2026-01-01:1": "still open",
    "pangram:leaders": "This week",
    "pangram:leaders:5:all:pangrams:0": "Pangrams · All time",
    "pangram:solve:ehlpstz:e:0": "steeple",
    "pangram:wheel:ehlpst::4:1:0": "help",
    "pangram:allow:dinga": "dinga",
    "pangram:words:0": "dinga",
    "pangram:ask-erase:here": "in this server",
    "pangram:cancel": "Nothing was changed",
    "pangram:remove-scores:5": "no scores",
    "pangram:remove-scores": "1 player",
    "pangram:erase:everywhere": "Erased",
}


async def post_with(server, *custom_ids):
    view = discord.ui.View(timeout=None)
    for custom_id in custom_ids:
        view.add_item(discord.ui.Button(label=custom_id, custom_id=custom_id))
    view.stop()
    await server.world.env.bot.get_channel(server.channel.id).send("An old post", view=view)
    return server.channel.last_message


async def test_buttons_of_the_first_release_still_work(hive):
    await hive.say(hive.admin, "award")
    post = await post_with(hive, *RELEASED_IDS, "pangram:note:h*")
    for custom_id, expected in RELEASED_IDS.items():
        assert expected in text_of((await hive.admin.click(post, label=custom_id)).response), custom_id


@pytest.mark.parametrize("custom_id", ["pangram:guess", "pangram:guess:", "pangram:guess:wrniga"])
async def test_a_guess_button_of_the_first_release_plays_the_live_daily(hive, custom_id):
    form = await hive.ada.click(await post_with(hive, custom_id), label=custom_id)
    assert "award +5" in text_of((await hive.ada.submit_modal(form, {"words": "award"})).response)


async def test_a_form_that_is_sent_after_its_round_closed_says_so(hive):
    await hive.world.wait(hours=23, minutes=59)
    form = await hive.ada.click(hive.boards[0], label="Guess")
    await hive.world.wait(minutes=2)
    assert "has closed" in text_of((await hive.ada.submit_modal(form, {"words": "award"})).response)
    assert "Nobody" in text_of(await hive.slash(hive.ada, "leaderboard"))


async def test_no_two_controls_share_an_action(world):
    assert len({kind.action for kind in Control.kinds}) == len(Control.kinds)
