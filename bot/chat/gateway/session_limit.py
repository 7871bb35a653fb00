"""Rations new gateway sessions. Discord allows about 1,000 a day, and then resets the token.

The count is Discord's own, so it holds across crashes, processes and lost disks.
"""

import asyncio
import logging

import discord

from bot.chat.gateway.internals import GatewayInfo, gateway_info

log = logging.getLogger(__name__)

_RESERVE = 20  # never spent, as several processes may read the same count


def pause_for(total: int, remaining: int, reset_seconds: float, needed: int) -> float:
    """The seconds to wait: none while half are left, and then enough to make the rest last to the reset."""
    starts_left = (remaining - _RESERVE) // needed
    if starts_left < 1:
        return reset_seconds + 1
    return 0 if remaining > total // 2 else reset_seconds / (starts_left + 1)


async def wait_for_turn(client: discord.AutoShardedClient, *, reconnecting: bool = False) -> GatewayInfo:
    """Wait until a new session may be spent, and return what Discord said about its gateway."""
    info = await gateway_info(client)
    needed = (
        1 if reconnecting else len(client.shard_ids or range(client.shard_count or info.recommended_shards))
    )
    pause = pause_for(info.sessions_a_day, info.sessions_left, info.seconds_to_reset, needed)
    # A reconnection waits with its socket open, so it pauses only when it must.
    if pause and not (reconnecting and info.sessions_left > _RESERVE):
        log.warning(
            "Only %d of today's %d connections to Discord are left, so waiting %.0f s. "
            "Is the bot in a restart loop?",
            info.sessions_left, info.sessions_a_day, pause,
        )  # fmt: skip
        await asyncio.sleep(pause)
    return info
