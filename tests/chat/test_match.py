"""Matches as players and admins meet them, on simcord."""

import re

import discord
import pytest

from bot.chat import permissions
from bot.engine import Honeycomb, Wheel
from bot.game.chatter import may_be_chat
from bot.game.formats.match.table import MOST_PLAYERS
from bot.game.puzzle import Puzzle
from bot.service.matches import lobbies
from bot.service.matches.lobbies import Player
from tests.chat.reading import all_pages, labels, menus, text_of


class Room:
    """A channel or thread in which a match is played."""

    def __init__(self, server, channel):
        self.server, self.world, self.channel = server, server.world, channel

    @property
    def posts(self):
        return [each for each in self.channel.history() if each.author.bot and not each.flags.ephemeral]

    @property
    def card(self):
        return self.posts[-1]

    @property
    def text(self):
        return text_of(self.card).replace("\u00a0", " ")

    @property
    def puzzle(self):
        alt_text = [each for post in self.posts for each in post.attachments][-1].description
        center, *outer = map(str.lower, re.findall(r"\b[A-Z]\b", alt_text))
        outer = "".join(outer)
        return Puzzle.of(Honeycomb(center, outer) if len(outer) == 6 else Wheel(center + outer, center), "us")

    @property
    def words(self):
        """Those that no one could take for chat, the longest first."""
        plain = (word for word in self.puzzle.required if not may_be_chat(word, is_alone=False))
        return sorted(plain, key=lambda word: (-self.puzzle.points(word), word))

    async def slash(self, member, command, /, **options):
        return (await member.slash(self.channel, command, **options)).response

    async def press(self, member, label, message=None):
        return (await member.click(message or self.card, label=label)).response

    async def begin(self, host, *others, **options):
        await self.slash(host, "match", **options)
        for member in others:
            await self.press(member, "Join")
        await self.press(host, "Start")
        await self.world.wait(seconds=10)

    async def say(self, member, content):
        sent = await member.send(self.channel, content)
        return [
            each.emoji
            for message in self.channel.history()
            if message.id == sent.id
            for each in message.reactions
        ]


@pytest.fixture
async def room(world):
    """In a server that was never set up."""
    server = world.server()
    await world.env.settle()
    return Room(server, server.channel)


async def test_two_friends_play_three_rounds_and_a_rematch(room):
    ada, bea, wait = room.server.ada, room.server.bea, room.world.wait
    lobby = await room.slash(ada, "match")
    assert (labels(lobby), "3 rounds of 3 minutes" in text_of(lobby)) == (["Join", "Start", "Leave"], True)
    assert "You're in" in (await room.press(bea, "Join")).content
    await wait(seconds=2)
    assert "Ada (host), Bea" in room.text
    assert "yet to begin" in (await room.slash(ada, "guess", words="darn")).content
    assert "Only its host" in (await room.press(bea, "Start")).content
    await room.press(ada, "Start")
    assert f"{ada.mention} {bea.mention}" in room.text
    total = 0
    for number in 1, 2, 3:
        await wait(seconds=5 if number == 1 else 15)
        assert f"Round {number} of 3" in room.text
        pangram, word, *_ = words = room.words
        total += room.puzzle.points(word)
        assert (await room.say(bea, word.upper()), await room.say(ada, word)) in (
            (["✅"], ["🔁"]),
            (["🌟"], ["🔁"]),
        )
        await wait(seconds=2)
        assert f"Bea **{total}** · Ada **0**" in room.text
        await wait(seconds=160)
        assert "Last call" in room.text
        await wait(seconds=18)
        assert re.search(f"Missed pangram.*{pangram}", room.text)
        assert await room.say(ada, words[2]) == ["⌛"]
    assert f"Bea wins!**\n\n🥇 Bea · **{total}** · 1,105? (+105)\n`–` Ada · **0** · 895? (-105)" in room.text
    assert "provisional" in room.text
    assert [labels(each) for each in room.posts if each.components] == [["Rematch"]]
    assert not any(each.content for each in room.posts)  # so no countdown is left running

    assert "Rating: **1,105** (provisional)\n1 win in 1 played" in text_of(
        await room.slash(ada, "stats", player=bea)
    )
    podium = room.card
    assert "Bea · **1,105**?\n🥈 Ada · **895**? 👈" in text_of(
        await room.slash(ada, "leaderboard", by="rating")
    )
    assert "Match ratings" in text_of(await room.slash(ada, "leaderboard"))  # the only table, with no daily
    await room.press(bea, "Rematch", podium)
    assert "You're in" in (await room.press(ada, "Rematch", podium)).content
    await wait(seconds=2)
    assert "Bea (host), Ada" in room.text


