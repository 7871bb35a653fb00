"""Closes a server's round and opens its next one, inside the caller's transaction."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.engine import selection
from bot.game import calendar
from bot.game.puzzle import Puzzle
from bot.game.rounds import Round, Server
from bot.storage import posts, rounds, scores, servers, words
from bot.storage.database import Connection

REFUSALS_KEPT = 200
_HISTORY = timedelta(days=365)


async def roll(connection: Connection, server: Server, latest: Round | None, now: datetime) -> Server:
    if latest and now < latest.closes_at:
        return server
    if latest and not latest.closed:
        latest = await _close(connection, latest)
    opening = calendar.next_opening(server, now)
    if opening is None or now < opening:
        return server
    return await _open(connection, server, latest, now)


def next_work(server: Server, latest: Round | None, now: datetime) -> datetime | None:
    """When `roll` next has something to do."""
    if server.left_at:
        return None
    return latest.closes_at if latest and not latest.closed else calendar.next_opening(server, now)


async def _close(connection: Connection, round_: Round) -> Round | None:
    """Returns the server's latest round after this."""
    if not round_.posted and not await scores.standings(connection, round_.id):
        # Nobody saw it, so it never was: no recap, and no broken streaks.
        await rounds.delete(connection, round_.id)
        return await rounds.latest(connection, round_.guild_id)
    await posts.delete(connection, [post.nonce for post in await posts.owed(connection, round_.guild_id)])
    await posts.owe(connection, round_, "recap")
    await rounds.update(connection, round_.id, closed=True, stale=round_.stale + 1)
    await words.prune_refusals(connection, round_.guild_id, REFUSALS_KEPT)
    return round_


async def _open(connection: Connection, server: Server, previous: Round | None, now: datetime) -> Server:
    guild_id, day = server.guild_id, calendar.day_to_open(server, now)
    blocked = (await words.of_server(connection, guild_id)).blocked
    kind = server.kind_after(previous.puzzle.kind if previous else None)
    pick = selection.pick_wheel if kind == "wheel" else selection.pick_honeycomb
    # Each server has its own puzzles, or a recap in Auckland would spoil the morning in Boston.
    seed = f"{await servers.secret(connection)}/{guild_id}"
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
    await posts.owe(connection, await rounds.add(connection, round_), "board")
    return replace(server, last_day=day)
