"""Draws a puzzle's tiles.

Thousands are due in the same minute, so the empty shape and each letter are drawn once and then
pasted, into a palette image, which encodes several times faster than full color.
"""

from functools import cache

from PIL import Image, ImageDraw

from bot.game.kinds.kind import Kind, Point
from bot.pictures.canvas import AMBER, HONEY, INK, WAX, font, png

WIDTH, HEIGHT = 720, 480  # wide, so that it leaves room for the chat on a phone
_OVERSAMPLE = 3
_LINE = 4 * _OVERSAMPLE
_GLYPH_BOX = 104
_SHADES = 16  # steps from a cell's color to the ink, for smooth letters
_SHAPE_COLORS = 96


def draw_board(kind: Kind, center: str, outer: str) -> bytes:
    """The outer letters run clockwise from the top."""
    shape, places = _shape(kind)
    image = shape.copy()
    for index, (letter, (x, y)) in enumerate(zip(center + outer, places, strict=True)):
        shades, mask = _glyph(letter, on_center=index == 0)
        image.paste(shades, (round(x + (WIDTH - _GLYPH_BOX) / 2), round(y + (HEIGHT - _GLYPH_BOX) / 2)), mask)
    return png(image)


class _Pen:
    def __init__(self) -> None:
        self.image = Image.new("RGBA", (WIDTH * _OVERSAMPLE, HEIGHT * _OVERSAMPLE), (*AMBER, 0))
        self._draw = ImageDraw.Draw(self.image)

    def hexagon(self, middle: Point, radius: float, *, is_center: bool = False) -> None:
        cell = (*_scaled(middle), radius * _OVERSAMPLE)
        self._draw.regular_polygon(cell, 6, fill=HONEY if is_center else WAX, outline=AMBER, width=_LINE)

    def disc(self, radius: float, *, is_center: bool = False) -> None:
        self._draw.circle(_scaled((0, 0)), radius * _OVERSAMPLE, HONEY if is_center else WAX, AMBER, _LINE)

    def spoke(self, end: Point) -> None:
        self._draw.line((_scaled((0, 0)), _scaled(end)), AMBER, _LINE)


def _scaled(point: Point) -> Point:
    return (point[0] + WIDTH / 2) * _OVERSAMPLE, (point[1] + HEIGHT / 2) * _OVERSAMPLE


@cache
def _shape(kind: Kind) -> tuple[Image.Image, list[Point]]:
    """The empty tiles, and where their letters go."""
    places = kind.draw(pen := _Pen())
    shape = pen.image.reduce(_OVERSAMPLE).quantize(_SHAPE_COLORS)
    palette = (shape.getpalette("RGBA") or []) + [0] * 4 * _SHAPE_COLORS
    palette = palette[: 4 * _SHAPE_COLORS]
    for ground in (WAX, HONEY):
        for step in range(_SHADES):
            palette += [
                low + (ink - low) * step // (_SHADES - 1) for low, ink in zip(ground, INK, strict=True)
            ]
            palette.append(255)
    shape.putpalette(palette, "RGBA")
    return shape, places


@cache
def _glyph(letter: str, *, on_center: bool) -> tuple[Image.Image, Image.Image]:
    """A letter as palette indexes, and the mask to paste it through."""
    coverage = Image.new("L", (_GLYPH_BOX, _GLYPH_BOX))
    face = font(92 if on_center else 80)
    cap_height = -face.getbbox("H", anchor="ms")[1]
    ImageDraw.Draw(coverage).text(
        (_GLYPH_BOX / 2, (_GLYPH_BOX + cap_height) / 2), letter.upper(), 255, face, "ms"
    )
    steps = [value * _SHADES // 256 for value in range(256)]
    first = _SHAPE_COLORS + _SHADES * on_center
    shades = Image.frombytes("P", coverage.size, coverage.point([first + step for step in steps]).tobytes())
    return shades, coverage.point([255 * bool(step) for step in steps], "1")
