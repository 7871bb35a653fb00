"""The servers and channels that the bot is in, and what it may do there."""

import bisect
from dataclasses import dataclass, field
from enum import IntFlag
from operator import attrgetter

from .errors import ApiError
from .message import Message, User, member_payload
from .waiting import TIMEOUT, until

# A multiple of every shard count up to 16, so that server number i is on shard i % count.
FIRST_GUILD_STAMP = 720720 * 100_000
message_id = attrgetter("id")


class Permission(IntFlag):
    ADMINISTRATOR = 1 << 3
    MANAGE_SERVER = 1 << 5
    REACT = 1 << 6
    VIEW = 1 << 10
    SEND = 1 << 11
    EMBED = 1 << 14
    ATTACH = 1 << 15
    READ_HISTORY = 1 << 16
    USE_COMMANDS = 1 << 31
    EVERYONE = REACT | VIEW | SEND | EMBED | ATTACH | READ_HISTORY | USE_COMMANDS
    ADMIN = EVERYONE | ADMINISTRATOR | MANAGE_SERVER


@dataclass(eq=False, slots=True)
class Channel:
    """A text channel, or a direct message channel when it has no guild."""

    id: int
    name: str
    guild: "Guild | None" = field(repr=False)
    me: User = field(repr=False)
    denied: int = 0
    last_message_id: int | None = None
    history: list[Message] = field(default_factory=list, repr=False)
    posts: list[Message] = field(default_factory=list, repr=False)
    _boards_seen: int = field(default=0, repr=False)

    @property
    def boards(self):
        """The bot's posts that show a puzzle, oldest first. Like `posts`, it keeps deleted ones."""
        return [post for post in self.posts if post.letters]

    async def next_board(self, timeout=TIMEOUT):
        """The oldest board that this method has not yet returned."""
        fresh = await until(lambda: self.boards[self._boards_seen :], timeout, f"a board in {self.name}")
        self._boards_seen += 1
        return fresh[0]

    def allows(self, permission):
        return not self.denied & int(permission)

    def require(self, permission, code=50013):
        if not self.allows(permission):
            raise ApiError(code)

    def add(self, message):
        bisect.insort(self.history, message, key=message_id)
        self.last_message_id = self.history[-1].id
        if message.author is self.me:
            self.posts.append(message)

    def remove(self, message):
        del self.history[bisect.bisect_left(self.history, message.id, key=message_id)]

    def find(self, wanted):
        index = bisect.bisect_left(self.history, wanted, key=message_id)
        return next((message for message in self.history[index : index + 1] if message.id == wanted), None)

    def page(self, limit, *, before=None, after=None):
        """Up to `limit` messages next to the given id, newest first."""
        if after is not None:
            start = bisect.bisect_right(self.history, after, key=message_id)
            return self.history[start : start + limit][::-1]
        end = (
            len(self.history) if before is None else bisect.bisect_left(self.history, before, key=message_id)
        )
        return self.history[max(0, end - limit) : end][::-1]

    def payload(self):
        payload = {"id": str(self.id), "last_message_id": self.last_message_id and str(self.last_message_id)}
        if self.guild is None:
            return payload | {"type": 1}
        overwrite = {"id": str(self.me.id), "type": 1, "allow": "0", "deny": str(self.denied)}
        return payload | {
            "type": 0,
            "guild_id": str(self.guild.id),
            "name": self.name,
            "position": 0,
            "permission_overwrites": [overwrite] if self.denied else [],
        }


@dataclass(eq=False, slots=True)
class Guild:
    id: int
    name: str
    me: User = field(repr=False)
    channels: list[Channel] = field(default_factory=list, repr=False)
    has_bot: bool = True

    @property
    def channel(self):
        return self.channels[0]

    def payload(self):
        everyone = {"id": str(self.id), "name": "@everyone", "permissions": str(Permission.EVERYONE.value)}
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": "1",
            "member_count": 2,
            "members": [member_payload(user=self.me.payload())],
            "roles": [everyone],
            "channels": [channel.payload() for channel in self.channels],
        }


class World:
    def __init__(self, clock, *, message_content):
        self.clock = clock
        self.message_content = message_content
        self.token = "loopback-token"
        self.me = User(clock.snowflake(), "bee", bot=True)
        self.guilds = []
        self.channels = {}
        self.commands = {}

    @property
    def application_flags(self):
        return 1 << 19 if self.message_content else 0  # GATEWAY_MESSAGE_CONTENT_LIMITED

    def add_guild(self, channels):
        number = len(self.guilds)
        guild = Guild(FIRST_GUILD_STAMP + number << 22, f"hive-{number}", self.me)
        guild.channels = [self.add_channel(f"channel-{number}-{i}", guild) for i in range(channels)]
        self.guilds.append(guild)
        return guild

    def add_channel(self, name, guild):
        channel = Channel(self.clock.snowflake(), name, guild, self.me)
        self.channels[channel.id] = channel
        return channel

    def visible_channel(self, channel_id):
        channel = self.channels.get(channel_id)
        if channel is None:
            raise ApiError(10003)
        if channel.guild and not channel.guild.has_bot:
            raise ApiError(50001)
        channel.require(Permission.VIEW, 50001)
        return channel
