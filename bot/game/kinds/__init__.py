"""The kinds of puzzle. Other code asks a kind, and never goes by its name or by a count of letters."""

from typing import Literal

from bot.engine import wordlists
from bot.engine.scoring import HONEYCOMB_SIZE
from bot.engine.typed import check_letters, read_letters
from bot.engine.wheel import WHEEL_SIZE
from bot.game.kinds.honeycomb import HoneycombKind
from bot.game.kinds.kind import Kind, Tiles
from bot.game.kinds.wheel import WheelKind
from bot.languages import ENGLISH, Language

HONEYCOMB, WHEEL = HoneycombKind(), WheelKind()
KINDS: dict[str, Kind] = {kind.name: kind for kind in (HONEYCOMB, WHEEL)}  # in the order of their turns
KindName = Literal["honeycomb", "wheel"]  # for the options of commands


def kind_of(tiles: Tiles) -> Kind:
    (kind,) = (kind for kind in KINDS.values() if isinstance(tiles, kind.tiles_type))
    return kind


def kind_after(previous: Kind | None) -> Kind:
    """The kind whose turn comes next."""
    turns = list(KINDS.values())
    return turns[(turns.index(previous) + 1) % len(turns) if previous else 0]


def read_tiles(
    typed: str, center: str | None = None, kind: Kind | None = None, language: Language = ENGLISH
) -> list[Tiles]:
    """The puzzles that typed letters or a pangram can mean, the likeliest first.

    There are several only for a word with no center named: one for each letter, from its first on.
    """
    runs, center = read_letters(typed, center, language)
    letters = "".join(runs).strip("*_~.!")
    check_letters(letters, language)
    word = wordlists.meant(letters, language)
    is_word = len(runs) == 1 and word in wordlists.accepted(language)
    letters = word if is_word else letters
    kind = kind or _likely_kind(letters, center, is_word, language)
    readings = kind.parse(letters, center, typed, language, is_word=is_word)
    return readings if is_word else readings[:1]


def _likely_kind(letters: str, center: str | None, is_word: bool, language: Language) -> Kind:
    """Nine letters are a wheel, unless they are a word that is a honeycomb's pangram."""
    if is_word and len(set(letters)) == HONEYCOMB_SIZE and language.barred_tile not in set(letters):
        return HONEYCOMB
    is_outer_ring = center is not None and len(letters) == WHEEL_SIZE - 1 and not is_word
    return WHEEL if len(letters) == WHEEL_SIZE or is_outer_ring else HONEYCOMB
