"""Tells Discord the bot's slash commands."""

import logging

import discord
from discord import app_commands

from bot.chat.errors import is_refusal

log = logging.getLogger(__name__)

_HAS_ACTIVITY = 50240
_INVALID_BODY = 50035


async def sync_commands(tree: app_commands.CommandTree[discord.Client]) -> None:
    """Send the commands. If Discord refuses them, log why: the bot can play on with those it sent before."""
    error = await _refusal_of(tree)
    if error and error.code == _INVALID_BODY:  # as when the application does not allow user installs
        for command in tree.get_commands():
            command.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)
        if (error := await _refusal_of(tree)) is None:
            log.warning(
                "Discord took the commands for servers only. To let people use them anywhere, "
                "turn on User Install under Installation in the developer portal, and restart."
            )
    if error:
        advice = " Turn Activities off in the developer portal, and restart." * (error.code == _HAS_ACTIVITY)
        reason = " ".join(str(error).split())
        log.warning(
            "Discord refused the slash commands, so they may be out of date: %.300s.%s", reason, advice
        )


async def _refusal_of(tree: app_commands.CommandTree[discord.Client]) -> discord.HTTPException | None:
    try:
        await tree.sync()
    except discord.HTTPException as error:
        if is_refusal(error):
            return error
        raise
    return None
