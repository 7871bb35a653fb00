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
from bot.languages import ENGLISH, LANGUAGES
from bot.translation import mark, speaking, tr

_MODE_NOTES = {
    "together": mark(
        "Together. Everyone has the whole puzzle, whenever they come, and the server fills one meter."
    ),
    "hive": mark(
        "Hive. Each word scores once, for whoever is first. Best for a few friends who play at the same hour."
    ),
    "race": mark("Race. Everyone plays the whole puzzle in private. Words typed in the channel don't score."),
}


@dataclass(frozen=True)
class Draft:
    """Its fields are named for the settings."""

    channel_id: int  # 0 until one is picked
    post_time: time
    mode: ServerMode
    zone: str  # empty until one is picked, since it is never assumed
    language: str

    @classmethod
    def on(cls, message: discord.Message | None) -> "Draft":
        """The choices that a card shows."""
        (start,), (city,) = StartButton.on_message(message), CityButton.on_message(message)
        return cls(start.channel_id, time(*divmod(start.minute, 60)), start.mode, city.zone, start.language)


class SetUpButton(Button, action="setup", label=mark("Set up"), style=discord.ButtonStyle.success):
    pass


class StartButton(Button, action="setup-start", label=mark("Start"), style=discord.ButtonStyle.success):
    channel_id: int
    minute: int  # of the day
    mode: ServerMode
    language: str = ENGLISH.code


class LanguageButton(Button, action="setup-language"):
    """Opens the menu of languages, for which the card has no row."""


class CityButton(Button, action="setup-city", label=mark("My zone isn't listed")):
    zone: str = ""


class ChannelChoice(ChannelMenu, action="setup-channel"):
    pass


class Choice(Menu, action="setup-choice"):
    name: str  # of the setting


class CityForm(Form, action="setup-city-typed"):
    pass


HELLO = mark(
    "🐝 **Hello!** I post a word puzzle each day, take your guesses in a channel, and "
    "keep a leaderboard.\n"
    "Someone who manages this server can start it below. Anyone can try `/practice` "
    "right now."
)


def card(draft: Draft, *, offers_languages: bool = False) -> Message:
    """The card, in the language that it has chosen."""
    with speaking(draft.language):
        return _card(draft, ("post_time", "zone", "language" if offers_languages else "mode"))


def _card(draft: Draft, menus: tuple[str, ...]) -> Message:
    zone = shown(SETTINGS["zone"], draft.zone) or tr("**pick your time zone below**")
    at = shown(SETTINGS["post_time"], draft.post_time)
    place = f"<#{draft.channel_id}>" if draft.channel_id else tr("**pick a channel below**")
    language = LANGUAGES[draft.language].name
    lines = [
        tr("### 🐝 Set up the daily puzzle"),
        tr("**Where:** {place}", place=place),
        tr("**When:** {at} each day, {zone}", at=at, zone=zone),
        tr("**How:** {mode}", mode=tr(_MODE_NOTES[draft.mode])),
        tr("**Language:** {language}", language=language),
        tr("-# `/settings` changes these later, and more."),
    ]
    controls = [
        ChannelChoice().offering(tr("Channel"), draft.channel_id),
        *(
            Choice(name).offering(tr(SETTINGS[name].label), options(SETTINGS[name], getattr(draft, name)))
            for name in menus
        ),
        StartButton(
            draft.channel_id, draft.post_time.hour * 60 + draft.post_time.minute, draft.mode, draft.language
        ),
        LanguageButton().labeled(f"🌐 {language}", disabled="language" in menus),
        CityButton(draft.zone),
    ]
    return Message("\n".join(lines), buttons=controls)
