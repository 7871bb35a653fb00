"""A message, as a test reads it and as Discord sends it."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING

from .clock import stamped_at
from .waiting import TIMEOUT, until

if TYPE_CHECKING:
    from .world import Channel

SUPPRESS_EMBEDS, EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 2, 1 << 6, 1 << 7, 1 << 15
ACTION_ROW, BUTTON, TEXT_INPUT, TEXT_DISPLAY, LABEL = 1, 2, 4, 10, 18
STRING_SELECT = 3
SELECTS = (STRING_SELECT, 5, 6, 7, 8)  # the others list users, roles, both, and channels
BOARD_ALT_TEXT = re.compile(r"Center letter: (\w)\. Outer letters: (\w(?:, \w)*)\.")


def nodes(tree):
    """Every object in a JSON tree, in reading order."""
    if isinstance(tree, dict):
        yield tree
        tree = list(tree.values())
    if isinstance(tree, list):
        for branch in tree:
            yield from nodes(branch)


def components_of_type(kind, components):
    return [node for node in nodes(components) if node.get("type") == kind]


def menus_in(components):
    return [node for node in nodes(components) if node.get("type") in SELECTS]


def embed_texts(embed):
    keys = ("title", "description", "name", "value", "text")
    return [node[key] for node in nodes(embed) for key in keys if node.get(key)]


@dataclass(eq=False, slots=True)
class User:
    id: int
    name: str
    bot: bool = False
    blocks_bot: bool = False
    has_app: bool = False  # they have added the app to their own account
    has_two_factor: bool = False

    @property
    def mention(self):
        return f"<@{self.id}>"

    def payload(self):
        return {
            "id": str(self.id),
            "username": self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.bot,
        }


@dataclass(slots=True)
class Attachment:
    id: int
    filename: str
    alt_text: str | None
    url: str
    data: bytes = field(repr=False)

    def payload(self):
        return {
            "id": str(self.id),
            "filename": self.filename,
            "description": self.alt_text,
            "size": len(self.data),
            "url": self.url,
            "proxy_url": self.url,
        }


@dataclass(eq=False, slots=True)
class Message:
    id: int
    channel: "Channel" = field(repr=False)
    author: User
    content: str = ""
    embeds: list = field(default_factory=list)
    components: list = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    flags: int = 0
    mentions: list[User] = field(default_factory=list)
    reply_to: "Message | None" = field(default=None, repr=False)
    replies: list["Message"] = field(default_factory=list, repr=False)
    reactions: list[str] = field(default_factory=list)  # the bot's
    member_reactions: dict[str, set[User]] = field(default_factory=dict, repr=False)
    sticker: str | None = None
    answers_interaction: bool = False
    nonce: str | None = None
    edits: int = 0
    edited_at: datetime | None = None
    deleted: bool = False

    @property
    def created_at(self):
        return stamped_at(self.id)

    @property
    def ephemeral(self):
        return bool(self.flags & EPHEMERAL)

    @property
    def shown_embeds(self):
        return [] if self.flags & SUPPRESS_EMBEDS else self.embeds

    @property
    def text(self):
        """All that a person reads, whether it is in the content, the embeds or the components."""
        displays = [display["content"] for display in components_of_type(TEXT_DISPLAY, self.components)]
        whole = "\n".join(filter(None, [self.content, *embed_texts(self.shown_embeds), *displays]))
        return whole.replace("\u2068", "").replace("\u2069", "")  # the isolates around names are invisible

    @property
    def buttons(self):
        return components_of_type(BUTTON, self.components)

    @property
    def menus(self):
        return menus_in(self.components)

    @property
    def alt_texts(self):
        in_components = [node.get("description") for node in nodes(self.components) if "media" in node]
        return list(filter(None, [*in_components, *(file.alt_text for file in self.attachments)]))

    @property
    def letters(self):
        """A board's letters in lowercase, the center first; None for any other message."""
        for alt_text in self.alt_texts:
            if match := BOARD_ALT_TEXT.match(alt_text):
                return (match[1] + match[2].replace(", ", "")).lower()
        return None

    async def reaction(self, timeout=TIMEOUT):
        return (await until(lambda: self.reactions, timeout, f"a reaction to {self.content!r}"))[0]

    async def reply(self, timeout=TIMEOUT):
        return (await until(lambda: self.replies, timeout, f"a reply to {self.content!r}"))[0]

    def payload(self, *, content_intent=True, quote=True):
        me, guild = self.channel.me, self.channel.guild
        payload = {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": self.author.payload(),
            "type": 19 if self.reply_to else 0,
            "flags": self.flags,
            "timestamp": self.created_at.isoformat(),
            "edited_timestamp": self.edited_at and self.edited_at.isoformat(),
            "mentions": [user.payload() for user in self.mentions],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
            "content": "",
            "embeds": [],
            "components": [],
            "attachments": [],
        }
        if content_intent or guild is None or self.author is me or self._addresses(me):
            payload |= self._contents()
        if self.reactions or self.member_reactions:
            payload["reactions"] = self._reaction_counts()
        if self.sticker:
            payload["sticker_items"] = [{"id": str(self.id), "name": self.sticker, "format_type": 1}]
        if quoted := self.reply_to:
            reference = {"type": 0, "message_id": str(quoted.id), "channel_id": str(self.channel.id)}
            payload["message_reference"] = reference | ({"guild_id": str(guild.id)} if guild else {})
            if quote:
                payload["referenced_message"] = (
                    None if quoted.deleted else quoted.payload(content_intent=content_intent, quote=False)
                )
        return payload

    def _addresses(self, me):
        """The ping of a reply does not count if it replies to an interaction's answer."""
        if self.reply_to and self.reply_to.answers_interaction:
            return me.mention in self.content
        return me in self.mentions

    def _reaction_counts(self):
        return [
            {
                "emoji": {"id": None, "name": emoji},
                "count": len(self.member_reactions.get(emoji, ())) + (emoji in self.reactions),
                "me": emoji in self.reactions,
            }
            for emoji in dict.fromkeys([*self.member_reactions, *self.reactions])
        ]

    def _contents(self):
        # Discord lists only the files that no embed or component shows.
        shown = (
            {node.get("url") for node in nodes([self.embeds, self.components])} if self.attachments else ()
        )
        return {
            "content": self.content,
            "embeds": self.shown_embeds,
            "components": self.components,
            "attachments": [file.payload() for file in self.attachments if file.url not in shown],
        }
