import asyncio
import contextlib

import discord
import pytest
import yarl

from tests.loopback import FakeDiscord, until
from tests.loopback.plain_client import Client


@pytest.fixture
async def stack():
    async with contextlib.AsyncExitStack() as stack:
        yield stack


@pytest.fixture
async def server(request, stack, monkeypatch):
    options = {"guilds": 2} | getattr(request, "param", {})
    server = await stack.enter_async_context(FakeDiscord(**options))
    monkeypatch.setattr(discord.http.Route, "BASE", server.api_url)
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(server.gateway_url))
    return server


@pytest.fixture
def connect(server, stack):
    async def connect(**options):
        client = Client(**options)
        await client.login(server.token)
        running = asyncio.create_task(client.connect())
        stack.push_async_callback(asyncio.wait_for, running, 10)
        stack.push_async_callback(client.close)
        await until(client.is_ready)
        return client

    return connect


@pytest.fixture
async def client(connect):
    return await connect()


@pytest.fixture
def guild(server):
    return server.guilds[0]


@pytest.fixture
def channel(server, client):
    return client.get_channel(server.channel.id)


@pytest.fixture
def ada(server):
    return server.user("ada")
