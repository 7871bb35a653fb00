"""The host's settings: from the environment, then `.env`, then `pangram.toml`."""

import os
import re
import tomllib
from contextlib import suppress
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from platformdirs import user_data_path
from pydantic import (
    AnyHttpUrl,
    AnyWebsocketUrl,
    Field,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict, TomlConfigSettingsSource

from bot.errors import InputError

_PREFIX = "PANGRAM_"
_LONGEST_PRIVACY_URL = 300
_LONGEST_CONTACT = 200


def _default_database_url() -> str:
    return f"sqlite:///{user_data_path('pangram-bot', appauthor=False) / 'pangram.db'}"


def _address(value: str, advice: str) -> AnyHttpUrl:
    with suppress(ValidationError):
        if not ((url := AnyHttpUrl(value)).username or url.password):
            return url
    raise ValueError(f"{advice}, with no password in it")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=_PREFIX,
        env_ignore_empty=True,
        env_file_encoding="utf-8-sig",
        dotenv_filtering="match_prefix",  # other programs may share .env
        str_strip_whitespace=True,
    )

    discord_token: SecretStr | None = Field(None, validation_alias="discord_token")
    database_url: SecretStr = Field(default_factory=lambda: SecretStr(_default_database_url()))
    backups_kept: int = Field(3, ge=0)  # daily ones, of a SQLite file
    privacy_url: str | None = None  # by default the app's link in the developer portal, else the bot's policy
    contact: str | None = None  # by default the app's owner
    requests_per_second: float = Field(50, ge=1, allow_inf_nan=False)
    shard_count: int | None = Field(None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    health_port: int | None = Field(None, ge=1, le=65535)
    health_host: str = "127.0.0.1"
    public_url: str | None = None  # with no slash at its end; without it there is no web board
    web_host: str = "127.0.0.1"
    web_port: int = Field(8081, ge=1, le=65535)
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    tick_seconds: float = Field(2, ge=0.05, le=30)
    discord_api_url: AnyHttpUrl = AnyHttpUrl("https://discord.com/api/v10")
    discord_gateway_url: AnyWebsocketUrl | None = None  # by default, where the API says

    @classmethod
    def settings_customise_sources(cls, *_: Any, **sources: Any) -> tuple[Any, ...]:
        # The first one wins. `load` passes in what the TOML file says.
        return sources["env_settings"], sources["dotenv_settings"], sources["init_settings"]

    @field_validator("log_level", mode="before")
    @classmethod
    def _lowercase(cls, value: object) -> object:
        return value.strip().lower() if isinstance(value, str) else value

    @field_validator("public_url")
    @classmethod
    def _check_public_url(cls, value: str | None) -> str | None:
        if not value:
            return None
        url = _address(value, "give the address that players will open, such as https://example.org/pangram")
        if url.query is not None or url.fragment is not None:
            raise ValueError("give an address with no password, ? or # in it")
        return str(url).rstrip("/")

    @field_validator("privacy_url")
    @classmethod
    def _check_privacy_url(cls, value: str | None) -> str | None:
        if not value:
            return None
        url = _address(value, "give the address of your privacy policy, such as https://example.org/privacy")
        if len(str(url)) > _LONGEST_PRIVACY_URL:  # as players get it, with its escapes
            raise ValueError(f"give an address of at most {_LONGEST_PRIVACY_URL} characters")
        return str(url)

    @field_validator("contact")
    @classmethod
    def _check_contact(cls, value: str | None) -> str | None:
        if value and (len(value) > _LONGEST_CONTACT or len(value.splitlines()) > 1):
            raise ValueError(f"give one line of at most {_LONGEST_CONTACT} characters")
        return value or None

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _read_ranges(cls, value: object) -> object:
        if not isinstance(value, str | int):
            return value
        if not re.fullmatch(r"\[?\s*(\d{1,5}(\s*-\s*\d{1,5})?([\s,]+|\b))+\]?\s*", str(value)):
            raise ValueError("give numbers or ranges, such as 0,1 or 0-3")
        ranges = re.findall(r"(\d+)(?:\s*-\s*(\d+))?", str(value))
        return [shard for first, last in ranges for shard in range(int(first), int(last or first) + 1)]

    @model_validator(mode="after")
    def _check_shards(self) -> Self:
        if self.shard_ids is not None:
            if self.shard_count is None:
                raise ValueError("PANGRAM_SHARD_IDS needs PANGRAM_SHARD_COUNT, the number of shards in all")
            self.shard_ids = sorted(set(self.shard_ids))
            if not self.shard_ids or not 0 <= self.shard_ids[0] <= self.shard_ids[-1] < self.shard_count:
                raise ValueError(f"PANGRAM_SHARD_IDS must be from 0 to {self.shard_count - 1}")
        return self

    @property
    def token(self) -> str:
        """As people paste it: perhaps in quotes, or with the header's "Bot " before it."""
        token = self.discord_token.get_secret_value().strip(" \t\r\n\"'“”") if self.discord_token else ""
        token = token.removeprefix("Bot ").strip()
        if not token:
            raise InputError(
                "DISCORD_TOKEN is not set. Copy it from Bot in https://discord.com/developers/applications "
                "into the environment or a .env file, or try `pangram demo`, which needs none."
            )
        if not re.fullmatch(r"[!-~]+", token):
            raise InputError("DISCORD_TOKEN has spaces or unusual characters in it. Copy it again.")
        return token

    @property
    def api_url(self) -> str:
        return str(self.discord_api_url).rstrip("/")


class _TomlSource(TomlConfigSettingsSource):
    def _read_file(self, file_path: Traversable) -> dict[str, Any]:
        """As in .env: a byte order mark, the prefix and an empty value are all allowed."""
        values = tomllib.loads(file_path.read_text("utf-8-sig"))
        return {key.lower().removeprefix("pangram_"): value for key, value in values.items() if value != ""}


def load() -> Settings:
    named = os.environ.get("PANGRAM_CONFIG")
    path = Path(named or "pangram.toml")
    try:
        if named and not path.is_file():
            raise InputError(f"Can't read {path}: there is no such file.")
        values = _TomlSource(Settings, path)()
        values["_env_file"] = path = Path(".env")  # the file that an error is now about
        return Settings(**values)
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path} is not valid TOML: {error}.") from None
    except ValidationError as error:
        problem = error.errors(include_input=False)[0]
        message = problem["msg"].removeprefix("Value error, ")
        if not problem["loc"]:
            raise InputError(f"{message}.") from None
        name = str(problem["loc"][0]).upper()
        name = name if name == "DISCORD_TOKEN" else _PREFIX + name
        if problem["type"] == "extra_forbidden":
            raise InputError(
                f"{name} is not a setting. The settings are {', '.join(Settings.model_fields)}."
            ) from None
        raise InputError(f"{name}: {message[0].lower()}{message[1:]}.") from None
