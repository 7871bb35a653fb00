"""Draws a player's share of each daily, and their par."""

from collections.abc import Sequence
from datetime import date

from PIL import Image, ImageDraw

from bot.game.par import WHOLE
from bot.pictures.canvas import AMBER, HONEY, INK, WAX, font, png
from bot.translation import date_text, tr

_WIDTH, _HEIGHT = 800, 400
_LEFT, _RIGHT, _TOP, _BASE = 96, 776, 92, 340
_FEWEST_SLOTS = 7
_PALE = (244, 218, 140)


def draw_shares(days: Sequence[tuple[date, int, int | None]]) -> bytes:
    """Each day has its share and its par. A bar that beats its par is the brighter."""
    image = Image.new("RGB", (_WIDTH, _HEIGHT), WAX)
    draw = ImageDraw.Draw(image)
    draw.text((24, 20), tr("Share of each puzzle"), INK, font(34))

    def height(share: float) -> float:
        return _BASE - (_BASE - _TOP) * share / WHOLE

    for percent in (0, 50, 100):
        y = height(WHOLE * percent / 100)
        draw.line((_LEFT, y, _RIGHT, y), AMBER, 1)
        draw.text((_LEFT - 12, y), f"{percent}%", INK, font(26), "rm")
    slot, pars = (_RIGHT - _LEFT) / max(len(days), _FEWEST_SLOTS), []
    for index, (day, share, par) in enumerate(days):
        left = _LEFT + slot * index
        color = HONEY if par is None or share > par else _PALE
        draw.rectangle(
            (left + slot * 0.12, min(height(share), _BASE - 2), left + slot * 0.88, _BASE), color, AMBER, 2
        )
        if par is not None:
            pars += [(left, height(par)), (left + slot, height(par))]
        if index % max(2, -(-len(days) // 4)) == 0:
            draw.text((left + slot / 2, _BASE + 38), date_text(day, "MMMd"), INK, font(26), "ms")
    if pars:
        draw.line(pars, INK, 5, "curve")
        end = _RIGHT - draw.textlength(tr("Par"), font(30)) - 16
        draw.line((end - 54, 42, end, 42), INK, 5)
        draw.text((_RIGHT, 42), tr("Par"), INK, font(30), "rm")
    return png(image)
