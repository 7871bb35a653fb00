"""A player's statistics, as `/stats` and the web board both show them."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from bot.engine import wordlists
from bot.game import calendar
from bot.game.badges import BADGES, Badge
from bot.game.divisions import name_of
from bot.game.misses import Missed, most_missed
from bot.game.periods import UNITS, holding
from bot.service.play import spoilers
from bot.service.play.views import is_decent
from bot.service.scores import badges
from bot.service.scores.leaderboard import SPANS
from bot.service.scores.today import Today, today_in
from bot.storage import (
    finds,
    leaderboards,
    periods,
    rounds,
    scores,
    seasons,
    shares,
    side_rounds,
    turnout,
    words,
)
from bot.storage.database import Connection, Database
from bot.storage.leaderboards import Entry
from bot.storage.scores import Player, Tally
from bot.storage.shares import Share
from bot.translation import tr

CHART_DAILIES = 28
MISSES_DAILIES = 14


class Score(NamedTuple):
    title: str  # of the period; a season's is an admin's text
    entry: Entry


@dataclass(frozen=True)
class Stats:
    player: Player
    tallies: list[Tally]  # highest rank first
    best_word: tuple[str, int] | None
    scores: list[Score]  # for those of this week, this month and the running season that they have played in
    par: int | None  # for today
    days_above_par: int
    division: str | None  # this week's, if the server has any
    recent: list[Share]  # their last dailies, oldest first
    group_streak: int | None  # unless it says no more than the player's own
    badges: list[Badge]
    misses: list[Missed]

    @property
    def rounds(self) -> int:
        return sum(tally.rounds for tally in self.tallies)

    @property
    def wins(self) -> int:
        return sum(tally.wins for tally in self.tallies)


@dataclass(frozen=True)
class SoloTotals:
    """The sums of a player's practices and replays in which they found a word."""

    rounds: int
    points: int
    words: int
    pangrams: int
    ranks: Counter[int]  # how many rounds stand on each rank


async def of_player(
    database: Database, guild_id: int, user_id: int, viewer_id: int, now: datetime
) -> Stats | None:
    """None if the player has not scored in that server."""
    held = await badges.award(database, guild_id, user_id)
    async with database.read() as connection:
        if (player := await scores.player(connection, guild_id, user_id)) is None:
            return None
        today, who = await today_in(connection, guild_id, now), (guild_id, user_id)
        player, group_streak = today.with_current_streak(player), await _group_streak(connection, today)
        own_scores = await _scores(connection, today, user_id)
        has_company = group_streak > player.streak or any(each.entry.players > 1 for each in own_scores)
        return Stats(
            player,
            await scores.tallies(connection, guild_id, user_id, now),
            await _best_word(connection, today, user_id, viewer_id, now),
            own_scores,
            (await shares.pars(connection, [who], today.day)).get(who),
            await shares.days_above_par(connection, guild_id, user_id),
            await _division(connection, today, user_id),
            await shares.latest(connection, guild_id, user_id, CHART_DAILIES),
            group_streak if has_company else None,
            [badge for name, badge in BADGES.items() if name in held],
            await _misses(connection, today, user_id),
        )


async def _best_word(
    connection: Connection, today: Today, user_id: int, viewer_id: int, now: datetime
) -> tuple[str, int] | None:
    guild_id = today.server.guild_id
    has_secrets = today.live and not today.live.traits.shares_words and viewer_id != user_id
    up_to = today.day - calendar.DAY if has_secrets else date.max
    best = await scores.best_word(connection, guild_id, user_id, up_to)
    if best is None:
        return None
    word, points, language = best
    if not (points and is_decent(word, await words.of_server(connection, guild_id, language))):
        return None
    if viewer_id != user_id and word in await spoilers.held_back(connection, viewer_id, [guild_id], now):
        return None
    return wordlists.spelled(word, language), points


async def _scores(connection: Connection, today: Today, user_id: int) -> list[Score]:
    guild_id, found = today.server.guild_id, []
    titled = [(tr(SPANS[unit]), holding(unit, today.day)) for unit in UNITS]
    titled += [(each.name, each.period) for each in (await seasons.running(connection, [guild_id])).values()]
    for title, period in titled:
        values = leaderboards.of_period(guild_id, "score", period)
        own = await leaderboards.ranked(connection, guild_id, values, range(0), user_id)
        found += [Score(title, entry) for entry in own]
    return found


async def _division(connection: Connection, today: Today, user_id: int) -> str | None:
    guild_id, week = today.server.guild_id, holding("week", today.day)
    own = (await periods.divisions_of(connection, guild_id, week, [user_id])).get(user_id)
    return (
        name_of(own)
        if own is not None and await periods.count_divisions(connection, guild_id, week)
        else None
    )


async def _group_streak(connection: Connection, today: Today) -> int:
    """The running one. An open daily that nobody has played yet does not end it."""
    guild_id = today.server.guild_id
    if today.live and (streak := await turnout.group_streak(connection, today.live)):
        return streak
    last = await rounds.latest(connection, guild_id, up_to=today.day - calendar.DAY)
    return await turnout.group_streak(connection, last) if last else 0


async def _misses(connection: Connection, today: Today, user_id: int) -> list[Missed]:
    """In their last closed dailies. In a hive a word is missed only if nobody found it."""
    round_ids = await scores.last_round_ids(
        connection, today.server.guild_id, user_id, today.day, MISSES_DAILIES
    )
    played, found = await rounds.by_id(connection, round_ids), defaultdict(set)
    for find in await finds.of_teams(
        connection, {(id_, each.team_of(user_id)) for id_, each in played.items()}
    ):
        if not find.revealed:
            found[find.round_id].add(find.word)
    return most_missed((each.puzzle, found[id_]) for id_, each in played.items())


async def solo_totals(database: Database, user_id: int) -> SoloTotals:
    """What the player has done in their own rounds, wherever they started them."""
    rows = await database.ask(side_rounds.totals, user_id)
    ranks = sum((Counter({row.rank: row.rounds}) for row in rows), Counter[int]())
    points, words, pangrams = (
        sum(getattr(row, name) for row in rows) for name in ("points", "words", "pangrams")
    )
    return SoloTotals(ranks.total(), points, words, pangrams, ranks)
