"""Every use of discord.py's private names. Check each one before raising its version in pyproject.toml."""

from dataclasses import dataclass
from typing import Any

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route
from discord.webhook.async_ import async_context


@dataclass(frozen=True)
class GatewayInfo:
    url: str
    recommended_shards: int
    sessions_a_day: int
    sessions_left: int
    seconds_to_reset: float


def use_api(url: str) -> None:
    """Send all requests to this address."""
    Route.BASE = url


def use_gateway(url: str) -> None:
    """Open the gateway at this address. discord.py uses it whenever the shard count is set."""
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url)


async def gateway_info(client: discord.Client) -> GatewayInfo:
    """Ask Discord where its gateway is, and how many new sessions are left today."""
    shards, url, limit = await client.http.get_bot_gateway()
    return GatewayInfo(url, shards, limit["total"], limit["remaining"], limit["reset_after"] / 1000)


async def look_up_member(client: discord.Client, guild_id: int, user_id: int) -> None:
    """Raise NotFound unless the user is in the server. Unlike `fetch_member`, it works for any shard's."""
    await client.http.get_member(guild_id, user_id)


async def change_role(
    client: discord.Client, guild_id: int, user_id: int, role_id: int, *, give: bool, reason: str
) -> None:
    """Give or take a role by ids alone, which spares fetching the member."""
    await (client.http.add_role if give else client.http.remove_role)(
        guild_id, user_id, role_id, reason=reason
    )


def remember_thread(thread: discord.Thread) -> None:
    """Put an archived thread in its server's cache, so that the bot's permissions there are known."""
    thread.guild._add_thread(thread)


async def delete_first_answer(followup: discord.Webhook) -> None:
    """Do what `Interaction.delete_original_response` does, given only the interaction's `followup`."""
    await async_context.get().delete_original_interaction_response(
        followup.id, followup.token or "", session=followup.session
    )


def forget_left_servers(client: discord.AutoShardedClient) -> None:
    """Have each new session drop the servers that it does not list, which a sharded client would keep."""
    state = client._connection
    parse_ready = state.parsers["READY"]

    def drop_and_parse(ready: Any) -> None:
        shard_id, listed = ready.get("shard", [0])[0], {int(guild["id"]) for guild in ready["guilds"]}
        for guild in client.guilds[:]:
            if guild.shard_id == shard_id and guild.id not in listed:
                state._remove_guild(guild)
        parse_ready(ready)

    state.parsers["READY"] = drop_and_parse