async def test_the_letters_follow_the_typing_in_one_short_card(room):
    ada = room.server.ada
    await room.begin(ada, room.server.bea)
    letters, words = room.card.content.splitlines()[0], room.words
    for some in words[:4], words[4:8]:
        await room.world.wait(seconds=4)
        for word in some:
            await room.say(ada, word)
        await room.world.wait(seconds=0)
        assert room.channel.history()[-1].content.startswith(letters)
        assert sum(letters in each.content for each in room.posts) == 1
    await room.say(ada, " ".join(words[8:10]))
    assert room.card.content.endswith(letters)
    assert any(each.attachments for each in room.posts)


async def test_in_the_puzzle_channel_it_has_a_thread_and_neither_game_takes_the_others_words(world):
    server = world.server()
    await server.set_up(mode="together")
    lobby, daily = Room(server, server.channel), await server.puzzle()
    card = await lobby.slash(server.ada, "match")
    (thread,) = map(Room, [server], server.channel.threads)
    assert thread.channel.mention in (await lobby.press(server.bea, "Join", card)).content
    await lobby.press(server.ada, "Start", card)
    await world.wait(seconds=10)
    own, theirs = thread.words, sorted(daily.required - daily.pangrams)
    assert await thread.say(server.ada, own[0]) == ["🌟"]
    assert not {"✅", "🌟", "💎"} & {
        *await thread.say(server.ada, theirs[0]),
        *await lobby.say(server.bea, own[1]),
    }
    assert f"{own[2]} +" in text_of(await thread.slash(server.bea, "guess", words=own[2]))
    assert f"{theirs[1]} +" in text_of(await lobby.slash(server.bea, "guess", words=theirs[1]))
    for command in "hints", "clue":
        assert (await thread.slash(server.ada, command)).content == "A match has no hints or clues."

    assert f"Your words\n**{own[0]}**" in text_of(await thread.slash(server.ada, "puzzle"))

    await world.wait(minutes=3)
    await world.env.restart_bot(world.new_bot())  # in the break; it reads the channel's threads again
    await world.wait(seconds=2)
    await thread.say(server.ada, theirs[2])
    assert "haven't scored" in (await server.slash(server.ada, "stats")).content
    assert own[0] in [each.content for each in thread.channel.history()]


