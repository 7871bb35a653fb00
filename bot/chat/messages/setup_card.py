"""The hello, and the guided set-up. Its choices travel in its buttons' ids until Start saves them."""

from dataclasses import dataclass
from datetime import time

import discord

from bot.chat.messages.controls import Button, Form
from bot.chat.messages.menus import ChannelMenu, Menu
from bot.chat.messages.message import Message
from bot.chat.messages.settings_card import options, shown
from bot.game.modes import ServerMode
from bot.game.settings import SETTINGS

_MODE_NOTES = {
    "together": "Everyone has the whole puzzle, whenever they come, and the server fills one meter.",
    "hive": "Each word scores once, for whoever is first. Best for a few friends who play at the same hour.",
    "race": "Everyone plays the whole puzzle in private. Words typed in the channel don't score.",
}


@dataclass(frozen=True)
class Draft:
    """Its fields are named for the settings."""

    channel_id: int  # 0 until one is picked
    post_time: time
    mode: ServerMode
    zone: str  # empty until one is picked, since it is never assumed

    @classmethod
    def on(cls, message: discord.Message | None) -> "Draft":
        """The choices that a card shows."""
        (start,), (city,) = StartButton.on_message(message), CityButton.on_message(message)
        return cls(start.channel_id, time(*divmod(start.minute, 60)), start.mode, city.zone)


class SetUpButton(Button, action="setup", label="Set up", style=discord.ButtonStyle.success):
    pass


class StartButton(Button, action="setup-start", label="Start", style=discord.ButtonStyle.success):
    channel_id: int
    minute: int  # of the day
    mode: ServerMode


class CityButton(Button, action="setup-city", label="My zone isn't listed"):
    zone: str = ""


class ChannelChoice(ChannelMenu, action="setup-channel"):
    pass


class Choice(Menu, action="setup-choice"):
    name: str  # of the setting


class CityForm(Form, action="setup-city-typed"):
    pass


HELLO = (
    "🐝 **Hello!** I post a word puzzle each day, take your guesses in a channel, and keep a leaderboard.\n"
    "Someone who manages this server can start it below. Anyone can try `/practice` right now."
)


def card(draft: Draft) -> Message:
    zone = shown(SETTINGS["zone"], draft.zone) or "**pick your time zone below**"
    lines = [
        "### 🐝 Set up the daily puzzle",
        f"**Where:** {f'<#{draft.channel_id}>' if draft.channel_id else '**pick a channel below**'}",
        f"**When:** {shown(SETTINGS['post_time'], draft.post_time)} each day, {zone}",
        f"**How:** {draft.mode.capitalize()}. {_MODE_NOTES[draft.mode]}",
        "-# `/settings` changes these later, and more.",
    ]
    controls = [
        ChannelChoice().offering("Channel", draft.channel_id),
        *(
            Choice(name).offering(SETTINGS[name].label, options(SETTINGS[name], getattr(draft, name)))
            for name in ("post_time", "zone", "mode")
        ),
        StartButton(draft.channel_id, draft.post_time.hour * 60 + draft.post_time.minute, draft.mode),
        CityButton(draft.zone),
    ]
    return Message("\n".join(lines), buttons=controls)
