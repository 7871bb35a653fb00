"""Knows which of this process's shards are receiving their servers' events."""

from datetime import datetime

import discord

from bot.storage.servers import Shards


class ShardStatus:
    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client = client
        self.connected: set[int] = set()
        self.loaded: set[int] = set()  # those whose servers have all arrived
        self._newest_ids: dict[int, int] = {}  # of a message, by shard

    @property
    def own(self) -> Shards:
        count = self._client.shard_count or 1
        return Shards(tuple(self._client.shard_ids or range(count)), count)

    @property
    def are_all_ready(self) -> bool:
        return set(self.ready.ids) == set(self.own.ids)

    @property
    def ready(self) -> Shards:
        return Shards(tuple(self.connected & self.loaded), self.own.count)

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self._client.shard_count or 1)

    def heard(self, guild_id: int, message_id: int) -> None:
        self._newest_ids[self.shard_of(guild_id)] = message_id

    def has_heard_past(self, guild_id: int, moment: datetime) -> bool:
        """Whether a later message has come, which shows that the server's connection was alive till then."""
        return self._newest_ids.get(self.shard_of(guild_id), 0) >= discord.utils.time_snowflake(moment)

    def reaches(self, guild_id: int) -> bool:
        """Whether the server's events arrive here. Until they do, its round waits for late guesses."""
        shard_id, guild = self.shard_of(guild_id), self._client.get_guild(guild_id)
        return shard_id in self.connected and shard_id in self.loaded and not (guild and guild.unavailable)
