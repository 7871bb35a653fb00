"""Draws a letter grid, and a word's path through it."""

from itertools import pairwise

from PIL import Image, ImageDraw

from bot.engine.grid import Cell, Grid, Path
from bot.pictures.canvas import AMBER, HONEY, INK, WAX, font, png

_WIDTH = 720  # as a board's, so that a small grid leaves room for the chat on a phone
_LARGEST_CELL = 120
_OVERSAMPLE = 2
_RADIUS, _ARROWHEAD = 0.36, 0.13  # of a cell's width


def draw_grid(grid: Grid, path: Path = ()) -> bytes:
    """The path starts on the dark tile, and follows the arrows."""
    rows, columns = len(grid.rows), len(grid.rows[0])
    size = min(_LARGEST_CELL, _WIDTH // max(rows, columns)) * _OVERSAMPLE
    image = Image.new("RGBA", (_WIDTH * _OVERSAMPLE, rows * size), (*AMBER, 0))
    draw = ImageDraw.Draw(image)

    def middle(cell: Cell) -> complex:
        return complex((image.width - columns * size) / 2 + (cell[1] + 0.5) * size, (cell[0] + 0.5) * size)

    for start, end in pairwise(map(middle, path)):
        step = (end - start) / abs(end - start) * size
        tip = end - _RADIUS * step
        corners = [tip - step * _ARROWHEAD * complex(1.4, side) for side in (-1, 1)]
        draw.line([_point(start), _point(sum(corners) / 2)], AMBER, size // 10)
        draw.polygon([_point(each) for each in (tip, *corners)], AMBER)
    for cell, letter in grid.cells().items():
        is_first, label = cell in path[:1], grid.tile(letter).capitalize()
        fill = INK if is_first else HONEY if cell in path else WAX
        draw.circle(_point(middle(cell)), _RADIUS * size, fill, AMBER, size // 30)
        face = font(round(size * (0.46 if len(label) == 1 else 0.36)))
        baseline = middle(cell) - face.getbbox("H", anchor="ms")[1] / 2 * 1j
        draw.text(_point(baseline), label, HONEY if is_first else INK, face, "ms")
    return png(image.reduce(_OVERSAMPLE))


def _point(place: complex) -> tuple[float, float]:
    return place.real, place.imag
