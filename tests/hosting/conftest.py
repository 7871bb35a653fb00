import os

import pytest

from tests.storage.played import released_file


@pytest.fixture
def live(tmp_path, monkeypatch):
    """A played database of the first release, on which a bot has run and which the settings name."""
    for name in list(os.environ):
        if name.startswith(("PANGRAM_", "DISCORD_", "DATABASE_")):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data").mkdir()
    file = released_file(tmp_path / "data" / "pangram.db")
    file.with_name("pangram.db.lock").touch()
    monkeypatch.setenv("PANGRAM_DATABASE_URL", f"sqlite:///{file}")
    return file
