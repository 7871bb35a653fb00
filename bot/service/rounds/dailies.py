"""Chooses and opens a server's next daily, inside the caller's transaction."""

import statistics
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta

from bot.game import calendar, overlap
from bot.game.difficulty import allowance_for
from bot.game.formats import DAILY
from bot.game.goal import TURNOUT_DAILIES
from bot.game.puzzle import Puzzle
from bot.game.rounds import Round
from bot.game.servers import LOCAL_ID, Server
from bot.game.verdicts import HouseWords
from bot.service.rounds import league
from bot.storage import archive, boards, rounds, servers, turnout
from bot.storage.boards import Board
from bot.storage.database import Connection

_PICKS = 12  # tries at letters that no word of the last daily or of an open round could spoil
_HISTORY = timedelta(days=365)


async def open_next(
    connection: Connection,
    server: Server,
    previous: Round | None,
    beside: Sequence[Puzzle],
    house: HouseWords,
    now: datetime,
) -> tuple[Server, Round]:
    """Returns the changed server too. `beside` has the puzzles of the server's other open rounds."""
    day, closes_at, last_day = calendar.next_daily(server, previous.closes_at if previous else None, now)
    if server.next_letters:
        puzzle = Puzzle.of(server.next_letters, server.spelling, house.blocked, chosen_by="admin")
    else:
        puzzle = await _pick(connection, server, day, previous, beside, house)
    round_ = Round(
        format=DAILY,
        puzzle=puzzle,
        mode=server.mode,
        day=day,
        opens_at=now,
        closes_at=closes_at,
        guild_id=server.guild_id,
        number=previous.number + 1 if previous else 1,
        size=server.size,
        bonus=server.bonus,
        word_limit=server.word_limit,
        clues_cost=server.guild_id != LOCAL_ID,  # where there is no contest
        allowance=allowance_for(puzzle.difficulty),
        turnout=await _usual_turnout(connection, previous) if previous else 0,
    )
    round_ = await rounds.add(connection, round_)
    await boards.add(connection, Board(round_.id, server.channel_id, placed_at=now))
    if previous:
        await league.draw_divisions(connection, server.guild_id, previous.day, day)
    role_check_at = now if server.champion_role_id else server.role_check_at
    return replace(server, last_day=last_day, next_letters=None, role_check_at=role_check_at), round_


async def _usual_turnout(connection: Connection, previous: Round) -> int:
    played = [each for each in await turnout.latest(connection, previous, TURNOUT_DAILIES) if each]
    return statistics.median_high(played or [0])


async def _pick(
    connection: Connection,
    server: Server,
    day: date,
    previous: Round | None,
    beside: Sequence[Puzzle],
    house: HouseWords,
) -> Puzzle:
    """The engine's pick, clear of open rounds and of the last daily, whose recap would hold words back."""
    pick = server.next_kind(previous.puzzle.kind if previous else None).pick
    secret = await servers.secret(connection)
    # Each server has its own puzzles, or a recap in Auckland would spoil the morning in Boston.
    seeds = (f"{secret}/{server.guild_id}{'+' * tries}" for tries in range(_PICKS))
    history = await archive.starters_of(connection, server.guild_id)
    history |= await rounds.tiles_since(connection, server.guild_id, day - _HISTORY)
    others = [*beside, *([previous.puzzle] if previous else [])]
    tiles = overlap.clearest(
        (
            pick(
                seed,
                day,
                history,
                size=server.size,
                spelling=server.spelling,
                language=house.language,
                avoid=house.blocked,
            )
            for seed in seeds
        ),
        lambda tiles: (
            any(overlap.is_too_close(tiles, each.tiles) for each in beside),
            sum(overlap.count_spoiling(each.required, [tiles]) for each in others),
        ),
    )
    return Puzzle.of(tiles, server.spelling, house.blocked)
