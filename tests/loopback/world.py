"""The servers and channels that the bot is in, and what it may do there."""

import bisect
from dataclasses import dataclass, field
from datetime import datetime
from operator import attrgetter

from .application import Application
from .errors import ApiError
from .message import Message, User
from .permissions import Overwrite, Permission, in_channel
from .waiting import TIMEOUT, until

# A multiple of every shard count up to 16, so that server number i is on shard i % count.
FIRST_GUILD_STAMP = 720720 * 100_000
message_id = attrgetter("id")
BOT_ROLE_POSITION = 10
LONG_AGO = "2024-01-01T00:00:00+00:00"
HIDDEN = 1 << 17  # the flag of a channel that the bot cannot view


@dataclass(eq=False, slots=True)
class Channel:
    """A text channel, a thread when it has a parent, or direct messages when it has no guild."""

    id: int
    name: str
    guild: "Guild | None" = field(repr=False)
    me: User = field(repr=False)
    parent: "Channel | None" = field(default=None, repr=False)
    recipients: tuple[User, ...] = ()  # of direct messages: one with the bot, or two without it
    overwrites: "dict[Role | User, Overwrite]" = field(default_factory=dict, repr=False)
    archived: bool = False
    archive_changed_at: datetime | None = None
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

    @property
    def has_bot(self):
        return self.guild.has_bot and self.guild.available if self.guild else len(self.recipients) == 1

    @property
    def permissions(self):
        """The bot's."""
        return self.permissions_of(self.me)

    @property
    def visible(self):
        return self.allows(Permission.VIEW)

    def permissions_of(self, user):
        """A thread has those of its channel."""
        return in_channel(self.parent or self, user) if self.guild else Permission.EVERYONE.value

    def allows(self, permission):
        return self.permissions & int(permission) == int(permission)

    def require(self, permission, code=50013):
        if not self.allows(permission):
            raise ApiError(code)

    def require_unarchived(self):
        if self.archived:
            raise ApiError(50083)

    def set_archived(self, archived, now):
        self.archived, self.archive_changed_at = archived, now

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
            return payload | {"type": 1, "recipients": [self.recipients[-1].payload()]}
        if self.parent:
            changed_at = self.archive_changed_at
            return payload | {
                "type": 11,
                "guild_id": str(self.guild.id),
                "parent_id": str(self.parent.id),
                "owner_id": "1",
                "name": self.name,
                "message_count": len(self.history),
                "member_count": 1,
                "thread_metadata": {
                    "archived": self.archived,
                    "auto_archive_duration": 1440,
                    "archive_timestamp": changed_at.isoformat() if changed_at else LONG_AGO,
                },
            }
        visible = self.visible
        overwrites = (
            self.overwrites if visible else {self.guild.everyone: Overwrite(deny=Permission.VIEW.value)}
        )
        return payload | {
            "type": 0,
            "guild_id": str(self.guild.id),
            "name": self.name,
            "position": 0,
            "flags": 0 if visible else HIDDEN,
            "permission_overwrites": [
                {
                    "id": str(target.id),
                    "type": int(isinstance(target, User)),
                    "allow": str(allow),
                    "deny": str(deny),
                }
                for target, (allow, deny) in overwrites.items()
            ],
        }


@dataclass(eq=False, slots=True)
class Role:
    id: int
    name: str
    guild: "Guild" = field(repr=False)
    position: int = 1
    permissions: int = 0
    mentionable: bool = True
    members: set[User] = field(default_factory=set)

    def payload(self):
        return {
            "id": str(self.id),
            "name": self.name,
            "position": self.position,
            "permissions": str(self.permissions),
            "mentionable": self.mentionable,
            "managed": self is self.guild.bot_role,
        }


