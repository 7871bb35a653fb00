"""Gets each board and recap into its channel exactly once.

`claim` marks a post as tried before anyone sends it, and `settle` records what came of that. A post
that is claimed again may therefore be in the channel already, and the sender looks there first.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from bot.game import calendar
from bot.game.calendar import Period
from bot.game.rounds import Round, Server
from bot.game.verdicts import HouseWords
from bot.service import leaderboard, rollover, views
from bot.service.views import RoundView
from bot.storage import posts, rounds, servers, words
from bot.storage.database import Connection, Database
from bot.storage.posts import Post
from bot.storage.scores import Entry

CLAIM_LASTS = timedelta(seconds=20)
LONGEST_RETRY = timedelta(minutes=15)


@dataclass(frozen=True)
class Parcel:
    post: Post  # as it was before this claim
    view: RoundView
    ping_role_id: int | None = None
    champions: dict[Period, list[Entry]] = field(default_factory=dict)
    expired: bool = False  # too late to send: only find out whether it was sent


@dataclass(frozen=True)
class Attempt:
    parcel: Parcel
    message_id: int | None = None
    problem: str | None = None
    refused: bool = False  # this try surely posted nothing, and the next will hardly do better


async def claim(database: Database, guild_ids: Sequence[int], now: datetime) -> list[list[Parcel]]:
    """Close and open what is due, and take on the posts that each server is owed, in order."""
    parcels: dict[int, list[Parcel]] = {guild_id: [] for guild_id in guild_ids}
    async with database.write() as connection:
        await servers.lock(connection, guild_ids)
        owed, latest = await posts.owed(connection, guild_ids), await rounds.latest_of(connection, guild_ids)
        ready = []
        for server in await servers.due_among(connection, guild_ids, now):
            guild_id = server.guild_id
            if any(post.claimed_until and now < post.claimed_until for post in owed[guild_id]):
                continue  # another process is at it
            if doubt := _board_in_doubt(owed[guild_id], latest.get(guild_id), now):
                view = await views.load(connection, latest[guild_id], guild_id)
                parcels[guild_id].append(Parcel(doubt, view, expired=True))
            else:
                ready.append(server)
        houses = await words.of_servers(connection, guild_ids)
        rolled = await rollover.roll(connection, ready, latest, houses, now)
        owed, posting = await posts.owed(connection, guild_ids), []
        for server in rolled:
            if owed[server.guild_id]:
                posting.append(server)
            else:
                await reschedule(connection, replace(server, failures=0, problem=None), now)
        await servers.save(connection, posting)
        # A SQLite file has one bot, so a claim there can only be a dead process's.
        until = now if database.file else now + CLAIM_LASTS
        await posts.claim(connection, [server.guild_id for server in posting], now, until)
        by_id = await rounds.by_id(connection, [post.round_id for some in owed.values() for post in some])
        for server in posting:
            for post in owed[server.guild_id]:
                parcel = await _pack(connection, server, post, by_id[post.round_id], houses[server.guild_id])
                parcels[server.guild_id].append(parcel)
    return list(parcels.values())


def _board_in_doubt(owed: Sequence[Post], latest: Round | None, now: datetime) -> Post | None:
    """A closing round counts only if a board got through, and should be left with one copy of it."""
    if latest is None or now < latest.closes_at:
        return None
    tried = (post for post in owed if post.round_id == latest.id and post.kind == "board" and post.tried_at)
    return next(tried, None)


async def _pack(
    connection: Connection, server: Server, post: Post, round_: Round, house: HouseWords
) -> Parcel:
    if post.kind == "board":
        is_new = not (round_.posted or round_.stale)
        view = (
            RoundView(round_, house, [], [])
            if is_new
            else await views.load(connection, round_, server.guild_id, house)
        )
        return Parcel(post, view, ping_role_id=None if round_.posted else server.ping_role_id)
    following = max(round_.day + calendar.DAY, server.last_day or round_.day)
    periods: tuple[Period, ...] = ("week", "month")
    champions = {
        period: await leaderboard.champions(connection, server.guild_id, period, round_.day)
        for period in periods
        if calendar.first_day(period, following) > round_.day
    }
    return Parcel(post, await views.load(connection, round_, None, house), champions=champions)


async def settle(database: Database, guild_id: int, attempts: Sequence[Attempt], now: datetime) -> None:
    async with database.write() as connection:
        await servers.lock(connection, [guild_id])
        if (server := await servers.get(connection, guild_id)) is None:
            return
        still_owed = {post.nonce for post in await posts.owed_to(connection, guild_id)}
        attempts = [attempt for attempt in attempts if attempt.parcel.post.nonce in still_owed]
        boards = [each for each in attempts if each.message_id and each.parcel.post.kind == "board"]
        for board in boards:
            await _record_board(connection, board, now)
        # A recap that is refused where boards get through, as by AutoMod, is given up.
        failed = [a for a in attempts if a.problem and not (a.refused and (boards or a.parcel.expired))]
        await posts.delete(connection, [each.parcel.post.nonce for each in attempts if each not in failed])
        for attempt in failed:
            post = attempt.parcel.post
            await posts.release(connection, post, forget_try=attempt.refused and post.tried_at is None)
        if not failed:
            await reschedule(connection, replace(server, failures=0, problem=None), now)
            return
        first_retry = timedelta(seconds=30 if failed[-1].refused else 2)
        retry_at = now + min(first_retry * 2 ** min(server.failures, 10), LONGEST_RETRY)
        server = replace(server, failures=server.failures + 1, problem=failed[-1].problem)
        await reschedule(connection, server, now, retry_at)


async def _record_board(connection: Connection, attempt: Attempt, now: datetime) -> None:
    round_, message_id = attempt.parcel.view.round, attempt.message_id or 0
    await rounds.update(connection, round_.id, board_id=message_id, posted=True)
    if round_.posted:  # a find made while this copy was on its way may be shown only on the old one
        await rounds.mark_stale(connection, [round_.guild_id], now)
        return
    # No guess can be older than the first sight of the letters.
    await rounds.mark_read(connection, round_.id, message_id)
    if round_.stale and attempt.parcel.post.tried_at is None:
        await rounds.mark_shown(connection, round_)


async def reschedule(
    connection: Connection, server: Server, now: datetime, retry_at: datetime | None = None
) -> Server:
    """Save the server with the moment at which the tick next has work there."""
    due_at = rollover.next_work(server, await rounds.latest(connection, server.guild_id), now)
    if retry_at:
        due_at = min(due_at, retry_at) if due_at and due_at > now else retry_at
    elif await posts.owed_to(connection, server.guild_id):
        due_at = now
    server = replace(server, due_at=None if server.left_at else due_at)
    await servers.save(connection, [server])
    return server


async def repost(database: Database, seen: Round, now: datetime, *, deleted: bool = False) -> None:
    """Owe the channel a fresh copy of the board, unless someone has already seen to it."""
    async with database.write() as connection:
        await servers.lock(connection, [seen.guild_id])
        server, round_ = await servers.get(connection, seen.guild_id), await rounds.get(connection, seen.id)
        if server is None or round_ is None or round_.board_id != seen.board_id:
            return
        if deleted:
            await rounds.update(connection, round_.id, board_id=None)
        if now < round_.closes_at:
            await posts.owe(connection, [round_], "board")
            if not server.failures:
                await reschedule(connection, server, now)


async def mark_shown(database: Database, round_: Round) -> None:
    async with database.write() as connection:
        await servers.lock(connection, [round_.guild_id])
        await rounds.mark_shown(connection, round_)
