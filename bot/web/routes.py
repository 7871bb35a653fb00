"""The JSON routes that the page calls. Each checks the link first, then calls the services."""

import asyncio
import hashlib
import json
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date, datetime
from typing import Literal, TypeVar

from aiohttp import web
from cachetools import LRUCache
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.errors import InputError
from bot.game.clues import MEANING, REVEALED, Aim, Target
from bot.game.kinds import KINDS, KindName
from bot.game.typed import words_in
from bot.runtime.throttle import Throttle
from bot.service.board import link_rounds
from bot.service.board.links import Link, LinkChecker
from bot.service.play import clues, views
from bot.service.play.guess import Guess
from bot.service.rounds import archive, practice
from bot.service.scores import badges, leaderboard, seasons, stats
from bot.service.scores.leaderboard import WHOLE_TABLE, Query, Span
from bot.service.services import Services
from bot.translation import tr
from bot.web import board, definitions, leaderboards, player_stats
from bot.web.archive import describe as describe_month
from bot.web.feeds import Feeds, Watcher

GUESSES_A_MINUTE = 300  # from one player
REQUESTS_A_MINUTE = 240  # of all other kinds
SLOW_SECONDS = 10  # the longest that a client may take to send a body or to accept an event
HEARTBEAT_SECONDS = 15
_MOST_REMEMBERED = 5000
_LAST_PAGE = 1_000_000
_DISCORD_EPOCH_MS = 1_420_070_400_000
_SEND_BUFFER_BYTES = 32 * 1024  # left to itself, the system would keep megabytes for a reader who has stalled

Body = TypeVar("Body", bound=BaseModel)


class TooManyRequests(InputError):
    def __init__(self) -> None:
        super().__init__(tr("That’s too much for one minute. Try again shortly."))


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class GuessBody(_Strict):
    id: str = Field(min_length=1, max_length=64)  # the page's own; a guess sent again has the same one
    word: str = Field(max_length=64)
    at: int = 0  # when it was entered, in milliseconds by the device's clock; it decides no verdict


class ClueBody(_Strict):
    clue: int | None = None  # by default, a new one
    step: int = Field(MEANING, ge=MEANING, le=REVEALED)
    target: str = Field("", alias="for", max_length=32)  # of a new one


class ArchiveBody(_Strict):
    day: date


class ArchiveQuery(_Strict):
    month: str | None = Field(None, pattern="^[12][0-9]{3}-(0[1-9]|1[0-2])$")


class PracticeBody(_Strict):
    puzzle: KindName = "honeycomb"


class TableQuery(BaseModel):
    model_config = ConfigDict(extra="forbid")

    span: Span = "week"
    by: Literal["score", "par"] = "score"  # which stands for whatever decides that span
    page: int = Field(0, ge=0, le=_LAST_PAGE)
    division: int | None = Field(None, ge=WHOLE_TABLE)  # by default, the player's own


