"""A discord.py client with no logic of its own, for checking the loopback server."""

import discord
import pytest
from discord import app_commands, ui


class Client(discord.AutoShardedClient):
    def __init__(self, *, message_content=True, **options):
        intents = discord.Intents(guilds=True, messages=True, message_content=message_content)
        super().__init__(intents=intents, guild_ready_timeout=0.05, **options)
        self.tree = app_commands.CommandTree(self)
        self.heard = []

    async def before_identify_hook(self, shard_id, *, initial=False):
        """Skip the five seconds that discord.py waits between identifies."""

    async def on_message(self, message):
        self.heard.append(message.content)


def view_of(*items, kind=ui.View):
    view = kind()
    for item in items:
        view.add_item(item)
    return view


async def refusal(request):
    with pytest.raises(discord.HTTPException) as caught:
        await request
    return caught.value.status, caught.value.code
