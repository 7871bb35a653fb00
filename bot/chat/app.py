"""Puts the client and its features together."""

import importlib
import pkgutil

import discord
from discord import app_commands

from bot.chat import commands
from bot.chat.answering import answer, refuse
from bot.chat.client import Interaction, Options, PangramBot
from bot.chat.commands.feature import Feature, guild_id
from bot.chat.messages.message import Message
from bot.errors import InputError
from bot.languages import ENGLISH
from bot.service import lists
from bot.service.services import Services
from bot.service.solvers import solving
from bot.translation import tr
from bot.when.zones import zone_choices


def import_features() -> None:
    """Import every module of `bot.chat.commands`."""
    for module in pkgutil.iter_modules(commands.__path__):
        importlib.import_module(f"{commands.__name__}.{module.name}")


def create_bot(services: Services, options: Options) -> PangramBot:
    """A client with every feature that the modules of `bot.chat.commands` define."""
    import_features()
    bot = PangramBot(
        services, [each for each in Feature.__subclasses__() if each.is_offered(options)], options
    )
    bot.tree.error(_on_error)
    return bot


def warm_up() -> None:
    """Build what would otherwise hold up the event loop on first use."""
    lists.load_now(ENGLISH)
    zone_choices("")
    solving.best(ENGLISH, allow_s=False)
    solving.best(ENGLISH, allow_s=True)


async def _on_error(interaction: Interaction, error: app_commands.AppCommandError) -> None:
    """Answer for what goes wrong before a command's own code runs."""
    if interaction.type is not discord.InteractionType.application_command or interaction.response.is_done():
        interaction.client.runtime.log_failure("A command", error)
    elif isinstance(error, app_commands.TransformerError):
        await answer(interaction, _explain_bad_choice(interaction))
    else:
        await refuse(interaction, error)


async def _explain_bad_choice(interaction: Interaction) -> Message:
    guild_id(interaction)  # without the bot in the server, no channel can be seen
    raise InputError(tr("I can't use that choice. For a channel, pick a text channel that I can see."))
