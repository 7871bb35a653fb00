"""The gateway: sessions, shards and resumes, and the ways in which they go wrong."""

import asyncio
import contextlib
import json
from collections import deque
from datetime import timedelta

from aiohttp import WSMsgType, web

from .waiting import TIMEOUT, until

GUILDS, GUILD_MESSAGES, DIRECT_MESSAGES, MESSAGE_CONTENT = 1 << 0, 1 << 9, 1 << 12, 1 << 15
HEARTBEAT, IDENTIFY, RESUME = 1, 2, 6
HELLO = '{"op": 10, "d": {"heartbeat_interval": 41250}}'
HEARTBEAT_ACK = '{"op": 11}'
INVALID_SESSION = '{"op": 9, "d": false}'
DAILY_IDENTIFIES = 1000
GUILDS_PER_SHARD = 2500
REPLAYABLE_EVENTS = 10_000
ABANDONED_SESSIONS_PER_SHARD = 3


def is_on_shard(guild, shard):
    """Direct messages, which have no guild, are on shard 0."""
    shard_id, count = shard
    return shard_id == ((guild.id >> 22) % count if guild else 0)


class Connection:
    """One socket. Its frames are queued, so that sending never waits and keeps its order."""

    def __init__(self, socket):
        self.socket = socket
        self.session = None
        self._outbox = asyncio.Queue()

    def send(self, frame):
        self._outbox.put_nowait(frame)

    def close(self, code):
        self.detach()
        self._outbox.put_nowait(code)

    def detach(self):
        if self.session:
            self.session.connection = None
            self.session = None

    async def write(self):
        with contextlib.suppress(ConnectionError):  # the bot was killed
            while isinstance(item := await self._outbox.get(), str):
                await self.socket.send_str(item)
            await self.socket.close(code=item)


class Session:
    def __init__(self, session_id, shard, intents):
        self.id = session_id
        self.shard = shard
        self.intents = intents
        self.connection = None
        self.sequence = 0
        self.backlog = deque(maxlen=REPLAYABLE_EVENTS)

    def attach(self, connection):
        if self.connection:
            self.connection.close(4000)
        self.connection, connection.session = connection, self

    def covers(self, guild):
        return is_on_shard(guild, self.shard)

    def send(self, event, data):
        self.sequence += 1
        frame = json.dumps({"op": 0, "t": event, "s": self.sequence, "d": data})
        self.backlog.append(frame)
        if self.connection:
            self.connection.send(frame)


