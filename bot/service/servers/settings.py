"""Sets a server up, changes its settings and tells how it stands."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from bot.errors import InputError
from bot.game import calendar
from bot.game.rounds import Round
from bot.game.servers import Server
from bot.game.settings import SETTINGS
from bot.languages import LANGUAGES
from bot.service import lists
from bot.service.lookup import NotSetUp, live_daily, locked_server, server_of
from bot.service.matches import plans
from bot.service.rounds import timer
from bot.storage import boards, finds, posts, rounds
from bot.storage.boards import Board
from bot.storage.database import Connection, Database
from bot.translation import tr

_ROLES = {"ping_role_id", "champion_role_id"}
_WITHOUT_DAILIES = {name for name, setting in SETTINGS.items() if not setting.needs_dailies}
_LATE_VISIT = timedelta(hours=12)
_NEARLY_ALL = 0.9  # of a hive's words
_RECENT_HIVES, _EMPTIED_OFTEN = timedelta(days=7), 2


@dataclass(frozen=True)
class Status:
    server: Server
    live: Round | None
    board: Board | None  # the live round's
    next_post_at: datetime | None


async def status(database: Database, guild_id: int, now: datetime) -> Status:
    """Raises NotSetUp."""
    async with database.read() as connection:
        return await _status(connection, await server_of(connection, guild_id), now)


async def _status(connection: Connection, server: Server, now: datetime) -> Status:
    live = await live_daily(connection, server.guild_id, now)
    board = await boards.get(connection, live.id) if live else None
    opening = calendar.next_opening(server, now)
    return Status(server, live, board, opening and max(opening, live.closes_at if live else now))


async def change(
    database: Database,
    guild_id: int,
    changes: Mapping[str, Any],
    now: datetime,
    *,
    source_id: int,
    set_up: bool = False,
    move_board: bool = False,
) -> Status:
    """Change `Server` fields, and return how the server stood before. `source_id` dates the change.

    A live daily keeps its letters and its closing time. It takes a new mode or bonus rule until someone has
    scored, and a new channel on set-up, when told to move, or when it has no board where it is.
    """
    if "language" in changes:
        await lists.load(LANGUAGES[changes["language"]])
    async with database.write() as connection:
        before = await _status(connection, await locked_server(connection, guild_id), now)
        if not (set_up or before.server.has_dailies or changes.keys() <= _WITHOUT_DAILIES):
            raise NotSetUp
        server = replace(before.server, **changes, failures=0, left_at=None)
        live = before.live
        board = before.board
        if server.ping_role_id and server.ping_role_id == server.champion_role_id and _ROLES & changes.keys():
            raise InputError(tr("Anyone can take the ping role, so the champion's role must be another one."))
        if server.ping_role_id != before.server.ping_role_id:
            server = replace(server, ping_role_confirmed=False)
        if server.champion_role_id != before.server.champion_role_id:
            server = replace(server, champion_role_confirmed=False)
        if server.champion_role_id or before.server.champion_role_id:
            server = replace(server, role_check_at=now)
        if server.next_letters and server.next_letters.language.code != server.language:
            server = replace(server, next_letters=None)
        if server.zone != before.server.zone:
            await plans.follow_zone(connection, server)
        still_open = await rounds.open_in(connection, [guild_id], now)
        await rounds.change(connection, *(each.id for each in still_open))  # which also finds a deleted board
        if live and board:
            await _update_live(connection, live, server, source_id, now)
            if board.channel_id != server.channel_id and (set_up or move_board or board.message_id is None):
                await _move(connection, live, server.channel_id, source_id, now)
        await timer.reschedule(connection, server, now)
    return before


async def _update_live(
    connection: Connection, live: Round, server: Server, source_id: int, now: datetime
) -> None:
    """Change the live daily's rules, if nobody has scored."""
    if (live.mode, live.bonus) == (server.mode, server.bonus) or await rounds.has_finds(connection, live.id):
        return
    await rounds.change(connection, live.id, mode=server.mode, bonus_rule=server.bonus)
    await boards.update(connection, live.id, placed_at=now)
    if not live.traits.takes_typed:  # words typed so far were told that they don't score
        await boards.mark_read(connection, {live.id: source_id})


async def _move(connection: Connection, live: Round, channel_id: int, source_id: int, now: datetime) -> None:
    owed = await posts.owed_to(connection, live.guild_id)
    await posts.delete(
        connection, [post.nonce for post in owed if (post.round_id, post.kind) == (live.id, "board")]
    )
    await boards.update(
        connection, live.id, channel_id=channel_id, message_id=None, read_through=source_id, placed_at=now
    )
    await posts.enqueue(connection, [live], "board")


async def hive_runs_dry(
    database: Database, guild_id: int, now: datetime, id_at: Callable[[datetime], int]
) -> bool:
    """Whether the server's recent hives had next to nothing left for those who came late in the day.

    `id_at` gives the id that a message sent at a moment would have.
    """
    async with database.read() as connection:
        recent = await rounds.closing_after(connection, [guild_id], now - _RECENT_HIVES)
        hives = [round_ for round_ in recent if round_.traits.shares_words]
        found = await finds.of_teams(connection, {(hive.id, guild_id) for hive in hives})

    def ran_dry(hive: Round) -> bool:
        late = id_at(hive.opens_at + _LATE_VISIT)
        early = {find.word for find in found if find.round_id == hive.id and (find.source_id or 0) < late}
        return len(early & hive.puzzle.required) >= _NEARLY_ALL * len(hive.puzzle.required)

    return sum(map(ran_dry, hives)) >= _EMPTIED_OFTEN
