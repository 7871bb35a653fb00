"""Asks Discord about the token and the application, without opening a gateway session."""

import asyncio
from dataclasses import dataclass

import discord

from bot.chat import permissions
from bot.chat.errors import DISCORD_ERRORS
from bot.chat.gateway import internals
from bot.chat.gateway.connection import TOKEN_REFUSED
from bot.errors import InputError


@dataclass(frozen=True)
class Application:
    name: str
    invite_link: str
    message_content: bool
    identifies_left: int


async def check(token: str, api_url: str) -> Application:
    internals.use_api(api_url)
    async with discord.Client(intents=discord.Intents.none()) as client:
        try:
            async with asyncio.timeout(15):
                await client.login(token)
                info = await internals.gateway_info(client)
        except discord.LoginFailure:
            raise InputError(TOKEN_REFUSED) from None
        except DISCORD_ERRORS as error:
            raise InputError(f"Can't reach Discord at {api_url}: {str(error) or 'no answer'}.") from None
        link = permissions.invite_link(client.application_id or 0)
        return Application(str(client.user), link, permissions.may_read_messages(client), info.sessions_left)
