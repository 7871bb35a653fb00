"""The server put together, and what people do on it."""

import contextlib
import socket
import tempfile
from pathlib import Path

from aiohttp import web

from .bot_routes import BotRoutes
from .clock import Clock
from .gateway import GUILDS, Gateway
from .interaction_payloads import button_data, command_data, interaction_payload, modal_data
from .interactions import Interaction, InteractionRoutes, Kind
from .message import Message, User
from .posting import Posting
from .rest import PREFIX, Rest
from .world import World

HOST = "127.0.0.1"


class FakeDiscord:
    """Serves inside `async with`. `where` is always a channel, by default the first server's first.

    Server number i is on shard i % count. `shards` is the count that /gateway/bot recommends, and
    `message_content` says whether the bot is approved for that intent.
    """

    def __init__(self, *, guilds=1, channels=1, shards=1, message_content=True, start=None):
        self._guild_count, self._channel_count, self._shards = guilds, channels, shards
        self._message_content, self._start = message_content, start
        self._interactions = {}

    async def __aenter__(self):
        async with contextlib.AsyncExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            listener = stack.enter_context(socket.create_server((HOST, 0)))
            app = self._assemble(folder, f"{HOST}:{listener.getsockname()[1]}")
            runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
            await runner.setup()
            stack.push_async_callback(runner.cleanup)
            stack.callback(self.gateway.close)
            stack.callback(self.faults.clear)
            # Thousands of servers posting at once open as many connections.
            await web.SockSite(runner, listener, backlog=4096).start()
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_exception):
        await self._stack.aclose()

    def _assemble(self, folder, address):
        self.api_url, self.gateway_url = f"http://{address}{PREFIX}", f"ws://{address}/"
        self.clock = Clock(folder / "clock-offset")
        if self._start:
            self.clock.move_to(self._start)
        world = self._world = World(self.clock, message_content=self._message_content)
        for _ in range(self._guild_count):
            world.add_guild(self._channel_count)
        self.me, self.guilds = world.me, world.guilds
        self.gateway = Gateway(world, self.gateway_url, self._shards)
        self._posting = Posting(world, self.gateway, f"http://{address}/attachments")
        self._rest = Rest(world, self._interactions)
        self.faults, self.rate_limits = self._rest.faults, self._rest.rate_limits
        app = web.Application()
        app.router.add_get("/", self.gateway.serve)
        self._rest.install(
            app.router,
            BotRoutes(world, self.gateway, self._posting, self.rate_limits),
            InteractionRoutes(world, self._posting, self._interactions),
        )
        return app

    # What there is to see

    @property
    def token(self):
        return self._world.token

    @property
    def channel(self):
        return self.guilds[0].channel

    @property
    def commands(self):
        """The slash commands that the bot has synced, by name."""
        return self._world.commands

    @property
    def interactions(self):
        return list(self._interactions.values())

    @property
    def done(self):
        """A live count, by route, of the requests whose work was done. Cheap enough to poll."""
        return self._rest.done

    @property
    def statuses(self):
        """A live count of the answers by HTTP status, such as `statuses[429]`."""
        return self._rest.statuses

    def calls(self, route=None, channel=None):
        """The bot's requests in the order they came, refused ones included."""
        return [
            call
            for call in self._rest.calls
            if route in (None, call.route) and (channel is None or channel.id == call.channel_id)
        ]

    # Time

    def now(self):
        return self.clock.now()

    def advance(self, duration):
        self.clock.advance(duration)

    def move_to(self, moment):
        self.clock.move_to(moment)

    # What players do

    def user(self, name, *, bot=False):
        return User(self.clock.snowflake(), name, bot=bot)

    def direct_channel(self, user):
        return self._world.add_channel(f"direct-{user.name}", None)

    def say(self, user, content, where=None, *, reply_to=None, ping=True):
        channel = where or (reply_to.channel if reply_to else self.channel)
        message = Message(self.clock.snowflake(), channel, user, content, reply_to=reply_to)
        if reply_to and ping:
            message.mentions.append(reply_to.author)
        if self.me.mention in content and self.me not in message.mentions:
            message.mentions.append(self.me)
        return self._posting.publish(message)

    def deliver(self, message):
        """Tell the bot of a message now: again, or late if it was said under `gateway.delivering(0)`."""
        self.gateway.dispatch_message("MESSAGE_CREATE", message)

    def edit(self, message, content):
        self._posting.edit(message, {"content": content}, {})

    def delete(self, message):
        self._posting.delete(message)

    def slash(self, user, command, /, where=None, *, admin=False, **options):
        """Run a command such as "words add". It reaches the bot even if its default permissions hide it."""
        data = command_data(self.commands, command, options, admin=admin)
        return self._interact(Kind.COMMAND, user, where or self.channel, admin, data)

    def autocomplete(self, user, command, focused, /, where=None, *, admin=False, **options):
        data = command_data(self.commands, command, {focused: ""} | options, admin=admin, focused=focused)
        return self._interact(Kind.AUTOCOMPLETE, user, where or self.channel, admin, data)

    def press(self, user, message, button, *, admin=False):
        """Press the button that has this label or custom id."""
        data = button_data(message, button)
        return self._interact(Kind.COMPONENT, user, message.channel, admin, data, message)

    async def submit(self, opener, *texts):
        """Wait for the modal that answers `opener`, fill its text inputs in order and submit it."""
        data = modal_data(await opener.modal(), texts)
        return self._interact(
            Kind.MODAL_SUBMIT, opener.user, opener.channel, opener.admin, data, opener.source
        )

    def _interact(self, kind, user, channel, admin, data, source=None):
        interaction = Interaction(self.clock.snowflake(), kind, user, channel, admin, source)
        self._interactions[interaction.token] = interaction
        self.gateway.dispatch("INTERACTION_CREATE", channel.guild, interaction_payload(interaction, data))
        return interaction

    # What admins do. With `tell=False` the bot finds out only by trying, or by identifying again.

    def deny(self, channel, permissions, *, tell=True):
        channel.denied |= int(permissions)
        self._announce("CHANNEL_UPDATE", channel.guild, channel.payload(), tell)

    def allow(self, channel, permissions, *, tell=True):
        channel.denied &= ~int(permissions)
        self._announce("CHANNEL_UPDATE", channel.guild, channel.payload(), tell)

    def delete_channel(self, channel, *, tell=True):
        del self._world.channels[channel.id]
        channel.guild.channels.remove(channel)
        self._announce("CHANNEL_DELETE", channel.guild, channel.payload(), tell)

    def add_guild(self, channels=1):
        guild = self._world.add_guild(channels)
        self.invite_bot(guild)
        return guild

    def invite_bot(self, guild):
        guild.has_bot = True
        self._announce("GUILD_CREATE", guild, guild.payload())

    def kick_bot(self, guild, *, tell=True):
        guild.has_bot = False
        self._announce("GUILD_DELETE", guild, {"id": str(guild.id)}, tell)

    @contextlib.contextmanager
    def outage(self, guild):
        """The server is unavailable in this block: a GUILD_DELETE that does not mean the bot was kicked."""
        guild.has_bot = False
        self._announce("GUILD_DELETE", guild, {"id": str(guild.id), "unavailable": True})
        try:
            yield
        finally:
            guild.has_bot = True
            self._announce("GUILD_CREATE", guild, guild.payload() | {"unavailable": False})

    def _announce(self, event, guild, data, tell=True):
        if tell:
            self.gateway.dispatch(event, guild, data, GUILDS)
