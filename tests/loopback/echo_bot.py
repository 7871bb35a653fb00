"""The speed limit of any discord.py bot: one reaction to each message and no other work."""

import logging
import os

import discord
import yarl


def main():
    discord.http.Route.BASE = os.environ["PANGRAM_DISCORD_API_URL"]
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["PANGRAM_DISCORD_GATEWAY_URL"])
    intents = discord.Intents(guilds=True, guild_messages=True, message_content=True)
    client = discord.Client(intents=intents, max_messages=None)

    @client.event
    async def on_message(message):
        await message.add_reaction("✅")

    client.run(os.environ["DISCORD_TOKEN"], log_level=logging.WARNING)


if __name__ == "__main__":
    main()
