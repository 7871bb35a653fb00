"""Nine tiles, each of which serves once. Plurals don't count."""

from collections.abc import Callable, Sequence

from bot.engine import Wheel, selection, wordlists
from bot.engine.wheel import WHEEL_SIZE
from bot.errors import InputError
from bot.game.kinds.kind import Kind, Pen, Point, Tiles, Wording, around
from bot.languages import Language
from bot.translation import mark, tr, trn

_HUB_RADIUS, _RIM_RADIUS = 88, 232


class WheelKind(Kind):
    name, emoji = "wheel", "🎡"
    tiles_type, reuses_tiles, takes_plurals = Wheel, False, False
    wording = Wording(
        label=mark("Word wheel"),
        many=mark("Word wheels"),
        rule=mark("Each tile once, no plurals."),
        pangram=mark("Nine-letter word"),
        scoring=mark("A **nine-letter word** uses every tile, for 7 more."),
        next_up=mark("Next, a word wheel: each tile once, no plurals."),
        lacks_pangram=mark("it has no pangram, a common word that has all nine letters and is no plural"),
    )

    def count_pangrams(self, count: int) -> str:
        return trn("{count} nine-letter word", "{count} nine-letter words", count)

    def missed_pangrams(self, count: int) -> str:
        return trn("Missed nine-letter word", "Missed nine-letter words", count)

    def tiles(self, center: str, outer: str, language: Language) -> Tiles:
        return Wheel(center + outer, center, language)

    def parse(
        self, letters: str, center: str | None, typed: str, language: Language, *, is_word: bool
    ) -> list[Tiles]:
        if center and len(letters) == WHEEL_SIZE - 1:
            letters += center
        if len(letters) != WHEEL_SIZE:
            raise InputError(
                tr("A wheel needs 9 letters, counting the center, but this has {count}.", count=len(letters))
            )
        if center and center not in letters:
            raise InputError(tr("The center {center} is not one of the nine letters.", center=center.upper()))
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
