"""The path of every REST request: token, rate limits, faults, the work itself, and a record of it."""

import json
import socket
import struct
import time
from collections import Counter
from dataclasses import dataclass, field

from aiohttp import web

from .errors import ApiError
from .faults import Faults
from .rate_limits import RateLimits

PREFIX = "/api/v10"
MESSAGE = "/channels/{channel}/messages/{message}"
MEMBER = "/guilds/{guild}/members/{user}"
ANSWER = "/webhooks/{application}/{token}/messages/{message}"
ROUTES = {
    "get_me": ("GET", "/users/@me"),
    "get_application": ("GET", "/oauth2/applications/@me"),
    "get_gateway": ("GET", "/gateway/bot"),
    "list_commands": ("GET", "/applications/{application}/commands"),
    "sync_commands": ("PUT", "/applications/{application}/commands"),
    "get_channel": ("GET", "/channels/{channel}"),
    "create_message": ("POST", "/channels/{channel}/messages"),
    "list_messages": ("GET", "/channels/{channel}/messages"),
    "react": ("PUT", MESSAGE + "/reactions/{emoji}/@me"),
    "unreact": ("DELETE", MESSAGE + "/reactions/{emoji}/@me"),
    "create_thread": ("POST", MESSAGE + "/threads"),
    "get_message": ("GET", MESSAGE),
    "edit_message": ("PATCH", MESSAGE),
    "delete_message": ("DELETE", MESSAGE),
    "bulk_delete": ("POST", "/channels/{channel}/messages/bulk-delete"),
    "open_direct_channel": ("POST", "/users/@me/channels"),
    "get_guild": ("GET", "/guilds/{guild}"),
    "list_channels": ("GET", "/guilds/{guild}/channels"),
    "list_active_threads": ("GET", "/guilds/{guild}/threads/active"),
    "list_archived_threads": ("GET", "/channels/{channel}/threads/archived/public"),
    "get_member": ("GET", MEMBER),
    "give_role": ("PUT", MEMBER + "/roles/{role}"),
    "take_role": ("DELETE", MEMBER + "/roles/{role}"),
    "callback": ("POST", "/interactions/{interaction}/{token}/callback"),
    "followup": ("POST", "/webhooks/{application}/{token}"),
    "get_answer": ("GET", ANSWER),
    "edit_answer": ("PATCH", ANSWER),
    "delete_answer": ("DELETE", ANSWER),
}


@dataclass(slots=True)
class Call:
    """One request. Its status is None while it is held, and if its connection was reset."""

    route: str
    params: dict
    channel_id: int | None
    body: dict | list | None
    files: dict = field(repr=False)
    at: float = field(default_factory=time.perf_counter)
    status: int | None = None
    error: dict | None = None


class Rest:
    def __init__(self, world, interactions):
        self.faults = Faults(ROUTES)
        self.rate_limits = RateLimits(ROUTES)
        self.calls = []
        self.done = Counter()
        self.statuses = Counter()
        self._world = world
        self._interactions = interactions

    def install(self, router, *handlers):
        """Serve each route with the method of the same name on one of the handlers."""
        for route, (method, path) in ROUTES.items():
            (work,) = (getattr(handler, route) for handler in handlers if hasattr(handler, route))
            router.add_route(method, PREFIX + path, self._endpoint(route, work))
        router.add_route("*", PREFIX + "/{path:.*}", self._unknown_route)

    def _endpoint(self, route, work):
        async def serve(request):
            headers = {}
            try:
                call = await self._read(route, request)
                self.calls.append(call)
                if self.rate_limits.banned:
                    return self._turn_away(call)
                try:
                    result = await self._handle(call, work, request, headers)
                except ApiError as error:
                    call.error = error.body
                    return self._respond(call, error.status, error.body, headers)
                return self._respond(call, 204 if result is None else 200, result, headers)
            except ConnectionError:  # planted, or the bot died while sending
                _reset(request.transport)
                return web.Response()

        return serve

    async def _handle(self, call, work, request, headers):
        # An interaction's token stands in for the bot's, and exempts it from the global limit.
        if "token" not in call.params:
            if request.headers.get("Authorization") != f"Bot {self._world.token}":
                raise ApiError(status=401, text="401: Unauthorized")
            self.rate_limits.check_global()
        self.rate_limits.check_route(call, headers)
        fault = self.faults.claim(call)
        if fault and not fault.after_work:
            await fault.strike()
        result = work(call)
        self.done[call.route] += 1
        if fault and fault.after_work:
            await fault.strike()
        return result

    async def _read(self, route, request):
        params = {**request.query, **request.match_info}
        channel_id = int(params["channel"]) if "channel" in params else None
        if interaction := self._interactions.get(params.get("token")):
            channel_id = interaction.channel.id
        body, files = None, {}
        if request.content_type == "multipart/form-data":
            async for part in await request.multipart():
                if part.name == "payload_json":
                    body = json.loads(await part.read())
                else:
                    index = int(part.name.removeprefix("files[").removesuffix("]"))
                    files[index] = part.filename, bytes(await part.read())
        elif request.body_exists:
            body = await request.json()
        return Call(route, params, channel_id, body, files)

    async def _unknown_route(self, request):
        call = Call("unknown", {"method": request.method, "path": request.path}, None, None, {})
        call.error = {"code": 0, "message": f"The loopback server has no {request.method} {request.path}"}
        self.calls.append(call)
        return self._respond(call, 404, call.error, {})

    def _turn_away(self, call):
        """Answer as the proxy in front of Discord does a banned address: with no JSON and no Via."""
        call.status = 429
        self.statuses[429] += 1
        return web.Response(status=429, text="error code: 1015")

    def _respond(self, call, status, body, headers):
        call.status = status
        self.statuses[status] += 1
        self.rate_limits.count_answer(status)
        if body is None:
            return web.Response(status=status, headers=headers)
        # discord.py reads JSON only when no charset is named, and takes a 429 without Via for a ban.
        headers |= {"Content-Type": "application/json", "Via": "1.1 loopback"}
        return web.Response(status=status, body=json.dumps(body).encode(), headers=headers)


def _reset(transport):
    if transport and not transport.is_closing():
        # Lingering for no time makes the close a TCP reset.
        transport.get_extra_info("socket").setsockopt(
            socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0)
        )
        transport.abort()
