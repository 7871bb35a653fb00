"""Knows which of this process's shards are receiving their servers' events."""

import discord

from bot.storage.servers import Shards


class ShardStatus:
    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client = client
        self.connected: set[int] = set()
        self.loaded: set[int] = set()  # those whose servers have all arrived

    @property
    def own(self) -> Shards:
        count = self._client.shard_count or 1
        return Shards(tuple(self._client.shard_ids or range(count)), count)

    @property
    def are_all_ready(self) -> bool:
        return self.connected & self.loaded == set(self.own.ids)

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self._client.shard_count or 1)

    def reaches(self, guild_id: int) -> bool:
        """Whether the server's events arrive here. Until they do, its round waits for late guesses."""
        shard_id, guild = self.shard_of(guild_id), self._client.get_guild(guild_id)
        return shard_id in self.connected and shard_id in self.loaded and not (guild and guild.unavailable)
