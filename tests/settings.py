"""The settings that most tests are written for: posts at midnight, and a hive in which every word scores."""

from datetime import time


def as_tested(changes):
    """A first set-up's changes, with those settings where it names none. Together mode keeps its defaults."""
    loud = {} if changes.get("mode") == "together" else {"mode": "hive", "bonus": "points", "announce": "all"}
    return {"post_time": time(0), **loud, **changes}
