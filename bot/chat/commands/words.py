"""A server's own words."""

from typing import Any

from discord import app_commands

from bot.chat.answering import answer, managed_guild_id
from bot.chat.client import Action, Interaction
from bot.chat.views import admin, text
from bot.chat.views.message import Message
from bot.service import house_words

Words = app_commands.Range[str, 1, 2000]


@app_commands.command(description="Allow or block words here, and see what players tried")
@app_commands.describe(
    allow="Words that score here as bonus words",
    block="Words that never score or show here",
    reset="Words to leave to the built-in list again",
)
@app_commands.default_permissions(manage_guild=True)
@app_commands.guild_only()
async def words(
    interaction: Interaction,
    allow: Words | None = None,
    block: Words | None = None,
    reset: Words | None = None,
) -> None:
    await answer(interaction, _change_and_list(interaction, {"allow": allow, "block": block, "reset": reset}))


async def _allow(interaction: Interaction, word: str) -> None:
    await answer(interaction, _change_and_list(interaction, {"allow": word}))


async def _turn_page(interaction: Interaction, page: str) -> None:
    await answer(interaction, _change_and_list(interaction, {}, int(page)))


async def _change_and_list(interaction: Interaction, typed: dict[str, str | None], page: int = 0) -> Message:
    bot, guild_id = interaction.client, managed_guild_id(interaction)
    changes = {option: house_words.parse(value) for option, value in typed.items() if value}
    lead = None
    if changes:
        await house_words.change(bot.database, guild_id, bot.now(), **changes)
        verbs = {"allow": "allowed", "block": "blocked", "reset": "reset"}
        done = ", ".join(
            f"{text.count(len(chosen), 'word')} {verbs[option]}" for option, chosen in changes.items()
        )
        lead = f"✅ {done}. Today's totals stay as they are."
    return admin.house_words(await house_words.listing(bot.database, guild_id), page, lead)


COMMANDS: list[app_commands.Command[Any, ..., None]] = [words]
ACTIONS: dict[str, Action] = {"allow": _allow, "words": _turn_page}
