"""The commands that the hosting pages and the systemd units give, run as they are written."""

import re
import subprocess
import sys
from pathlib import Path

import aiohttp
import pytest

from bot.config import Settings
from tests.loopback import BotProcess, FakeDiscord
from tests.ports import free_port
from tests.storage.played import rows_of

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "docs/hosting.md", *ROOT.glob("docs/hosting/*.md")]
PANGRAM = f"{sys.executable} -m bot"


def unit(name):
    return re.findall(r"^(\w+)=(.*)", (ROOT / "config" / name).read_text(), re.MULTILINE)


def platform_command():
    """The first start command, listening on loopback alone."""
    script = re.search(
        r"^sh -c '(.*HEALTH.*)'$", (ROOT / "docs/hosting/running.md").read_text(), re.MULTILINE
    )
    return ["sh", "-c", script[1].replace("exec pangram", f"exec {PANGRAM}").replace("0.0.0.0", "127.0.0.1")]


async def test_a_platforms_start_command(postgres, tmp_path):
    port, url = free_port(), postgres.new_database(migrated=True)
    settings = {"PORT": port, "DATABASE_URL": url, "PYTHONPATH": ROOT}
    async with FakeDiscord() as discord, aiohttp.ClientSession() as session:
        async with BotProcess(discord, tmp_path, command=platform_command()) as bot:
            assert await bot.exited() != 0
            assert "DATABASE_URL" in bot.log
        async with BotProcess(discord, tmp_path, command=platform_command(), settings=settings) as bot:
            await bot.ready()
            assert "Using the database postgresql://" in bot.log
            async with session.get(f"http://127.0.0.1:{port}/healthz") as response:
                assert (await response.json())["database"] is True
            assert (await bot.terminate()).code == 0
    assert not list(tmp_path.glob("*.db"))


def test_the_backup_unit_has_the_bots_settings():
    def settings(name):
        return [
            line for line in unit(name) if line[0].startswith(("Environment", "User", "State", "Working"))
        ]

    assert settings("pangram-backup.service") == settings("pangram.service")


def test_the_backup_units_command(live, tmp_path, monkeypatch):
    command = dict(unit("pangram-backup.service"))["ExecStart"].replace("$$", "$").replace("%%", "%")
    command = command.replace("/opt/pangram/bin/pangram", PANGRAM).replace("/var/backups/pangram", ".")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    subprocess.run(command, shell=True, check=True)
    (backup,) = tmp_path.glob("*.db")
    assert rows_of(backup) == rows_of(live)


def test_every_setting_is_in_the_manual():
    page = (ROOT / "docs/hosting/settings.md").read_text()
    assert [name for name in Settings.model_fields if f"{name.upper()}`" not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
