"""Kills a bot again and again while people play, and then checks that nothing was lost or doubled."""

from .audit import Audit
from .crash_run import CrashRun

__all__ = ["Audit", "CrashRun"]
