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
from bot.languages import LANGUAGES
from bot.service.servers.settings import Status
from bot.translation import SOURCE, mark, spoken, tr, trc
from bot.when.zones import zone_choices, zone_text


class CardButton(Button, action="settings", label=mark("Back")):
    pass


class SettingMenu(Menu, action="setting"):
    """Its values are the names of settings."""


class ValueMenu(Menu, action="setting-value"):
    name: str


class ChannelValue(ChannelMenu, action="setting-channel"):
    name: str


class RoleValue(RoleMenu, action="setting-role"):
    name: str


class ClearButton(Button, action="setting-clear", label=mark("None")):
    name: str


class TypeButton(Button, action="setting-type", style=discord.ButtonStyle.primary):
    name: str


class ValueForm(Form, action="setting-typed"):
    name: str


def _clock(moment: time) -> str:
    if spoken() != SOURCE:
        return f"{moment:%H:%M}"
    past = f":{moment:%M}" if moment.minute else ""
    return f"{moment:%H:%M} ({moment.hour % 12 or 12}{past} {'am' if moment.hour < 12 else 'pm'})"


def _none() -> str:
    return trc("a setting with no value", "none")


_SHOWN: dict[Type, Callable[[Any], str]] = {
    Type.CHANNEL: "<#{}>".format,
    Type.ROLE: lambda role_id: f"<@&{role_id}>" if role_id else _none(),
    Type.TIME: _clock,
    Type.ZONE: zone_text,
    Type.SWITCH: lambda is_on: tr("yes") if is_on else tr("no"),
    Type.NUMBER: lambda limit: str(limit or _none()),
    Type.LETTERS: lambda tiles: text.letters(tiles.center, tiles.outer, tiles.language) if tiles else _none(),
}
_ASKED_FOR = {  # of the types that can be typed
    Type.TIME: mark("Type a time"),
    Type.ZONE: mark("Type a city"),
    Type.NUMBER: mark("Type a number"),
    Type.LETTERS: mark("Type the letters"),
}


def shown(setting: Setting, value: Any) -> str:
    return tr(setting.choices[value]) if setting.choices else _SHOWN[setting.type](value)


def options(setting: Setting, value: Any) -> list[discord.SelectOption]:
    """A menu's options for the setting, each with a value that could be typed. The present one is chosen."""
    labels: Mapping[Any, str] = {each: tr(label) for each, label in setting.choices.items()}
    if setting.type is Type.SWITCH:
        labels = {True: tr("Yes"), False: tr("No")}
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
    has_spellings = LANGUAGES[status.server.language].has_spellings
    offered = {name: each for name, each in SETTINGS.items() if name != "spelling" or has_spellings}
    names = [
        discord.SelectOption(label=tr(each.label), value=name, description=tr(each.help))
        for name, each in offered.items()
    ]
    summary = _summary(tr("⚙️ Settings"), lead, status, warnings, offered)
    return Message(summary, buttons=[SettingMenu().offering(tr("Change a setting"), names)])


def _summary(
    title: str, lead: str | None, status: Status, warnings: Sequence[str], names: Iterable[str]
) -> str:
    lines = (
        tr(
            "**{label}:** {value}",
            label=tr(SETTINGS[name].label),
            value=shown(SETTINGS[name], getattr(status.server, name)),
        )
        for name in names
    )
    return admin.note(
        title, lead, *(f"⚠️ {each}" for each in warnings), "\n".join(lines), admin.next_post(status)
    )


def saved(before: Status, after: Status, warnings: Sequence[str]) -> Message:
    changed = ", ".join(tr(SETTINGS[name].label) for name in _changed(before, after))
    return card(
        after,
        warnings,
        " ".join(
            [tr("Saved: {changed}.", changed=changed) if changed else tr("Saved."), *_effects(before, after)]
        ),
    )


def set_up(before: Status, after: Status, warnings: Sequence[str], *, asks_zone: bool) -> Message:
    """The main settings, and any others that were given."""
    if after.board and after.board.message_id:
        lead = tr("Today's puzzle is up in {channel}.", channel=f"<#{after.board.channel_id}>")
    else:
        lead = tr("Saved, but the puzzle isn't posted yet.") if after.live else tr("Saved.")
    names = dict.fromkeys(["channel_id", "post_time", "zone", "mode", *_changed(before, after)])
    summary = _summary(tr("🐝 All set"), " ".join([lead, *_effects(before, after)]), after, warnings, names)
    if not asks_zone:
        return Message(summary, buttons=[CardButton().labeled(tr("All settings"))])
    question = tr("🌍 **What is your time zone?** Until you pick one, I go by UTC.")
    return Message(f"{summary}\n\n{question}", buttons=_controls(SETTINGS["zone"], ""))


def _changed(before: Status, after: Status) -> list[str]:
    return [name for name in SETTINGS if getattr(before.server, name) != getattr(after.server, name)]


def _effects(before: Status, after: Status) -> list[str]:
    """What the change did to a pause and to the puzzle that was already open."""
    old, new, live = before.server, after.server, after.live
    effects = [tr("The game was paused, and has resumed.")] * (old.paused and not new.paused)
    if not (before.live and live and after.board):
        return effects
    if before.live.mode != live.mode:
        effects.append(
            tr(
                "Nobody has scored yet, so today's puzzle is in {mode} mode too.",
                mode=tr(live.mode).capitalize(),
            )
        )
    today = {"mode": live.mode, "bonus": live.bonus, "channel_id": after.board.channel_id}
    waiting = {name for name in _changed(before, after) if getattr(new, name) != today.get(name)}
    if waiting & {"post_time", "zone"}:
        effects.append(
            tr(
                "Today's puzzle still closes {when}. So that no date is skipped, the next one or two may "
                "come at an odd hour.",
                when=text.when(live.closes_at),
            )
        )
    if any(SETTINGS[name].applies is not Applies.AT_ONCE for name in waiting - {"post_time", "zone"}):
        effects.append(tr("Today's puzzle was already open, so some changes apply from the next one."))
    return effects


def page_of(setting: Setting, value: Any) -> Message:
    now = tr("Now: {value}", value=shown(setting, value)) + f"\n-# {tr(setting.applies.value)}"
    return Message(
        admin.note(f"⚙️ {tr(setting.label)}", f"{tr(setting.help)}.", now),
        buttons=[*_controls(setting, value), CardButton()],
    )


def _controls(setting: Setting, value: Any) -> list[Control]:
    name, controls = setting.name, list[Control]()
    if setting.type is Type.CHANNEL:
        controls.append(ChannelValue(name).offering(tr(setting.label), value))
    if setting.type is Type.ROLE:
        controls.append(RoleValue(name).offering(tr("Pick a role"), None))
    if offered := options(setting, value):
        controls.append(ValueMenu(name).offering(tr(setting.label), offered))
    if setting.type in _ASKED_FOR:
        controls.append(TypeButton(name).labeled(tr(_ASKED_FOR[setting.type])))
    if value and getattr(DEFAULTS, name) is None:
        controls.append(ClearButton(name))
    return controls


def form_for(setting: Setting, form: Form) -> discord.ui.Modal:
    field: discord.ui.TextInput[Any] = discord.ui.TextInput(custom_id="value", max_length=100)
    label = discord.ui.Label[Any](
        text=tr(_ASKED_FOR[setting.type]), description=tr(setting.help), component=field
    )
    return form.modal(tr(setting.label), label)
