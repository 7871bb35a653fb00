"""A race with 5 million finds, divisions and a season with teams. Its last day is a Sunday."""

import json

import sqlalchemy as sa

from bot.cli.databases import opened
from bot.game.par import PAR_NEEDS, WHOLE
from bot.game.rounds import Round
from bot.service.play import periods
from bot.storage import rounds
from bot.storage.database import Connection
from scripts.bench_bot.seasons import start_with_teams
from tests.process.stage import Stage
from tests.service.game import Game

PLAYERS, DAYS, WORDS = 5000, 40, 25
SEASON_WEEKS, SEASON_DAYS = (
    8,
    26,
)  # played so far: with many more, its CSV is over the loopback server's 1 MiB
_USER_IDS = range(1, PLAYERS + 1)

_PLAYERS = f"WITH RECURSIVE everyone(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM everyone LIMIT {PLAYERS})"
_FINDS = f"""{_PLAYERS} INSERT INTO finds (round_id, team_id, word, points, user_id, source_id)
    SELECT :round, everyone.id, value, 5, everyone.id, everyone.id FROM everyone, json_each(:words)"""
_FOUND_WORDS = f"INSERT INTO found_words SELECT :round, value, {PLAYERS}, 1 FROM json_each(:words)"
_RESULTS = f"""{_PLAYERS} INSERT INTO results
    (round_id, user_id, guild_id, day, points, words, pangrams, rank, best_word, best_points, share, par)
    SELECT :round, id, :guild, :day, points, {WORDS}, 0, 5, :best, 5, points * {WHOLE} / :total, :par
    FROM (SELECT id, :total * (200 + id * :round % 601) / 1000 AS points FROM everyone)"""
_TOTALS = f"""REPLACE INTO players
    (guild_id, user_id, name, points, words, pangrams, last_round, streak, best_streak)
    SELECT guild_id, user_id, 'player ' || user_id, sum(points), sum(words), 0, {DAYS}, {DAYS}, {DAYS}
    FROM results GROUP BY guild_id, user_id"""


async def fill(stage: Stage) -> None:
    """Open the rounds through the service, and write the finds in SQL, which takes minutes less."""
    async with opened(stage.database_url) as database:
        game = Game(database, stage.channel.guild.id, stage.discord.now())
        await game.set(mode="race")
        for day in range(DAYS):
            await game.wait(days=bool(day))
            if day == DAYS - SEASON_DAYS:
                await start_with_teams(game, SEASON_WEEKS, _USER_IDS)
            round_ = (await game.live()).round
            async with database.write() as connection:
                await _play(connection, round_)
        async with database.write() as connection:
            await connection.execute(sa.text(_TOTALS))
    assert round_.day.weekday() == 6
    stage.discord.move_to(game.now)


async def _play(connection: Connection, round_: Round) -> None:
    words = sorted(round_.puzzle.required)[:WORDS]
    values = {
        "round": round_.id,
        "guild": round_.guild_id,
        "day": str(round_.day),
        "words": json.dumps(words),
        "best": words[0],
        "total": round_.puzzle.total,
        "par": WHOLE // 2 if round_.number > PAR_NEEDS else None,
    }
    for statement in (_FINDS, _FOUND_WORDS, _RESULTS):
        await connection.execute(sa.text(statement), values)
    await periods.add_up_for_daily(connection, round_, _USER_IDS)
    await rounds.change(connection, round_.id)  # or its recap would take it for unplayed
