"""What the bot needs in its channel."""

from collections.abc import Collection

import discord

# Translators: these are the names of Discord's permissions, as Discord has them in your language.
from bot.translation import mark, tr

NEEDED = {
    "view_channel": mark("View Channel"),
    "send_messages": mark("Send Messages"),
    "embed_links": mark("Embed Links"),
    "attach_files": mark("Attach Files"),
    "add_reactions": mark("Add Reactions"),
    "read_message_history": mark("Read Message History"),
}
FOR_THREADS = {
    "create_public_threads": mark("Create Public Threads"),
    "send_messages_in_threads": mark("Send Messages in Threads"),
}
# Without history the bot could not tell whether it has posted already.
TO_POST = NEEDED.keys() - {"add_reactions"}
TO_SPEAK = {"view_channel", "send_messages"}
TO_REACT = {"view_channel", "add_reactions", "read_message_history"}
TO_REPLY = {"view_channel", "send_messages", "read_message_history"}

CHANNEL_GONE = mark("The puzzle channel was deleted. Pick another with `/setup`.")


def invite_link(application_id: int) -> str:
    """The link that adds the bot and its commands. It asks for three optional permissions too."""
    wanted = discord.Permissions(**dict.fromkeys(NEEDED | FOR_THREADS, True), manage_messages=True)
    return discord.utils.oauth_url(
        application_id, permissions=wanted, scopes=("bot", "applications.commands")
    )


def obstacle(
    guild: discord.Guild | None, channel_id: int, needs: Collection[str] = NEEDED.keys()
) -> str | None:
    """Why the bot can't work in the channel. Asked before requests, as refused ones count toward a ban."""
    if guild is None or guild.unavailable:
        return None  # nothing is known, so let Discord decide
    if (channel := guild.get_channel_or_thread(channel_id)) is None:
        return tr(CHANNEL_GONE)
    granted = channel.permissions_for(guild.me)
    if isinstance(channel, discord.Thread) and "send_messages" in needs:
        needs = {*needs, "send_messages_in_threads"} - {"send_messages"}
    missing = [
        f"**{tr(label)}**"
        for name, label in (NEEDED | FOR_THREADS).items()
        if name in needs and not getattr(granted, name)
    ]
    return (
        tr("I need {permissions} in {channel}.", permissions=", ".join(missing), channel=channel.mention)
        if missing
        else None
    )


def can_remove_messages(guild: discord.Guild | None, channel_id: int) -> bool:
    """Whether the bot has Manage Messages in the channel. If nothing is known of the server, it may try."""
    if guild is None or guild.unavailable:
        return True
    channel = guild.get_channel_or_thread(channel_id)
    return channel is not None and channel.permissions_for(guild.me).manage_messages


def may_read_messages(client: discord.Client) -> bool:
    """Whether the application has the Message Content intent. Asking for it without is fatal."""
    flags = client.application_flags
    return flags.gateway_message_content or flags.gateway_message_content_limited
