"""Puts the client and its commands together."""

from collections.abc import Sequence
from datetime import date
from typing import Any

import discord
from discord import app_commands

from bot.chat.answering import answer
from bot.chat.client import Interaction, PangramBot
from bot.chat.commands import data, play, scores, settings, solvers, words
from bot.chat.runtime import Runtime, log_failure
from bot.chat.views.message import Message
from bot.engine import InputError, selection, wordlists
from bot.game.when import suggest_zones
from bot.pictures.board import draw_board
from bot.service import solving


def create_bot(
    runtime: Runtime,
    *,
    shard_count: int | None = None,
    shard_ids: Sequence[int] | None = None,
    requests_per_second: float = 50,
    message_content: bool | None = None,
) -> PangramBot:
    bot = PangramBot(
        runtime,
        play.ACTIONS | scores.ACTIONS | solvers.ACTIONS | words.ACTIONS | data.ACTIONS,
        shard_count=shard_count,
        shard_ids=shard_ids,
        requests_per_second=requests_per_second,
        message_content=message_content,
    )
    commands: list[Any] = [
        *play.COMMANDS,
        *scores.COMMANDS,
        *solvers.COMMANDS,
        *settings.COMMANDS,
        *words.COMMANDS,
        *data.COMMANDS,
    ]
    for command in commands:
        bot.tree.add_command(command)
    bot.tree.error(_on_error)
    return bot


def warm_up() -> None:
    """Build what would otherwise hold up the event loop on first use."""
    wordlists.accepted().prepare()
    # The pools for wheels and for UK spelling wait for a server that wants them, to spare their memory.
    selection.pick_honeycomb("", date.min, {})
    suggest_zones("")
    solving.ranking(allow_s=False)
    draw_board("a", "bcdefg")
    draw_board("a", "bcdefghi")


async def _on_error(interaction: Interaction, error: app_commands.AppCommandError) -> None:
    """For what goes wrong before a command's own code runs."""

    async def work() -> Message:
        if isinstance(error, app_commands.TransformerError):
            raise InputError("I can't use that choice. For a channel, pick a text channel that I can see.")
        raise error

    if interaction.type is discord.InteractionType.application_command and not interaction.response.is_done():
        await answer(interaction, work())
    else:
        log_failure("A command", error)
