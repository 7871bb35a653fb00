"""A message as a value."""

import asyncio
import io
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass, replace
from typing import Any

import discord

from bot.chat.messages.controls import Button, Control
from bot.translation import tr

HONEY = discord.Color(0xFFC814)
_CONTENT_ROOM = 1900  # of 2,000, since an emoji counts twice
_DRAWER = ThreadPoolExecutor(1, "draw")  # more would only take memory, and the interpreter from the game


@dataclass
class Abilities:
    """What this bot can do, which decides the ways to play that its messages offer."""

    reads_messages: bool = True  # it has the Message Content intent, which is known once it has logged in
    has_web_board: bool = False


class PageCount(Button, action="note"):
    """The disabled button between Back and Next."""

    note: str = ""  # state that fits in no other button's id


@dataclass(frozen=True)
class Attachment:
    name: str  # a picture's name tells what it shows, so an edit need not upload it again
    make: Callable[[], bytes]
    alt_text: str | None = None
    data: bytes | None = None


@dataclass(frozen=True)
class Message:
    content: str | None = None
    embed: discord.Embed | None = None
    buttons: Sequence[Control | discord.ui.Button[Any]] = ()  # a plain one can only be a link
    attachment: Attachment | None = None
    panel_of: int | None = None  # the id of a round, if this replaces the player's last panel for it

    async def drawn(self, unless_on: discord.Message | None = None) -> "Message":
        """Make the attachment, off the event loop."""
        if self.attachment is None or self._is_shown_on(unless_on):
            return self
        data = await asyncio.get_running_loop().run_in_executor(
            _DRAWER, copy_context().run, self.attachment.make
        )
        return replace(self, attachment=replace(self.attachment, data=data))

    def as_text(self) -> "Message":
        """The message as plain content with its links written out, for when Discord has refused it."""
        card = self.embed or discord.Embed()
        fields = [f"**{field.name}**\n{field.value}" for field in card.fields]
        links = "".join(f"\n<{each.url}>" for each in self.buttons if isinstance(each, discord.ui.Button))
        whole = "\n".join(filter(None, [self.content, card.title, card.description, *fields]))
        return Message(whole[: _CONTENT_ROOM - len(links)] + links)

    def view(self) -> discord.ui.View | None:
        if not self.buttons:
            return None
        view = discord.ui.View(timeout=None)
        for each in self.buttons:
            view.add_item(each)
        view.stop()  # discord.py then keeps no copy of it; presses are routed by their ids
        return view

    def to_send(self) -> dict[str, Any]:
        parts = {"content": self.content, "embed": self.embed, "view": self.view(), "files": self._files()}
        return {name: part for name, part in parts.items() if part}

    def to_edit(self, old: discord.Message | None) -> dict[str, Any]:
        parts: dict[str, Any] = {"content": self.content, "embed": self.embed, "view": self.view()}
        return parts if self._is_shown_on(old) else parts | {"attachments": self._files()}

    def _files(self) -> list[discord.File]:
        if self.attachment is None or self.attachment.data is None:
            return []
        file = self.attachment
        return [discord.File(io.BytesIO(self.attachment.data), file.name, description=file.alt_text)]

    def _is_shown_on(self, message: discord.Message | None) -> bool:
        pictures = [embed.image.url or "" for embed in message.embeds] if message else []
        return self.attachment is not None and any(f"/{self.attachment.name}" in url for url in pictures)


def embed(title: str, *paragraphs: str | None) -> discord.Embed:
    return discord.Embed(title=title, description="\n\n".join(filter(None, paragraphs)), color=HONEY)


def page_buttons(
    page: int, pages: int, to_page: Callable[[int], Button], *, note: str = "", row: int | None = None
) -> list[Button]:
    """Back, a page count and Next, or none for a single page. Pages count from 0."""
    if pages <= 1:
        return []
    return [
        to_page(page - 1).labeled(tr("Back"), disabled=page == 0, row=row),
        PageCount(note).labeled(f"{page + 1} / {pages}", disabled=True, row=row),
        to_page(page + 1).labeled(tr("Next"), disabled=page + 1 >= pages, row=row),
    ]
