"""The colors, font and file format that all pictures share."""

import io
from functools import cache
from importlib.resources import files

from PIL import Image, ImageFont

# Each holds up on Discord's dark and light themes alike.
HONEY = (255, 200, 20)
WAX = (255, 241, 199)
AMBER = (201, 143, 10)
INK = (40, 32, 12)


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    path = files("fontpkg_atkinson_hyperlegible") / "files" / "AtkinsonHyperlegible-Bold.ttf"
    return ImageFont.truetype(str(path), size)


def png(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()