async def test_without_the_permission_for_threads_it_says_what_to_do(world):
    server = world.server()
    denied = {server.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    server.channel = server.guild.create_text_channel("strict", overwrites=denied)
    await server.set_up()
    refusal = await server.slash(server.ada, "match")
    assert "**Create Public Threads**" in refusal.content
    assert "another channel" in refusal.content
    asked = int(re.search(r"permissions=(\d+)", permissions.invite_link(1))[1])
    assert discord.Permissions(
        create_public_threads=True, send_messages_in_threads=True
    ) <= discord.Permissions(asked)


async def test_a_race_of_wheels_in_teams_by_the_guess_button(room):
    ada, bea, cy = room.server.ada, room.server.bea, room.server.join("Cy")
    await room.begin(ada, bea, cy, rounds=2, minutes=1, mode="race", teams=True, puzzle="wheel")
    assert "scaled up" in text_of(room.posts[-2])
    board, word, points = room.card, room.words[0], room.puzzle.points(room.words[0])
    panels = [await room.server.fill_in(each, board, word) for each in (ada, bea)]
    assert all(
        f"{word} +{points}" in text_of(each) and labels(each) == ["Guess", "Shuffle"] for each in panels
    )
    assert await room.say(cy, room.words[1]) == []
    assert "This match is a race" in room.text
    await room.world.wait(minutes=1)
    assert f"Gold **{points}** · 🔵 Blue **{2 * points}**" in room.text
    await room.world.wait(seconds=15)
    word = room.words[-1]
    assert f"{word} +" in text_of(
        await room.server.fill_in(bea, panels[1], word)
    )  # from the last round's panel
    await room.world.wait(minutes=1)
    assert "Blue wins!" in room.text


async def test_an_onlooker_is_told_once_and_joins_for_the_next_round(room):
    ada, bea = room.server.ada, room.server.bea
    await room.begin(ada)
    assert [await room.say(bea, word) for word in room.words[:2]] == [[], []]
    (pointer,) = (each for each in room.posts if "aren't in this round" in each.content)
    assert (await room.press(bea, "Join", pointer)).content == "You're in from round 2!"
    taken = await room.slash(bea, "match")
    assert ("already on here" in taken.content, labels(taken), taken.ephemeral) == (True, ["Join"], True)


async def test_alone_the_clock_starts_a_sprint_against_ones_best(room):
    ada, said = room.server.ada, []
    for words in 0, -1:
        await room.slash(ada, "match", rounds=1, minutes=1)
        await room.world.wait(minutes=2)
        await room.world.wait(seconds=5)
        said.append(room.puzzle.points(room.words[words]))
        await room.say(ada, room.words[words])
        await room.world.wait(minutes=1)
        assert ("That is your best!" if words == 0 else f"Your best is {said[0]}.") in room.text
    assert "2 sprints alone" in text_of(await room.slash(ada, "stats"))
    assert "Nobody is on this board" in text_of(await room.slash(ada, "leaderboard", by="rating"))


async def test_a_lobby_that_everyone_leaves_closes(room):
    await room.slash(room.server.ada, "match")
    await room.press(room.server.ada, "Leave")
    await room.world.wait(seconds=2)
    assert (len(room.posts), labels(room.card), "Nobody came" in room.text) == (1, [], True)


async def test_a_full_match_with_long_names_fits_discords_limits(room):
    ada, database = room.server.ada, room.world.database
    await room.slash(ada, "match", rounds=1, teams=True)
    for number in range(1, MOST_PLAYERS):
        player = Player(10**18 + number, f"{number:02}@everyone" + "*🐝" * 11)
        await lobbies.join(database, room.server.guild.id, 1, player, room.world.env.now())
    for seconds in 2, 120, 5:
        await room.world.wait(seconds=seconds)
        assert "@everyone" not in room.text
    await room.say(ada, room.words[0])
    await room.world.wait(minutes=3)
    assert "and 45 more" in room.text
    pages = await all_pages(ada, await room.press(ada, "All players"))
    assert len(re.findall(r"\?\u00a0\([+-]\d+\)", "".join(pages))) == MOST_PLAYERS


async def test_an_admin_schedules_lists_cancels_and_stops(room):
    server, wait = room.server, room.world.wait
    admin, role = server.admin, server.guild.create_role("Players", mentionable=True)
    assert "Manage Server" in (await room.slash(server.ada, "match", at="8pm")).content
    assert "Say when" in (await room.slash(admin, "match", weekly=True)).content
    await room.slash(admin, "settings", timezone="Berlin", ping=role, matches=False)
    assert "turned members' matches off" in (await room.slash(server.ada, "match")).content
    assert (
        "<t:1767294000:F>, and **every week**"
        in (await room.slash(admin, "match", at="8pm", weekly=True)).content
    )

    await wait(hours=18, minutes=50)
    assert [each.id for each in room.card.role_mentions] == [role.id]
    posts = len(room.posts)
    await wait(minutes=10)
    await wait(seconds=2)
    assert (len(room.posts), "Nobody came" in room.text) == (posts, True)

    await wait(days=6, hours=23, minutes=50)
    for member in server.ada, server.bea:
        await room.press(member, "Join")
    assert "Only an admin" in (await room.press(server.ada, "Start")).content
    await wait(minutes=10)
    await wait(seconds=5)
    await room.say(server.ada, room.words[0])
    listing = await room.slash(admin, "matches")
    assert [[each.label for each in menu.options] for menu in menus(listing)] == [
        ["1. Round 1 of 3"],
        ["2. Thu, Jan 15, 20:00, weekly"],
    ]
    for _ in range(2):
        menu = menus(listing)[0]
        listing = (await admin.select(listing, [menu.options[0].value], custom_id=menu.custom_id)).response
    assert "None is on or scheduled" in text_of(listing)
    podium, news = map(text_of, room.posts[-2:])
    assert ("An admin stopped this match" in podium, "(+" in podium) == (True, False)
    assert "is canceled, with those of later weeks" in news


async def test_a_word_can_be_blocked_with_no_set_up(room):
    await room.begin(room.server.ada)
    await room.slash(room.server.admin, "words", block=(word := room.words[-1]))
    assert await room.say(room.server.ada, word) == ["❌"]
