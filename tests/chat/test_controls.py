"""Buttons and forms name their round. Those that the bot does not know get a polite reply."""

import discord

from bot.chat.messages.controls import Control
from tests.chat.reading import text_of

RELEASED_IDS = {
    "pangram:panel:1": "award",
    "pangram:panel:1:wrniga": "W R N I G A",
    "pangram:shuffle:1:aginrw": "award",
    "pangram:hints:1": "By first letter",
    "pangram:share:1": "5 points",
    "pangram:help": "How to play",
    "pangram:missed:2026-01-01": "still open",
    "pangram:missed:2026-01-01:1": "still open",
    "pangram:leaders": "This week",
    "pangram:leaders:5:all:pangrams:0": "Pangrams · All time",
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


async def test_buttons_that_are_already_posted_still_work(hive):
    await hive.say(hive.admin, "award")
    post = await post_with(hive, *RELEASED_IDS)
    for custom_id, expected in RELEASED_IDS.items():
        assert expected in text_of((await hive.admin.click(post, label=custom_id)).response), custom_id


async def test_a_button_that_the_bot_does_not_know_gets_one_polite_reply(hive):
    unknown = [
        "pangram:guess",
        "pangram:panel:wrniga",
        "pangram:share",
        "pangram:erase:moon",
        "pangram:solve:ehlpstz:e:0",
        "pangram:x:1",
        "y",
    ]
    post = await post_with(hive, *unknown)
    for count, custom_id in enumerate(unknown, 1):
        assert "older version" in (await hive.ada.click(post, label=custom_id)).response.content
        assert len(hive.private_messages(hive.ada)) == count


async def test_a_form_that_is_sent_after_its_round_closed_says_so(hive):
    await hive.world.wait(hours=23, minutes=59)
    form = await hive.ada.click(hive.boards[0], label="Guess")
    await hive.world.wait(minutes=2)
    assert "has closed" in text_of((await hive.ada.submit_modal(form, {"words": "award"})).response)
    assert "Nobody" in text_of(await hive.slash(hive.ada, "leaderboard"))


async def test_no_two_controls_share_an_action(world):
    assert len({kind.action for kind in Control.kinds}) == len(Control.kinds)
