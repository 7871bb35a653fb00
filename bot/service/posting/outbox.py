"""Gets each board and recap into its channel exactly once.

`claim` marks a post as tried before anyone sends it, and `settle` records what came of that. A post
that is claimed again may therefore be in the channel already, and the sender looks there first.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.game import calendar
from bot.game.rounds import Round
from bot.game.servers import Server
from bot.runtime.backoff import LONGEST_RETRY
from bot.service.play import views
from bot.service.play.views import RoundView
from bot.service.rounds import timer
from bot.service.scores import honors
from bot.service.scores.honors import Honors
from bot.storage import boards, posts, rounds, seasons, servers, words
from bot.storage.boards import Board
from bot.storage.database import Connection, Database
from bot.storage.posts import Post

CLAIM_LASTS = timedelta(seconds=20)


@dataclass(frozen=True)
class PendingPost:
    """A post that is owed, with all that is needed to write it."""

    post: Post  # as it was before this claim
    server: Server
    view: RoundView
    board: Board
    honors: Honors | None = None  # for a daily's recap, or for its board if no recap comes first
    expired: bool = False  # too late to send: only find out whether it was sent

    @property
    def ping_role_id(self) -> int | None:
        """The role to ping, if this is a daily's first board."""
        is_news = self.post.kind == "board" and self.view.round.format.is_scheduled and not self.board.posted
        return self.server.ping_role_id if is_news else None


@dataclass(frozen=True)
class Attempt:
    """What came of one try at a post."""

    pending: PendingPost
    message_id: int | None = None
    problem: str | None = None
    refused: bool = False  # this try surely posted nothing, and the next will hardly do better


async def claim(database: Database, guild_ids: Sequence[int], now: datetime) -> list[list[PendingPost]]:
    """Close and open the rounds that are due, and take on the posts that each server is owed, in order."""
    pending: dict[int, list[PendingPost]] = {guild_id: [] for guild_id in guild_ids}
    async with database.write() as connection:
        await servers.lock(connection, guild_ids)
        owed, latest = await posts.owed(connection, guild_ids), await rounds.latest_of(connection, guild_ids)
        houses, ready = await words.of_servers(connection, guild_ids), []
        for server in await servers.due_among(connection, guild_ids, now):
            guild_id = server.guild_id
            if any(post.claimed_until and now < post.claimed_until for post in owed[guild_id]):
                continue  # another process is at it
            if unconfirmed := _unconfirmed_board(owed[guild_id], latest.get(guild_id), now):
                (late,) = await _prepare(connection, {guild_id: server}, [unconfirmed], houses, now)
                pending[guild_id].append(replace(late, expired=True, honors=None))
            else:
                ready.append(server)
        rolled = await timer.roll(connection, ready, latest, houses, now)
        owed, posting = await posts.owed(connection, guild_ids), {}
        for server in rolled:
            if owed[server.guild_id]:
                posting[server.guild_id] = server
            else:
                await timer.reschedule(connection, replace(server, failures=0, problem=None), now)
        await servers.save(connection, list(posting.values()))
        # A SQLite file has one bot, so a claim there can only be a dead process's.
        await posts.claim(connection, posting, now, until=now if database.file else now + CLAIM_LASTS)
    async with database.read() as connection:  # after the commit, so that no guess waits for a large recap
        still_owed = {
            post.nonce for some in (await posts.owed(connection, posting)).values() for post in some
        }
        claimed = [post for guild_id in posting for post in owed[guild_id] if post.nonce in still_owed]
        for each in await _prepare(connection, posting, claimed, houses, now):
            pending[each.post.guild_id].append(each)
    return list(pending.values())


def _unconfirmed_board(owed: Sequence[Post], latest: Round | None, now: datetime) -> Post | None:
    """The board of a closing daily that was sent without an answer, if there is one.

    It is looked for first, since a daily counts only if its board got through.
    """
    if latest is None or now < latest.closes_at:
        return None
    tried = (post for post in owed if post.round_id == latest.id and post.kind == "board" and post.tried_at)
    return next(tried, None)


