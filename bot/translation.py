"""Words a message in the language that is being spoken, from that language's gettext catalog.

Whatever starts to answer someone chooses the language with `speaking`. The choice holds for the tasks that it
starts, and for `asyncio.to_thread`. Where nobody has chosen, as on the command line, it is English.

A message is one whole sentence or label, with named fields: `tr("Found by {name}", name=name)`. A field that
is an int is written with the language's separators, so give a year or an id as text.
"""

import gettext
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date, datetime, time
from functools import cache
from pathlib import Path
from typing import Literal

SOURCE = "en"  # the language of the messages in the code, which needs no catalog

_spoken = ContextVar("spoken", default=SOURCE)
_catalogs = {SOURCE: gettext.NullTranslations()}


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _spoken.set(code)
    try:
        yield
    finally:
        _spoken.reset(token)


def speak(code: str) -> None:
    """Like `speaking`, for the rest of the present task."""
    _spoken.set(code)


def spoken() -> str:
    """The code of the language that is being spoken."""
    return _spoken.get()


def tr(message: str, /, **fields: object) -> str:
    return _filled(catalog(spoken()).gettext(message), fields)


def trn(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The form that goes with the count, which is the field `{count}`."""
    return _filled(catalog(spoken()).ngettext(singular, plural, count), {"count": count, **fields})


def trc(context: str, message: str, /, **fields: object) -> str:
    """For a short message that English uses in two senses. The context names this one."""
    return _filled(catalog(spoken()).pgettext(context, message), fields)


def mark(message: str) -> str:
    """Puts a constant in the catalogs. Pass it to `tr` when it is shown."""
    return message


def number(value: float, decimals: int = 0) -> str:
    return f"{value:,.{decimals}f}".translate(_number_marks(spoken()))


def percent(part: float) -> str:
    """A part of 1, in whole percent."""
    return tr("{number}%", number=number(100 * part))


def date_text(day: date, skeleton: str) -> str:
    """The skeleton names the parts, as CLDR does: MMMEd is "Mon, Feb 1", and yMMMM is "February 2027"."""
    from babel import Locale, dates

    # CLDR lists no skeleton with a full weekday, and nearly none of a single part.
    patterns = Locale.parse(spoken()).datetime_skeletons
    pattern = patterns[short].pattern if (short := skeleton.replace("EEEE", "E")) in patterns else short
    if short != skeleton:
        pattern = re.sub("E+|c+", "EEEE", pattern)
    if day.day == 1:
        # Translators: stands for the day's number in a date, as in the French "1er avril".
        first = trc("the first day of a month", "1")
        pattern = re.sub(r"\bd\b", f"'{first}'", pattern)
    return dates.format_datetime(datetime.combine(day, time()), pattern, locale=spoken())


def weekday_names() -> list[str]:
    """Their short forms, from Monday."""
    return [date_text(date.fromisocalendar(2024, 1, number), "E").rstrip(".") for number in range(1, 8)]


def listed(items: Sequence[str], joined_by: Literal["and", "or"] = "and") -> str:
    """Such as "a, b and c"."""
    from babel import lists

    locale = "en_GB" if spoken() == SOURCE else spoken()  # which has no comma before the last
    return lists.format_list(items, "or" if joined_by == "or" else "standard", locale)


def catalog_path(code: str) -> Path:
    return Path(__file__).with_name("languages") / code / "messages.po"


def read_catalog(code: str) -> gettext.NullTranslations:
    if code == SOURCE:
        return gettext.NullTranslations()
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with catalog_path(code).open("rb") as file:
        mofile.write_mo(compiled, pofile.read_po(file))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


def catalog(code: str) -> gettext.NullTranslations:
    if code not in _catalogs:
        _catalogs[code] = read_catalog(code)
    return _catalogs[code]


async def load_catalog(code: str) -> None:
    """Read a catalog in a thread, the first time that it is needed."""
    import asyncio

    if code not in _catalogs:
        await asyncio.to_thread(catalog, code)


@cache
def _number_marks(code: str) -> dict[int, str]:
    if code == SOURCE:
        return {}
    from babel import numbers

    return {ord(","): numbers.get_group_symbol(code), ord("."): numbers.get_decimal_symbol(code)}


def _filled(template: str, fields: dict[str, object]) -> str:
    if not fields:
        return template
    return template.format_map(
        {name: number(each) if type(each) is int else each for name, each in fields.items()}
    )
