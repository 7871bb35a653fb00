import os
import subprocess
import sys

import pytest

WITH_OLD_SQLITE = """
import sqlite3
sqlite3.sqlite_version, sqlite3.sqlite_version_info = "3.34.1", (3, 34, 1)
from bot.cli.main import main
main()
"""


@pytest.mark.parametrize("command", ["run", "play --no-browser --port 0", "backup saved.db"])
def test_an_old_sqlite_is_refused_in_one_line(live, tmp_path, command):
    before = live.read_bytes()
    settings = {"DISCORD_TOKEN": "a.b.c", "PANGRAM_DISCORD_API_URL": "http://127.0.0.1:1/api/v10"}
    folders = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    ended = subprocess.run(
        [sys.executable, "-c", WITH_OLD_SQLITE, *command.split()],
        env=os.environ | settings | folders,
        capture_output=True,
        text=True,
        timeout=60,
    )
    (line,) = ended.stderr.splitlines()
    assert ended.returncode == 2
    assert "needs SQLite 3.35 or later, and this Python has 3.34.1" in line
    assert live.read_bytes() == before
