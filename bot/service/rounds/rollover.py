"""Closes servers' rounds and opens their next dailies, inside the caller's transaction."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta

from bot.engine import selection
from bot.game import calendar, overlap
from bot.game.puzzle import Puzzle, tiles_of
from bot.game.rounds import Round
from bot.game.servers import Server
from bot.game.verdicts import HouseWords
from bot.storage import boards, finds, personal, posts, rounds, servers, standings, words
from bot.storage.boards import Board
from bot.storage.database import Connection

REFUSALS_KEPT = 200
_PICKS = 12  # tries at letters that no word of the last daily or of an open challenge could spoil
_HISTORY = timedelta(days=365)


async def roll(
    connection: Connection,
    due: Sequence[Server],
    latest: Mapping[int, Round],
    houses: Mapping[int, HouseWords],
    now: datetime,
) -> list[Server]:
    """Close what has ended and open what is due. Returns the changed servers, for the caller to save."""
    guild_ids = [server.guild_id for server in due]
    challenges = await rounds.open_challenges(connection, guild_ids)
    still_open = [*(latest.get(id_) for id_ in guild_ids), *challenges]
    ended = [round_ for round_ in still_open if round_ and not round_.closed and now >= round_.closes_at]
    dropped = await _close(connection, ended) if ended else []
    rolled, opened, secret = [], [], await servers.secret(connection)
    for server in due:
        last, opening = latest.get(server.guild_id), calendar.next_opening(server, now)
        if opening and now >= opening and (last is None or now >= last.closes_at):
            if last and last.id in dropped:
                last = await rounds.latest(connection, server.guild_id)
            beside = [each.puzzle for each in challenges if each.guild_id == server.guild_id]
            opened.append(await _open(connection, server, last, beside, houses[server.guild_id], secret, now))
            server = replace(server, last_day=opened[-1].day, next_letters=None)
            if server.champion_role_id:
                server = replace(server, role_check_at=now)
        rolled.append(server)
    await posts.enqueue(connection, opened, "board")
    return rolled


async def next_work(connection: Connection, server: Server, now: datetime) -> datetime | None:
    """When `roll` next has something to do in the server."""
    latest = await rounds.latest(connection, server.guild_id)
    daily = latest.closes_at if latest and not latest.closed else calendar.next_opening(server, now)
    challenges = await rounds.open_challenges(connection, [server.guild_id])
    return min(filter(None, [daily, *(challenge.closes_at for challenge in challenges)]), default=None)


async def _close(connection: Connection, ended: Sequence[Round]) -> list[int]:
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
    dailies = [round_ for round_ in closing if round_.purpose == "daily"]
    await _drop_outdated_posts(connection, closing, {round_.guild_id for round_ in dailies})
    await posts.enqueue(connection, closing, "recap")
    await rounds.close(connection, [round_.id for round_ in closing])
    await personal.drop_marks(connection, [round_.id for round_ in closing])
    if dailies:
        await words.prune_refusals(connection, [round_.guild_id for round_ in dailies], REFUSALS_KEPT)
    if limited := [round_.id for round_ in dailies if round_.word_limit]:
        await personal.drop_aliases(connection, limited)
    for round_ in dailies:
        if not board_of[round_.id].posted:
            await finds.excuse_absent(connection, round_.guild_id, round_.number)
    return unseen


async def _drop_outdated_posts(
    connection: Connection, closing: Sequence[Round], new_day_in: set[int]
) -> None:
    """Give up the closing rounds' boards and, where a daily closes, all earlier recaps."""
    round_ids, owed = (
        {round_.id for round_ in closing},
        await posts.owed(connection, {r.guild_id for r in closing}),
    )
    outdated = [
        post.nonce
        for guild_id, some in owed.items()
        for post in some
        if post.round_id in round_ids or (post.kind == "recap" and guild_id in new_day_in)
    ]
    await posts.delete(connection, outdated)


async def _open(
    connection: Connection,
    server: Server,
    previous: Round | None,
    challenges: Sequence[Puzzle],
    house: HouseWords,
    secret: str,
    now: datetime,
) -> Round:
    guild_id, day = server.guild_id, calendar.day_to_open(server, now)
    round_ = Round(
        purpose="daily",
        puzzle=await _choose_puzzle(connection, server, day, previous, challenges, house, secret),
        mode=server.mode,
        day=day,
        opens_at=now,
        closes_at=calendar.closing(server, day, now),
        guild_id=guild_id,
        number=previous.number + 1 if previous else 1,
        bonus=server.bonus,
        word_limit=server.word_limit,
    )
    round_ = await rounds.add(connection, round_)
    await boards.add(connection, Board(round_.id, server.channel_id, placed_at=now))
    return round_


async def _choose_puzzle(
    connection: Connection,
    server: Server,
    day: date,
    previous: Round | None,
    challenges: Sequence[Puzzle],
    house: HouseWords,
    secret: str,
) -> Puzzle:
    """The puzzle of an admin's letters, or else the engine's pick.

    That keeps clear of the challenges and of the last daily, whose recap would have to hold words back.
    """
    if server.next_letters:
        return Puzzle.of(tiles_of(server.next_letters), server.spelling, house.blocked, chosen_by="admin")
    kind = server.kind_after(previous.puzzle.kind if previous else None)
    pick = selection.pick_wheel if kind == "wheel" else selection.pick_honeycomb
    # Each server has its own puzzles, or a recap in Auckland would spoil the morning in Boston.
    seeds = (f"{secret}/{server.guild_id}{'+' * tries}" for tries in range(_PICKS))
    history = await rounds.letters_since(connection, server.guild_id, day - _HISTORY)
    others = [*challenges, *([previous.puzzle] if previous else [])]
    tiles = overlap.clearest(
        (
            pick(seed, day, history, size=server.size, spelling=server.spelling, avoid=house.blocked)
            for seed in seeds
        ),
        lambda tiles: (
            any(overlap.is_too_close(tiles, each.tiles) for each in challenges),
            sum(overlap.count_spoiling(each.required, [tiles]) for each in others),
        ),
    )
    return Puzzle.of(tiles, server.spelling, house.blocked)
