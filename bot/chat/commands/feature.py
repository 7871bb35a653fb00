"""What every feature's cog is made from."""

from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from discord import app_commands
from discord.ext import commands

from bot.chat import permissions
from bot.chat.answering import answer
from bot.chat.client import Interaction, Options, PangramBot
from bot.chat.messages.controls import Control, Form, event_of
from bot.chat.messages.message import Message
from bot.errors import InputError
from bot.languages import LANGUAGES
from bot.translation import mark, tr

T = TypeVar("T")
Listener = TypeVar("Listener", bound=Callable[..., Any])
P = ParamSpec("P")
Replying = Callable[Concatenate[T, Interaction, P], Coroutine[Any, Any, Message]]
Handler = Callable[Concatenate[T, Interaction, P], Coroutine[Any, Any, None]]


class Feature(commands.Cog):
    """A cog. Any subclass in a module of this package is loaded."""

    def __init__(self, bot: PangramBot) -> None:
        self.bot, self.database, self.now = bot, bot.database, bot.now

    @classmethod
    def is_offered(cls, options: Options) -> bool:
        return True


def replies(
    through: Callable[..., Awaitable[object]] = answer, **options: bool
) -> Callable[[Replying[T, P]], Handler[T, P]]:
    """Make a method that returns a Message answer its interaction with it. `answer` explains the options."""

    def decorate(method: Replying[T, P]) -> Handler[T, P]:
        @wraps(method)
        async def handle(cog: T, interaction: Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
            await through(interaction, method(cog, interaction, *args, **kwargs), **options)

        return handle

    return decorate


def on(kind: type[Control] | type[Form]) -> Callable[[Listener], Listener]:
    """Call the method with the interaction and the control or form, whenever one of that kind is used."""
    return commands.Cog.listener(event_of(kind))


def in_servers(command: T) -> T:
    """Offer a command only in servers that have added the bot."""
    return app_commands.guild_install(app_commands.allowed_contexts(guilds=True)(command))


def for_admins(command: T) -> T:
    """Offer a command to those who manage a server. It must still call `managed_guild_id`."""
    return app_commands.default_permissions(manage_guild=True)(in_servers(command))


def anywhere(command: T) -> T:
    """Offer a command in servers, in direct messages, and wherever a user has installed the app."""
    everywhere = app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    return app_commands.allowed_installs(guilds=True, users=True)(everywhere(command))


def with_language(command: T) -> T:
    """Offer the languages for a command's option `language`."""
    choices = [app_commands.Choice(name=each.name, value=code) for code, each in LANGUAGES.items()]
    described = app_commands.describe(
        language=mark("The language of the words; by default the one that I speak here")
    )
    return described(app_commands.choices(language=choices)(command))


def guild_id(interaction: Interaction) -> int:
    """The server in which the interaction happened. Raises InputError if none, or it lacks the bot."""
    bot = interaction.client
    if interaction.guild_id is None:
        raise InputError(tr("That only works in a server."))
    if bot.get_guild(interaction.guild_id) is None and (
        bot.shard_status.reaches(interaction.guild_id) or interaction.is_user_integration()
    ):
        raise InputError(
            tr(
                "This server has my commands but not me, so I can't post a daily puzzle here. An "
                "admin can add me with {invite_link}",
                invite_link=permissions.invite_link(interaction.application_id),
            )
        )
    return interaction.guild_id


def is_admin(interaction: Interaction) -> bool:
    return interaction.permissions.manage_guild or interaction.permissions.administrator


def managed_guild_id(interaction: Interaction) -> int:
    """Like `guild_id`, for a user who may manage the server.

    It is checked on every use, since a server can open a command to anyone, and a button outlasts a role.
    """
    if not is_admin(interaction):
        raise InputError(tr("You need the **Manage Server** permission for that."))
    return guild_id(interaction)
