"""A match in one channel of the loopback server."""

from bot.game.chatter import may_be_chat
from tests.loopback import until
from tests.process.stage import answers


class MatchRoom:
    def __init__(self, discord, channel, players):
        self.discord, self.channel, self.players = discord, channel, players

    def posted(self, words):
        """The bot's public posts that have the words, deleted or not."""
        return [each for each in self.channel.posts if words in each.text and not each.ephemeral]

    async def post(self, words, timeout=30):
        return (await until(lambda: self.posted(words), timeout, f"a post with {words!r}"))[-1]

    async def fill_lobby(self, **options):
        host, *others = self.players
        self.lobby = await self.discord.slash(host, "match", self.channel, **options).answer()
        for player in others:
            await self.discord.press(player, self.lobby, "Join").answer()

    async def start(self):
        await self.discord.press(self.players[0], self.lobby, "Start").acknowledged()

    @property
    def letters(self):
        return self.channel.boards[-1].letters

    @property
    def words(self):
        """The answers to the latest round that could not be chat, the longest first."""
        plain = (word for word in answers(self.letters) if not may_be_chat(word, is_alone=False))
        return sorted(plain, key=lambda word: (-len(word), word))

    def say(self, player, content):
        return self.discord.say(player, content, self.channel)
