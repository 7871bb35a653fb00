"""Checks the letters that a member or an admin sets for others, and opens members' challenges."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.errors import InputError
from bot.game import own_letters
from bot.game.formats import CHALLENGE
from bot.game.kinds import read_tiles
from bot.game.kinds.kind import Kind, Tiles
from bot.game.own_letters import BlockedLetters
from bot.game.puzzle import Puzzle
from bot.game.rounds import Round
from bot.game.servers import Server
from bot.game.typed import words_in
from bot.game.verdicts import HouseWords
from bot.languages import Language
from bot.service import lists
from bot.service.lookup import server_of
from bot.service.rounds import timer
from bot.service.rounds.surroundings import Surroundings, surroundings
from bot.storage import boards, posts, rounds, servers
from bot.storage.boards import Board
from bot.storage.database import Connection, Database
from bot.translation import tr

MOST_OPEN_OF_MEMBER, MOST_OPEN_IN_SERVER = 5, 20

_RECAP_IN_VIEW = timedelta(days=7)


@dataclass(frozen=True)
class Preview:
    puzzle: Puzzle
    server: Server


async def next_letters(
    database: Database, guild_id: int, typed: str, now: datetime, language: Language | None = None
) -> Tiles:
    """An admin's letters or pangram for the next daily. Raises InputError that says why they are no good."""
    async with database.read() as connection:
        await server_of(connection, guild_id)
        nearby = await surroundings(connection, guild_id, 0, now, language=language)
    await lists.load(nearby.language)
    return _first_good(_read(typed, None, None, nearby.house), nearby).tiles


async def preview(
    database: Database,
    guild_id: int,
    user_id: int,
    now: datetime,
    letters: str,
    center: str | None = None,
    kind: Kind | None = None,
    language: Language | None = None,
) -> Preview:
    """The puzzle that `post` would open. Raises InputError if it would refuse."""
    async with database.read() as connection:
        server = await _server_with_room(connection, guild_id, user_id, now)
        nearby = await _surroundings(connection, server, user_id, now, language)
        await lists.load(nearby.language)
        readings = _read(letters, center, kind, nearby.house)
        await _refuse_repeat(connection, guild_id, readings[0], now)
    puzzle = _first_good(readings, nearby)
    return Preview(puzzle, server)


async def post(
    database: Database, guild_id: int, user_id: int, name: str, tiles: Tiles, now: datetime
) -> Round:
    """Open a challenge, and enqueue its board for the puzzle channel. Its setter may play, unranked."""
    async with database.write() as connection:
        await servers.lock(connection, [guild_id])
        server = await _server_with_room(connection, guild_id, user_id, now)
        nearby = await _surroundings(connection, server, user_id, now, tiles.language)
        await _refuse_repeat(connection, guild_id, tiles, now)
        round_ = Round(
            format=CHALLENGE,
            puzzle=_first_good([tiles], nearby),
            mode="race",
            day=now.date(),
            opens_at=now,
            closes_at=now + CHALLENGE.lasts,
            guild_id=guild_id,
            setter_id=user_id,
            setter_name=name,
            bonus=server.bonus,
            clues_cost=True,
        )
        round_ = await rounds.add(connection, round_)
        await boards.add(connection, Board(round_.id, server.channel_id, placed_at=now))
        await posts.enqueue(connection, [round_], "board")
        await timer.reschedule(connection, server, now)
    return round_


def _read(letters: str, center: str | None, kind: Kind | None, house: HouseWords) -> list[Tiles]:
    readings = read_tiles(letters, center, kind, house.language)
    if house.contains_blocked("".join(words_in(letters, house.language))):
        raise BlockedLetters
    return readings


def _first_good(readings: list[Tiles], nearby: Surroundings) -> Puzzle:
    """The first good puzzle among tiles that differ only in their center."""
    nearby.refuse_close(readings[0])
    if own_letters.spells_blocked(readings[0], nearby.house):
        raise BlockedLetters
    flaws = []
    for tiles in readings:
        puzzle = Puzzle.of(tiles, nearby.spelling, nearby.house.blocked, "player")
        if (flaw := own_letters.flaw(puzzle)) is None:
            return puzzle
        flaws.append(flaw)
    raise InputError(tr("That is no good as a puzzle: {reason}.", reason=flaws[0]))


async def _surroundings(
    connection: Connection, server: Server, user_id: int, now: datetime, language: Language | None
) -> Surroundings:
    """The open contests, and the daily that an admin has queued, which opens while a challenge runs."""
    nearby = await surroundings(connection, server.guild_id, user_id, now, language=language)
    return replace(nearby, live=[*nearby.live, server.next_letters]) if server.next_letters else nearby


async def _server_with_room(connection: Connection, guild_id: int, user_id: int, now: datetime) -> Server:
    """The server's settings. Raises InputError unless the member may set one more challenge there."""
    server = await server_of(connection, guild_id)
    if not server.challenges:
        raise InputError(tr("An admin has turned challenges off here. You can still play with `/practice`."))
    setters = [round_.setter_id for round_ in await _open(connection, guild_id, now)]
    if setters.count(user_id) >= MOST_OPEN_OF_MEMBER:
        raise InputError(
            tr(
                "You have {most_open_of_member} challenges open, which is the limit. Wait for one to close.",
                most_open_of_member=MOST_OPEN_OF_MEMBER,
            )
        )
    if len(setters) >= MOST_OPEN_IN_SERVER:
        raise InputError(
            tr(
                "{most_open_in_server} challenges are open here, which is the limit. Wait for one to close.",
                most_open_in_server=MOST_OPEN_IN_SERVER,
            )
        )
    return server


async def _refuse_repeat(connection: Connection, guild_id: int, tiles: Tiles, now: datetime) -> None:
    if any(round_.puzzle.letters == tiles.letters for round_ in await _open(connection, guild_id, now)):
        raise InputError(tr("A challenge with those letters is already open here."))
    dailies = await rounds.closing_after(connection, [guild_id], now - _RECAP_IN_VIEW)
    if any(each.puzzle.letters == tiles.letters and each.closes_at <= now for each in dailies):
        raise InputError(
            tr("Those letters were a daily puzzle this past week, so its recap has the answers.")
        )


async def _open(connection: Connection, guild_id: int, now: datetime) -> list[Round]:
    return [each for each in await rounds.open_in(connection, [guild_id], now) if each.format is CHALLENGE]
