"""Draws a month of the archive, with a player's rank on each day."""

import textwrap
from calendar import monthcalendar
from collections.abc import Mapping
from datetime import date

from PIL import Image, ImageDraw

from bot.game.ranks import GENIUS, QUEEN_BEE, RANKS
from bot.pictures.canvas import AMBER, HONEY, INK, WAX, font, png
from bot.translation import tr, weekday_names

_CELL, _GAP, _MARGIN, _HEADER = 108, 6, 14, 60
_WHITE, _FADED = (255, 255, 255), (190, 172, 124)
_STARTED = (255, 226, 138)


def draw_month(first: date, ranks: Mapping[int, int | None]) -> bytes:
    """`ranks` has each day of the month that has a puzzle, with None where the player has no word."""
    weeks = monthcalendar(first.year, first.month)
    image = Image.new("RGB", (7 * _CELL + 2 * _MARGIN, _HEADER + len(weeks) * _CELL + _MARGIN), WAX)
    draw = ImageDraw.Draw(image)
    for column, name in enumerate(weekday_names()):
        draw.text((_MARGIN + (column + 0.5) * _CELL, _HEADER / 2), name, INK, font(30), "mm")
    for row, week in enumerate(weeks):
        for column, day in enumerate(week):
            left, top = _MARGIN + column * _CELL, _HEADER + row * _CELL
            if day in ranks:
                _draw_day(draw, left, top, day, ranks[day])
            elif day:
                draw.text((left + _CELL / 2, top + _CELL / 2), str(day), _FADED, font(36), "mm")
    return png(image)


def _draw_day(draw: ImageDraw.ImageDraw, left: int, top: int, day: int, rank: int | None) -> None:
    fill = _WHITE if rank is None else {QUEEN_BEE: INK, GENIUS: HONEY}.get(rank, _STARTED)
    ink, middle, inset = HONEY if rank == QUEEN_BEE else INK, left + _CELL / 2, _GAP / 2
    draw.rounded_rectangle(
        (left + inset, top + inset, left + _CELL - inset, top + _CELL - inset), 12, fill, AMBER, 2
    )
    draw.text((middle, top + (_CELL / 2 if rank is None else 28)), str(day), ink, font(36), "mm")
    if rank is not None:
        name = "\n".join(textwrap.wrap(tr(RANKS[rank]), 8, break_long_words=False))
        size = min(23, int(23 * (_CELL - 3 * _GAP) / max(map(font(23).getlength, name.split("\n")))))
        draw.multiline_text((middle, top + 74), name, ink, font(size), "mm", spacing=0, align="center")
