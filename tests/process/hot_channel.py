"""Thirty players who guess at once in one channel, under Discord's limits for a channel."""

import asyncio
import math
import random
import re
import time
from dataclasses import dataclass

from bot.engine import wordlists
from tests.loopback import Message, Permission, until
from tests.process.stage import answers

PLAYERS, FIND_SHARE = 30, 0.4


@dataclass
class Sent:
    message: Message
    is_find: bool
    at: float
    answered_at: float | None = None
    gathered: bool = False


def crowd(discord, count=PLAYERS, first=0):
    return [discord.user(f"player{number}") for number in range(first, first + count)]


class HotChannel:
    def __init__(self, stage, *, shares_words, room=None):
        """They play the daily, or else the match in a `MatchRoom`."""
        self.sent, self._discord, self._channel = [], stage.discord, (room or stage).channel
        self._random, self._letters = random.Random(15), self._channel.boards[-1].letters
        self._players = room.players if room else crowd(stage.discord)
        shared = iter(answers(self._letters))
        self._unfound = {
            user: shared if shares_words else iter(answers(self._letters)) for user in self._players
        }
        self._posts_read = len(self._channel.posts)
        stage.discord.grant(stage.channel.guild, Permission.MANAGE_MESSAGES)
        stage.discord.rate_limits.limit_channels()

    async def play(self, guesses, a_second, find_share=FIND_SHARE, within=math.inf):
        """Send guesses at random moments, and wait until each has a reaction or is in a gathered message."""
        due = began = time.perf_counter()
        for _ in range(guesses):
            due += self._random.expovariate(a_second)
            if due > began + within:
                break
            while time.perf_counter() < due:
                self._read_answers()
                await asyncio.sleep(0.01)
            user = self._random.choice(self._players)
            word = next(self._unfound[user], None) if self._random.random() < find_share else None
            message = self._discord.say(user, word or self._miss(), self._channel)
            self.sent.append(Sent(message, word is not None, time.perf_counter()))
        await until(self._read_answers, 60, "an answer to every guess")

    def _miss(self):
        """A made-up word. One with a letter three times running could be a stretched answer."""
        while True:
            word = self._letters[0] + "".join(self._random.choices(self._letters, k=7))
            if word not in wordlists.accepted() and not re.search(r"(.)\1\1", word):
                return word

    def _read_answers(self):
        """Note the answers that have come, and tell whether every guess has one."""
        now, waiting = time.perf_counter(), [each for each in self.sent if each.answered_at is None]
        for each in waiting:
            if each.message.reactions:
                each.answered_at = now
        posts, self._posts_read = self._channel.posts[self._posts_read :], len(self._channel.posts)
        lines = re.findall(r"^\*\*(\w+)\*\*: (.*)", "\n".join(post.text for post in posts), re.MULTILINE)
        for name, line in lines:
            # Together mode shows no word that scored, so finds are counted.
            finds = sum(int(times or 1) for times in re.findall("[✅🌟💎][^·×]*(?:×([0-9]+))?", line))
            for each in (
                each for each in waiting if each.message.author.name == name and not each.answered_at
            ):
                if finds > 0 if each.is_find else each.message.content in line or "•••" in line:
                    each.answered_at, each.gathered = now, True
                    finds -= each.is_find
        return all(each.answered_at for each in self.sent)
