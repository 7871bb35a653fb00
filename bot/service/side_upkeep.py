"""What the tick does for side rounds: it guards them as new puzzles open, and prunes the old ones."""

from contextlib import suppress
from datetime import datetime, timedelta

from bot.service import guarding
from bot.service.rounds import RoundClosed
from bot.service.services import Services
from bot.storage import rounds, side_rounds
from bot.storage.database import Database
from bot.storage.servers import Shards

SOLO_ROUNDS_KEPT = timedelta(days=7)
CHALLENGES_KEPT = timedelta(days=30)
PRUNE_EVERY = timedelta(hours=1)
_SOLO_ROUNDS_AT_ONCE, _CHALLENGES_AT_ONCE = 50, 2  # in one transaction; a challenge has many players
_SERVERS_AT_ONCE = 200
_LOOK_BACK = timedelta(minutes=1)  # for a slow commit, or another process's clock
_FIRST_LOOK_BACK = timedelta(days=1)  # the last process may have stopped before it had guarded all


class SideUpkeep:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._looked_at: datetime | None = None
        self._seen: set[int] = set()  # the ids of the rounds that the last look found
        self._pruned_at: datetime | None = None

    async def tick(self, shards: Shards) -> None:
        """Do what is due. The process with the first shard prunes for all."""
        now = self._services.runtime.clock()
        await self._guard_against_new(shards, now)
        is_due = self._pruned_at is None or abs(now - self._pruned_at) >= PRUNE_EVERY
        if is_due and 0 in shards.ids and not await prune(self._services.database, now):
            self._pruned_at = now

    async def _guard_against_new(self, shards: Shards, now: datetime) -> None:
        database, runtime = self._services.database, self._services.runtime
        since = min(now, self._looked_at) - _LOOK_BACK if self._looked_at else now - _FIRST_LOOK_BACK
        round_ids: set[int] = set()
        async with database.read() as connection:
            placed = await side_rounds.placed_since(connection, shards, since)
            guild_ids = list({placed[round_id] for round_id in placed.keys() - self._seen})
            for start in range(0, len(guild_ids), _SERVERS_AT_ONCE):
                some = guild_ids[start : start + _SERVERS_AT_ONCE]
                round_ids.update(await side_rounds.open_around(connection, some))
        for round_id in round_ids:
            async with database.read() as connection:
                round_ = await rounds.get(connection, round_id)
            if round_:
                with suppress(RoundClosed):  # it was erased meanwhile
                    await guarding.refresh(self._services, round_, runtime.clock())
        self._looked_at, self._seen = now, set(placed)


async def prune(database: Database, now: datetime) -> bool:
    """Turn some old solo rounds into totals, and delete some old challenges. Tells if more may wait."""
    async with database.read() as connection:
        solo = await side_rounds.old_solo_rounds(connection, now - SOLO_ROUNDS_KEPT, _SOLO_ROUNDS_AT_ONCE)
        challenges = await side_rounds.old_challenges(connection, now - CHALLENGES_KEPT, _CHALLENGES_AT_ONCE)
    if solo or challenges:
        async with database.write() as connection:
            await rounds.lock(connection, [*solo, *challenges])
            await side_rounds.add_to_totals(connection, solo)
            await rounds.delete(connection, [*solo, *challenges])
    return len(solo) == _SOLO_ROUNDS_AT_ONCE or len(challenges) == _CHALLENGES_AT_ONCE
