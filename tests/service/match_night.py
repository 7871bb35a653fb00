"""Plays matches through the use cases, on a `Game`'s clock and with no Discord."""

import itertools
from datetime import timedelta

from bot.game.formats.match.match import Card, Match, Rules, Stage
from bot.service.matches import lobbies, plans, stages, views
from bot.service.matches.lobbies import Player
from bot.service.play.guess import Guess
from bot.storage import matches, seats

CHANNEL = 50
_ids = itertools.count(1 << 58)


def player(user_id, **more):
    return Player(user_id, f"player {user_id}", **more)


class MatchNight:
    def __init__(self, game):
        self.game, self.database = game, game.database

    def wanted(self, channel_id=CHANNEL, is_weekly=False, thread_id=0, **rules):
        return Match(
            guild_id=self.game.guild_id,
            channel_id=channel_id,
            thread_id=thread_id,
            is_weekly=is_weekly,
            rules=Rules(**rules),
        )

    async def lobby(self, host, *others, **options):
        match = await lobbies.open_lobby(self.database, self.wanted(**options), player(host), self.game.now)
        await self.post(match.id)
        for user_id in others:
            await self.join(match.id, user_id)
        return match.id

    async def plan(self, typed, **options):
        return (await plans.plan(self.database, self.wanted(**options), typed, self.game.now))[0].id

    async def join(self, match_id, user_id):
        self.game.now += timedelta(milliseconds=1)
        return (
            await lobbies.join(self.database, self.game.guild_id, match_id, player(user_id), self.game.now)
        )[1]

    async def begin(self, *user_ids, **options):
        """A match whose first round has just opened."""
        match_id = await self.lobby(*user_ids, **options)
        await self.next_stage(match_id)
        await self.next_stage(match_id)
        return match_id

    async def get(self, match_id):
        return await self.database.ask(matches.get, match_id)

    async def view(self, match_id):
        return await self.database.ask(views.load, match_id, self.game.now)

    async def post(self, match_id):
        match = await self.get(match_id)
        if match.post_at:
            await self.database.commit(matches.note_card, match, Card(match.place_id, next(_ids)))

    async def next_stage(self, match_id, **late):
        """Wait until the match is due, and later by that much. Then take it on, and post its card."""
        match = await self.get(match_id)
        self.game.now = max(self.game.now, match.due_at) + timedelta(**late)
        await stages.advance(self.database, match, lambda: self.game.now)
        await self.post(match_id)
        return await self.get(match_id)

    async def typed(self, match_id, user_id, words):
        """A guess at the latest round, stamped now."""
        round_ = (await self.view(match_id)).round.round
        name = player(user_id).name
        return Guess(round_.id, round_.guild_id, user_id, name, words, next(_ids), self.game.now, CHANNEL)

    async def guess(self, match_id, user_id, *words):
        return await self.game.services.guesses.submit(await self.typed(match_id, user_id, words))

    async def words(self, match_id):
        """The latest round's words, those that score least first."""
        puzzle = (await self.view(match_id)).round.round.puzzle
        return sorted(puzzle.required, key=lambda word: (puzzle.points(word), word))

    async def play_round(self, match_id, words_by_player):
        """Each player finds so many words that no other has, and then the round ends."""
        words = iter(await self.words(match_id))
        for user_id, count in words_by_player.items():
            await self.guess(match_id, user_id, *itertools.islice(words, count))
        return await self.next_stage(match_id)

    async def play_out(self, match_id, words_by_player):
        while (await self.play_round(match_id, words_by_player)).stage is not Stage.OVER:
            await self.next_stage(match_id)
        return (await self.view(match_id)).table

    async def skills(self, *user_ids):
        found = await self.database.ask(seats.skills, self.game.guild_id, user_ids)
        return [found.get(user_id) for user_id in user_ids]
