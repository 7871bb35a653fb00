"""Compares the database and the channels with what the players sent. It uses none of the bot's logic."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise

from bot.engine import wordlists
from tests.loopback.clock import stamped_at
from tests.process.stage import answers, day_of
from tests.process.stored import Scores

BURIED_AFTER = 20


def points(word):
    return (1 if len(word) == 4 else len(word)) + 7 * is_pangram(word)


def is_pangram(word):
    return len(set(word)) == 7


@dataclass
class Audit:
    """Every server posts at midnight UTC, so a guess's date is its round's."""

    modes: dict  # by channel
    guesses: list
    stored: Scores
    first_day: date
    last_day: date

    @property
    def days(self):
        return [self.first_day + timedelta(n) for n in range((self.last_day - self.first_day).days + 1)]

    @property
    def faults(self):
        return [
            *self._faults_in_finds(),
            *self._faults_in_sums(),
            *self._faults_in_boards(),
            *self._faults_in_recaps(),
        ]

    def _faults_in_finds(self):
        claims = self._claims()
        finds = defaultdict(list)
        for find in self.stored.finds:
            finds[find.guild_id, find.day, find.team_id, find.word].append(find)
        for key in claims.keys() | finds.keys():
            word, rivals = key[-1], claims[key]
            # A command that got no answer may have died with the bot. All else must count, in order.
            sure = [n for n, guess in enumerate(rivals) if guess.is_typed or word in guess.praised]
            allowed = {(each.sent.id, each.user.id) for each in (rivals[: sure[0] + 1] if sure else rivals)}
            if sure and not finds[key]:
                yield f"lost: {key}"
            if len(finds[key]) > 1:
                yield f"counted twice: {key}"
            for find in finds[key]:
                if (find.source_id, find.user_id) not in allowed:
                    yield f"not credited to the earliest sender: {key}"
                if find.points != points(word):
                    yield f"wrong points: {key}"
        counted = {(find.source_id, find.word) for find in self.stored.finds}
        for guess in self.guesses:
            for word in guess.praised:
                if (guess.sent.id, word) not in counted:
                    yield f"acknowledged but not counted: {word} in {guess.sent.id}"

    def _claims(self):
        """The guesses that had a right to each word, oldest first, by server, date, team and word."""
        boards = {channel: _boards_by_day(channel) for channel in self.modes}
        claims = defaultdict(list)
        for guess in self.guesses:
            channel, day = guess.sent.channel, stamped_at(guess.sent.id).date()
            copies = boards[channel][day]
            team_id = channel.guild.id if self.modes[channel] == "hive" else guess.user.id
            if copies and copies[0].id < guess.sent.id:
                for word in set(guess.words).intersection(answers(copies[0].letters)):
                    claims[channel.guild.id, day, team_id, word].append(guess)
        return claims

    def _faults_in_sums(self):
        for rows, columns in (
            (self.stored.results, ("guild_id", "day", "user_id")),
            (self.stored.players, ("guild_id", "user_id")),
        ):
            difference = defaultdict(Counter)
            for find in self.stored.finds:
                key = tuple(getattr(find, column) for column in columns)
                difference[key].update(points=points(find.word), words=1, pangrams=int(is_pangram(find.word)))
            for row in rows:
                key = tuple(getattr(row, column) for column in columns)
                difference[key].subtract(points=row.points, words=row.words, pangrams=row.pangrams)
            yield from (
                f"sums differ from finds: {key}" for key, by in difference.items() if any(by.values())
            )

    def _faults_in_boards(self):
        """A buried board is moved down, so a date may have had several copies. Only one may remain."""
        for channel in self.modes:
            boards = _boards_by_day(channel)
            if any(day_of(old) > day_of(new) for old, new in pairwise(channel.boards)):
                yield f"an old board came after a new one: {channel.name}"
            for day in self.days:
                copies, where = boards[day], f"{channel.name} on {day}"
                if (shown := sum(not copy.deleted for copy in copies)) != 1:
                    yield f"{shown} boards: {where}"
                if copies and copies[0].created_at.date() != day:
                    yield f"a board came after its date: {where}"
                if len({copy.letters for copy in copies}) > 1:
                    yield f"two puzzles: {where}"
                for old, new in pairwise(copies):
                    between = sum(old.id < message.id < new.id for message in channel.history)
                    if old.nonce == new.nonce or between < BURIED_AFTER:
                        yield f"a board was posted again, not moved: {where}"

    def _faults_in_recaps(self):
        required = wordlists.required_set()
        found = defaultdict(set)
        for find in self.stored.finds:
            found[find.guild_id, find.day].add(find.word)
        for channel, mode in self.modes.items():
            recaps = defaultdict(list)
            for post in channel.posts:
                if match := re.search(r"(\d+) of \d+ words found|Nobody played", post.text):
                    recaps[post.created_at.date() - timedelta(1)].append(int(match[1] or 0))
            for day in recaps.keys() | self.days:
                where = f"{channel.name} on {day}"
                if len(recaps[day]) != (self.first_day <= day < self.last_day):
                    yield f"{len(recaps[day])} recaps: {where}"
                elif mode == "hive" and set(recaps[day]) - {len(found[channel.guild.id, day] & required)}:
                    yield f"the recap leaves out finds: {where}"


def _boards_by_day(channel):
    boards = defaultdict(list)
    for board in channel.boards:
        boards[day_of(board)].append(board)
    return boards
