"""Eight modeled players play twenty matches, through the real services. Do ratings find their true order?"""

import asyncio
import random
import statistics
import tempfile
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from unittest import mock

import numpy as np

from bot.cli.databases import opened
from bot.game.formats.match.match import Stage
from bot.service.matches import picking
from scripts.bench_bot.report import Report
from scripts.simulate.players import Player, against_the_clock, make_crowd
from tests.schema import migrated_sqlite
from tests.service.game import Game
from tests.service.match_night import MatchNight

PLAYERS, MATCHES, SEEDS = 8, 20, 10


def measure(report: Report, seed: int) -> None:
    for mode in ("hive", "race"):
        found = []
        for each in range(seed, seed + SEEDS):
            players = make_crowd(each, PLAYERS)
            ratings = asyncio.run(_ratings(players, each, mode))
            found.append(_rank_correlation([player.skill for player in players], ratings))
        figures = f"{SEEDS} groups, from {min(found):.2f} to {max(found):.2f}; the mean"
        report.judge(
            f"Ratings in a {mode}, rank correlation with skill", figures, statistics.mean(found), least=0.9
        )

    players = make_crowd(seed, PLAYERS)
    index = sorted(range(PLAYERS), key=lambda each: players[each].skill)[PLAYERS // 2]
    stays, leaves = (
        asyncio.run(_ratings(players, seed, "hive", quitter))[index] for quitter in (None, index)
    )
    figures = f"{stays} if they play on, {leaves} if they leave once behind; the loss"
    report.judge("A middling player's rating", figures, stays - leaves, least=1)


async def _ratings(players: list[Player], seed: int, mode: str, quitter: int | None = None) -> list[int]:
    """Each player's rating in the end. The one at the index `quitter` leaves a match once behind."""
    rng, user_ids = random.Random(seed), range(1, len(players) + 1)
    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch.object(picking, "secrets", mock.Mock(token_hex=lambda _: str(rng.random()))),
    ):
        async with opened(migrated_sqlite(Path(folder, "pangram.db"))) as database:
            night = MatchNight(Game(database))
            for number in range(MATCHES):
                match_id, present = (
                    await night.begin(*user_ids, mode=mode),
                    dict(zip(user_ids, players, strict=True)),
                )
                while await _play_round(night, match_id, present, seed, number):
                    leaders = (await night.view(match_id)).table.winners
                    if quitter is not None and user_ids[quitter] not in [seat.user_id for seat in leaders]:
                        present.pop(user_ids[quitter], None)
                    await night.next_stage(match_id)
            return [skill.rating for skill in await night.skills(*user_ids)]


async def _play_round(
    night: MatchNight, match_id: int, present: dict[int, Player], seed: int, number: int
) -> bool:
    """Tells whether another round follows."""
    round_ = (await night.view(match_id)).round.round
    thoughts = sorted(
        (round_.opens_at + timedelta(seconds=min(seconds, 1e6)), user_id, word)
        for user_id, player in present.items()
        for word, seconds in against_the_clock(seed, player, number, round_.puzzle).items()
    )
    blank = await night.typed(match_id, 0, [])
    await night.game.submit(
        [
            replace(blank, user_id=user_id, words=[word], sent_at=moment, source_id=blank.source_id + index)
            for index, (moment, user_id, word) in enumerate(thoughts)
            if round_.is_open(moment)
        ]
    )
    return (await night.next_stage(match_id)).stage is not Stage.OVER


def _rank_correlation(one: list[float], other: list[int]) -> float:
    return np.corrcoef(np.argsort(np.argsort(one)), np.argsort(np.argsort(other)))[0, 1]
