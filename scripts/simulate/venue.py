"""A server that is set up and has its members, in which nothing has been played yet."""

import contextlib
import tempfile
from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.cli.databases import opened
from bot.storage import tables
from bot.storage.database import Database
from scripts.simulate.players import Player
from tests.loopback import FakeDiscord, Permission, User
from tests.process import stored

MONDAY = datetime(2030, 4, 1, tzinfo=UTC)
LEAGUE_DAYS = 8 * 7
SETTINGS = {
    "together": {"bonus": "tiebreak", "announce": "few"},  # the defaults
    "hive": {"bonus": "points", "announce": "all"},
    "race": {"bonus": "points", "announce": "all"},
}


@dataclass(frozen=True)
class Venue:
    discord: FakeDiscord
    database: Database
    users: dict[Player, User]
    mode: str
    seed: int

    @property
    def players(self) -> list[Player]:
        return list(self.users)

    @property
    def guild_id(self) -> int:
        return self.discord.channel.guild.id


@contextlib.asynccontextmanager
async def new_venue(players: list[Player], seed: int, mode: str = "together") -> AsyncIterator[Venue]:
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/pangram.db"
        async with FakeDiscord(start=MONDAY) as discord:
            discord.grant(discord.channel.guild, Permission.MANAGE_MESSAGES)
            await stored.set_up(url, [discord.channel], MONDAY, mode=mode, size="classic", **SETTINGS[mode])
            async with opened(url) as database:
                async with database.write() as connection:  # the secret picks the puzzles
                    await connection.execute(tables.installation.update().values(secret=str(seed)))
                yield Venue(
                    discord, database, {each: discord.user(each.name) for each in players}, mode, seed
                )
