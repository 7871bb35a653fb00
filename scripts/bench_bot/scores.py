"""/leaderboard and /stats in a server with a long history, or a large one."""

import contextlib
import statistics
from datetime import timedelta
from pathlib import Path
from random import Random

from bot.cli.databases import opened
from scripts.bench_bot.guesses import NEW_PROCESS
from scripts.bench_bot.report import Report
from tests.loopback import User
from tests.process.stage import START, Stage, empty_stage
from tests.service.game import Game

WORDS = 10  # a player a day
# Players and days. The first has 100,000 finds, and each of the others a million.
SHAPES = [(100, 100), (100, 1000), (1000, 100)]
COMMANDS = {
    "/stats": ("stats", {}),
    "/leaderboard by:streak": ("leaderboard", {"by": "streak"}),
    **{
        f"/leaderboard {period}": ("leaderboard", {"period": period})
        for period in ("today", "week", "month", "all")
    },
}
LAST_DAY = START.replace(day=31)  # a Sunday, so that its week and its month are both full


async def fill(stage: Stage, players: int, days: int) -> None:
    """Play a race through the use cases."""
    random = Random(0)
    async with opened(stage.database_url) as database:
        game = Game(database, stage.channel.guild.id, stage.discord.now())
        for day in range(days):
            await game.wait(days=bool(day))
            words = sorted((await game.live()).round.puzzle.required)
            guesses = [
                await game.typed(1 + each, " ".join(random.sample(words, WORDS))) for each in range(players)
            ]
            await game.submit(guesses)
    stage.discord.move_to(game.now)


async def seconds(stage: Stage, command: str, options: dict[str, str]) -> float:
    """From the gateway event to the answer, as Discord would see it."""
    interaction = stage.discord.slash(User(1, "player 1"), command, **options)
    assert "player " in (await interaction.answer()).text
    return interaction.seconds_to_acknowledge if interaction.callback.name == "MESSAGE" else float("inf")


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
        for name, command in COMMANDS.items():
            rounds = [[await seconds(stage, *command) for stage in stages] for _ in range(31)]
            small, *large = map(statistics.median, zip(*rounds, strict=True))
            figures = ", ".join(f"{each * 1000:.1f}" for each in (small, *large))
            report.judge(name, f"{figures} ms", max(large) / small, most=3)
            report.judge(name, "its share of the deadline", max(large) / 3, most=0.1)
