"""Seven different letters, which a word may repeat."""

from collections.abc import Callable, Sequence

from bot.engine import Honeycomb, selection, wordlists
from bot.engine.scoring import HONEYCOMB_SIZE
from bot.errors import InputError
from bot.game.kinds.kind import Kind, Pen, Point, Tiles, around
from bot.languages import Language

_CELL_RADIUS, _CELL_DISTANCE = 85, 157


class HoneycombKind(Kind):
    name, label, emoji = "honeycomb", "Honeycomb", "🐝"
    tiles_type, reuses_tiles, takes_plurals = Honeycomb, True, True
    rule = "Letters may repeat."
    pangram_name, pangram_rule = "pangram", "uses all seven letters"

    def tiles(self, center: str, outer: str, language: Language) -> Tiles:
        return Honeycomb(center, outer, language)

    def parse(
        self, letters: str, center: str | None, typed: str, language: Language, *, is_word: bool
    ) -> list[Tiles]:
        if len(letters) <= HONEYCOMB_SIZE and not is_word:
            return [Honeycomb.parse(typed.strip("!"), center, language)]
        if len(distinct := "".join(dict.fromkeys(letters))) != HONEYCOMB_SIZE:
            raise InputError(
                f"A honeycomb needs 7 different letters, but this has {len(distinct)}. "
                "A wheel needs 9 letters, which may repeat."
            )
        return [Honeycomb.parse(distinct, each, language) for each in center or distinct]

    @property
    def pick(self) -> Callable[..., Tiles]:
        return selection.pick_honeycomb

    def answers(self, tiles: Tiles) -> Sequence[str]:
        return tiles.solve(wordlists.accepted(tiles.language))

    def flaw(self, tiles: Tiles) -> str | None:
        return (
            "a honeycomb has no S, or half of its words would be plurals"
            if tiles.language.barred_tile in set(tiles.letters)
            else None
        )

    def draw(self, pen: Pen) -> list[Point]:
        places = [(0.0, 0.0), *around(_CELL_DISTANCE, HONEYCOMB_SIZE - 1)]
        for index, place in enumerate(places):
            pen.hexagon(place, _CELL_RADIUS, is_center=index == 0)
        return places
