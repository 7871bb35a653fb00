"""A message as a value, and the buttons on it."""

import asyncio
import io
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Any

import discord

HONEY = discord.Color(0xFFC814)
_PREFIX = "pangram"
_DRAWER = ThreadPoolExecutor(1, "draw")  # more would only take memory, and the interpreter from the game

Button = discord.ui.Button[discord.ui.View]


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
    buttons: Sequence[Button] = ()
    attachment: Attachment | None = None

    async def drawn(self, unless_on: discord.Message | None = None) -> "Message":
        """Make the attachment, off the event loop."""
        if self.attachment is None or self._is_shown_on(unless_on):
            return self
        data = await asyncio.get_running_loop().run_in_executor(_DRAWER, self.attachment.make)
        return replace(self, attachment=replace(self.attachment, data=data))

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


def custom_id(action: str, *arguments: object) -> str:
    return ":".join(map(str, (_PREFIX, action, *arguments)))


def read_custom_id(text: str) -> tuple[str, list[str]]:
    action, *arguments = text.removeprefix(f"{_PREFIX}:").split(":")
    return action, arguments


def button(
    label: str, action: str, *arguments: object, style: discord.ButtonStyle = discord.ButtonStyle.secondary
) -> Button:
    return discord.ui.Button(label=label, custom_id=custom_id(action, *arguments), style=style)


def page_buttons(page: int, pages: int, action: str, *arguments: object, note: str = "") -> list[Button]:
    """Back, a page count and forward. The count's id carries the note, for state that fits no other."""
    if pages <= 1:
        return []
    back, forward = button("Back", action, *arguments, page - 1), button("Next", action, *arguments, page + 1)
    count = button(f"{page + 1} / {pages}", "note", note)
    back.disabled, count.disabled, forward.disabled = page == 0, True, page + 1 >= pages
    return [back, count, forward]


def custom_ids(message: discord.Message | None) -> list[str]:
    rows = message.components if message else []
    return [child.custom_id or "" for row in rows for child in getattr(row, "children", ())]


def note_on(message: discord.Message | None) -> str:
    return next(
        (note[0] for action, note in map(read_custom_id, custom_ids(message)) if action == "note"), ""
    )
