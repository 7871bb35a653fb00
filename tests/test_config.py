import os
import re
from pathlib import Path

import pytest

from bot.config import Settings, load
from bot.engine import InputError

CONFIG = Path(__file__).parents[1] / "config"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("PANGRAM_", "DISCORD_")):
            monkeypatch.delenv(name)


def test_the_environment_wins_over_dotenv_and_that_over_toml(monkeypatch):
    Path("pangram.toml").write_text("discord_token = 'toml'\nhealth_port = 1\nshard_count = 1")
    Path(".env").write_text("DISCORD_TOKEN=dotenv\nPANGRAM_HEALTH_PORT=2\nSOMEONE_ELSES=setting")
    monkeypatch.setenv("DISCORD_TOKEN", "environment")
    monkeypatch.setenv("PANGRAM_HEALTH_PORT", "")
    settings = load()
    assert (settings.token, settings.health_port, settings.shard_count) == ("environment", 2, 1)
    assert "environment" not in repr(settings)


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeffDISCORD_TOKEN=a.b$c\r\n",
        "export DISCORD_TOKEN = 'a.b$c'  # mine",
        "discord_token=“a.b$c”",
        "DISCORD_TOKEN=Bot a.b$c ",
    ],
)
def test_a_token_as_people_save_it(saved):
    Path(".env").write_bytes(saved.encode())
    assert load().token == "a.b$c"


@pytest.mark.parametrize(
    "saved",
    ["\ufeffweb_port = 1\r\n", "WEB_PORT = 1", "PANGRAM_WEB_PORT = '1'", "web_port = 1\nlog_level = ''"],
)
def test_toml_as_people_save_it(saved):
    Path("pangram.toml").write_bytes(saved.encode())
    assert load().model_dump(exclude_unset=True) == {"web_port": 1}


@pytest.mark.parametrize("typed", ["0,1,2", "0-2", "2 1 0", "[0, 1, 2]", "0, 1 - 2"])
def test_shard_ids(monkeypatch, typed):
    monkeypatch.setenv("PANGRAM_SHARD_IDS", typed)
    monkeypatch.setenv("PANGRAM_SHARD_COUNT", "4")
    assert load().shard_ids == [0, 1, 2]


@pytest.mark.parametrize(
    ("name", "saved", "cause"),
    [
        (".env", b"PANGRAM_SHARD_IDS=0", "needs PANGRAM_SHARD_COUNT"),
        (".env", b"PANGRAM_SHARD_IDS=2\nPANGRAM_SHARD_COUNT=2", "from 0 to 1"),
        (".env", b"PANGRAM_SHARD_IDS=all", "such as 0,1 or 0-3"),
        (".env", b"PANGRAM_DATABSE_URL=sqlite:///x.db", "PANGRAM_DATABSE_URL is not a setting"),
        (".env", b"PANGRAM_DISCORD_API_URL=localhost", "PANGRAM_DISCORD_API_URL: "),
        (".env", "DISCORD_TOKEN=abc".encode("utf-16"), ".env is not UTF-8"),
        (".env", b"PANGRAM_PUBLIC_URL=example.org", "PANGRAM_PUBLIC_URL: give the address"),
        (".env", b"PANGRAM_PUBLIC_URL=https://example.org/?a=b", "no password"),
        (".env", b"PANGRAM_BACKUPS_KEPT=-1", "PANGRAM_BACKUPS_KEPT: "),
        (".env", b"PANGRAM_PRIVACY_URL=example.org", "PANGRAM_PRIVACY_URL: give the address"),
        (".env", b"PANGRAM_PRIVACY_URL=ftp://example.org", "PANGRAM_PRIVACY_URL: give the address"),
        (".env", b"PANGRAM_PRIVACY_URL=https://me:secret@example.org", "no password"),
        (".env", b"PANGRAM_PRIVACY_URL=https://example.org/" + b"a" * 281, "at most 300"),
        (".env", b"PANGRAM_CONTACT=" + b"a" * 201, "PANGRAM_CONTACT: give one line of at most 200"),
        ("pangram.toml", b'contact = "one\\ntwo"', "PANGRAM_CONTACT: give one line"),
        ("pangram.toml", b"discord_token = abc", "not valid TOML"),
        ("pangram.toml", b"helth_port = 1", "PANGRAM_HELTH_PORT is not a setting"),
        ("pangram.toml", "health_port = 1".encode("utf-16"), "pangram.toml is not UTF-8"),
        ("pangram.toml", b"health_port = 70000", "PANGRAM_HEALTH_PORT: "),
    ],
)
def test_a_bad_setting_is_named(name, saved, cause):
    Path(name).write_bytes(saved)
    with pytest.raises(InputError, match=cause):
        load()


@pytest.mark.parametrize(
    ("typed", "understood"),
    [
        ("", None),
        ("HTTPS://Example.org/", "https://example.org"),
        (" http://127.0.0.1:8081/games/Bee/ ", "http://127.0.0.1:8081/games/Bee"),
    ],
)
def test_the_public_url_has_no_slash_at_its_end(monkeypatch, typed, understood):
    monkeypatch.setenv("PANGRAM_PUBLIC_URL", typed)
    settings = load()
    assert (settings.public_url, settings.web_host, settings.web_port) == (understood, "127.0.0.1", 8081)


@pytest.mark.parametrize(
    ("url", "contact", "understood"),
    [
        (" ", " ", (None, None)),
        (" https://example.org/a b?c#d ", " Ask @ada ", ("https://example.org/a%20b?c#d", "Ask @ada")),
    ],
)
def test_the_privacy_policy_and_the_contact(monkeypatch, url, contact, understood):
    monkeypatch.setenv("PANGRAM_PRIVACY_URL", url)
    monkeypatch.setenv("PANGRAM_CONTACT", contact)
    assert (load().privacy_url, load().contact) == understood


def test_a_named_file_must_exist(monkeypatch):
    monkeypatch.setenv("PANGRAM_CONFIG", "elsewhere.toml")
    with pytest.raises(InputError, match=r"Can't read elsewhere\.toml"):
        load()


@pytest.mark.parametrize(("example", "name"), [("example.env", ".env"), ("example.toml", "pangram.toml")])
def test_the_examples_change_nothing_and_show_every_setting(example, name):
    text = (CONFIG / example).read_text()
    Path(name).write_text(text)
    assert load().model_fields_set == set()
    Path(name).write_text(
        re.sub(r"^#(?=\w)", "", text, flags=re.MULTILINE) + "DISCORD_TOKEN='abc'" * (name == ".env")
    )
    assert load().model_fields_set == set(Settings.model_fields)


def test_a_platforms_variables_change_nothing(monkeypatch):
    """They may belong to another program, and reading them would switch a host's database."""
    before = load()
    monkeypatch.setenv("DATABASE_URL", "postgresql://127.0.0.1/unrelated")
    monkeypatch.setenv("PORT", "5000")
    Path(".env").write_text("DATABASE_URL=postgresql://127.0.0.1/unrelated\nPORT=5000")
    assert load() == before
