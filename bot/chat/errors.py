"""Sorts the errors that a request to Discord can raise."""

import aiohttp
import discord

BLOCKED_BY_AUTOMOD = 200000

# What a request raises when the fault is not the bot's.
DISCORD_ERRORS = (
    discord.HTTPException,
    discord.RateLimited,
    discord.GatewayNotFound,
    aiohttp.ClientError,
    OSError,
)


def is_refusal(error: BaseException) -> bool:
    """Whether Discord said no, as opposed to not answering properly."""
    return isinstance(error, discord.HTTPException) and 400 <= error.status < 500 and error.status != 429
