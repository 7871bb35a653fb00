"""Rations new gateway sessions. Discord allows about 1,000 a day, and then resets the token.

The count is Discord's own, so it holds across crashes, processes and lost disks.
"""

import asyncio
import logging

import discord

log = logging.getLogger(__name__)

_RESERVE = 20  # never spent, as several processes may read the same count


def pause_for(total: int, remaining: int, reset_seconds: float, needed: int) -> float:
    """No pause while half are left; after that, the rest are spread over the time until the reset."""
    starts_left = (remaining - _RESERVE) // needed
    if starts_left < 1:
        return reset_seconds + 1
    return 0 if remaining > total // 2 else reset_seconds / (starts_left + 1)


async def wait_for_turn(client: discord.AutoShardedClient, *, reconnecting: bool = False) -> tuple[int, str]:
    """Returns Discord's recommended shard count and its gateway's address."""
    shards, url, limit = await client.http.get_bot_gateway()
    needed = 1 if reconnecting else len(client.shard_ids or range(client.shard_count or shards))
    pause = pause_for(limit["total"], limit["remaining"], limit["reset_after"] / 1000, needed)
    # A reconnection waits with its socket open, so it pauses only when it must.
    if pause and not (reconnecting and limit["remaining"] > _RESERVE):
        log.warning(
            "Only %d of today's %d connections to Discord are left, so waiting %.0f s. "
            "Is the bot in a restart loop?",
            limit["remaining"], limit["total"], pause,
        )  # fmt: skip
        await asyncio.sleep(pause)
    return shards, url
