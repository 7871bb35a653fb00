"""The server put together, and what players do on it."""

import contextlib
import socket
import tempfile
from email.utils import format_datetime
from pathlib import Path

from aiohttp import web

from .access_actions import AccessActions
from .admin_actions import AdminActions
from .bot_routes import BotRoutes
from .clock import Clock
from .gateway import Gateway
from .guild_routes import GuildRoutes
from .interaction_payloads import button_data, command_data, interaction_payload, menu_data, modal_data
from .interactions import Interaction, InteractionRoutes, Kind
from .member_routes import MemberRoutes
from .message import Message, User
from .posting import Posting
from .rest import PREFIX, Rest
from .world import World

HOST = "127.0.0.1"


class FakeDiscord(AccessActions, AdminActions):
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
        app.on_response_prepare.append(self._stamp_date)
        app.router.add_get("/", self.gateway.serve)
        self._rest.install(
            app.router,
            BotRoutes(world, self.gateway, self._posting, self.rate_limits),
            GuildRoutes(world),
            MemberRoutes(world),
            InteractionRoutes(world, self._posting, self._interactions),
        )
        return app

    async def _stamp_date(self, _request, response):
        response.headers["Date"] = format_datetime(self.now(), usegmt=True)

    # What there is to see

    @property
    def token(self):
        return self._world.token

    @property
    def channel(self):
        return self.guilds[0].channel

    @property
    def app_owner(self):
        return self._world.application.owner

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

    # Time. The bot's clock moves with Discord's, apart from any `clock.skew`.

    def now(self):
        return self.clock.now()

    def advance(self, duration):
        self.clock.advance(duration)

    def move_to(self, moment):
        self.clock.move_to(moment)

    # What players do

    def user(self, name, **details):
        user = User(self.clock.snowflake(), name, **details)
        self._world.users[user.id] = user
        return user

    def direct_channel(self, user, friend=None):
        """The user's direct messages with the bot, or with a friend, where only a user install works."""
        return self._world.direct_channel(*filter(None, (user, friend)))

    def say(self, user, content, where=None, *, reply_to=None, ping=True, attachment=None, sticker=None):
        """`attachment` is the name of a file, and `sticker` that of a sticker."""
        channel = where or (reply_to.channel if reply_to else self.channel)
        message = Message(self.clock.snowflake(), channel, user, content, reply_to=reply_to, sticker=sticker)
        if attachment:
            message.attachments.append(self._posting.upload(attachment, b"data"))
        if reply_to and ping:
            message.mentions.append(reply_to.author)
        if self.me.mention in content and self.me not in message.mentions:
            message.mentions.append(self.me)
        return self._posting.publish(message)

    def react(self, user, message, emoji):
        """It shows when the message is read. No event is sent, as the bot does not ask for those."""
        message.member_reactions.setdefault(emoji, set()).add(user)

    def deliver(self, message):
        """Tell the bot of a message now: again, or late if it was said under `gateway.delivering(0)`."""
        self.gateway.dispatch_message("MESSAGE_CREATE", message)

    def edit(self, message, content):
        self._posting.edit(message, {"content": content}, {})

    def delete(self, message):
        self._posting.delete(message)

    def slash(self, user, command, /, where=None, *, admin=False, **options):
        """Run a command such as "words add". It reaches the bot even if its default permissions hide it."""
        interaction = self._begin(Kind.COMMAND, user, where or self.channel, admin)
        return self._send(interaction, command_data(interaction, self.commands, command, options))

    def autocomplete(self, user, command, focused, /, where=None, *, admin=False, **options):
        interaction = self._begin(Kind.AUTOCOMPLETE, user, where or self.channel, admin)
        data = command_data(interaction, self.commands, command, {focused: ""} | options, focused)
        return self._send(interaction, data)

    def press(self, user, message, button, *, admin=False):
        """Press the button that has this label or custom id."""
        interaction = self._begin(Kind.COMPONENT, user, message.channel, admin, message)
        return self._send(interaction, button_data(message, button))

    def choose(self, user, message, menu, *choices, admin=False):
        """In the menu with this placeholder or custom id, pick labels, values, channels, roles or users."""
        interaction = self._begin(Kind.COMPONENT, user, message.channel, admin, message)
        return self._send(interaction, menu_data(interaction, menu, choices))

    async def submit(self, opener, /, *in_order, **by_name):
        """Wait for the modal that answers `opener`, fill it in and submit it.

        Fields are filled in order, or by label or custom id. A menu takes a choice, or a list of them.
        """
        modal = await opener.modal()
        interaction = self._begin(Kind.MODAL_SUBMIT, opener.user, opener.channel, opener.admin, opener.source)
        return self._send(interaction, modal_data(interaction, modal, in_order, by_name))

    def _begin(self, kind, user, channel, admin, source=None):
        return Interaction(self.clock.snowflake(), kind, user, channel, admin, source)

    def _send(self, interaction, data):
        self._interactions[interaction.token] = interaction
        self.gateway.dispatch(
            "INTERACTION_CREATE", interaction.channel.guild, interaction_payload(interaction, data)
        )
        return interaction
