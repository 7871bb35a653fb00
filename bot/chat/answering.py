"""Answers interactions: in time, in the right place, and with errors turned into words."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from bot.chat.client import Interaction
from bot.chat.intake import LaneBlocked
from bot.chat.runtime import DISCORD_ERRORS, log_failure
from bot.chat.views.message import Message
from bot.chat.views.text import when
from bot.errors import InputError, StorageError
from bot.service.views import NoLiveRound

_DEFER_AFTER_SECONDS = 1  # of the 3 that Discord allows


async def answer(
    interaction: Interaction,
    work: Coroutine[Any, Any, Message],
    *,
    public: bool = False,
    in_place: bool | None = None,
) -> bool:
    """Reply with the work's message, and tell whether that went well.

    Unless told otherwise, a button on a private message changes that message rather than adding another.
    """
    interaction.client.runtime.hold(asyncio.current_task())
    if in_place is None:
        in_place = not public and interaction.message is not None and interaction.message.flags.ephemeral
    task = asyncio.ensure_future(_attempt(interaction, work, in_place))
    interaction.client.runtime.hold(task)
    try:
        done, _ = await asyncio.wait([task], timeout=_DEFER_AFTER_SECONDS)
        if not done:
            await interaction.response.defer(ephemeral=not public, thinking=not in_place)
        message, worked = await task
        await _send(interaction, message, private=not (public and worked), in_place=in_place, worked=worked)
    except DISCORD_ERRORS as error:
        log_failure("Answering an interaction", error)
        return False
    return worked


async def _send(
    interaction: Interaction, message: Message, *, private: bool, in_place: bool, worked: bool
) -> None:
    response = interaction.response
    if not response.is_done():
        if in_place and worked:
            await response.edit_message(**message.to_edit(interaction.message))
        else:
            await response.send_message(**message.to_send(), ephemeral=private)
    elif in_place and not worked:  # an error must not wipe out a panel
        await interaction.followup.send(**message.to_send(), ephemeral=True)
    else:
        await interaction.edit_original_response(**message.to_edit(interaction.message if in_place else None))


async def _attempt(
    interaction: Interaction, work: Coroutine[Any, Any, Message], in_place: bool
) -> tuple[Message, bool]:
    try:
        message = await work
        return await message.drawn(unless_on=interaction.message if in_place else None), True
    except Exception as error:
        return Message(explain(error)), False


def explain(error: Exception) -> str:
    if isinstance(error, NoLiveRound) and error.opens_at:
        return f"{error} The next one comes {when(error.opens_at)}."
    if isinstance(error, InputError):
        return str(error)
    if isinstance(error, LaneBlocked):
        return "I couldn't save that just now. Please send it again in a moment; nothing counts twice."
    log_failure("An interaction", error)
    if isinstance(error, StorageError):
        return "I can't reach my database just now. Please try again in a moment."
    return "Something went wrong on my side. Please try again."


def guild_id(interaction: Interaction) -> int:
    if interaction.guild_id is None:
        raise InputError("That only works in a server.")
    return interaction.guild_id


def managed_guild_id(interaction: Interaction) -> int:
    """Checked on every use: a server can open a command to anyone, and a button outlasts a role."""
    if not (interaction.permissions.manage_guild or interaction.permissions.administrator):
        raise InputError("You need the **Manage Server** permission for that.")
    return guild_id(interaction)
