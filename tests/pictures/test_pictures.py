import io
from datetime import date, timedelta

import pytest
from PIL import Image, ImageChops

from bot.game.kinds import HONEYCOMB, WHEEL
from bot.pictures.board import draw_board
from bot.pictures.canvas import HONEY, INK
from bot.pictures.chart import draw_points


def opened(png):
    return Image.open(io.BytesIO(png)).convert("RGBA")


@pytest.mark.parametrize(("kind", "outer"), [(HONEYCOMB, "aginrw"), (WHEEL, "aeilnrst")])
def test_a_board_has_its_center_in_the_middle_and_suits_any_theme(kind, outer):
    image = opened(draw_board(kind, "i", outer))
    x, y = image.width // 2, image.height // 2
    assert image.getpixel((0, 0))[3] == 0
    assert image.getpixel((x, y)) == (*INK, 255)
    assert image.getpixel((x + 50, y)) == pytest.approx((*HONEY, 255), abs=3)
    left, top, right, bottom = (
        ImageChops.difference(image, opened(draw_board(kind, "w", outer))).convert("RGB").getbbox()
    )
    assert x - 55 < left < right < x + 55
    assert y - 55 < top < bottom < y + 55


def test_a_chart_grows_with_the_points():
    def honey(*points):
        days = {date(2027, 1, 1) + timedelta(days=n): value for n, value in enumerate(points)}
        return {color: count for count, color in opened(draw_points(days)).getcolors(1 << 16)}.get(
            (*HONEY, 255), 0
        )

    assert 0 == honey(0, 0) < honey(100, 0) < honey(100, 50) < honey(100, 100)
