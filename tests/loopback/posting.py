"""Posting, editing and deleting messages, whichever route or person does it."""

import dataclasses

from .errors import ApiError
from .gateway import GUILD_MESSAGES
from .message import EPHEMERAL, LOADING, SUPPRESS_EMBEDS, Attachment, Message, nodes
from .size_limits import check_message, invalid


class Posting:
    def __init__(self, world, gateway, files_url):
        self._world = world
        self._gateway = gateway
        self._files_url = files_url

    def draft(self, channel, body, files):
        """The bot's message as a request describes it, checked but not yet posted."""
        nonce = body.get("nonce")
        blank = Message(self._world.clock.snowflake(), channel, self._world.me, nonce=nonce and str(nonce))
        message = dataclasses.replace(
            blank, flags=body.get("flags") or 0, **self._changes(blank, body, files)
        )
        check_message(message)
        return message

    def upload(self, filename, data, alt_text=None):
        file_id = self._world.clock.snowflake()
        url = f"{self._files_url}/{file_id}/{filename}"  # named, not served
        return Attachment(file_id, filename, alt_text, url, data)

    def publish(self, message):
        if message.reply_to:
            message.reply_to.replies.append(message)
        if not message.ephemeral:
            self._unarchive(message.channel)
            message.channel.add(message)
            self._gateway.dispatch_message("MESSAGE_CREATE", message)
        return message

    def edit(self, message, body, files):
        changes = self._changes(message, body, files)
        kept = message.flags if body.get("flags") is None else message.flags & ~SUPPRESS_EMBEDS
        changes["flags"] = (kept | (body.get("flags") or 0)) & ~LOADING
        # Whether a message is private is settled when it is made.
        changes["flags"] = changes["flags"] & ~EPHEMERAL | message.flags & EPHEMERAL
        check_message(dataclasses.replace(message, **changes))
        for name, value in changes.items():
            setattr(message, name, value)
        message.edits += 1
        message.edited_at = self._world.clock.now()
        if not message.ephemeral:
            self._gateway.dispatch_message("MESSAGE_UPDATE", message)
        return message

    def delete(self, message):
        if message.deleted:
            raise ApiError(10008)
        message.deleted = True
        if not message.ephemeral:
            message.channel.remove(message)
            self._gateway.dispatch_message("MESSAGE_DELETE", message)

    def delete_many(self, channel, messages):
        for message in messages:
            message.deleted = True
            channel.remove(message)
        ids = [str(message.id) for message in messages]
        data = {"ids": ids, "channel_id": str(channel.id), "guild_id": str(channel.guild.id)}
        self._gateway.dispatch("MESSAGE_DELETE_BULK", channel.guild, data, GUILD_MESSAGES)

    def _unarchive(self, channel):
        if channel.archived:
            channel.set_archived(False, self._world.clock.now())
            self._gateway.dispatch_thread("THREAD_UPDATE", channel)

    def _changes(self, message, body, files):
        changes = {name: body[name] or [] for name in ("embeds", "components") if name in body}
        if "content" in body:
            changes["content"] = body["content"] or ""
        attachments = self._attachments(message, body.get("attachments"), files)
        urls = {f"attachment://{file.filename}": file.url for file in attachments}
        for node in nodes(changes.get("embeds")):
            if node.get("url") in urls:
                node["url"] = urls[node["url"]]
        for node in nodes(changes.get("components")):
            if node.get("url", "").startswith("attachment://"):
                if node["url"] not in urls:
                    raise invalid(f"{node['url']} is not attached")
                node["url"] = urls[node["url"]]
        return changes | {"attachments": attachments}

    def _attachments(self, message, listed, files):
        """The old files that a request lists, or all if it has no list, and then its uploads."""
        described = {int(entry["id"]): entry for entry in listed or []}
        attachments = [file for file in message.attachments if listed is None or file.id in described]
        for index, (filename, data) in files.items():
            attachments.append(self.upload(filename, data, described.get(index, {}).get("description")))
        return attachments