async def _prepare(
    connection: Connection,
    by_guild: dict[int, Server],
    owed: Sequence[Post],
    houses: dict[int, words.ServerWords],
    now: datetime,
) -> list[PendingPost]:
    round_ids, prepared = [post.round_id for post in owed], []
    by_id, board_of = await rounds.by_id(connection, round_ids), await boards.of_rounds(connection, round_ids)
    with_recap = {
        post.guild_id
        for post in owed
        if post.kind == "recap" and by_id[post.round_id].format.counts_for_tables
    }
    for post in owed:
        server, round_, earned = by_guild[post.guild_id], by_id[post.round_id], None
        if post.kind == "recap" and (server.paused or server.last_day != round_.day + calendar.DAY):
            # A recap goes by the date of the latest daily, and one that opened late covers the next date too.
            server = replace(server, last_day=(await rounds.latest(connection, post.guild_id) or round_).day)
        # With nothing found yet there is nothing to read, which spares the morning's thousands of boards.
        house = houses[post.guild_id].of(round_.puzzle.language)
        view = RoundView(round_, house, server=server if round_.format.is_scheduled else None)
        if round_.version:
            view = replace(await views.load(connection, round_, now), server=view.server)
        if round_.format.counts_for_tables and post.kind == "recap":
            earned = await honors.of_daily(connection, server, view)
        elif round_.format.counts_for_tables and post.guild_id not in with_recap:
            earned = await honors.crowns(connection, server, round_.day)
        prepared.append(PendingPost(post, server, view, board_of[post.round_id], earned))
    return prepared


async def settle(database: Database, guild_id: int, attempts: Sequence[Attempt], now: datetime) -> None:
    """Record what came of a server's posts, and when to try again those that failed."""
    async with database.write() as connection:
        await servers.lock(connection, [guild_id])
        if (server := await servers.get(connection, guild_id)) is None:
            return
        still_owed = {post.nonce for post in await posts.owed_to(connection, guild_id)}
        attempts = [attempt for attempt in attempts if attempt.pending.post.nonce in still_owed]
        for attempt in attempts:
            if attempt.message_id:
                await _record_sent(connection, attempt, attempt.message_id)
                if earned := attempt.pending.honors:  # only now, so that a post that is lost loses no crown
                    server = replace(server, crowned_through=earned.crowns_through)
                    if earned.ended_season:
                        await seasons.note_ceremony(connection, earned.ended_season.season)
        has_board = any(each.message_id and each.pending.post.kind == "board" for each in attempts)
        failed = [each for each in attempts if each.problem and not _is_given_up(each, has_board=has_board)]
        await posts.delete(connection, [each.pending.post.nonce for each in attempts if each not in failed])
        for attempt in failed:
            post = attempt.pending.post
            await posts.release(connection, post, forget_try=attempt.refused and post.tried_at is None)
        if not failed:
            await timer.reschedule(connection, replace(server, failures=0, problem=None), now)
            return
        first_retry = timedelta(seconds=30 if failed[-1].refused else 2)
        retry_at = now + min(first_retry * 2 ** min(server.failures, 10), LONGEST_RETRY)
        server = replace(server, failures=server.failures + 1, problem=failed[-1].problem)
        await timer.reschedule(connection, server, now, retry_at)


def _is_given_up(attempt: Attempt, *, has_board: bool) -> bool:
    """Whether a refused post is too late, or is a recap refused where boards get through, as by AutoMod."""
    pending = attempt.pending
    return attempt.refused and (pending.expired or (has_board and pending.post.kind == "recap"))


async def _record_sent(connection: Connection, attempt: Attempt, message_id: int) -> None:
    pending, round_ = attempt.pending, attempt.pending.view.round
    if pending.post.kind == "recap":
        return
    # A copy that an earlier try posted may show any older version.
    shown_version = 0 if pending.post.tried_at else round_.version
    await boards.update(
        connection, round_.id, message_id=message_id, posted=True, shown_version=shown_version
    )
    if not pending.board.posted:  # no guess can be older than the first sight of the letters
        await boards.mark_read(connection, {round_.id: message_id})


async def board_of(database: Database, round_id: int, now: datetime) -> tuple[RoundView, Board] | None:
    """A server's round as its channel sees it, and its board."""
    async with database.read() as connection:
        round_, board = await rounds.get(connection, round_id), await boards.get(connection, round_id)
        return (await views.load(connection, round_, now), board) if round_ and board else None


async def repost(
    database: Database, round_: Round, seen: Board, now: datetime, *, deleted: bool = False
) -> None:
    """Enqueue a fresh copy of the board, unless it has been replaced since it was seen."""
    async with database.write() as connection:
        await servers.lock(connection, [round_.guild_id])
        server = await servers.get(connection, round_.guild_id)
        board = await boards.get(connection, round_.id)
        if server is None or board is None or board.message_id != seen.message_id:
            return
        if deleted:
            await boards.update(connection, round_.id, message_id=None)
        if now < round_.closes_at:
            await posts.enqueue(connection, [round_], "board")
            if not server.failures:
                await timer.reschedule(connection, server, now)
