"""The one timer. It closes a round at its time, opens each server's next daily, and finds the matches to run.

A server's `due_at` is the next moment at which there is work there. Its rounds are closed in the outbox's
transaction, once the guesses sent in time are stored, so that a recap counts them all. A match has its
own `due_at`, and opens and closes its own rounds, so that it waits for no other post of its server's.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from bot.game import calendar
from bot.game.formats.match.match import LONGEST_STAGE, Match
from bot.game.rounds import Round
from bot.game.servers import Server
from bot.service.rounds import dailies, league
from bot.storage import boards, finds, matches, personal, posts, rounds, servers, standings, words
from bot.storage.database import Connection, Database
from bot.storage.servers import Shards

REFUSALS_KEPT = 200
_MARGIN = timedelta(minutes=1)  # for a stage that began after the tick did


async def tick(database: Database, shards: Shards, now: datetime) -> list[int]:
    """Close the players' own rounds that have run out, and return the servers whose time has come."""
    async with database.read() as connection:
        ended, due = await rounds.ended_solo(connection, now), await servers.due(connection, now, shards)
    if ended and 0 in shards.ids:  # which looks after all that belongs to no server
        await database.commit(rounds.close, ended, now)
    return due


async def matches_to_watch(connection: Connection, shards: Shards, now: datetime) -> list[Match]:
    """Those that are running or have just ended, and those that are planned for soon."""
    return await matches.due_by(connection, shards, now + LONGEST_STAGE + _MARGIN)


async def reschedule(
    connection: Connection, server: Server, now: datetime, retry_at: datetime | None = None
) -> None:
    """Save the server with the moment at which it next has work. `retry_at` is for posts that failed."""
    unclosed = await rounds.unclosed_in(connection, [server.guild_id])
    has_daily = any(round_.format.is_scheduled for round_ in unclosed)
    moments = [
        None if has_daily else calendar.next_opening(server, now),
        *(each.closes_at for each in unclosed if not each.match_id),
    ]
    due_at = min(filter(None, moments), default=None)
    if retry_at:
        due_at = min(due_at, retry_at) if due_at and due_at > now else retry_at
    elif await posts.owed_to(connection, server.guild_id):
        due_at = now
    await servers.save(connection, [replace(server, due_at=None if server.left_at else due_at)])


async def roll(
    connection: Connection,
    due: Sequence[Server],
    latest: Mapping[int, Round],
    houses: Mapping[int, words.ServerWords],
    now: datetime,
) -> list[Server]:
    """Close what has ended and open what is due. Returns the changed servers, for the caller to save."""
    unclosed = await rounds.unclosed_in(connection, [server.guild_id for server in due])
    ended = [round_ for round_ in unclosed if round_.is_over(now) and not round_.match_id]
    dropped = await _close(connection, ended, now) if ended else []
    rolled, opened = [], []
    for server in due:
        guild_id = server.guild_id
        last, opening = latest.get(guild_id), calendar.next_opening(server, now)
        is_between_dailies = last is None or now >= last.closes_at
        if is_between_dailies:
            server = await league.end_complete_season(connection, server)
        if opening and now >= opening and is_between_dailies:
            if last and last.id in dropped:
                last = await rounds.latest(connection, guild_id)
            beside = [each.puzzle for each in unclosed if each.guild_id == guild_id and not each.is_over(now)]
            server, daily = await dailies.open_next(
                connection, server, last, beside, houses[guild_id].of(), now
            )
            opened.append(daily)
        rolled.append(server)
    await posts.enqueue(connection, opened, "board")
    return rolled


async def _close(connection: Connection, ended: Sequence[Round], now: datetime) -> list[int]:
    """Close the rounds and enqueue their recaps. Returns the ids of those that were deleted instead.

    A round that was neither posted nor played is deleted, so that it has no recap and breaks no streak.
    """
    board_of, closing, unseen = await boards.of_rounds(connection, [each.id for each in ended]), [], []
    for round_ in ended:
        if board_of[round_.id].posted or await standings.of_round(connection, round_, 1):
            closing.append(round_)
        else:
            unseen.append(round_.id)
    if unseen:
        await rounds.delete(connection, unseen)
    new_day_in = {round_.guild_id for round_ in closing if round_.format.is_scheduled}
    await _drop_outdated_posts(connection, closing, new_day_in)
    await posts.enqueue(connection, closing, "recap")
    await rounds.close(connection, [round_.id for round_ in closing], now)
    await personal.drop_marks(connection, [round_.id for round_ in closing])
    if new_day_in:
        await words.prune_refusals(connection, list(new_day_in), REFUSALS_KEPT)
    if limited := [round_.id for round_ in closing if round_.word_limit]:
        await personal.drop_aliases(connection, limited)
    for round_ in closing:
        if round_.format.counts_for_tables and not board_of[round_.id].posted:
            await finds.excuse_absent(connection, round_.guild_id, round_.number)
    return unseen


async def _drop_outdated_posts(
    connection: Connection, closing: Sequence[Round], new_day_in: set[int]
) -> None:
    """Give up the closing rounds' boards and, where a daily closes, all earlier recaps."""
    round_ids = {round_.id for round_ in closing}
    owed = await posts.owed(connection, {r.guild_id for r in closing})
    outdated = [
        post.nonce
        for guild_id, some in owed.items()
        for post in some
        if post.round_id in round_ids or (post.kind == "recap" and guild_id in new_day_in)
    ]
    await posts.delete(connection, outdated)
