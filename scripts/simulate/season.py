"""Has the players play day after day in one server, and records what they and its channel saw."""

import random
import re
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import takewhile
from pathlib import Path

from bot.cli.databases import opened
from bot.engine import Honeycomb
from bot.game.modes import MODES
from bot.game.puzzle import Puzzle
from bot.game.typed import SPOILER
from bot.runtime.tasks import Runtime
from bot.service import lookup
from bot.service.play import views
from bot.service.services import Services
from bot.storage import tables
from bot.storage.database import Database
from bot.storage.standings import Standing
from scripts.simulate.players import SMALL_TALK, Visit, make_players, mistyped, visits
from scripts.simulate.stepped_bot import SteppedBot, connected
from tests.loopback import FakeDiscord, Message, Permission
from tests.process import stored
from tests.process.stage import recaps

MONDAY = datetime(2030, 4, 1, tzinfo=UTC)
SETTINGS = {
    "together": {"bonus": "tiebreak", "announce": "few"},
    "hive": {"bonus": "points", "announce": "all"},
    "race": {"bonus": "points", "announce": "all"},
}
TYPO_RATE, RETYPE_RATE, CHAT_RATE, BOARD_READ_RATE = 0.08, 0.8, 0.5, 0.8
BETWEEN_MESSAGES, LOOKS_AFTER = timedelta(seconds=20), timedelta(seconds=10)


@dataclass
class Day:
    puzzle: Puzzle
    visits: list[tuple[Visit, set[int]]] = field(default_factory=list)  # with the ids of its guesses
    chat: list[Message] = field(default_factory=list)
    guess_words: set[str] = field(default_factory=set)  # readable in players' guesses after some visit
    bot_words: set[str] = field(default_factory=set)  # the same, in the bot's messages
    posts: int = 0  # the bot's, apart from replies
    copies: int = 0  # of messages, with their answers hidden
    recap: str = ""
    standings: list[Standing] = field(default_factory=list)
    scoring_ids: set[int] = field(default_factory=set)  # of the guesses that brought points


class Season:
    def __init__(
        self, discord: FakeDiscord, bot: SteppedBot, database: Database, mode: str, seed: int
    ) -> None:
        self.players, self.days = make_players(seed), []
        self._discord, self._channel, self._bot, self._database = discord, discord.channel, bot, database
        self._traits, self._seed = MODES[mode], seed
        self._users = {player: discord.user(player.name) for player in self.players}

    async def play_day(self) -> None:
        channel, start = self._channel, MONDAY + timedelta(len(self.days))
        board, on_board = channel.boards[-1], set()
        day = Day(Puzzle.of(Honeycomb(board.letters[0], board.letters[1:]), "us"))
        for visit in visits(self._seed, self.players, len(self.days), day.puzzle):
            await self._bot.tick_at(start + timedelta(hours=visit.hour))
            day.visits.append((visit, await self._visit(visit, day, on_board)))
            await self._bot.tick_at(self._discord.now() + LOOKS_AFTER)
            self._look(day, board)
        await self._bot.tick_at(start + timedelta(hours=23, minutes=59))  # for the last announcement
        since_board = channel.posts[channel.posts.index(board) :]
        day.posts = 1 + sum(not post.reply_to for post in since_board)  # 1 is the recap
        day.copies = sum("\n> " in post.text for post in since_board)
        await self._bot.tick_at(start + timedelta(days=1))
        day.recap = recaps(channel)[len(self.days)].text
        await self._read_scores(day)
        self.days.append(day)

    async def _visit(self, visit: Visit, day: Day, on_board: set[str]) -> set[int]:
        """Guess the visit's words a few at a time, with typos and some chat. Returns the guesses' ids."""
        rng = random.Random(f"{self._seed}/{visit.player.mind}/{len(self.days)}/{len(visit.words)}")
        left = [word for word in visit.words if rng.random() > BOARD_READ_RATE or word not in on_board]
        user, ids = self._users[visit.player], set()
        is_private = visit.player.likes_buttons or not self._traits.takes_typed
        while left:
            self._discord.advance(BETWEEN_MESSAGES)
            size = rng.randint(4, 12) if is_private else rng.choice([1, 1, 2, 4, 6, 8])
            meant, left = left[:size], left[size:]
            typed = [mistyped(word, rng) if rng.random() < TYPO_RATE else word for word in meant]
            left += [word for word in meant if word not in typed and rng.random() < RETYPE_RATE]
            send = self._bot.guess if is_private else self._bot.say
            ids.add((await send(user, rng.choice([" ", ", "]).join(typed))).id)
            if self._traits.shares_words:
                on_board.update(typed)
        while rng.random() < CHAT_RATE:
            day.chat.append(await self._bot.say(user, rng.choice(SMALL_TALK)))
        return ids

    def _look(self, day: Day, board: Message) -> None:
        """Note the words that the next player could read in today's part of the channel, chat apart."""
        for message in takewhile(lambda each: each.id >= board.id, reversed(self._channel.history)):
            if message not in day.chat:
                words = re.findall("[a-z]+", SPOILER.sub(" ", message.text).lower())
                (day.bot_words if message.author.bot else day.guess_words).update(words)

    async def _read_scores(self, day: Day) -> None:
        services = Services(self._database, Runtime(self._discord.now))
        guild_id = self._channel.guild.id
        closed = await lookup.past_daily(services.database, guild_id, None, services.runtime.clock())
        view = await views.of_player(services, closed.id, 0, guild_id)
        assert view.round.puzzle.required == day.puzzle.required
        finds = tables.finds.select().where(tables.finds.c.round_id == view.round.id)
        async with self._database.read() as connection:
            day.scoring_ids = {find.source_id for find in await connection.execute(finds) if find.points}
        day.standings = view.standings


async def play(folder: Path, mode: str, seed: int, days: int) -> Season:
    url = f"sqlite:///{folder / 'pangram.db'}"
    async with FakeDiscord(start=MONDAY) as discord:
        discord.grant(discord.channel.guild, Permission.MANAGE_MESSAGES)
        await stored.set_up(url, [discord.channel], MONDAY, mode=mode, size="classic", **SETTINGS[mode])
        async with opened(url) as database, connected(discord, database) as bot:
            async with database.write() as connection:  # the secret picks the puzzles
                await connection.execute(tables.installation.update().values(secret=str(seed)))
            await bot.tick_at(MONDAY)
            season = Season(discord, bot, database, mode, seed)
            for _ in range(days):
                await season.play_day()
    return season
