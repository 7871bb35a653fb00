"""The guided set-up. Its choices so far travel in its controls' ids, and nothing is saved until Start."""

from dataclasses import astuple, dataclass
from datetime import time
from typing import Any

import discord

from bot.chat.messages import text
from bot.chat.messages.admin import LABELS, MODE_NOTES
from bot.chat.messages.controls import Button, Form
from bot.chat.messages.menus import ChannelMenu, Menu
from bot.chat.messages.message import Message
from bot.game.modes import ServerMode
from bot.when.zones import zone_choices


@dataclass(frozen=True)
class Draft:
    channel_id: int  # 0 until one is picked
    minute: int = 6 * 60  # of the day
    mode: ServerMode = "together"
    zone: str = ""  # never assumed

    @classmethod
    def on(cls, message: discord.Message | None) -> "Draft":
        """The choices that a card shows."""
        (start,) = StartButton.on_message(message)
        return cls(start.channel_id, start.minute, start.mode, start.zone)

    @property
    def post_time(self) -> time:
        return time(*divmod(self.minute, 60))


class StartButton(Button, action="setup-start", label="Start", style=discord.ButtonStyle.success):
    channel_id: int
    minute: int
    mode: ServerMode
    zone: str = ""


class ChannelChoice(ChannelMenu, action="setup-channel"):
    pass


class TimeChoice(Menu, action="setup-time"):
    pass


class ZoneChoice(Menu, action="setup-zone"):
    pass


class ModeChoice(Menu, action="setup-mode"):
    pass


class CityButton(Button, action="setup-city", label="My zone isn't listed"):
    pass


class CityForm(Form, action="setup-city-typed"):
    pass


def card(draft: Draft) -> Message:
    zone = text.escaped(draft.zone.replace("_", " ")) if draft.zone else "**pick your time zone below**"
    lines = [
        "### 🐝 Set up the daily puzzle",
        f"**Where:** {f'<#{draft.channel_id}>' if draft.channel_id else '**pick a channel below**'}",
        f"**When:** {_clock(draft.minute)} each day, {zone}",
        f"**How:** {draft.mode.capitalize()}. {MODE_NOTES[draft.mode]}",
        "-# Rare words only break ties, and I make few announcements. `/settings` changes these and more.",
    ]
    minutes = sorted({*range(0, 24 * 60, 60), draft.minute})
    zones = {name: label for label, name in zone_choices("")[:24]}
    if draft.zone:
        zones.setdefault(draft.zone, draft.zone.replace("_", " "))
    controls = [
        ChannelChoice().offering("Channel", draft.channel_id),
        TimeChoice().offering("Time", [_option(_clock(each), each, draft.minute) for each in minutes]),
        ZoneChoice().offering(
            "Time zone", [_option(label, name, draft.zone) for name, label in zones.items()]
        ),
        ModeChoice().offering(
            "How to play", [_option(label, mode, draft.mode) for mode, label in LABELS["mode"].items()]
        ),
        StartButton(*astuple(draft)),
        CityButton(),
    ]
    return Message("\n".join(lines), buttons=controls)


def city_form() -> discord.ui.Modal:
    field: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id="city", placeholder="Such as Lisbon", max_length=60
    )
    return CityForm().modal(
        "Time zone", discord.ui.Label(text="A city near you, or your country", component=field)
    )


def _option(label: str, value: object, chosen: object) -> discord.SelectOption:
    return discord.SelectOption(label=label, value=str(value), default=value == chosen)


def _clock(minute: int) -> str:
    hour, minute = divmod(minute, 60)
    past = f":{minute:02}" if minute else ""
    return f"{hour:02}:{minute:02} ({hour % 12 or 12}{past} {'am' if hour < 12 else 'pm'})"
