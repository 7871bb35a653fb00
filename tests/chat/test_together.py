"""Life in the channel in together mode, with center D and AGINRW."""

from dataclasses import replace

import discord
import pytest

from bot.chat.messages import gathered, verdicts
from bot.chat.messages.text import length
from bot.service.play.guesses import WORDS_A_MINUTE
from bot.service.servers import settings
from tests.chat.reading import labels, text_of, visible, words_of
from tests.settings import as_tested


async def together(world, *, may_remove=True, **changes):
    server = world.server()
    if not may_remove:
        overwrites = {server.guild.default_role: discord.PermissionOverwrite(manage_messages=False)}
        server.channel = server.guild.create_text_channel("strict", overwrites=overwrites)
    await world.env.settle()
    changes = as_tested({"channel_id": server.channel.id, "mode": "together", "announce": "none", **changes})
    await settings.change(world.database, server.guild.id, changes, world.env.now(), source_id=0, set_up=True)
    await world.wait(seconds=0)
    return server


pytestmark = pytest.mark.usefixtures("known_puzzles")


def said(server):
    """All that is in the channel, but for boards and recaps."""
    return [text_of(each) for each in server.channel.history() if not (each.embeds or each.flags.ephemeral)]


async def test_answers_score_and_go_while_chat_and_misses_stay(world):
    server = await together(world)
    ada, bea = server.ada, server.bea
    typed = [(ada, "award"), (bea, "||award||"), (ada, "award"), (ada, "wadr"), (bea, "no idea")]
    assert [await server.reactions(*each) for each in typed] == [["✅"], ["✅"], ["🔁"], ["❌"], []]
    await server.say(ada, "drawing darn award drawm wadr")
    assert said(server)[-1].splitlines() == [
        "✅ **15 points**: 2 words (🌟\u00a01 pangram)",
        "🔁 1 word: already found by you",
        "🔤 ||drawm||: no M in this puzzle",
        "❌ wadr: not in the word list",
    ]
    await server.say(bea, "wadr rain")
    before = said(server)
    await world.wait(seconds=4)
    assert said(server) == before
    await world.wait(seconds=2)
    assert said(server) == ["wadr", "no idea", "wadr rain", before[-1]]
    assert [each.path.split("/")[-1] for each in world.env.http_requests if "delete" in each.path] == [
        "bulk-delete"
    ]


async def test_an_answer_goes_though_it_was_never_judged(world):
    server = await together(world)
    await server.say(server.ada, "dddd " * 250 + "award")
    assert "I read the first 200 words" in said(server)[-1]
    await server.bea.edit(await server.say(server.bea, "wrad"), "ward")
    assert "Edits don't score" in said(server)[-1]
    cy = server.join("Cy")
    for _ in range(WORDS_A_MINUTE // 250):
        await server.say(cy, "dddd " * 250)
    assert await server.reactions(cy, "arid") == await server.reactions(cy, "wadr") == []
    await world.wait(seconds=6)
    left = set().union(*map(words_of, server.channel.history()))
    assert not {"award", "ward", "arid"} & left
    assert {"dddd", "wadr"} <= left


async def test_without_manage_messages_a_player_is_pointed_once_a_day(world):
    server = await together(world, may_remove=False)

    def pointers():
        return [post for post in server.posts if "spoiler tags" in post.content]

    assert await server.reactions(server.bea, "||award||") == ["✅"]
    assert await server.reactions(server.ada, "wadr") == ["❌"]
    assert not pointers()
    assert await server.reactions(server.ada, "award") == ["✅"]
    await server.say(server.ada, "darn arid")
    assert not {"darn", "arid"} & words_of(server.posts[-1])
    await world.env.restart_bot(world.new_bot())
    assert await server.reactions(server.ada, "ward") == ["✅"]
    assert [labels(post) for post in pointers()] == [["Guess"]]
    await world.wait(days=1)
    await server.say(server.ada, "award")
    assert len(pointers()) == 2
    assert said(server).count("award") == 2
    assert not [each for each in world.env.http_requests if each.method == "DELETE" or "delete" in each.path]


async def test_a_bonus_word_that_only_breaks_ties_is_welcomed(world):
    server = await together(world)
    first, second, third, *_ = sorted((await server.puzzle()).bonus)
    assert await server.reactions(server.ada, first) == ["💎"]
    await server.say(server.ada, f"{second} darn")
    assert said(server)[-1] == "✅ **1 point**: 1 word\n💎 **1 bonus word**! No points, but it breaks ties."
    reply = text_of(await server.slash(server.ada, "guess", words=third))
    assert f"💎 **1 bonus word**: {third}! No points" in reply


async def test_removed_messages_do_not_bury_the_board(world):
    server = await together(world, announce="few")
    (first,) = server.boards
    await world.wait(minutes=10)
    for _ in range(20):
        await server.say(server.ada, "darn ward")
    await world.wait(seconds=6)
    for _ in range(19):
        await server.say(server.ada, "hello there")
    assert server.boards == [first]
    await server.say(server.ada, "hello there")
    assert server.boards == [server.channel.last_message] != [first]


@pytest.mark.parametrize(("announce", "extra_posts"), [("few", 4), ("none", 0)])
async def test_a_quiet_channel_spends_its_posts_on_what_matters(world, announce, extra_posts):
    server = await together(world, announce=announce)
    *most, last = sorted((await server.puzzle()).required)
    for number in range(3):
        await server.slash(server.join(f"Player {number}"), "guess", words=" ".join(most))
        await world.wait(hours=7)
        for _ in range(20):
            await server.say(server.ada, "hello there")
        await world.env.restart_bot(world.new_bot())
    await server.slash(server.bea, "guess", words=last)
    await world.wait(minutes=1)
    await server.slash(server.bea, "guess", words=" ".join(most))
    await world.wait(minutes=1)
    sent = [
        each for each in world.env.http_requests if each.method == "POST" and each.path.endswith("/messages")
    ]
    assert len(sent) == 1 + extra_posts
    news = [line for line in said(server) if line != "hello there"]
    assert (
        news
        == [
            "🍯 Together you reached **Genius**, with 1 word that nobody has yet.",
            "👑 **Queen Bee, together!** Bea found the server's last word. Your own puzzle stays open.",
        ][:extra_posts]
    )


async def test_with_all_announcements_players_ranks_are_news_too(world):
    server = await together(world, announce="all")
    await server.slash(server.ada, "guess", words=" ".join((await server.puzzle()).required))
    joint, own = said(server)[-1].splitlines()
    assert "Queen Bee, together!" in joint
    assert own.endswith("and reached **Queen Bee**!")


async def test_a_gathered_message_shows_no_answer_and_fits(world):
    server, outcomes = await together(world), []
    world.env.bot.services.guesses.judged.subscribe(outcomes.append)
    for typed in ("darn award drawing drawm wadr", "darn", "rain", "rain"):
        await server.say(server.ada, typed)
    briefs = [(outcome.guess, verdicts.brief(outcome)) for outcome in outcomes]
    text, count = gathered.message(briefs)
    assert (visible(text).replace("\u00a0", " "), count) == (
        "**Ada**: ✅ 2 words +6 · 🌟 +14 · 🔤 ||drawm|| · ❌ wadr · 🔁 · 🎯 rain ×2",
        4,
    )
    crowd = [(replace(briefs[0][0], user_id=id_, name="*" * 32), briefs[0][1]) for id_ in range(99)]
    text, count = gathered.message(crowd)
    assert length(text) <= 2000
    assert 10 < count == len(text.splitlines()) < len(crowd)
