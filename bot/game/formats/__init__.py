"""The formats in which a puzzle is played. Other code asks for a trait, and never for a format's name."""

from bot.game.formats.challenge import CHALLENGE
from bot.game.formats.daily import DAILY
from bot.game.formats.match import MATCH
from bot.game.formats.solo import ARCHIVED, PRACTICE, REPLAY

__all__ = ["ARCHIVED", "CHALLENGE", "DAILY", "FORMATS", "MATCH", "PRACTICE", "REPLAY"]

FORMATS = {each.name: each for each in (DAILY, CHALLENGE, MATCH, PRACTICE, REPLAY, ARCHIVED)}
