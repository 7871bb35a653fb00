"""Scored guesses a second: beside a bot that only reacts, and on one process beside two."""

import asyncio
import statistics
import time
from functools import partial
from pathlib import Path

from scripts.bench_bot.report import Report
from tests.loopback import ECHO_BOT, BotProcess, Channel, FakeDiscord, until
from tests.postgres import Postgres
from tests.process.stage import SCORING_REACTIONS, Stage, answers, empty_stage, open_stage

SERVERS, DAYS, MOST_WORDS = 40, 5, 150
UNLIMITED = {"PANGRAM_REQUESTS_PER_SECOND": 100_000, "PANGRAM_TICK_SECONDS": None}
# A new interpreter, as a host runs it: a forked bot would share memory with its parent.
NEW_PROCESS = partial(BotProcess, movable_clock=True)

Script = dict[Channel, list[str]]


async def at_once(discord: FakeDiscord, script: Script) -> float:
    """Every guess is sent together. Returns reactions a second."""
    users, goal = [discord.user(f"player{number}") for number in range(8)], discord.done["react"]
    started = time.perf_counter()
    sent = [
        discord.say(users[turn % len(users)], words[turn], channel)
        for turn in range(MOST_WORDS)
        for channel, words in script.items()
        if turn < len(words)
    ]
    await until(lambda: discord.done["react"] >= goal + len(sent), 120)
    elapsed = time.perf_counter() - started
    assert all(message.reactions[0] in SCORING_REACTIONS for message in sent)
    return len(sent) / elapsed


async def in_turn(discord: FakeDiscord, script: Script) -> float:
    """Each server waits for its reaction before it guesses again."""

    async def play(channel: Channel) -> None:
        user = discord.user("player")
        for word in script[channel][:60]:  # every large puzzle has this many, so all finish together
            assert await discord.say(user, word, channel).reaction() in SCORING_REACTIONS

    started = time.perf_counter()
    await asyncio.gather(*map(play, script))
    return 60 * len(script) / (time.perf_counter() - started)


async def next_script(stage: Stage) -> Script:
    stage.next_day()
    await stage.settled()
    await asyncio.sleep(3)  # for yesterday's boards to be marked closed
    return {channel: answers(channel.boards[-1].letters)[:MOST_WORDS] for channel in stage.channels}


async def beside_echo(folder: Path, report: Report) -> None:
    async with (
        open_stage(folder, runner=NEW_PROCESS, guilds=SERVERS, settings=UNLIMITED) as stage,
        FakeDiscord(guilds=SERVERS) as plain,
        BotProcess(plain, folder, command=ECHO_BOT) as echo,
    ):
        await echo.ready()
        for send, least in ((at_once, 0.35), (in_turn, 0.18)):  # floors against getting worse
            ours, theirs = [], []
            for _ in range(DAYS):
                script = await next_script(stage)
                same = {
                    guild.channel: words for guild, words in zip(plain.guilds, script.values(), strict=True)
                }
                theirs.append(await send(plain, same))
                ours.append(await send(stage.discord, script))
            rate, limit = statistics.median(ours), statistics.median(theirs)
            what = f"Guesses a second, {send.__name__.replace('_', ' ')}"
            report.judge(what, f"{rate:,.0f} beside the echo bot's {limit:,.0f}", rate / limit, least=least)


async def on_shards(folder: Path, report: Report) -> None:
    with Postgres(fsync=True) as postgres:
        for count in (1, 2):
            async with empty_stage(
                folder, postgres.new_database(), runner=NEW_PROCESS, guilds=SERVERS
            ) as stage:
                for number in range(count):
                    await stage.start_bot(**UNLIMITED, PANGRAM_SHARD_IDS=number, PANGRAM_SHARD_COUNT=count)
                await stage.settled()
                rates, costs = [], []
                for _ in range(DAYS):
                    script = await next_script(stage)
                    before = [bot.cpu_seconds for bot in stage.bots]
                    rates.append(await at_once(stage.discord, script))
                    busiest = max(bot.cpu_seconds - was for bot, was in zip(stage.bots, before, strict=True))
                    costs.append(busiest / sum(map(len, script.values())))
            report.note(
                f"PostgreSQL, processes: {count}",
                f"{statistics.median(rates):,.0f} guesses a second; "
                f"the busiest takes {statistics.median(costs) * 1000:.2f} s of CPU for 1,000 of them",
            )
