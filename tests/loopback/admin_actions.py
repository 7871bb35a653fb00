"""What a server's admins, the app's owner and Discord itself do."""

import contextlib

from .bot_routes import ENTRY_POINT
from .gateway import GUILDS, MESSAGE_CONTENT
from .world import BOT_ROLE_POSITION, Role


class AdminActions:
    """Part of `FakeDiscord`. With `tell=False` the bot finds out only by trying, or by identifying again."""

    # Permissions

    def deny(self, channel, permissions, *, tell=True):
        channel.denied |= int(permissions)
        self._announce("CHANNEL_UPDATE", channel.guild, channel.payload(), tell)

    def allow(self, channel, permissions, *, tell=True):
        """Undo `deny`."""
        channel.denied &= ~int(permissions)
        self._announce("CHANNEL_UPDATE", channel.guild, channel.payload(), tell)

    def grant(self, guild, permissions, *, tell=True):
        """Give the bot's role what members lack, such as Manage Messages or Manage Roles."""
        guild.bot_role.permissions |= int(permissions)
        self._announce_role("GUILD_ROLE_UPDATE", guild.bot_role, tell)

    def revoke(self, guild, permissions, *, tell=True):
        """Undo `grant`."""
        guild.bot_role.permissions &= ~int(permissions)
        self._announce_role("GUILD_ROLE_UPDATE", guild.bot_role, tell)

    # Channels, roles and members

    def add_thread(self, channel, name="thread"):
        thread = self._world.add_channel(name, channel.guild, parent=channel)
        channel.guild.threads.append(thread)
        self._announce("THREAD_CREATE", channel.guild, thread.payload() | {"newly_created": True})
        return thread

    def delete_channel(self, channel, *, tell=True):
        del self._world.channels[channel.id]
        (channel.guild.threads if channel.parent else channel.guild.channels).remove(channel)
        self._announce(
            "THREAD_DELETE" if channel.parent else "CHANNEL_DELETE", channel.guild, channel.payload(), tell
        )

    def add_role(self, guild, name, *, above_bot=False, mentionable=True):
        position = BOT_ROLE_POSITION + 1 if above_bot else 1
        guild.roles.append(
            role := Role(self.clock.snowflake(), name, guild, position, mentionable=mentionable)
        )
        self._announce_role("GUILD_ROLE_CREATE", role)
        return role

    def delete_role(self, role, *, tell=True):
        role.guild.roles.remove(role)
        self._announce(
            "GUILD_ROLE_DELETE", role.guild, {"guild_id": str(role.guild.id), "role_id": str(role.id)}, tell
        )

    def set_nickname(self, guild, user, nickname):
        """Without the members intent, the bot learns of it only with what the member next sends."""
        guild.nicknames[user] = nickname

    def remove_member(self, guild, user):
        guild.former_members.add(user)

    # Servers

    def add_guild(self, channels=1, *, has_bot=True, has_app=False):
        """Without the bot, `has_app` says whether the server has added the app's commands alone."""
        guild = self._world.add_guild(channels)
        guild.has_bot, guild.has_app = False, has_app
        if has_bot:
            self.invite_bot(guild)
        return guild

    def invite_bot(self, guild):
        guild.has_bot = guild.has_app = True
        self._announce("GUILD_CREATE", guild, guild.payload())

    def kick_bot(self, guild, *, tell=True):
        """For a kick between two sessions, pass `tell=False` and then call `gateway.invalidate()`."""
        guild.has_bot = guild.has_app = False
        self._announce("GUILD_DELETE", guild, {"id": str(guild.id)}, tell)

    @contextlib.contextmanager
    def outage(self, guild):
        """The server is unavailable in this block: a GUILD_DELETE that does not mean the bot was kicked."""
        guild.available = False
        self._announce("GUILD_DELETE", guild, {"id": str(guild.id), "unavailable": True})
        try:
            yield
        finally:
            guild.available = True
            self._announce("GUILD_CREATE", guild, guild.payload() | {"unavailable": False})

    # The developer portal

    def enable_activities(self):
        """Add an Entry Point command. A sync that leaves it out is refused with 50240."""
        ids = {"id": str(self.clock.snowflake()), "application_id": str(self.me.id)}
        self.commands["launch"] = ids | {
            "name": "launch",
            "description": "",
            "type": ENTRY_POINT,
            "handler": 2,
        }

    def withdraw_message_content(self, *, keep_flag=False):
        """Close with 4014 each session that has or asks for the intent. The app's flags may not show it."""
        self._world.message_content, self._world.message_content_flag = False, keep_flag
        for session in self.gateway.connected:
            if session.intents & MESSAGE_CONTENT:
                session.connection.close(4014)

    def _announce_role(self, event, role, tell=True):
        self._announce(event, role.guild, {"guild_id": str(role.guild.id), "role": role.payload()}, tell)

    def _announce(self, event, guild, data, tell=True):
        if tell:
            self.gateway.dispatch(event, guild, data, GUILDS)
