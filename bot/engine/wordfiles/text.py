"""Opens a text file that a user names, with an error in plain words for whatever goes wrong."""

from os import PathLike
from pathlib import Path

from bot.errors import InputError

MAX_FILE_CHARACTERS = 32_000_000

_COMPRESSED = {
    b"\x1f\x8b": "gzip",
    b"PK\x03\x04": "zip, as Excel and Word files are",
    b"BZh91AY": "bzip2",
    b"\xfd7zXZ": "xz",
    b"\x28\xb5\x2f\xfd": "Zstandard",
    b"7z\xbc\xaf": "7-Zip",
}


def read_text(path: str | PathLike[str], name: str, limit: int = MAX_FILE_CHARACTERS) -> str:
    """The text of a UTF-8 file of at most `limit` characters. Errors call the file `name`."""
    try:
        with Path(path).open(encoding="utf-8-sig") as file:
            start = file.buffer.peek()  # type: ignore[attr-defined]
            for signature, kind in _COMPRESSED.items():
                if start.startswith(signature):
                    raise InputError(f"{name} is compressed ({kind}); unpack it or save it as text.")
            text = file.read(limit + 1)
    except FileNotFoundError:
        raise InputError(f"{name} does not exist.") from None
    except OSError as error:
        raise InputError(f"{name} cannot be read: {str(error.strerror).lower()}.") from None
    except UnicodeDecodeError:
        raise InputError(f"{name} is not UTF-8 text; save it as UTF-8.") from None
    if len(text) > limit:
        raise InputError(f"{name} is too large: the limit is {limit:,} characters.")
    return text
