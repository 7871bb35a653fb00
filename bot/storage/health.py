"""Keeps track of whether writes are being stored."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from bot.errors import StorageError
from bot.storage.failures import DamageError

STUCK_SECONDS = 5.0
_BUGS_IN_A_ROW = 3  # fewer may be one server's trouble alone


class Health:
    def __init__(self) -> None:
        self._damage: str | None = None  # kept until a restart, since writes to other pages still succeed
        self._outage: str | None = None
        self._bugs = 0
        self._waiting_since: dict[object, float] = {}  # for each write in hand, oldest first

    @property
    def is_writing(self) -> bool:
        return bool(self._waiting_since)

    @property
    def trouble(self) -> str | None:
        if cause := self._damage or self._outage:
            return f"The database is failing: {cause.rstrip('.')}."
        now = time.monotonic()
        if (waited := now - next(iter(self._waiting_since.values()), now)) > STUCK_SECONDS:
            return f"The database is not answering: a write has waited for {waited:.0f} seconds."
        if self._bugs >= _BUGS_IN_A_ROW:
            return "The database is refusing what the bot writes; the log has the errors."
        return None

    @contextmanager
    def reading(self) -> Iterator[None]:
        try:
            yield
        except DamageError as error:
            self._damage = str(error)
            raise

    @contextmanager
    def writing(self, *, is_probe: bool = False) -> Iterator[None]:
        """Note how one write goes. A probe's success says nothing about the bot's own statements."""
        write = object()
        self._waiting_since[write] = time.monotonic()
        try:
            yield
        except DamageError as error:
            self._damage = str(error)
            raise
        except StorageError as error:
            self._outage = " ".join(str(error).split())
            raise
        except sa.exc.DBAPIError:
            self._bugs += 1
            raise
        else:
            self._outage = None
            if not is_probe:
                self._bugs = 0
        finally:
            del self._waiting_since[write]
