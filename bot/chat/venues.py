"""A cache of where rounds are played, so that chat never reaches the database."""

from collections.abc import Iterator
from datetime import datetime

from bot.game.rounds import Venue


class Venues:
    def __init__(self) -> None:
        self._by_guild: dict[int, list[Venue]] = {}

    def __iter__(self) -> Iterator[int]:
        return iter(self._by_guild)

    def of(self, guild_id: int) -> list[Venue]:
        """The latest round, after the one before it: a guess may arrive just after its round has closed."""
        return self._by_guild.get(guild_id, [])

    def at(self, guild_id: int, moment: datetime) -> Venue | None:
        return next((venue for venue in self.of(guild_id) if venue.is_open(moment)), None)

    def learn(self, venue: Venue) -> bool:
        """Returns whether this was news."""
        known = {each.round_id: each for each in self.of(venue.guild_id)}
        old = known.get(venue.round_id)
        if old and old.read_through > venue.read_through:
            return False  # an older sight of it
        known[venue.round_id] = venue
        self._by_guild[venue.guild_id] = sorted(known.values(), key=lambda each: each.opens_at)[-2:]
        return old is None or old.channel_id != venue.channel_id

    def forget(self, guild_id: int) -> None:
        self._by_guild.pop(guild_id, None)
