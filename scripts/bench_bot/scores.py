"""Every table and /stats, in a server with a long history, or a large one."""

import contextlib
import statistics
import time
from datetime import timedelta
from pathlib import Path
from random import Random
from typing import NamedTuple

from bot.cli.databases import opened
from bot.service.play.guess import Guess
from scripts.bench_bot.guesses import NEW_PROCESS
from scripts.bench_bot.report import Report
from scripts.bench_bot.seasons import start_with_teams
from tests.loopback import User
from tests.process.stage import START, Stage, empty_stage
from tests.service.game import Game

WORDS = 10  # a player a day
# Players and days. The first has 100,000 finds, and each of the others a million.
SHAPES = [(100, 100), (100, 1000), (1000, 100)]
LAST_DAY = START.replace(day=31)  # a Sunday, so that its week and its month are both full
# By the days that are left, the weeks of the season that starts then. Even 100 days fill the hall's page.
SEASONS = {28: 4} | dict.fromkeys(range(42, 1000, 14), 2)
PLAYER = User(1, "player 1")


class Request(NamedTuple):
    command: str
    options: dict[str, str]
    shows: str  # a part of the answer, to be sure that the right table is timed
    button: str | None = None  # on the command's answer; then the press is what is timed


REQUESTS = {
    "/stats": Request("stats", {}, "Par:"),
    "/leaderboard by:streak": Request("leaderboard", {"by": "streak"}, "Current streaks"),
    "/leaderboard today": Request("leaderboard", {"period": "today"}, "Today"),
    "/leaderboard week, own division": Request("leaderboard", {}, "Division"),
    "/leaderboard week, whole table": Request("leaderboard", {}, "🏆 This week", "Whole table"),
    "/leaderboard today by:par": Request("leaderboard", {"period": "today", "by": "par"}, "Above par"),
    "/leaderboard week by:par": Request("leaderboard", {"by": "par"}, "Above par"),
    "/leaderboard last_week, own division": Request("leaderboard", {"period": "last_week"}, "Division"),
    "/leaderboard last_week, whole table": Request(
        "leaderboard", {"period": "last_week"}, "🏆 Last week", "Whole table"
    ),
    "/leaderboard month": Request("leaderboard", {"period": "month"}, "This month"),
    "/leaderboard season": Request("leaderboard", {"period": "season"}, "Cup"),
    "/leaderboard all": Request("leaderboard", {"period": "all"}, "All time"),
    "/season show": Request("season show", {}, "Teams"),
    "/season history": Request("season history", {}, "Top team:"),
}


async def fill(stage: Stage, players: int, days: int) -> None:
    """Play a race through the use cases, in one season after another."""
    random, user_ids = Random(0), range(1, players + 1)
    async with opened(stage.database_url) as database:
        game = Game(database, stage.channel.guild.id, stage.discord.now())
        for day in range(days):
            await game.wait(days=bool(day))
            if weeks := SEASONS.get(days - day):
                await start_with_teams(game, weeks, user_ids)
            daily = (await game.live()).round
            words = sorted(daily.puzzle.required)
            guesses = [
                Guess(
                    daily.id, game.guild_id, id_, f"player {id_}", random.sample(words, WORDS), id_, game.now
                )
                for id_ in user_ids
            ]
            await game.submit(guesses)
    stage.discord.move_to(game.now)


async def seconds(stage: Stage, request: Request) -> float:
    """From the gateway event to the answer, as Discord would see it."""
    interaction = stage.discord.slash(PLAYER, request.command, **request.options)
    if request.button:
        interaction = stage.discord.press(PLAYER, await interaction.answer(), request.button)
    text = (await interaction.answer()).text
    assert "player " in text and request.shows in text, text
    is_deferred = interaction.callback.name.startswith("DEFER")
    return float("inf") if is_deferred else interaction.seconds_to_acknowledge


async def first_stats(stage: Stage) -> float:
    """The seconds that a player's first /stats takes, which looks through all their dailies for badges."""
    await stage.discord.slash(User(2, "player 2"), "stats").answer(60)  # so that the bot itself is warm
    started = time.perf_counter()
    await stage.discord.slash(PLAYER, "stats").answer(60)
    return time.perf_counter() - started


def in_ms(times: list[float]) -> str:
    return ", ".join(f"{each * 1000:.1f}" for each in times) + " ms"


async def measure(folder: Path, report: Report) -> None:
    async with contextlib.AsyncExitStack() as stack:
        stages = []
        for players, days in SHAPES:
            (place := folder / f"{players}-{days}").mkdir()
            start = LAST_DAY - timedelta(days - 1)
            stage = await stack.enter_async_context(
                empty_stage(place, runner=NEW_PROCESS, guilds=1, start=start, server={"mode": "race"})
            )
            await fill(stage, players, days)
            size = (place / "pangram.db").stat().st_size
            report.note(
                f"{players:,} players, {days:,} days", f"{size / (players * days * WORDS):.0f} bytes a find"
            )
            await (await stage.start_bot(PANGRAM_TICK_SECONDS=None)).ready()
            stages.append(stage)
        report.note("A player's first /stats", in_ms([await first_stats(stage) for stage in stages]))
        for name, request in REQUESTS.items():
            rounds = [[await seconds(stage, request) for stage in stages] for _ in range(31)]
            small, *large = map(statistics.median, zip(*rounds, strict=True))
            report.judge(name, in_ms([small, *large]), max(large) / small, most=3)
            report.judge(name, "its share of the deadline", max(large) / 3, most=0.1)