@dataclass(eq=False, slots=True)
class Guild:
    """A server. Every user is a member of it, until they leave."""

    id: int
    name: str
    me: User = field(repr=False)
    owner: User = field(repr=False)
    everyone: Role = field(init=False, repr=False)  # not among `roles`
    channels: list[Channel] = field(default_factory=list, repr=False)
    threads: list[Channel] = field(default_factory=list, repr=False)
    roles: list[Role] = field(default_factory=list, repr=False)  # the bot's own comes first
    nicknames: dict[User, str] = field(default_factory=dict, repr=False)
    former_members: set[User] = field(default_factory=set, repr=False)
    has_bot: bool = True
    has_app: bool = True  # its commands, which can be added without the bot user
    available: bool = True
    hides_user_apps: bool = False  # answers of an app that only the user has added are made private
    requires_two_factor: bool = False

    def __post_init__(self):
        self.everyone = Role(self.id, "@everyone", self, 0, Permission.EVERYONE.value, mentionable=False)

    @property
    def bot_role(self):
        return self.roles[0]

    @property
    def active_threads(self):
        """Those that the bot is told of."""
        return [thread for thread in self.threads if thread.visible and not thread.archived]

    def roles_of(self, user):
        return [role for role in self.roles if user in role.members]

    def member_payload(self, user):
        return {
            "nick": self.nicknames.get(user),
            "roles": [str(role.id) for role in self.roles_of(user)],
            "joined_at": LONG_AGO,
            "flags": 0,
        }

    @property
    def channel(self):
        return self.channels[0]

    def summary(self):
        """The server as REST and GUILD_UPDATE give it: with no channels, threads or members."""
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": str(self.owner.id),
            "mfa_level": int(self.requires_two_factor),
            "roles": [role.payload() for role in (self.everyone, *self.roles)],
        }

    def payload(self):
        return self.summary() | {
            "member_count": 2,
            "members": [self.member_payload(self.me) | {"user": self.me.payload()}],
            "threads": [thread.payload() for thread in self.active_threads],
            "channels": [channel.payload() for channel in self.channels],
        }


class World:
    def __init__(self, clock, *, message_content):
        self.clock = clock
        self.message_content = self.message_content_flag = message_content
        self.token = "loopback-token"
        self.me = User(clock.snowflake(), "bee", bot=True)
        self.guilds = []
        self.channels = {}
        self.commands = {}
        self.application = Application(User(2, "developer"))
        self._guild_owner = User(1, "owner")
        self.users = {user.id: user for user in (self.me, self.application.owner, self._guild_owner)}
        self._direct_channels = {}

    @property
    def application_flags(self):
        return 1 << 19 if self.message_content_flag else 0  # GATEWAY_MESSAGE_CONTENT_LIMITED

    def add_guild(self, channels):
        number = len(self.guilds)
        guild = Guild(FIRST_GUILD_STAMP + number << 22, f"hive-{number}", self.me, self._guild_owner)
        guild.channels = [self.add_channel(f"channel-{number}-{i}", guild) for i in range(channels)]
        guild.roles = [Role(self.clock.snowflake(), "bee", guild, BOT_ROLE_POSITION, members={self.me})]
        self.guilds.append(guild)
        return guild

    def add_channel(self, name, guild, **details):
        channel = Channel(self.clock.snowflake(), name, guild, self.me, **details)
        self.channels[channel.id] = channel
        return channel

    def direct_channel(self, *users):
        if users not in self._direct_channels:
            self._direct_channels[users] = self.add_channel(f"direct-{users[0].name}", None, recipients=users)
        return self._direct_channels[users]

    def joined_guild(self, guild_id):
        guild = next((each for each in self.guilds if each.id == guild_id), None)
        if guild is None or not guild.has_bot:
            raise ApiError(10004)
        return guild

    def check_two_factor(self, guild):
        """Refuse moderation if the server wants two-factor authentication and the app's owner lacks it."""
        if guild.requires_two_factor and not self.application.owner.has_two_factor:
            raise ApiError(60003)

    def visible_channel(self, channel_id):
        channel = self.channels.get(channel_id)
        if channel is None:
            raise ApiError(10003)
        if not channel.has_bot:
            raise ApiError(50001)
        channel.require(Permission.VIEW, 50001)
        return channel
