"""Players who know only what they see in their channels, and a record of all that they send."""

import asyncio
import re
from dataclasses import dataclass

from bot.game.chatter import is_small_talk
from tests.loopback import Interaction, Message, User
from tests.process.stage import SCORING_REACTIONS, answers, day_of


@dataclass(frozen=True)
class Guess:
    sent: Message | Interaction
    user: User
    words: list[str]
    while_down: bool

    @property
    def is_typed(self):
        return isinstance(self.sent, Message)

    @property
    def praised(self):
        """The words that the bot said had scored."""
        if self.is_typed and SCORING_REACTIONS.intersection(self.sent.reactions):
            return set(self.words)
        responses = self.sent.replies if self.is_typed else self.sent.answers
        return {word for response in responses for word in re.findall(r"([a-z]+) \+\d", response.text)}


class Players:
    def __init__(self, discord, modes, random):
        self.guesses = []
        self._discord, self._modes, self._random = discord, modes, random
        self._users = [discord.user(f"player{number}") for number in range(8)]
        self._last_word = {}

    async def keep_playing(self):
        while True:
            self.act()
            await asyncio.sleep(self._random.expovariate(120))

    def act(self, channel=None):
        discord, random = self._discord, self._random
        # The first channel is the busiest, so that its board gets buried.
        channel = channel or random.choice([discord.channel, *self._modes])
        user, is_up = random.choice(self._users), bool(discord.gateway.connected)
        is_hive = self._modes[channel] == "hive"
        if not channel.boards or random.random() < 0.3 or not (is_hive or is_up):
            discord.say(user, "how is everyone doing?", channel)
            return
        words = list(dict.fromkeys(self._word(channel) for _ in range(random.choice([1, 1, 1, 3]))))
        if all(is_small_talk(word) or len(set(word)) == 1 for word in words):
            words = words[:1]  # together, with no other answer, they would be chat
        if is_hive and (not is_up or random.random() < 0.85):
            sent = discord.say(user, " ".join(words), channel)
        else:
            sent = discord.slash(user, "guess", channel, words=" ".join(words))
        self.guesses.append(Guess(sent, user, words, while_down=not is_up))

    def _word(self, channel):
        board, chance = channel.boards[-1], self._random.random()
        words = answers(board.letters)
        if day_of(board) < self._discord.now().date():
            # Too late. Two days share at most five letters, so this cannot fit the next puzzle by chance.
            return self._random.choice([word for word in words if len(set(word)) > 5])
        if chance < 0.1:
            return board.letters[0] * 5
        if chance > 0.35 or self._last_word.get(channel) not in words:  # else two players want the same word
            self._last_word[channel] = self._random.choice(words)
        return self._last_word[channel]
