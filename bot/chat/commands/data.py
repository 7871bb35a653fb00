"""Exporting and erasing scores: a server's by its admins, a player's by that player."""

import json
from functools import partial

import discord
from discord import app_commands

from bot.chat.answering import answer, guild_id, managed_guild_id
from bot.chat.client import Action, Interaction
from bot.chat.views import admin, text
from bot.chat.views.message import Attachment, Message, button
from bot.chat.views.scores import spreadsheet
from bot.service import leaderboard, privacy

scores = app_commands.Group(
    name="scores",
    description="Export, remove or reset this server's scores",
    default_permissions=discord.Permissions(manage_guild=True),
    guild_only=True,
)


@scores.command(description="Download the all-time leaderboard as CSV")
async def export(interaction: Interaction) -> None:
    async def work() -> Message:
        bot = interaction.client
        players = await leaderboard.everyone(bot.database, managed_guild_id(interaction), bot.now())
        file = Attachment("leaderboard.csv", partial(spreadsheet, players))
        return Message(
            f"The all-time leaderboard, with {text.count(len(players), 'player')}.", attachment=file
        )

    await answer(interaction, work())


@scores.command(description="Remove one player's scores")
@app_commands.describe(player="The player; paste their user id if they have left")
async def remove(interaction: Interaction, player: discord.User) -> None:
    async def work() -> Message:
        managed_guild_id(interaction)
        question = f"Remove all of **{text.plain(player.display_name)}**'s scores in this server?"
        return admin.confirmation(question, "Remove", "remove-scores", player.id)

    await answer(interaction, work())


@scores.command(description="Erase everyone's scores and streaks")
async def reset(interaction: Interaction) -> None:
    async def work() -> Message:
        managed_guild_id(interaction)
        question = "Erase **everyone's** scores and streaks in this server? `/scores export` keeps a copy."
        return admin.confirmation(question, "Reset the leaderboard", "remove-scores")

    await answer(interaction, work())


async def _remove_scores(interaction: Interaction, user_id: str = "") -> None:
    async def work() -> Message:
        bot, whose = interaction.client, int(user_id) if user_id else None
        erased = await privacy.erase(
            bot.database, bot.now(), user_id=whose, guild_id=managed_guild_id(interaction)
        )
        return Message(
            f"Removed the scores of {text.count(erased, 'player')}."
            if erased
            else "There were no scores to remove."
        )

    await answer(interaction, work())


@app_commands.command(name="my-data", description="Download or erase what the bot keeps about you")
async def my_data(interaction: Interaction) -> None:
    async def work() -> Message:
        records = await privacy.export(interaction.client.database, interaction.user.id)
        if not records:
            return Message("I keep nothing about you.")
        here = any(record["guild_id"] == str(interaction.guild_id) for record in records)
        buttons = [button("Erase in this server", "ask-erase", "here")] * here
        return Message(
            f"This is all I keep about you, from {text.count(len(records), 'server')}: your id, your name, "
            "the words you found and your scores. I never keep your chat.",
            buttons=[*buttons, button("Erase everywhere", "ask-erase", "everywhere")],
            attachment=Attachment("my-data.json", lambda: json.dumps(records, ensure_ascii=False).encode()),
        )

    await answer(interaction, work())


async def _ask_to_erase(interaction: Interaction, where: str) -> None:
    async def work() -> Message:
        scope = "in this server" if where == "here" else "in every server"
        return admin.confirmation(
            f"Erase your name, words, scores and streaks {scope}?", "Erase", "erase", where
        )

    await answer(interaction, work())


async def _erase(interaction: Interaction, where: str) -> None:
    async def work() -> Message:
        bot, server = interaction.client, guild_id(interaction) if where == "here" else None
        await privacy.erase(bot.database, bot.now(), user_id=interaction.user.id, guild_id=server)
        return Message("Erased. You can play again any time, from zero.")

    await answer(interaction, work())


async def _cancel(interaction: Interaction) -> None:
    async def work() -> Message:
        return Message("Nothing was changed.")

    await answer(interaction, work())


COMMANDS = [scores, my_data]
ACTIONS: dict[str, Action] = {
    "remove-scores": _remove_scores,
    "ask-erase": _ask_to_erase,
    "erase": _erase,
    "cancel": _cancel,
}
