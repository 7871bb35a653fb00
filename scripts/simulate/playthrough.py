"""Has the players play day after day on the real bot, and records what they and its channel saw."""

import re
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import takewhile

from bot.engine import Honeycomb
from bot.game.modes import MODES
from bot.game.puzzle import Puzzle
from bot.game.typed import SPOILER
from bot.runtime.tasks import Runtime
from bot.service import lookup
from bot.service.play import views
from bot.service.services import Services
from bot.storage import tables
from bot.storage.standings import Standing
from scripts.simulate.keyboard import type_out
from scripts.simulate.players import Visit, visits
from scripts.simulate.stepped_bot import SteppedBot, connected
from scripts.simulate.venue import MONDAY, Venue
from tests.loopback import Message
from tests.process.stage import recaps

BETWEEN_MESSAGES, LOOKS_AFTER = timedelta(seconds=20), timedelta(seconds=10)


@dataclass
class Day:
    puzzle: Puzzle
    opening: str  # the recap that was posted as it began
    visits: list[tuple[Visit, set[int]]] = field(default_factory=list)  # with the ids of its guesses
    chat: list[Message] = field(default_factory=list)
    guess_words: set[str] = field(default_factory=set)  # readable in players' guesses after some visit
    bot_words: set[str] = field(default_factory=set)  # the same, in the bot's messages
    posts: int = 0  # the bot's, apart from replies
    copies: int = 0  # of messages, with their answers hidden
    recap: str = ""
    standings: list[Standing] = field(default_factory=list)
    scoring_ids: set[int] = field(default_factory=set)  # of the guesses that brought points


class Playthrough:
    """With `in_one_message`, a visit's guesses are sent as one, so that hundreds of visits fit into a day."""

    def __init__(self, venue: Venue, bot: SteppedBot, *, in_one_message: bool) -> None:
        self.players, self.days = venue.players, []
        self._discord, self._channel, self._database = venue.discord, venue.discord.channel, venue.database
        self._traits, self._seed, self._users = MODES[venue.mode], venue.seed, venue.users
        self._bot, self._in_one_message = bot, in_one_message

    async def play_day(self, number: int) -> None:
        channel, start = self._channel, MONDAY + timedelta(number)
        board, on_board = channel.boards[-1], set()
        puzzle = Puzzle.of(Honeycomb(board.letters[0], board.letters[1:]), "us")
        day = Day(puzzle, opening=recaps(channel)[-1].text if number else "")
        for visit in visits(self._seed, self.players, number, day.puzzle):
            await self._bot.tick_at(start + timedelta(hours=visit.hour))
            day.visits.append((visit, await self._visit(visit, number, day, on_board)))
            await self._bot.tick_at(self._discord.now() + LOOKS_AFTER)
            self._look(day, board)
        await self._bot.tick_at(start + timedelta(hours=23, minutes=59))  # for the last announcement
        assert self._discord.now() < start + timedelta(days=1), "the visits ran into the next day"
        posts = [post for post in channel.posts if post.created_at >= start]
        day.posts = sum(not post.reply_to for post in posts)
        day.copies = sum("\n> " in post.text for post in posts)
        await self._bot.tick_at(start + timedelta(days=1))
        day.recap = recaps(channel)[-1].text
        await self._read_scores(day)
        self.days.append(day)

    async def _visit(self, visit: Visit, number: int, day: Day, on_board: set[str]) -> set[int]:
        """Send the visit's guesses and its chat. Returns the guesses' ids."""
        user, ids = self._users[visit.player], set()
        is_private = visit.player.likes_buttons or not self._traits.takes_typed
        typed = type_out(self._seed, visit, number, is_private=is_private, on_board=on_board)
        send = self._bot.guess if is_private else self._bot.say
        for text in [" ".join(typed.words)] if self._in_one_message and typed.words else typed.guesses:
            self._discord.advance(BETWEEN_MESSAGES)
            ids.add((await send(user, text)).id)
        if self._traits.shares_words:
            on_board.update(typed.words)
        day.chat += [await self._bot.say(user, line) for line in typed.chat]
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


async def play(venue: Venue, days: range, *, in_one_message: bool = False) -> Playthrough:
    """Days count from 0. Any before the first must have been played already."""
    start = MONDAY + timedelta(days.start)
    venue.discord.move_to(max(start, venue.discord.now()))
    async with connected(venue.discord, venue.database) as bot:
        await bot.tick_at(start)
        played = Playthrough(venue, bot, in_one_message=in_one_message)
        for number in days:
            await played.play_day(number)
    return played
