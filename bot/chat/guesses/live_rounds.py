"""A cache of where dailies and matches are played, so that chat never reaches the database."""

from collections.abc import Collection, Iterator
from datetime import datetime

from bot.storage.boards import LiveRound


class LiveRounds:
    def __init__(self) -> None:
        self._dailies: dict[int, list[LiveRound]] = {}  # by server, like the next, and oldest first
        self._of_matches: dict[int, list[LiveRound]] = {}
        self._by_id: dict[int, LiveRound] = {}

    def __iter__(self) -> Iterator[LiveRound]:
        return iter(self._by_id.values())

    def get(self, round_id: int) -> LiveRound | None:
        return self._by_id.get(round_id)

    def of(self, guild_id: int) -> list[LiveRound]:
        """The server's last two dailies, oldest first: a guess may arrive just after its round has closed."""
        return self._dailies.get(guild_id, [])

    def of_matches(self, guild_id: int) -> list[LiveRound]:
        """The rounds of the server's matches that are running or have just ended, oldest first."""
        return self._of_matches.get(guild_id, [])

    def at(self, guild_id: int, moment: datetime) -> LiveRound | None:
        """The server's daily that is open at the moment."""
        return next((live for live in self.of(guild_id) if live.is_open(moment)), None)

    def holding(self, guild_id: int, channel_id: int, moment: datetime) -> LiveRound | None:
        """The match's round that has the channel to itself at the moment. It may just have closed."""
        return next(
            (live for live in reversed(self.of_matches(guild_id)) if live.holds(channel_id, moment)), None
        )

    def learn(self, live: LiveRound) -> bool:
        """Remember the round, and tell whether it, or its channel, is new here."""
        old, by_guild = self.get(live.round_id), self._of_matches if live.match_id else self._dailies
        if old and (old.placed_at, old.read_through) > (live.placed_at, live.read_through):
            return False  # an older sight of it
        others = [each for each in by_guild.get(live.guild_id, []) if each is not old]
        known = sorted([*others, live], key=lambda each: each.round_id)
        self._keep(by_guild, live.guild_id, known if live.match_id else known[-2:])
        return old is None or old.channel_id != live.channel_id

    def forget(self, guild_id: int) -> None:
        self._keep(self._dailies, guild_id, [])

    def forget_matches_but(self, match_ids: Collection[int]) -> None:
        for guild_id, some in list(self._of_matches.items()):
            self._keep(self._of_matches, guild_id, [each for each in some if each.match_id in match_ids])

    def _keep(self, by_guild: dict[int, list[LiveRound]], guild_id: int, kept: list[LiveRound]) -> None:
        for live in by_guild.pop(guild_id, []):
            del self._by_id[live.round_id]
        if kept:
            by_guild[guild_id] = kept
            self._by_id.update((live.round_id, live) for live in kept)
