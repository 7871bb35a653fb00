"""The card that shows a server's settings, and the page on which each of them is changed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import time
from typing import Any

import discord

from bot.chat.messages import admin, text
from bot.chat.messages.controls import Button, Control, Form
from bot.chat.messages.menus import ChannelMenu, Menu, RoleMenu
from bot.chat.messages.message import Message
from bot.game.settings import DEFAULTS, SETTINGS, Applies, Setting, Type
from bot.service.servers.settings import Status
from bot.when.zones import zone_choices


class CardButton(Button, action="settings", label="Back"):
    pass


class SettingMenu(Menu, action="setting"):
    """Its values are the names of settings."""


class ValueMenu(Menu, action="setting-value"):
    name: str


class ChannelValue(ChannelMenu, action="setting-channel"):
    name: str


class RoleValue(RoleMenu, action="setting-role"):
    name: str


class ClearButton(Button, action="setting-clear", label="None"):
    name: str


class TypeButton(Button, action="setting-type", style=discord.ButtonStyle.primary):
    name: str


class ValueForm(Form, action="setting-typed"):
    name: str


def _clock(moment: time) -> str:
    past = f":{moment:%M}" if moment.minute else ""
    return f"{moment:%H:%M} ({moment.hour % 12 or 12}{past} {'am' if moment.hour < 12 else 'pm'})"


_SHOWN: dict[Type, Callable[[Any], str]] = {
    Type.CHANNEL: "<#{}>".format,
    Type.ROLE: lambda role_id: f"<@&{role_id}>" if role_id else "none",
    Type.TIME: _clock,
    Type.ZONE: lambda zone: zone.replace("_", " "),
    Type.SWITCH: lambda is_on: "yes" if is_on else "no",
    Type.NUMBER: lambda number: str(number or "none"),
    Type.LETTERS: lambda tiles: text.letters(tiles.center, tiles.outer) if tiles else "none",
}
_ASKED_FOR = {  # of the types that can be typed
    Type.TIME: "Type a time",
    Type.ZONE: "Type a city",
    Type.NUMBER: "Type a number",
    Type.LETTERS: "Type the letters",
}


def shown(setting: Setting, value: Any) -> str:
    return setting.choices[value] if setting.choices else _SHOWN[setting.type](value)


def options(setting: Setting, value: Any) -> list[discord.SelectOption]:
    """A menu's options for the setting, each with a value that could be typed. The present one is chosen."""
    labels: Mapping[Any, str] = setting.choices
    if setting.type is Type.SWITCH:
        labels = {True: "Yes", False: "No"}
    elif setting.type is Type.TIME:
        labels = {each: shown(setting, each) for each in sorted({*map(time, range(24)), value})}
    elif setting.type is Type.ZONE:
        labels = ({value: shown(setting, value)} if value else {}) | {
            zone: label for label, zone in zone_choices("")
        }
    return [
        discord.SelectOption(label=label, value=str(each), default=each == value)
        for each, label in labels.items()
    ]


def card(status: Status, warnings: Sequence[str], lead: str | None = None) -> Message:
    names = [
        discord.SelectOption(label=each.label, value=name, description=each.help)
        for name, each in SETTINGS.items()
    ]
    summary = _summary("⚙️ Settings", lead, status, warnings, SETTINGS)
    return Message(summary, buttons=[SettingMenu().offering("Change a setting", names)])


def _summary(
    title: str, lead: str | None, status: Status, warnings: Sequence[str], names: Iterable[str]
) -> str:
    listed = (
        f"**{SETTINGS[name].label}:** {shown(SETTINGS[name], getattr(status.server, name))}" for name in names
    )
    return admin.note(
        title, lead, *(f"⚠️ {each}" for each in warnings), "\n".join(listed), admin.next_post(status)
    )


def saved(before: Status, after: Status, warnings: Sequence[str]) -> Message:
    changed = ", ".join(SETTINGS[name].label for name in _changed(before, after))
    return card(
        after, warnings, " ".join([f"Saved: {changed}." if changed else "Saved.", *_effects(before, after)])
    )


def set_up(before: Status, after: Status, warnings: Sequence[str], *, asks_zone: bool) -> Message:
    """The main settings, and any others that were given."""
    if after.board and after.board.message_id:
        lead = f"Today's puzzle is up in <#{after.board.channel_id}>."
    else:
        lead = "Saved, but the puzzle isn't posted yet." if after.live else "Saved."
    names = dict.fromkeys(["channel_id", "post_time", "zone", "mode", *_changed(before, after)])
    summary = _summary("🐝 All set", " ".join([lead, *_effects(before, after)]), after, warnings, names)
    if not asks_zone:
        return Message(summary, buttons=[CardButton().labeled("All settings")])
    question = "🌍 **What is your time zone?** Until you pick one, I go by UTC."
    return Message(f"{summary}\n\n{question}", buttons=_controls(SETTINGS["zone"], ""))


def _changed(before: Status, after: Status) -> list[str]:
    return [name for name in SETTINGS if getattr(before.server, name) != getattr(after.server, name)]


def _effects(before: Status, after: Status) -> list[str]:
    """What the change did to a pause and to the puzzle that was already open."""
    old, new, live = before.server, after.server, after.live
    effects = ["The game was paused, and has resumed."] * (old.paused and not new.paused)
    if not (before.live and live and after.board):
        return effects
    if before.live.mode != live.mode:
        effects.append(f"Nobody has scored yet, so today's puzzle is in {live.mode.capitalize()} mode too.")
    today = {"mode": live.mode, "bonus": live.bonus, "channel_id": after.board.channel_id}
    waiting = {name for name in _changed(before, after) if getattr(new, name) != today.get(name)}
    if waiting & {"post_time", "zone"}:
        effects.append(
            f"Today's puzzle still closes {text.when(live.closes_at)}. "
            "So that no date is skipped, the next one or two may come at an odd hour."
        )
    if any(SETTINGS[name].applies is not Applies.AT_ONCE for name in waiting - {"post_time", "zone"}):
        effects.append("Today's puzzle was already open, so some changes apply from the next one.")
    return effects


def page_of(setting: Setting, value: Any) -> Message:
    now = f"Now: {shown(setting, value)}\n-# A change applies {setting.applies.value}."
    return Message(
        admin.note(f"⚙️ {setting.label}", f"{setting.help}.", now),
        buttons=[*_controls(setting, value), CardButton()],
    )


def _controls(setting: Setting, value: Any) -> list[Control]:
    name, controls = setting.name, list[Control]()
    if setting.type is Type.CHANNEL:
        controls.append(ChannelValue(name).offering(setting.label, value))
    if setting.type is Type.ROLE:
        controls.append(RoleValue(name).offering("Pick a role", None))
    if offered := options(setting, value):
        controls.append(ValueMenu(name).offering(setting.label, offered))
    if setting.type in _ASKED_FOR:
        controls.append(TypeButton(name).labeled(_ASKED_FOR[setting.type]))
    if value and getattr(DEFAULTS, name) is None:
        controls.append(ClearButton(name))
    return controls


def form_for(setting: Setting, form: Form) -> discord.ui.Modal:
    field: discord.ui.TextInput[Any] = discord.ui.TextInput(custom_id="value", max_length=100)
    label = discord.ui.Label[Any](text=_ASKED_FOR[setting.type], description=setting.help, component=field)
    return form.modal(setting.label, label)
