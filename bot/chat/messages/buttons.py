"""The buttons and the form with which a round is played.

`order` is the outer letters as the player last shuffled them.
"""

from collections.abc import Mapping
from datetime import date

import discord

from bot.chat.messages.controls import Button, Form
from bot.translation import SOURCE, mark, spoken

_IN_A_ROW = 4  # Discord allows five, but on a phone the fifth takes a line of its own


def in_rows(offered: Mapping[Button, bool], first_row: int = 0) -> list[Button]:
    """The buttons that are offered, in rows that fit a phone."""
    buttons = [button for button, is_offered in offered.items() if is_offered]
    in_a_row = _IN_A_ROW - (spoken() != SOURCE)  # translated labels are longer
    for number, button in enumerate(buttons):
        button.row = first_row + number // in_a_row
    return buttons


class GuessButton(Button, action="guess", label=mark("Guess"), style=discord.ButtonStyle.primary):
    round_id: int
    order: str = ""


class GuessForm(Form, action="guessed"):
    round_id: int
    order: str = ""


class PanelButton(Button, action="panel", label=mark("My words")):
    round_id: int
    order: str = ""


class ShuffleButton(Button, action="shuffle", label=mark("Shuffle")):
    round_id: int
    order: str = ""


class HintsButton(Button, action="hints", label=mark("Hints")):
    round_id: int
    order: str = ""


class ClueButton(Button, action="clue", label=mark("Clue")):
    round_id: int
    order: str = ""


class ShareButton(Button, action="share", label=mark("Share")):
    round_id: int


class PlayButton(Button, action="play", label=mark("Play"), style=discord.ButtonStyle.success):
    round_id: int


class GiveUpButton(Button, action="give-up", label=mark("Give up")):
    round_id: int


class AnotherButton(Button, action="another", label=mark("Another")):
    round_id: int


class UnfinishedButton(Button, action="unfinished", label=mark("Unfinished")):
    """Lists the player's own open rounds."""


class ArchiveButton(Button, action="archive", label=mark("Archive")):
    month: date  # any day of it


class AllWordsButton(Button, action="all-words", label=mark("All words")):
    """Turns the pages of the words found so far, which a panel may have no room for."""

    round_id: int
    page: int | None = None


class StandingsButton(Button, action="standings", label=mark("Standings")):
    round_id: int
    page: int | None = None


class SeasonButton(Button, action="season", label=mark("Season")):
    season: int | None = None  # by default the latest


class HelpButton(Button, action="help", label=mark("Help")):
    pass


class MissedButton(Button, action="missed", label=mark("What did I miss?")):
    day: date
    page: int | None = None


class PingButton(Button, action="ping", label=mark("Ping me")):
    """Joins or leaves the server's ping role."""