class Routes:
    def __init__(self, services: Services, feeds: Feeds) -> None:
        self._services, self._database, self._feeds = services, services.database, feeds
        self._guesses, self._requests = Throttle(GUESSES_A_MINUTE, 60), Throttle(REQUESTS_A_MINUTE, 60)
        self._links = LinkChecker(services)
        self._opened = LRUCache[tuple[Link, int], bool](_MOST_REMEMBERED)  # links and rounds that they open

    def table(self, prefix: str) -> list[web.RouteDef]:
        api = f"{prefix}/api"
        one = api + "/rounds/{round:[0-9]{1,18}}"
        return [
            web.get(f"{api}/board", self.current_board),
            web.post(f"{api}/practice", self.start_practice),
            web.get(f"{api}/archive", self.archive_month),
            web.post(f"{api}/archive", self.open_archived),
            web.get(f"{api}/stats", self.own_stats),
            web.post(f"{api}/badges/news", self.badge_news),
            web.get(f"{api}/leaderboard", self.leaders),
            web.get(one, self.named_board),
            web.get(f"{one}/events", self.events, allow_head=False),
            web.post(f"{one}/guesses", self.guess),
            web.get(one + "/words/{word}", self.define),
            web.post(f"{one}/clues", self.clue),
            web.post(f"{one}/give-up", self.give_up),
        ]

    async def current_board(self, request: web.Request) -> web.Response:
        link = await self._link(request, self._requests)
        return await self._board(link, await link_rounds.current(self._database, link, self._now()))

    async def named_board(self, request: web.Request) -> web.Response:
        link, round_id = await self._visit(request, self._requests)
        round_ = await link_rounds.named(self._database, link, round_id)
        if round_.format.is_solo and not round_.is_over(self._now()):
            await practice.take_up(self._database, round_)
        return await self._board(link, round_id)

    async def guess(self, request: web.Request) -> web.Response:
        link, round_id = await self._visit(request, self._guesses)
        body = await _read(request, GuessBody)
        words = words_in(body.word, None)
        if len(words) != 1:
            raise InputError(tr("Send one word at a time."))
        source_id = _source_id(link.user_id, body)
        guess = Guess(
            round_id, link.guild_id, link.user_id, link.name, words, source_id, self._now(), renames=False
        )
        return web.json_response(board.reply(await self._services.guesses.submit(guess)))

    async def define(self, request: web.Request) -> web.Response:
        link, round_id = await self._visit(request, self._requests)
        view = await views.of_player(self._services, round_id, link.user_id, link.guild_id)
        return web.json_response(
            await asyncio.to_thread(definitions.define, request.match_info["word"], view)
        )

    async def clue(self, request: web.Request) -> web.Response:
        link, round_id = await self._visit(request, self._requests)
        body = await _read(request, ClueBody)
        view = await views.of_player(self._services, round_id, link.user_id, link.guild_id)
        aim: Aim = "new" if body.clue is None else body.clue
        try:
            taken = await clues.take(
                self._services, view, link.guild_id, aim, body.step, Target.parse(body.target)
            )
        except clues.WordGone:
            return await self._board(link, round_id)
        return await self._board(link, round_id, clue=taken.number)

    async def archive_month(self, request: web.Request) -> web.Response:
        link = await self._link_to_dailies(request)
        with _as_input_error(ArchiveQuery, "The query"):
            asked = ArchiveQuery.model_validate(dict(request.query)).month
        wanted = date.fromisoformat(f"{asked}-01") if asked else None
        month = await archive.month(self._database, link.guild_id, link.user_id, self._now(), wanted)
        return web.json_response(describe_month(month))

    async def open_archived(self, request: web.Request) -> web.Response:
        link = await self._link_to_dailies(request)
        day = (await _read(request, ArchiveBody)).day
        round_ = await archive.open_day(
            self._database, link.guild_id, link.user_id, link.name, day, self._now()
        )
        return await self._board(link, round_.id)

    async def start_practice(self, request: web.Request) -> web.Response:
        link = await self._link(request, self._requests)
        if not link.has_solo:
            raise link_rounds.NoRound
        kind = KINDS[(await _read(request, PracticeBody)).puzzle]
        round_ = await practice.start(self._database, link.user_id, link.guild_id, self._now(), kind)
        return await self._board(link, round_.id)

    async def give_up(self, request: web.Request) -> web.Response:
        link, round_id = await self._visit(request, self._requests)
        if not (await link_rounds.named(self._database, link, round_id)).format.is_solo:
            raise InputError(tr("Only a round of your own can be given up."))
        await practice.give_up(self._database, round_id, link.user_id, self._now())
        return await self._board(link, round_id)

    async def own_stats(self, request: web.Request) -> web.Response:
        link = await self._link_to_dailies(request)
        own = await stats.of_player(self._database, link.guild_id, link.user_id, link.user_id, self._now())
        solo = await stats.solo_totals(self._database, link.user_id)
        return web.json_response(player_stats.describe(own, solo, alone=not link.has_leaderboards))

    async def badge_news(self, request: web.Request) -> web.Response:
        """A POST, since a badge that it gives is never given again."""
        link = await self._link_to_dailies(request)
        new = await badges.news(self._database, link.guild_id, link.user_id)
        return web.json_response({"badges": [player_stats.badge(each, is_earned=True) for each in new]})

    async def leaders(self, request: web.Request) -> web.Response:
        link = await self._link(request, self._requests)
        if not link.has_leaderboards:
            raise link_rounds.NoRound
        with _as_input_error(TableQuery, "The query"):
            asked = TableQuery.model_validate(dict(request.query))
        query = Query(asked.span, "par" if asked.by == "par" else None, asked.page, asked.division)
        table = await leaderboard.page(self._database, link.guild_id, link.user_id, query, self._now())
        teams = None
        if asked.span == "season" and table.season and table.season.teams and table.measure != "par":
            teams = await seasons.show(self._database, link.guild_id, link.user_id, table.season.number)
        return web.json_response(leaderboards.describe(table, teams))

    async def events(self, request: web.Request) -> web.StreamResponse:
        """Server-sent events: the whole board first, then the parts that change, or {} as a heartbeat."""
        link, round_id = await self._visit(request, self._requests)
        # The last two headers ask proxies not to hold events back.
        headers = {
            "Content-Type": "text/event-stream",
            "Cache-Control": "no-store, no-transform",
            "X-Accel-Buffering": "no",
        }
        response = web.StreamResponse(headers=headers)
        if (transport := request.transport) is None:
            return response
        watcher = Watcher(link, transport.is_closing)
        with self._feeds.watch(round_id, watcher), suppress(OSError):
            transport.get_extra_info("socket").setsockopt(
                socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES
            )
            await response.prepare(request)
            while (changes := await watcher.changes(HEARTBEAT_SECONDS)) is not None:
                try:
                    async with asyncio.timeout(SLOW_SECONDS):
                        await response.write(
                            f"data:{json.dumps(changes, separators=(',', ':'))}\n\n".encode()
                        )
                except TimeoutError:
                    transport.abort()
                    break
        return response

    def _now(self) -> datetime:
        return self._services.runtime.clock()

    async def _link(self, request: web.Request, throttle: Throttle) -> Link:
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        link = await self._links.check(token)
        if not throttle.admit(link.user_id, self._now()):
            raise TooManyRequests
        return link

    async def _link_to_dailies(self, request: web.Request) -> Link:
        link = await self._link(request, self._requests)
        if not link.has_dailies:
            raise link_rounds.NoRound
        return link

    async def _visit(self, request: web.Request, throttle: Throttle) -> tuple[Link, int]:
        """The checked link, and the id of the round that is named, if the link opens it."""
        link, round_id = await self._link(request, throttle), int(request.match_info["round"])
        if (link, round_id) not in self._opened:  # a round never changes hands
            await link_rounds.named(self._database, link, round_id)
            self._opened[link, round_id] = True
        return link, round_id

    async def _board(self, link: Link, round_id: int, **more: object) -> web.Response:
        boards = await board.Boards(self._services, round_id).load({link}, self._now())
        if link not in boards:
            raise link_rounds.NoRound
        return web.json_response(boards[link] | more)


async def _read(request: web.Request, model: type[Body]) -> Body:
    try:
        async with asyncio.timeout(SLOW_SECONDS):
            body = await request.read()
    except (TimeoutError, ConnectionError, web.RequestPayloadError):
        raise web.HTTPRequestTimeout from None
    with _as_input_error(model, "The body"):
        return model.model_validate_json(body)


@contextmanager
def _as_input_error(model: type[BaseModel], whole: str) -> Iterator[None]:
    """Name the field that is wrong, or else the whole."""
    try:
        yield
    except ValidationError as error:
        problem = error.errors()[0]
        field = next((name for name in model.model_fields if name in problem["loc"]), whole)
        raise InputError(f"{field}: {problem['msg']}.") from None


def _source_id(user_id: int, body: GuessBody) -> int:
    """An id that is the same for the same guess. As in a Discord message's, its high bits tell the time."""
    digest = int.from_bytes(hashlib.sha256(f"{user_id}/{body.word}/{body.id}".encode()).digest())
    return (body.at - _DISCORD_EPOCH_MS) % (1 << 41) << 22 | digest % (1 << 22)
