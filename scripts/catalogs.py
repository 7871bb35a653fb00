"""Bring each language's messages.po up to date with the messages in the code.

New messages are added with no translation, and those that the code no longer has are taken out.
"""

import ast
import io
import re
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from typing import BinaryIO

from babel.messages import Catalog, extract, pofile

from bot.languages import LANGUAGES
from bot.translation import SOURCE, catalog_path

PACKAGE = Path(__file__).resolve().parents[1] / "bot"
KEYWORDS = {"tr": (1,), "mark": (1,), "trn": (1, 2), "trc": ((1, "c"), 2)}
OPTIONS = {"**.js": {"template_string": True, "parse_template_string": True}}
NOTE = "Translators:"  # starts a comment that goes into the catalogs


class _PageTexts(HTMLParser):
    """Gathers the texts of a page that pages/translation.js translates."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.texts += [value for name, value in attrs if value and name in ("aria-label", "data-prompt")]

    def handle_data(self, data: str) -> None:
        self.texts += [" ".join(data.split())] if any(map(str.isalpha, data)) else []


def _in_html(file: BinaryIO, *_: object, **__: object) -> Iterator[tuple[int, str, str, list[str]]]:
    (page := _PageTexts()).feed(re.sub("<noscript>.*?</noscript>", "", file.read().decode()))
    return ((0, "mark", text, []) for text in page.texts)


def _in_python(file: BinaryIO, *_: object, **__: object) -> Iterator[tuple[int, str, tuple, list[str]]]:
    """Babel's own reader misses a message inside an f-string, and one that has an f-string for a field."""
    source = file.read().decode()
    calls = [
        node
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in KEYWORDS
    ]
    lines = source.splitlines()
    for call in sorted(calls, key=lambda each: (each.lineno, each.col_offset)):
        texts = tuple(each.value if isinstance(each, ast.Constant) else None for each in call.args)
        above = lines[call.lineno - 2].strip().removeprefix("# ")
        yield call.lineno, call.func.id, texts, [above] * above.startswith(NOTE)


FILES = [("**.py", _in_python), ("**.js", "javascript"), ("**.html", _in_html)]


def messages_in_code() -> Catalog:
    found = Catalog()
    for file, _, message, notes, context in extract.extract_from_dir(
        PACKAGE, FILES, OPTIONS, KEYWORDS, [NOTE], strip_comment_tags=True
    ):
        found.add(message, locations=[(Path(file).as_posix(), 0)], auto_comments=notes, context=context)
    return found


def read(code: str) -> Catalog:
    if not catalog_path(code).exists():
        return Catalog(code)
    with catalog_path(code).open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def updated(code: str, wanted: Catalog) -> str:
    old, new = read(code), Catalog(code, fuzzy=False)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for message in filter(lambda each: each.id, wanted):
        kept = old.get(message.id, message.context)
        text = kept.string if kept and kept.id == message.id else None
        new.add(
            message.id, text, message.locations, auto_comments=message.auto_comments, context=message.context
        )
        new.get(message.id, message.context).flags.clear()
    written = io.BytesIO()
    pofile.write_po(written, new, width=0, omit_header=True, include_lineno=False)
    # Babel's own header has dates and blanks for names, which would change or mislead.
    header = [
        f"Language: {code}",
        "Content-Type: text/plain; charset=utf-8",
        f"Plural-Forms: {new.plural_forms}",
    ]
    lines = "".join(f'"{line}\\n"\n' for line in header)
    return f'msgid ""\nmsgstr ""\n{lines}\n{written.getvalue().decode().strip()}\n'


def main() -> None:
    wanted = messages_in_code()
    for code in sorted(LANGUAGES.keys() - {SOURCE}):
        catalog_path(code).write_text(updated(code, wanted), "utf-8", newline="\n")
        missing = sum(not all(each.string if each.pluralizable else [each.string]) for each in read(code))
        print(f"{code}: {len(wanted):,} messages, of which {missing:,} have no translation")


if __name__ == "__main__":
    main()
