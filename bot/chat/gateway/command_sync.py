"""Tells Discord the bot's slash commands."""

import asyncio
import logging
from datetime import datetime, timedelta

import discord
from discord import app_commands

from bot.chat.errors import DISCORD_ERRORS, is_refusal
from bot.chat.gateway.translator import Translator
from bot.runtime.tasks import Runtime

log = logging.getLogger(__name__)

_HAS_ACTIVITY = 50240
_INVALID_BODY = 50035
_START_WAIT_SECONDS = 5
_RETRY_SECONDS = 60


class CommandSync:
    """Sends the commands until Discord takes or refuses them. Play goes on meanwhile."""

    def __init__(self, tree: app_commands.CommandTree[discord.Client], runtime: Runtime) -> None:
        self._tree, self._runtime = tree, runtime
        self._retry_at: datetime | None = None

    async def start(self) -> None:
        """Make the first try, and leave it to the background if it is slow."""
        await asyncio.wait([self._spawn()], timeout=_START_WAIT_SECONDS)

    def tick(self) -> None:
        if self._retry_at and self._retry_at <= self._runtime.clock():
            self._spawn()

    def _spawn(self) -> asyncio.Task[None]:
        self._retry_at = None
        return self._runtime.spawn(self._try(), "Sending the slash commands")

    async def _try(self) -> None:
        try:
            await _sync(self._tree)
        except DISCORD_ERRORS as error:
            asked = error.retry_after if isinstance(error, discord.RateLimited) else 0
            seconds = max(asked, _RETRY_SECONDS)
            self._retry_at = self._runtime.clock() + timedelta(seconds=seconds)
            self._runtime.log_failure("Sending the slash commands", error)
            log.info("Sending the slash commands again in %d s", seconds)


async def _sync(tree: app_commands.CommandTree[discord.Client]) -> None:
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
    await tree.set_translator(Translator())
    try:
        await tree.sync()
    except discord.HTTPException as error:
        if is_refusal(error):
            return error
        raise
    finally:
        await tree.set_translator(None)
    return None
