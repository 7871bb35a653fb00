"""Makes a command's options of the settings, and reads what an admin gives for them."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import discord
from discord import app_commands

from bot.chat.client import Interaction
from bot.errors import InputError
from bot.game.settings import MOST, SETTINGS, Setting, Type
from bot.languages import LANGUAGES
from bot.service.rounds import challenges
from bot.translation import mark, tr, trc
from bot.when.dates import parse_time
from bot.when.zones import parse_zone, zone_choices

_Text = app_commands.Range[str, 1, 100]
_ANNOTATIONS: dict[Type, Any] = {
    Type.CHANNEL: discord.TextChannel, Type.ROLE: discord.Role, Type.TIME: _Text, Type.ZONE: _Text,
    Type.CHOICE: str, Type.SWITCH: bool, Type.NUMBER: app_commands.Range[int, 0, MOST], Type.LETTERS: _Text,
}  # fmt: skip


def with_options(settings: Iterable[Setting]) -> Callable[[Any], Any]:
    """Give a command that takes `**given` an option for each setting. A role's has a second, to clear it."""

    def decorate(command: Any) -> Any:
        options: dict[str, Any] = {}
        for each in settings:
            options[each.option] = _ANNOTATIONS[each.type]
            app_commands.describe(**{each.option: each.help})(command)
            if each.choices:
                choices = [
                    app_commands.Choice(name=label, value=value) for value, label in each.choices.items()
                ]
                app_commands.choices(**{each.option: choices})(command)
            if each.type is Type.ZONE:
                app_commands.autocomplete(**{each.option: suggest_zones})(command)
            if each.type is Type.ROLE:
                options[f"no_{each.option}"] = bool
                app_commands.describe(**{f"no_{each.option}": mark("True clears that role")})(command)
        # discord.py reads a command's options from its signature.
        cog, interaction, _ = inspect.signature(command).parameters.values()
        added = (
            inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
            for name, annotation in options.items()
        )
        command.__signature__ = inspect.Signature([cog, interaction, *added])
        return command

    return decorate


async def suggest_zones(_interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=label, value=zone) for label, zone in zone_choices(typed)]


async def read_options(interaction: Interaction, given: Mapping[str, Any]) -> dict[str, Any]:
    """The values of the options that were given, by the names of their settings."""
    changes: dict[str, Any] = {}
    for name, setting in SETTINGS.items():
        value, is_cleared = given.get(setting.option), given.get(f"no_{setting.option}")
        if value is not None and is_cleared:
            raise InputError(tr("Choose `{option}` or `no_{option}`, not both.", option=setting.option))
        if value is not None or is_cleared:
            changes[name] = (
                None
                if is_cleared
                else await read(
                    interaction, setting, str(getattr(value, "id", value)), changes.get("language")
                )
            )
    return changes


async def read(interaction: Interaction, setting: Setting, typed: str, language: str | None = None) -> Any:
    """A setting's value, from text that was typed or picked. Give any language that is set with it."""
    match setting.type:
        case Type.CHANNEL | Type.ROLE:
            if setting.type is Type.ROLE and int(typed) == interaction.guild_id:
                raise InputError(tr("Pick a role of its own, not everyone."))
            return int(typed)
        case Type.TIME:
            return parse_time(typed)
        case Type.ZONE:
            return parse_zone(typed)
        case Type.CHOICE:
            if typed not in setting.choices:
                raise InputError(tr("Pick one of these: {list}.", list=", ".join(setting.choices)))
            return typed
        case Type.SWITCH:
            return typed == str(True)
        case Type.NUMBER:
            if not (
                (number := "0" if _is_none(typed) else typed.strip()).isdecimal() and int(number) <= MOST
            ):
                raise InputError(tr("Give a whole number from 0 to {most}.", most=MOST))
            return int(number)
        case Type.LETTERS:
            bot, guild_id = interaction.client, interaction.guild_id or 0
            return (
                None
                if _is_none(typed)
                else await challenges.next_letters(
                    bot.database, guild_id, typed, bot.now(), LANGUAGES.get(language or "")
                )
            )


def _is_none(typed: str) -> bool:
    return typed.strip().lower() in ("none", trc("typed to clear a setting", "none"))
