import io
from datetime import date, timedelta

import pytest
from PIL import Image, ImageChops

from bot.game.kinds import HONEYCOMB, WHEEL
from bot.pictures.board import draw_board
from bot.pictures.canvas import HONEY, INK
from bot.pictures.chart import draw_shares
from bot.pictures.race import draw_race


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


def test_a_chart_is_bright_where_par_is_beaten():
    def honey(*shares, par=None):
        days = [(date(2027, 1, 1) + timedelta(days=n), share * 10_000, par) for n, share in enumerate(shares)]
        return {color: count for count, color in opened(draw_shares(days)).getcolors(1 << 16)}.get(
            (*HONEY, 255), 0
        )

    assert 0 == honey(0, 0) < honey(100, 0) < honey(100, 50) < honey(100, 100)
    assert 0 == honey(50, par=500_000) < honey(51, par=500_000)


def test_the_race_leaves_out_what_its_font_cannot_draw():
    def race(name):
        return draw_race([(1, name, [1_000_000] * 7), (2, "W" * 32, [0] * 6 + [1])])

    assert race("Zoë 🐝 蜂") == race("Zoë") != race("Zo")
