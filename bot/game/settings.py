"""A server's settings, each declared once. Columns, options and the card all follow from this."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import time
from enum import Enum, auto
from typing import Annotated, get_type_hints

from bot.engine.selection import Size
from bot.engine.wordlists import Spelling
from bot.game.kinds import HONEYCOMB, KINDS
from bot.game.kinds.kind import Tiles
from bot.game.modes import BonusRule, ServerMode
from bot.languages import ENGLISH, LANGUAGES
from bot.translation import mark


class Type(Enum):
    CHANNEL = auto()
    ROLE = auto()  # or None, like LETTERS
    TIME = auto()
    ZONE = auto()
    CHOICE = auto()
    SWITCH = auto()
    NUMBER = auto()  # from 0, which is none, to MOST
    LETTERS = auto()


MOST = 150


class Applies(Enum):
    AT_ONCE = mark("A change applies at once.")
    NEXT_PUZZLE = mark("A change applies from the next puzzle.")
    UNTIL_SCORED = mark(
        "A change applies to today's puzzle until someone has scored, and after that from the next one."
    )


@dataclass(frozen=True)
class Setting:
    label: str
    type: Type
    applies: Applies
    help: str  # at most 100 characters, since it describes the option
    choices: Mapping[str, str] = field(default_factory=dict)  # labels, by value
    option: str = ""  # of `/settings`; by default the field's name
    in_setup: bool = True  # `/setup` has the option too
    needs_dailies: bool = True  # or else it bears on matches, and can be changed with no `/setup`
    name: str = ""  # of the field


_AT_ONCE, _NEXT_PUZZLE, _UNTIL_SCORED = Applies
_SIZES = {
    "small": mark("Small (15 to 30 words)"),
    "classic": mark("Classic (25 to 60 words)"),
    # Translators: put the language's own `fewest_words` in place of 60, if it has one.
    "large": mark("Large (60 to 150 words)"),
}


# fmt: off
@dataclass(frozen=True, kw_only=True)
class Settings:
    channel_id: Annotated[int, Setting(
        mark("Channel"), Type.CHANNEL, _NEXT_PUZZLE,
        mark("Where the puzzle is posted and played"),
        option="channel",
    )] = 0
    post_time: Annotated[time, Setting(
        mark("Time"), Type.TIME, _NEXT_PUZZLE,
        mark("When each day's puzzle is posted, such as 9am or 21:30"),
        option="time",
    )] = time(6)
    zone: Annotated[str, Setting(
        mark("Time zone"), Type.ZONE, _NEXT_PUZZLE,
        mark("A city near you, whose clock I go by"),
        option="timezone", needs_dailies=False,
    )] = "UTC"
    mode: Annotated[ServerMode, Setting(
        mark("Mode"), Type.CHOICE, _UNTIL_SCORED,
        mark("How players share the puzzle"),
        {"together": mark("Together (all get every word)"),
         "hive": mark("Hive (first finder takes a word)"),
         "race": mark("Race (in private, no typing)")},
    )] = "together"
    puzzle: Annotated[str, Setting(
        mark("Puzzle"), Type.CHOICE, _NEXT_PUZZLE,
        mark("Honeycombs, word wheels, or each in turn"),
        {name: kind.wording.many for name, kind in KINDS.items()} | {"alternate": mark("Each kind in turn")},
    )] = HONEYCOMB.name
    size: Annotated[Size, Setting(
        mark("Size"), Type.CHOICE, _NEXT_PUZZLE,
        mark("How many words a puzzle has"),
        _SIZES,
    )] = "classic"
    language: Annotated[str, Setting(
        mark("Language"), Type.CHOICE, _NEXT_PUZZLE,
        mark("The language of the puzzles, and of what I say here"),
        {code: language.name for code, language in LANGUAGES.items()}, needs_dailies=False,
    )] = ENGLISH.code
    spelling: Annotated[Spelling, Setting(
        mark("Spelling"), Type.CHOICE, _NEXT_PUZZLE,
        mark("Which spelling is required; the other counts as a bonus word"),
        {"us": mark("US (color)"), "uk": mark("UK (colour)")}, needs_dailies=False,
    )] = "us"
    bonus: Annotated[BonusRule, Setting(
        mark("Bonus"), Type.CHOICE, _UNTIL_SCORED,
        mark("What rare words are worth"),
        {"points": mark("Points (rare words score)"), "tiebreak": mark("Tiebreak (rare words break ties)")},
    )] = "tiebreak"
    announce: Annotated[str, Setting(
        mark("Announce"), Type.CHOICE, _AT_ONCE,
        mark("How much I say in the channel, besides the board and the recap"),
        {"all": mark("All (ranks and pangrams)"), "few": mark("Few (big moments only)"),
         "none": mark("None (board and recap only)")},
    )] = "few"
    clues: Annotated[bool, Setting(
        mark("Clues"), Type.SWITCH, _AT_ONCE,
        mark("Whether players may take clues in the daily puzzle"),
    )] = True
    family: Annotated[bool, Setting(
        mark("Family"), Type.SWITCH, _AT_ONCE,
        mark("Whether crude words are kept from scoring and showing"),
        needs_dailies=False,
    )] = False
    challenges: Annotated[bool, Setting(
        mark("Challenges"), Type.SWITCH, _AT_ONCE,
        mark("Whether members may post challenges"),
        in_setup=False,
    )] = True
    matches: Annotated[bool, Setting(
        mark("Matches"), Type.SWITCH, _AT_ONCE,
        mark("Whether members may start matches; admins always may"),
        in_setup=False, needs_dailies=False,
    )] = True
    paused: Annotated[bool, Setting(
        mark("Paused"), Type.SWITCH, _AT_ONCE,
        mark("Whether new puzzles are on hold; an open one runs to its end"),
        in_setup=False,
    )] = False
    ping_role_id: Annotated[int | None, Setting(
        mark("Ping"), Type.ROLE, _AT_ONCE,
        mark("A role to ping with each new puzzle and scheduled match"),
        option="ping",
        in_setup=False, needs_dailies=False,
    )] = None
    champion_role_id: Annotated[int | None, Setting(
        mark("Champion's role"), Type.ROLE, _AT_ONCE,
        mark("A role for last week's champion"),
        option="champion_role", in_setup=False,
    )] = None
    word_limit: Annotated[int, Setting(
        mark("Word limit"), Type.NUMBER, _NEXT_PUZZLE,
        mark("The most words that one player may claim in a hive's first 12 hours; 0 for no limit"),
        in_setup=False,
    )] = 0
    next_letters: Annotated[Tiles | None, Setting(
        mark("Next letters"), Type.LETTERS, _NEXT_PUZZLE,
        mark("The next puzzle's letters, center first, or its pangram; none lets me choose again"),
        in_setup=False,
    )] = None
# fmt: on


SETTINGS: dict[str, Setting] = {
    name: replace(setting, name=name, option=setting.option or name)
    for name, hint in get_type_hints(Settings, include_extras=True).items()
    for setting in hint.__metadata__
}
DEFAULTS = Settings()
