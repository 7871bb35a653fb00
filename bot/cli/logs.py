"""Logging to standard error, with the token kept out."""

import logging
import time


class _Redacting(logging.Formatter):
    converter = staticmethod(time.gmtime)

    def __init__(self, secret: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%SZ")
        self._secret = secret

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        return line.replace(self._secret, "[token]") if self._secret else line


def _in_one_line(record: logging.LogRecord) -> bool:
    """An outage would otherwise log a traceback with each try to reconnect."""
    if record.exc_info:
        error = record.exc_info[1]
        record.msg, record.args = f"{record.getMessage()} ({type(error).__name__}: {error})", None
        record.exc_info = None
    return True


def start(level: str, secret: str = "") -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(secret))
    # The libraries stay at warnings: below that, discord.py logs what people say.
    logging.basicConfig(level=logging.ERROR if level == "error" else logging.WARNING, handlers=[handler])
    logging.getLogger("bot").setLevel(level.upper())
    logging.getLogger("discord.client").addFilter(lambda record: "voice will NOT" not in record.getMessage())
    logging.getLogger("discord.shard").addFilter(_in_one_line)
