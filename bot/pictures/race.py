"""Draws a week's race: its leaders' scores after each day."""

import re
from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.game.par import in_percent
from bot.pictures.canvas import AMBER, INK, WAX, font, png
from bot.translation import number, tr, weekday_names

_WIDTH, _HEIGHT = 800, 440
_LEFT, _RIGHT, _TOP, _BASE = 24, 470, 96, 380
_LABEL_HEIGHT, _LABEL_ROOM = 44, 188
_COLORS = (196, 98, 0), (0, 94, 166), (0, 122, 85), (168, 50, 128), (84, 76, 64)
_NOT_IN_FONT = re.compile(r"[^ -~¡-ÿčČćĆěĚłŁńŃřŘśŚšŠžŽ]")


def draw_race(runners: Sequence[tuple[int, str, Sequence[int]]]) -> bytes:
    """Each runner has a place, a name and seven scores. The best comes first."""
    image = Image.new("RGB", (_WIDTH, _HEIGHT), WAX)
    draw = ImageDraw.Draw(image)
    draw.text((24, 20), tr("The week's race"), INK, font(34))
    xs = [_LEFT + (_RIGHT - _LEFT) * day / 7 for day in range(8)]
    for x, day in zip(xs[1:], weekday_names(), strict=True):
        draw.text((x, _BASE + 38), day[:2], INK, font(26), "ms")
    draw.line((_LEFT, _BASE, _RIGHT, _BASE), AMBER, 3)
    most = max(scores[-1] for *_, scores in runners)
    lines = [[_BASE - (_BASE - _TOP) * score / most for score in (0, *scores)] for *_, scores in runners]
    label_ys = _spread([ys[-1] for ys in lines])
    for (place, name, scores), ys, label_y, color in reversed(
        list(zip(runners, lines, label_ys, _COLORS, strict=False))
    ):
        draw.line(list(zip(xs, ys, strict=True)), color, 6, "curve")
        draw.line((_RIGHT, ys[-1], _RIGHT + 26, label_y), color, 2)
        draw.text((_RIGHT + 32, label_y), _label(place, name), color, font(28), "lm")
        draw.text((_WIDTH - 16, label_y), number(in_percent(scores[-1]), 1), color, font(28), "rm")
    return png(image)


def _spread(ys: Sequence[float]) -> list[float]:
    """The heights, top first, moved apart so that labels fit above the axis."""
    spread: list[float] = []
    for index, y in enumerate(ys):
        lowest = _BASE - _LABEL_HEIGHT * (len(ys) - 1 - index)
        spread.append(min(max(y, spread[-1] + _LABEL_HEIGHT if spread else y), lowest))
    return spread


def _label(place: int, name: str) -> str:
    """A place, with as much of the name as the font can draw and the room can hold."""
    label = " ".join([f"{place}.", *_NOT_IN_FONT.sub("", name).split()])
    while font(28).getlength(label) > _LABEL_ROOM:
        label = label.removesuffix("…")[:-1] + "…"
    return label