class Gateway:
    def __init__(self, world, url, recommended_shards):
        self.url = url
        self.recommended_shards = recommended_shards
        self.attempts = self.identifies = self.resumes = 0
        self._world = world
        self._sessions = {}
        self._connections = set()
        self._refusals = 0
        self._deliveries = 1
        self.set_identify_budget(DAILY_IDENTIFIES)

    # What a test does

    @property
    def connected(self):
        """The sessions that have a socket now."""
        return [session for session in self._sessions.values() if session.connection]

    async def until_connected(self, sessions=1, timeout=TIMEOUT):
        await until(lambda: len(self.connected) >= sessions, timeout, f"{sessions} gateway sessions")

    def drop(self, shard=None, *, code=4000):
        """Close the sockets. The bot can resume, and then hears what it missed."""
        for session in self.connected:
            if shard in (None, session.shard[0]):
                session.connection.close(code)

    def invalidate(self, shard=None):
        """End the sessions. The bot must identify again, and never hears what it missed."""
        for session in list(self._sessions.values()):
            if shard in (None, session.shard[0]):
                del self._sessions[session.id]
                if connection := session.connection:
                    connection.detach()
                    connection.send(INVALID_SESSION)

    def refuse(self, connections):
        """Answer the next so many attempts to connect with 503."""
        self._refusals = connections

    @contextlib.contextmanager
    def delivering(self, times):
        """Deliver each event in this block so many times: 0 loses it, 2 doubles it."""
        before, self._deliveries = self._deliveries, times
        try:
            yield
        finally:
            self._deliveries = before

    def set_identify_budget(self, remaining, reset_after=timedelta(days=1)):
        """One identify past the budget resets the token, as it does on Discord."""
        self._identifies_left = remaining
        self._budget_resets_at = self._world.clock.now() + reset_after

    # What the rest of the server does

    def session_start_limit(self):
        now = self._world.clock.now()
        if now >= self._budget_resets_at:
            self.set_identify_budget(DAILY_IDENTIFIES)
        return {
            "total": DAILY_IDENTIFIES,
            "remaining": self._identifies_left,
            "reset_after": (self._budget_resets_at - now) // timedelta(milliseconds=1),
            "max_concurrency": 1,
        }

    def dispatch(self, event, guild, data, intent=0):
        for session in self._audience(guild, intent):
            session.send(event, data)

    def dispatch_thread(self, event, thread, **details):
        if thread.visible and thread.has_bot:
            self.dispatch(event, thread.guild, thread.payload() | details, GUILDS)

    def dispatch_message(self, event, message):
        channel, guild = message.channel, message.channel.guild
        if not channel.visible or not channel.has_bot:
            return
        for session in self._audience(guild, GUILD_MESSAGES if guild else DIRECT_MESSAGES):
            if event == "MESSAGE_DELETE":
                data = {"id": str(message.id), "channel_id": str(channel.id)}
            else:
                data = message.payload(content_intent=session.intents & MESSAGE_CONTENT)
            if guild:
                data |= {"guild_id": str(guild.id), "member": guild.member_payload(message.author)}
            if message.nonce and event == "MESSAGE_CREATE":
                data["nonce"] = message.nonce
            session.send(event, data)

    def close(self):
        for connection in self._connections:
            connection.close(1001)

    async def serve(self, request):
        self.attempts += 1
        if self._refusals:
            self._refusals -= 1
            return web.Response(status=503)
        # Frames go as text: discord.py accepts them, and compression would cost a benchmark its cores.
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        connection = Connection(socket)
        self._connections.add(connection)
        writer = asyncio.create_task(connection.write())
        connection.send(HELLO)
        try:
            while (frame := await socket.receive()).type is WSMsgType.TEXT:
                self._receive(connection, json.loads(frame.data))
            if frame.type is WSMsgType.CLOSE and frame.data in (1000, 1001) and connection.session:
                del self._sessions[connection.session.id]
        finally:
            connection.close(4000)
            self._connections.discard(connection)
            await writer
        return socket

    def _audience(self, guild, intent):
        sessions = self._sessions.values()
        return [s for s in sessions if s.covers(guild) and s.intents & intent == intent] * self._deliveries

    def _receive(self, connection, frame):
        operation, data = frame["op"], frame["d"]
        if operation == HEARTBEAT:
            connection.send(HEARTBEAT_ACK)
        elif operation in (IDENTIFY, RESUME) and data["token"] != self._world.token:
            connection.close(4004)
        elif operation == IDENTIFY:
            self._identify(connection, tuple(data.get("shard", (0, 1))), data["intents"])
        elif operation == RESUME:
            self._resume(connection, data["session_id"], data["seq"] or 0)

    def _identify(self, connection, shard, intents):
        self.identifies += 1
        if not self.session_start_limit()["remaining"]:
            self._world.token += "-reset"
            connection.close(4004)
            return
        self._identifies_left -= 1
        if not 0 <= shard[0] < shard[1]:
            connection.close(4010)
        elif len(self._guilds_on(shard)) > GUILDS_PER_SHARD:
            connection.close(4011)
        elif intents & MESSAGE_CONTENT and not self._world.message_content:
            connection.close(4014)
        else:
            self._start_session(connection, shard, intents)

    def _guilds_on(self, shard):
        return [guild for guild in self._world.guilds if guild.has_bot and is_on_shard(guild, shard)]

    def _start_session(self, connection, shard, intents):
        # Each killed bot leaves a session behind, which would otherwise collect events forever.
        abandoned = [s for s in self._sessions.values() if s.shard == shard and not s.connection]
        for session in abandoned[:-ABANDONED_SESSIONS_PER_SHARD]:
            del self._sessions[session.id]
        world = self._world
        session = Session(str(world.clock.snowflake()), shard, intents)
        self._sessions[session.id] = session
        session.attach(connection)
        guilds = self._guilds_on(shard)
        ready = {
            "user": world.me.payload(),
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "application": {"id": str(world.me.id), "flags": world.application_flags},
            "shard": shard,
        }
        session.send("READY", ready)
        for guild in guilds if intents & GUILDS else ():
            if guild.available:
                session.send("GUILD_CREATE", guild.payload() | {"unavailable": False})

    def _resume(self, connection, session_id, sequence):
        session = self._sessions.get(session_id)
        if session is None or session.sequence - sequence > len(session.backlog):
            connection.send(INVALID_SESSION)
            return
        session.attach(connection)
        for missed in range(sequence - session.sequence, 0):
            connection.send(session.backlog[missed])
        session.send("RESUMED", {})
        self.resumes += 1
