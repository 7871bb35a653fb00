"""The commands that the hosting page and the systemd units give, run as they are written."""

import re
import subprocess
import sys
from pathlib import Path

import aiohttp

from bot.config import Settings
from tests.loopback import BotProcess, FakeDiscord
from tests.ports import free_port
from tests.storage.played import rows_of

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs/hosting.md"
PANGRAM = f"{sys.executable} -m bot"


def unit(name):
    return re.findall(r"^(\w+)=(.*)", (ROOT / "config" / name).read_text(), re.MULTILINE)


def platform_command(setting="HEALTH_HOST"):
    """The start command that has the setting, listening on loopback alone."""
    page = PAGE.read_text("utf-8")
    script = re.search(rf"^sh -c '(.*{setting}.*)'$", page, re.MULTILINE)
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


async def test_the_web_boards_start_command_where_port_is_the_images_health_port(postgres, tmp_path):
    port, command = free_port(), platform_command("WEB_HOST")
    settings = {
        "PORT": port,
        "PANGRAM_HEALTH_PORT": port,
        "PANGRAM_PUBLIC_URL": f"http://127.0.0.1:{port}",
        "DATABASE_URL": postgres.new_database(migrated=True),
        "PYTHONPATH": ROOT,
    }
    async with (
        FakeDiscord() as discord,
        BotProcess(discord, tmp_path, command=command, settings=settings) as bot,
    ):
        await bot.ready()
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/") as response:
            assert (response.status, response.content_type) == (200, "text/html")


def test_compose_starts_each_shard_once_the_one_before_is_healthy():
    text = (ROOT / "config/compose.sharded.yaml").read_text()
    shards = re.findall(r"^  shard-\d+:\n((?:    .*\n)+)", text, re.MULTILINE)
    assert len(shards) > 1
    assert f"PANGRAM_SHARD_COUNT: {len(shards)}\n" in text
    for number, shard in enumerate(shards):
        assert f"PANGRAM_SHARD_IDS: {number}\n" in shard
        waits_for = re.findall(r"depends_on:\s+shard-(\d+): {condition: service_healthy}", shard)
        assert waits_for == ([str(number - 1)] if number else [])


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
    page = PAGE.read_text("utf-8")
    assert [name for name in Settings.model_fields if f"{name.upper()}`" not in page] == []
