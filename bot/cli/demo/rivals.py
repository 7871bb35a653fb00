"""Two modeled players, who join every match in the demo. A beginner can beat one, and a regular both."""

import random
from dataclasses import dataclass
from datetime import datetime, timedelta

import simcord

from bot.chat.client import PangramBot
from bot.game.formats.match.match import Match, Stage
from bot.service.matches import lobbies, views
from bot.service.matches.lobbies import Player
from bot.service.play import views as round_views
from bot.service.play.guess import Guess

PACES = {"Buzz (model)": 16, "Sting (model)": 9}  # the seconds between words, early in a round
_SLOWING = 60  # after so many seconds, they take twice as long
_SLIPS = 0.15


@dataclass
class Rival:
    member: simcord.MemberActor
    pace: float
    next_at: datetime

    async def act(self, match: Match, bot: PangramBot, env: simcord.Env) -> None:
        now, member = bot.now(), self.member
        view = await bot.database.ask(views.load, match.id, now)
        if view is None:
            return
        if match.stage is Stage.LOBBY and view.table.seats and view.table.seat_of(member.id) is None:
            await lobbies.join(bot.database, match.guild_id, match.id, Player(member.id, member.name), now)
        round_ = view.round and view.round.round
        if not (round_ and round_.is_open(now) and now >= self.next_at):
            return
        pause = (
            self.pace * (1 + (now - round_.opens_at).total_seconds() / _SLOWING) * random.uniform(0.4, 1.6)
        )
        has_looked, self.next_at = self.next_at > round_.opens_at, now + timedelta(seconds=pause)
        left = sorted(
            (await round_views.of_player(bot.services, round_.id, member.id, match.guild_id)).progress.left
        )
        if not (has_looked and left):
            return
        (word,) = random.choices(left, [3.0 ** -len(each) for each in left])
        if random.random() < _SLIPS:
            word = word[::-1]
        if round_.traits.takes_typed:
            env.backend.create_message(match.place_id, member.id, word)
        else:
            source_id = env.backend.snowflake()
            await bot.services.guesses.submit(
                Guess(round_.id, match.guild_id, member.id, member.name, [word], source_id, now)
            )
