"""A cache of where dailies are played, so that chat never reaches the database."""

from collections.abc import Iterator
from datetime import datetime

from bot.storage.boards import LiveRound


class LiveRounds:
    def __init__(self) -> None:
        self._by_guild: dict[int, list[LiveRound]] = {}
        self._by_id: dict[int, LiveRound] = {}

    def __iter__(self) -> Iterator[LiveRound]:
        return iter(self._by_id.values())

    def get(self, round_id: int) -> LiveRound | None:
        return self._by_id.get(round_id)

    def of(self, guild_id: int) -> list[LiveRound]:
        """The server's last two dailies, oldest first: a guess may arrive just after its round has closed."""
        return self._by_guild.get(guild_id, [])

    def at(self, guild_id: int, moment: datetime) -> LiveRound | None:
        """The server's daily that is open at the moment."""
        return next((live for live in self.of(guild_id) if live.is_open(moment)), None)

    def learn(self, live: LiveRound) -> bool:
        """Remember the round, and tell whether it, or its channel, is new here."""
        known = {each.round_id: each for each in self.of(live.guild_id)}
        old = known.get(live.round_id)
        if old and (old.placed_at, old.read_through) > (live.placed_at, live.read_through):
            return False  # an older sight of it
        known[live.round_id] = live
        self.forget(live.guild_id)
        self._by_guild[live.guild_id] = sorted(known.values(), key=lambda each: each.round_id)[-2:]
        self._by_id.update((each.round_id, each) for each in self.of(live.guild_id))
        return old is None or old.channel_id != live.channel_id

    def forget(self, guild_id: int) -> None:
        for live in self._by_guild.pop(guild_id, []):
            del self._by_id[live.round_id]
