"""Draws honeycombs and wheels.

Thousands are due in the same minute, so the empty shape and each letter are drawn once and then
pasted, into a palette image, which encodes several times faster than full color.
"""

import math
from functools import cache

from PIL import Image, ImageDraw

from bot.pictures.canvas import AMBER, HONEY, INK, WAX, font, png

WIDTH, HEIGHT = 720, 480  # wide, so that it leaves room for the chat on a phone
_MIDDLE = WIDTH / 2, HEIGHT / 2
_OVERSAMPLE = 3
_CELL_RADIUS, _CELL_DISTANCE = 85, 157
_HUB_RADIUS, _RIM_RADIUS = 88, 232
_GLYPH_BOX = 104
_SHADES = 16  # steps from a cell's color to the ink, for smooth letters
_SHAPE_COLORS = 96


def draw_board(center: str, outer: str) -> bytes:
    """Six outer letters make a honeycomb; any other number, a wheel. They run clockwise from the top."""
    image = _shape(len(outer)).copy()
    for index, (letter, (x, y)) in enumerate(zip(center + outer, _places(len(outer)), strict=True)):
        shades, mask = _glyph(letter, on_center=index == 0)
        image.paste(shades, (round(x - _GLYPH_BOX / 2), round(y - _GLYPH_BOX / 2)), mask)
    return png(image)


def _polar(distance: float, turns: float) -> tuple[float, float]:
    return _MIDDLE[0] + distance * math.sin(turns * math.tau), _MIDDLE[1] - distance * math.cos(
        turns * math.tau
    )


def _places(count: int) -> list[tuple[float, float]]:
    distance = _CELL_DISTANCE if count == 6 else (_HUB_RADIUS + _RIM_RADIUS) / 2 + 4
    return [_MIDDLE, *(_polar(distance, index / count) for index in range(count))]


@cache
def _shape(count: int) -> Image.Image:
    scale, line = _OVERSAMPLE, 4 * _OVERSAMPLE
    image = Image.new("RGBA", (WIDTH * scale, HEIGHT * scale), (*AMBER, 0))
    draw = ImageDraw.Draw(image)
    if count == 6:
        for index, (x, y) in enumerate(_places(count)):
            cell = (x * scale, y * scale, _CELL_RADIUS * scale)
            draw.regular_polygon(cell, 6, fill=WAX if index else HONEY, outline=AMBER, width=line)
    else:
        middle = (_MIDDLE[0] * scale, _MIDDLE[1] * scale)
        draw.circle(middle, _RIM_RADIUS * scale, fill=WAX, outline=AMBER, width=line)
        for index in range(count):
            x, y = _polar(_RIM_RADIUS - 2, (index + 0.5) / count)
            draw.line((middle, (x * scale, y * scale)), fill=AMBER, width=line)
        draw.circle(middle, _HUB_RADIUS * scale, fill=HONEY, outline=AMBER, width=line)
    shape = image.reduce(scale).quantize(_SHAPE_COLORS)
    palette = (shape.getpalette("RGBA") or []) + [0] * 4 * _SHAPE_COLORS
    palette = palette[: 4 * _SHAPE_COLORS]
    for ground in (WAX, HONEY):
        for step in range(_SHADES):
            palette += [
                low + (ink - low) * step // (_SHADES - 1) for low, ink in zip(ground, INK, strict=True)
            ]
            palette.append(255)
    shape.putpalette(palette, "RGBA")
    return shape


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
