"""What a server's admins, the app's owner and Discord itself do."""

import contextlib

from .bot_routes import ENTRY_POINT
from .gateway import GUILDS, MESSAGE_CONTENT


class AdminActions:
    """Part of `FakeDiscord`. With `tell=False` the bot finds out only by trying, or by identifying again."""

    # Channels and members

    def add_thread(self, channel, name="thread"):
        thread = self._world.add_channel(name, channel.guild, parent=channel)
        channel.guild.threads.append(thread)
        self.gateway.dispatch_thread("THREAD_CREATE", thread, newly_created=True)
        return thread

    def archive_thread(self, thread, *, tell=True):
        """The next message in it unarchives it."""
        thread.set_archived(True, self.clock.now())
        if tell:
            self.gateway.dispatch_thread("THREAD_UPDATE", thread)

    def delete_channel(self, channel, *, tell=True):
        for thread in [thread for thread in channel.guild.threads if thread.parent is channel]:
            self.delete_channel(thread, tell=False)
        del self._world.channels[channel.id]
        (channel.guild.threads if channel.parent else channel.guild.channels).remove(channel)
        self._announce(
            "THREAD_DELETE" if channel.parent else "CHANNEL_DELETE", channel.guild, channel.payload(), tell
        )

    def set_nickname(self, guild, user, nickname):
        """Without the members intent, the bot learns of it only with what the member next sends."""
        guild.nicknames[user] = nickname

    def remove_member(self, guild, user):
        """They leave, or are kicked or banned. Without the members intent, no event tells the bot."""
        guild.former_members.add(user)
        guild.nicknames.pop(user, None)
        for role in guild.roles:
            role.members.discard(user)

    def readmit_member(self, guild, user):
        """Undo `remove_member`. Their roles and nickname stay lost."""
        guild.former_members.discard(user)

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

    def set_app_owner(self, owner, *, team=None):
        """With `team`, a list of its other members, the app belongs to a team that `owner` owns."""
        application = self._world.application
        application.owner, application.team = owner, () if team is None else (owner, *team)

    def set_privacy_policy(self, url):
        self._world.application.privacy_policy_url = url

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

    def _announce(self, event, guild, data, tell=True):
        if tell:
            self.gateway.dispatch(event, guild, data, GUILDS)
