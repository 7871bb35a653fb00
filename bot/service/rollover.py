"""Closes servers' rounds and opens their next ones, inside the caller's transaction."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from bot.engine import selection
from bot.game import calendar
from bot.game.puzzle import Puzzle
from bot.game.rounds import Round, Server
from bot.game.verdicts import HouseWords
from bot.storage import finds, posts, rounds, scores, servers, words
from bot.storage.database import Connection

REFUSALS_KEPT = 200
SHORTEST_FAIR_ROUND = timedelta(hours=6)
_HISTORY = timedelta(days=365)


async def roll(
    connection: Connection,
    due: Sequence[Server],
    latest: Mapping[int, Round],
    houses: Mapping[int, HouseWords],
    now: datetime,
) -> list[Server]:
    """Returns the servers as they now are, for the caller to save."""
    rolled, closing, opened, secret = [], [], [], await servers.secret(connection)
    for server in due:
        last = latest.get(server.guild_id)
        if last is None or now >= last.closes_at:
            if last and not last.closed:
                if last.posted or await scores.standings(connection, last.id):
                    closing.append(last)
                else:  # nobody saw it, so it never was: no recap, and no broken streaks
                    await rounds.delete(connection, last.id)
                    last = await rounds.latest(connection, server.guild_id)
            if (opening := calendar.next_opening(server, now)) and now >= opening:
                opened.append(await _open(connection, server, last, houses[server.guild_id], secret, now))
                server = replace(server, last_day=opened[-1].day)
        rolled.append(server)
    await _close(connection, closing)
    await posts.owe(connection, opened, "board")
    return rolled


def next_work(server: Server, latest: Round | None, now: datetime) -> datetime | None:
    """When `roll` next has something to do."""
    if server.left_at:
        return None
    return latest.closes_at if latest and not latest.closed else calendar.next_opening(server, now)


async def _close(connection: Connection, closing: Sequence[Round]) -> None:
    if closing:
        guild_ids = [round_.guild_id for round_ in closing]
        await posts.delete_all(connection, guild_ids)
        await posts.owe(connection, closing, "recap")
        await rounds.close(connection, [round_.id for round_ in closing])
        await words.prune_refusals(connection, guild_ids, REFUSALS_KEPT)
    for round_ in closing:
        if not round_.posted or round_.closes_at - round_.opens_at < SHORTEST_FAIR_ROUND:
            await finds.excuse_absent(connection, round_.guild_id, round_.number)


async def _open(
    connection: Connection,
    server: Server,
    previous: Round | None,
    house: HouseWords,
    secret: str,
    now: datetime,
) -> Round:
    guild_id, day, blocked = server.guild_id, calendar.day_to_open(server, now), house.blocked
    kind = server.kind_after(previous.puzzle.kind if previous else None)
    pick = selection.pick_wheel if kind == "wheel" else selection.pick_honeycomb
    # Each server has its own puzzles, or a recap in Auckland would spoil the morning in Boston.
    seed = f"{secret}/{guild_id}"
    history = await rounds.letters_since(connection, guild_id, day - _HISTORY)
    tiles = pick(seed, day, history, size=server.size, spelling=server.spelling, avoid=blocked)
    round_ = Round(
        id=0,
        guild_id=guild_id,
        number=previous.number + 1 if previous else 1,
        day=day,
        mode=server.mode,
        puzzle=Puzzle.of(tiles, server.spelling, blocked),
        word_limit=server.word_limit,
        channel_id=server.channel_id,
        opens_at=now,
        closes_at=calendar.closing(server, day, now),
    )
    return await rounds.add(connection, round_)
