"""What a server's admins do to roles, overwrites and whatever else decides who may do what."""

import contextlib

from .permissions import Overwrite
from .world import BOT_ROLE_POSITION, Role


class AccessActions:
    """Part of `FakeDiscord`. With `tell=False` the bot finds out only by trying, or by identifying again."""

    # Overwrites

    def set_overwrite(self, channel, target, *, allow=0, deny=0, tell=True):
        """Replace the overwrite of a user, a role or `guild.everyone`. With no permissions, remove it."""
        if channel.parent or not channel.guild:
            raise ValueError("Threads and direct messages have no overwrites")
        was_visible = channel.visible
        if allow or deny:
            channel.overwrites[target] = Overwrite(int(allow), int(deny))
        else:
            channel.overwrites.pop(target, None)
        self._announce_channel(channel, was_visible, tell)

    def deny(self, channel, permissions, *, tell=True):
        """Add to what the bot's own overwrite denies."""
        allow, deny = channel.overwrites.get(self.me, Overwrite())
        changed = int(permissions)
        self.set_overwrite(channel, self.me, allow=allow & ~changed, deny=deny | changed, tell=tell)

    def allow(self, channel, permissions, *, tell=True):
        """Undo `deny`."""
        allow, deny = channel.overwrites.get(self.me, Overwrite())
        self.set_overwrite(channel, self.me, allow=allow, deny=deny & ~int(permissions), tell=tell)

    # Roles

    def add_role(self, guild, name, *, above_bot=False, mentionable=True, permissions=0):
        position = BOT_ROLE_POSITION + 1 if above_bot else 1
        role = Role(self.clock.snowflake(), name, guild, position, int(permissions), mentionable)
        guild.roles.append(role)
        self._announce_role("GUILD_ROLE_CREATE", role)
        return role

    def delete_role(self, role, *, tell=True):
        guild = role.guild
        with self._changing_access(guild, tell):
            guild.roles.remove(role)
            data = {"guild_id": str(guild.id), "role_id": str(role.id)}
            self._announce("GUILD_ROLE_DELETE", guild, data, tell)
        for channel in guild.channels:
            if role in channel.overwrites:
                self.set_overwrite(channel, role, tell=tell)

    def set_permissions(self, role, permissions, *, tell=True):
        """Replace those of a role, or of `guild.everyone`."""
        with self._changing_access(role.guild, tell):
            role.permissions = int(permissions)
            self._announce_role("GUILD_ROLE_UPDATE", role, tell)

    def grant(self, guild, permissions, *, tell=True):
        """Give the bot's role what members lack, such as Manage Messages or Manage Roles."""
        self.set_permissions(guild.bot_role, guild.bot_role.permissions | int(permissions), tell=tell)

    def revoke(self, guild, permissions, *, tell=True):
        """Undo `grant`."""
        self.set_permissions(guild.bot_role, guild.bot_role.permissions & ~int(permissions), tell=tell)

    def give_role(self, role, user, *, tell=True):
        """Without the members intent, the bot is told only of its own roles."""
        self._set_members(role, role.members | {user}, tell and user is self.me)

    def take_role(self, role, user, *, tell=True):
        """Undo `give_role`."""
        self._set_members(role, role.members - {user}, tell and user is self.me)

    # The server as a whole

    def set_guild_owner(self, guild, user, *, tell=True):
        guild.owner = user
        self._announce("GUILD_UPDATE", guild, guild.summary(), tell)

    def require_two_factor(self, guild, required=True, *, tell=True):
        """Removing others' messages and changing roles then fail, unless `app_owner.has_two_factor`."""
        guild.requires_two_factor = required
        self._announce("GUILD_UPDATE", guild, guild.summary(), tell)

    def _set_members(self, role, members, tell):
        guild = role.guild
        with self._changing_access(guild, tell):
            role.members = members
            data = guild.member_payload(self.me) | {"guild_id": str(guild.id), "user": self.me.payload()}
            self._announce("GUILD_MEMBER_UPDATE", guild, data, tell)

    @contextlib.contextmanager
    def _changing_access(self, guild, tell):
        """Announce the channels that this block hides from the bot or shows to it."""
        before = {channel: channel.visible for channel in guild.channels}
        yield
        for channel, was_visible in before.items():
            if channel.visible != was_visible:
                self._announce_channel(channel, was_visible, tell)

    def _announce_channel(self, channel, was_visible, tell):
        guild = channel.guild
        self._announce("CHANNEL_UPDATE", guild, channel.payload(), tell)
        if channel.visible and not was_visible:
            threads = [thread.payload() for thread in guild.active_threads if thread.parent is channel]
            data = {"guild_id": str(guild.id), "channel_ids": [str(channel.id)], "threads": threads}
            self._announce("THREAD_LIST_SYNC", guild, data | {"members": []}, tell)

    def _announce_role(self, event, role, tell=True):
        self._announce(event, role.guild, {"guild_id": str(role.guild.id), "role": role.payload()}, tell)
