"""Keeps files that hold names and answers from the machine's other users."""

import logging
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

log = logging.getLogger(__name__)

_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def create(file: Path) -> None:
    """Make an empty private file, unless there is one. SQLite gives a database's log the same mode."""
    # One that exists is not opened, since closing it would drop this process's locks on it.
    with suppress(FileExistsError):
        file.touch(0o600, exist_ok=False)


def create_folder(folder: Path) -> None:
    """Make a private folder. One that exists stays as it is, since it may hold other things."""
    folder.mkdir(0o700, parents=True, exist_ok=True)


def restrict(paths: Iterable[Path]) -> None:
    """Leave those of the files that exist to their owner alone. It opens none of them."""
    for path in paths:
        try:
            if (mode := stat.S_IMODE(path.stat().st_mode)) & _OTHERS:
                path.chmod(mode & ~_OTHERS)
        except FileNotFoundError:
            pass
        except OSError as error:
            log.warning("Can't make %s private: %s", path, error.strerror)
