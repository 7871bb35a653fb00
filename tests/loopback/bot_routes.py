"""The routes that take the bot's token: its own account, its commands, and channels."""

from datetime import timedelta

from .clock import stamped_at
from .errors import ApiError
from .message import EPHEMERAL
from .permissions import Permission
from .size_limits import invalid
from .world import Channel

NONCE_LIFETIME = timedelta(minutes=3)
OLDEST_IN_BULK = timedelta(weeks=2)
ENTRY_POINT = 4  # the type of the command that launches an Activity


class BotRoutes:
    def __init__(self, world, gateway, posting, rate_limits):
        self._world = world
        self._gateway = gateway
        self._posting = posting
        self._rate_limits = rate_limits
        self._by_nonce = {}

    def get_me(self, _call):
        return self._world.me.payload()

    def get_application(self, _call):
        return {
            "id": str(self._world.me.id),
            "name": self._world.me.name,
            "description": "",
            "icon": None,
            "bot_public": False,
            "bot_require_code_grant": False,
            **self._world.application.payload(),
            "verify_key": "",
            "flags": self._world.application_flags,
        }

    def get_gateway(self, _call):
        return {
            "url": self._gateway.url,
            "shards": self._gateway.recommended_shards,
            "session_start_limit": self._gateway.session_start_limit(),
        }

    def list_commands(self, _call):
        return list(self._world.commands.values())

    def sync_commands(self, call):
        world, commands = self._world, {}
        had, has = (
            {command.get("type") for command in each} for each in (world.commands.values(), call.body)
        )
        if ENTRY_POINT in had - has:
            raise ApiError(50240)
        for command in call.body:
            name = command["name"]
            command_id = (
                world.commands[name]["id"] if name in world.commands else str(world.clock.snowflake())
            )
            commands[name] = {
                "description": "",
                **command,
                "id": command_id,
                "application_id": str(world.me.id),
            }
        world.commands = commands
        return self.list_commands(call)

    def get_channel(self, call):
        return self._world.visible_channel(call.channel_id).payload()

    def create_message(self, call):
        channel, body = self._world.visible_channel(call.channel_id), call.body
        channel.require(Permission.SEND_IN_THREADS if channel.parent else Permission.SEND)
        if any(user.blocks_bot for user in channel.recipients):
            raise ApiError(50007)
        self._require_media_permissions(channel, call)
        message = self._posting.draft(channel, body, call.files)
        message.flags &= ~EPHEMERAL  # only an answer to an interaction can be private
        message.reply_to = self._replied_to(channel, body.get("message_reference"))
        earlier = self._by_nonce.get(message.nonce) if body.get("enforce_nonce") else None
        if earlier and message.created_at - earlier.created_at < NONCE_LIFETIME:
            message = earlier
        else:
            self._posting.publish(message)
        if not message.nonce:
            return message.payload()
        self._by_nonce[message.nonce] = message
        return message.payload() | {"nonce": message.nonce}  # history never shows it

    def list_messages(self, call):
        channel = self._world.visible_channel(call.channel_id)
        limit = int(call.params.get("limit", 50))
        if not 1 <= limit <= 100:
            raise invalid("limit must be from 1 to 100")
        if "around" in call.params:
            raise invalid("the loopback server pages only with before and after")
        if not channel.allows(Permission.READ_HISTORY):
            return []
        bounds = {name: int(call.params[name]) for name in ("before", "after") if name in call.params}
        page = channel.page(limit, **bounds)
        return [message.payload(content_intent=self._world.message_content) for message in page]

    def get_message(self, call):
        message = self._message(call)
        message.channel.require(Permission.READ_HISTORY, 50001)
        return message.payload(content_intent=self._world.message_content)

    def edit_message(self, call):
        message = self._message(call)
        if message.author is not self._world.me:
            raise ApiError(50005)
        message.channel.require_unarchived()
        self._require_media_permissions(message.channel, call)
        self._rate_limits.check_edit(message, self._world.clock.now())
        return self._posting.edit(message, call.body, call.files).payload()

    def delete_message(self, call):
        message = self._message(call)
        if message.author is not self._world.me:
            self._require_manage_messages(message.channel)
        self._posting.delete(message)

    def bulk_delete(self, call):
        channel, ids = self._world.visible_channel(call.channel_id), list(map(int, call.body["messages"]))
        self._require_manage_messages(channel)
        if not 2 <= len(ids) <= 100:
            raise ApiError(50016)
        if len(set(ids)) < len(ids):
            raise invalid("a message is listed twice")
        if self._world.clock.now() - stamped_at(min(ids)) > OLDEST_IN_BULK:
            raise ApiError(50034)
        self._posting.delete_many(channel, list(filter(None, map(channel.find, ids))))

    def create_thread(self, call):
        """A message's thread has the id of that message."""
        message, world = self._message(call), self._world
        channel = message.channel
        channel.require(Permission.CREATE_THREADS)
        if channel.parent:
            raise ApiError(50024)
        if message.id in world.channels:
            raise ApiError(160004)
        thread = world.channels[message.id] = Channel(
            message.id, call.body["name"], channel.guild, world.me, channel
        )
        channel.guild.threads.append(thread)
        self._gateway.dispatch_thread("THREAD_CREATE", thread, newly_created=True)
        return thread.payload()

    def open_direct_channel(self, call):
        user = self._world.users.get(int(call.body["recipient_id"]))
        if user is None:
            raise ApiError(10013)
        return self._world.direct_channel(user).payload()

    def react(self, call):
        message = self._message(call)
        message.channel.require(Permission.REACT)
        message.channel.require(Permission.READ_HISTORY)
        message.channel.require_unarchived()
        if message.author.blocks_bot:
            raise ApiError(90001)
        if call.params["emoji"] not in message.reactions:
            message.reactions.append(call.params["emoji"])

    def unreact(self, call):
        message = self._message(call)
        message.channel.require_unarchived()
        message.reactions = [emoji for emoji in message.reactions if emoji != call.params["emoji"]]

    def _message(self, call):
        message = self._world.visible_channel(call.channel_id).find(int(call.params["message"]))
        if message is None:
            raise ApiError(10008)
        return message

    def _require_manage_messages(self, channel):
        channel.require(Permission.MANAGE_MESSAGES, 50013 if channel.guild else 50003)
        self._world.check_two_factor(channel.guild)

    @staticmethod
    def _require_media_permissions(channel, call):
        if call.body.get("embeds"):
            channel.require(Permission.EMBED)
        if call.files:
            channel.require(Permission.ATTACH)

    @staticmethod
    def _replied_to(channel, reference):
        if not reference:
            return None
        channel.require(Permission.READ_HISTORY, 160002)
        message = channel.find(int(reference["message_id"]))
        if message is None and reference.get("fail_if_not_exists", True):
            raise invalid("message_reference names an unknown message")
        return message
