"""Nine tiles, each of which serves once. Plurals don't count."""

from collections.abc import Callable, Sequence

from bot.engine import Wheel, selection, wordlists
from bot.engine.wheel import WHEEL_SIZE
from bot.errors import InputError
from bot.game.kinds.kind import Kind, Pen, Point, Tiles, around
from bot.languages import Language

_HUB_RADIUS, _RIM_RADIUS = 88, 232


class WheelKind(Kind):
    name, label, emoji = "wheel", "Word wheel", "🎡"
    tiles_type, reuses_tiles, takes_plurals = Wheel, False, False
    rule = "Each tile once, no plurals."
    pangram_name, pangram_rule = "nine-letter word", "has all nine letters and is no plural"

    def tiles(self, center: str, outer: str, language: Language) -> Tiles:
        return Wheel(center + outer, center, language)

    def parse(
        self, letters: str, center: str | None, typed: str, language: Language, *, is_word: bool
    ) -> list[Tiles]:
        if center and len(letters) == WHEEL_SIZE - 1:
            letters += center
        if len(letters) != WHEEL_SIZE:
            raise InputError(f"A wheel needs 9 letters, counting the center, but this has {len(letters)}.")
        if center and center not in letters:
            raise InputError(f"The center {center.upper()} is not one of the nine letters.")
        return [Wheel(letters, each, language) for each in dict.fromkeys(center or letters)]

    @property
    def pick(self) -> Callable[..., Tiles]:
        return selection.pick_wheel

    def answers(self, tiles: Tiles) -> Sequence[str]:
        return Wheel(tiles.letters, tiles.center, tiles.language).solve(
            wordlists.accepted(tiles.language), plurals=False
        )

    def draw(self, pen: Pen) -> list[Point]:
        pen.disc(_RIM_RADIUS)
        for end in around(_RIM_RADIUS - 2, WHEEL_SIZE - 1, turned=0.5):
            pen.spoke(end)
        pen.disc(_HUB_RADIUS, is_center=True)
        return [(0.0, 0.0), *around((_HUB_RADIUS + _RIM_RADIUS) / 2 + 4, WHEEL_SIZE - 1)]
