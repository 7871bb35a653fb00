"""Seven different letters, which a word may repeat."""

from collections.abc import Callable, Sequence

from bot.engine import Honeycomb, selection, wordlists
from bot.engine.scoring import HONEYCOMB_SIZE
from bot.errors import InputError
from bot.game.kinds.kind import Kind, Pen, Point, Tiles, Wording, around
from bot.languages import Language
from bot.translation import mark, tr, trn

_CELL_RADIUS, _CELL_DISTANCE = 85, 157


class HoneycombKind(Kind):
    name, emoji = "honeycomb", "🐝"
    tiles_type, reuses_tiles, takes_plurals = Honeycomb, True, True
    wording = Wording(
        label=mark("Honeycomb"),
        many=mark("Honeycombs"),
        rule=mark("Letters may repeat."),
        pangram=mark("Pangram"),
        scoring=mark("A **pangram** uses every tile, for 7 more."),
        next_up=mark("Next, a honeycomb: letters may repeat."),
        lacks_pangram=mark("it has no pangram, a common word that uses all seven letters"),
    )

    def count_pangrams(self, count: int) -> str:
        return trn("{count} pangram", "{count} pangrams", count)

    def missed_pangrams(self, count: int) -> str:
        return trn("Missed pangram", "Missed pangrams", count)

    def tiles(self, center: str, outer: str, language: Language) -> Tiles:
        return Honeycomb(center, outer, language)

    def parse(
        self, letters: str, center: str | None, typed: str, language: Language, *, is_word: bool
    ) -> list[Tiles]:
        if len(letters) <= HONEYCOMB_SIZE and not is_word:
            return [Honeycomb.parse(typed.strip("!"), center, language)]
        if len(distinct := "".join(dict.fromkeys(letters))) != HONEYCOMB_SIZE:
            raise InputError(
                tr(
                    "A honeycomb needs 7 different letters, but this has {count}. A wheel needs 9 "
                    "letters, which may repeat.",
                    count=len(distinct),
                )
            )
        return [Honeycomb.parse(distinct, each, language) for each in center or distinct]

    @property
    def pick(self) -> Callable[..., Tiles]:
        return selection.pick_honeycomb

    def answers(self, tiles: Tiles) -> Sequence[str]:
        return tiles.solve(wordlists.accepted(tiles.language))

    def flaw(self, tiles: Tiles) -> str | None:
        return (
            tr("a honeycomb has no S, or half of its words would be plurals")
            if tiles.language.barred_tile in set(tiles.letters)
            else None
        )

    def draw(self, pen: Pen) -> list[Point]:
        places = [(0.0, 0.0), *around(_CELL_DISTANCE, HONEYCOMB_SIZE - 1)]
        for index, place in enumerate(places):
            pen.hexagon(place, _CELL_RADIUS, is_center=index == 0)
        return places
