"""Keeps out of the style sheets what Chromium takes and Safari 16 drops."""

import re

import pytest

from bot.pages.files import files_of

FILES = files_of("bot.web") | files_of("bot.api")
STYLES = "".join(file.content.decode() for name, file in FILES.items() if name.endswith(".css"))


def values_of(name):
    return re.findall(rf"^ *{name}: (.*);", STYLES, re.MULTILINE)


@pytest.mark.parametrize("name", ["text-size-adjust", "user-select", "mask", "mask-image", "backdrop-filter"])
def test_a_property_that_needs_a_prefix_has_it(name):
    assert values_of(name) == values_of(f"-webkit-{name}")


def test_text_decoration_is_written_out():
    assert values_of("text-decoration") == []
