"""Matches in real time, under Discord's limits: one that is crowded, and twenty at once."""

import asyncio
import random
import statistics
import time
from datetime import timedelta
from itertools import pairwise
from pathlib import Path

import sqlalchemy as sa

from bot.storage import tables
from scripts.bench_bot.guesses import NEW_PROCESS
from scripts.bench_bot.hot_channel import A_SECOND, AS_SHIPPED
from scripts.bench_bot.report import Report
from tests.loopback import until
from tests.process import stored
from tests.process.hot_channel import HotChannel, crowd
from tests.process.match_room import MatchRoom
from tests.process.stage import Stage, open_stage

MATCHES, PLAYERS_EACH, ROUNDS = 20, 5, 2
SECONDS_A_GUESS = 5  # for each player of the twenty matches, on average
FIND_SHARE = 0.4


async def measure(folder: Path, report: Report) -> None:
    for part in (_crowded, _twenty):
        (own := folder / part.__name__).mkdir()
        async with open_stage(
            own, runner=NEW_PROCESS, guilds=1, channels=1 + MATCHES, settings=AS_SHIPPED
        ) as stage:
            stage.discord.rate_limits.limit_channels()
            stage.discord.rate_limits.limit_globally()
            await part(stage, report)


async def _crowded(stage: Stage, report: Report) -> None:
    title, room = (
        "A match of 30",
        MatchRoom(stage.discord, stage.channel.guild.channels[1], crowd(stage.discord)),
    )
    await room.fill_lobby(rounds=1, minutes=1)
    await room.start()
    await room.post("Round 1 of 1")
    channel = HotChannel(stage, shares_words=True, room=room)
    await channel.play(60 * A_SECOND, A_SECOND, FIND_SHARE, within=59)
    await room.post("Podium")
    finds = [each for each in channel.sent if each.is_find]
    waits = [each.answered_at - each.at for each in finds]
    figures = f"{len(finds)} among {len(channel.sent)} guesses, at worst in {max(waits):.1f} s; median in s"
    report.judge(f"{title}, finds acknowledged", figures, statistics.median(waits), most=1.5)
    is_in_order = await stage.finds() == [(each.message.content, each.message.id) for each in finds]
    report.judge(title, "runs with a find lost or out of order", not is_in_order, most=0)
    shown = [post.created_at for post in room.posted("## **[")]
    gaps = [(later - earlier).total_seconds() for earlier, later in pairwise(shown)]
    report.note(
        f"{title}, the letters",
        f"posted every {statistics.mean(gaps):.1f} s, at most {max(gaps):.1f} s apart",
    )
    await _judge_ends(stage, [room], report, title)


async def _twenty(stage: Stage, report: Report) -> None:
    title, discord = f"{MATCHES} matches of {PLAYERS_EACH}", stage.discord
    rooms = [
        MatchRoom(discord, channel, crowd(discord, PLAYERS_EACH, PLAYERS_EACH * index))
        for index, channel in enumerate(stage.channel.guild.channels[1:])
    ]
    for room in rooms:
        await room.fill_lobby(rounds=ROUNDS, minutes=1)
    await asyncio.gather(*(room.start() for room in rooms))
    waits = [wait for some in await asyncio.gather(*map(_play, rooms)) for wait in some]
    figures = (
        f"{len(waits):,} guesses, the median in {statistics.median(waits):.2f} s, at worst {max(waits):.1f} s"
    )
    report.note(f"{title}, reactions", figures)
    await _judge_ends(stage, rooms, report, title)


async def _play(room: MatchRoom) -> list[float]:
    """Guess through every round, some words twice. Returns how long each reaction took."""
    rng, sent = random.Random(room.channel.name), []
    for number in range(1, ROUNDS + 1):
        await until(lambda number=number: len(room.channel.boards) == number, 60)
        words, ends_at = room.words, room.channel.boards[-1].created_at + timedelta(seconds=59)
        while room.discord.now() < ends_at:
            sent.append((room.say(rng.choice(room.players), rng.choice(words)), time.perf_counter()))
            await asyncio.sleep(rng.expovariate(PLAYERS_EACH / SECONDS_A_GUESS))
    await room.post("Podium")
    reacted_at = {int(call.params["message"]): call.at for call in room.discord.calls("react", room.channel)}
    return [reacted_at[message.id] - at for message, at in sent if message.reactions]


async def _judge_ends(stage: Stage, rooms: list[MatchRoom], report: Report, title: str) -> None:
    rounds = tables.rounds.c
    query = (
        sa.select(tables.boards.c.channel_id, rounds.closes_at).join(tables.rounds).where(rounds.match_id > 0)
    )
    closings = await stored.read(stage.database_url, query.order_by(rounds.id))
    delays = [
        (post.created_at - closes_at).total_seconds()
        for room in rooms
        for post, closes_at in zip(
            room.posted("is over") + room.posted("Podium"),
            [moment for channel_id, moment in closings if channel_id == room.channel.id],
            strict=True,
        )
    ]
    figures = f"{len(delays)}, the median {statistics.median(delays):.2f} s after its time; the latest in s"
    report.judge(f"{title}, rounds' results posted", figures, max(delays), most=1)
    report.judge(title, "answers of 429", stage.discord.statuses[429], most=0)
