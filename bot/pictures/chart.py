"""Draws a player's points by day."""

from collections.abc import Mapping
from datetime import date

from PIL import Image, ImageDraw

from bot.pictures.canvas import AMBER, HONEY, INK, WAX, font, png

_WIDTH, _HEIGHT, _MARGIN = 800, 400, 22
_TOP, _BASE = 116, 316


def draw_points(points: Mapping[date, int]) -> bytes:
    image = Image.new("RGB", (_WIDTH, _HEIGHT), WAX)
    draw = ImageDraw.Draw(image)
    draw.text((_MARGIN + 4, 20), f"Points, last {len(points)} days", INK, font(34))
    slot, most = (_WIDTH - 2 * _MARGIN) / len(points), max(*points.values(), 1)
    for index, (day, value) in enumerate(points.items()):
        x = _MARGIN + slot * (index + 0.5)
        if value:
            top = _BASE - max(4, (_BASE - _TOP) * value / most)
            draw.rectangle((x - slot * 0.38, top, x + slot * 0.38, _BASE), HONEY, AMBER, 2)
            draw.text((x, top - 8), str(value), INK, font(26 if value < 1000 else 20), "ms")
        draw.text((x, _BASE + 34), f"{day:%a}"[:2], INK, font(24), "ms")
        draw.text((x, _BASE + 64), str(day.day), INK, font(24), "ms")
    draw.line((_MARGIN, _BASE, _WIDTH - _MARGIN, _BASE), AMBER, 3)
    return png(image)
