"""Playing the live round, and looking back at closed ones."""

import asyncio
import contextlib
import random
from collections.abc import Coroutine
from datetime import timedelta
from typing import Any

from discord import app_commands

from bot.chat.answering import answer, guild_id
from bot.chat.client import Action, Interaction
from bot.chat.runtime import DISCORD_ERRORS
from bot.chat.views import board, panel, recap, text, verdicts
from bot.chat.views.help import how_to_play
from bot.chat.views.hints import hints as hints_page
from bot.chat.views.message import Message
from bot.engine import InputError, fold
from bot.errors import StorageError
from bot.game.typed import words_in
from bot.service import views
from bot.service.play import Submission

_PANELS_REMEMBERED = 2000
_TOKEN_LASTS = timedelta(minutes=14)


async def _live(interaction: Interaction) -> views.RoundView:
    bot = interaction.client
    return await views.live(bot.database, guild_id(interaction), interaction.user.id, bot.now())


async def _as_panel(interaction: Interaction, work: Coroutine[Any, Any, Message]) -> None:
    """Answer, and take away the player's previous panel: there is only ever one."""
    if not await answer(interaction, work):
        return
    panels, player = interaction.client.panels, (guild_id(interaction), interaction.user.id)
    previous = panels.pop(player, None)
    panels[player] = interaction
    if len(panels) > _PANELS_REMEMBERED:
        del panels[next(iter(panels))]
    is_new = interaction.message is None or not interaction.message.flags.ephemeral
    if is_new and previous and interaction.created_at - previous.created_at < _TOKEN_LASTS:
        with contextlib.suppress(*DISCORD_ERRORS):  # the player may have dismissed it
            await previous.delete_original_response()


@app_commands.command(description="Show today's puzzle")
@app_commands.guild_only()
async def puzzle(interaction: Interaction) -> None:
    async def work() -> Message:
        return board.board(await _live(interaction), interaction.client.intents.message_content)

    await _as_panel(interaction, work())


@app_commands.command(description="Guess one word or many, in private")
@app_commands.describe(words="Your words, with spaces or commas between them")
@app_commands.guild_only()
async def guess(interaction: Interaction, words: app_commands.Range[str, 1, 4000]) -> None:
    await _as_panel(interaction, _guess(interaction, words))


async def _guess(interaction: Interaction, typed: str, order: str = "") -> Message:
    bot, user = interaction.client, interaction.user
    if not (words := words_in(typed)):
        raise InputError("I found no words in that.")
    submission = Submission(
        guild_id(interaction), user.id, user.display_name, words, interaction.id, interaction.created_at
    )
    if not bot.listener.admits(submission):
        return verdicts.too_fast()
    if (outcome := await bot.intake.asked(submission)) is None:
        await _live(interaction)  # this says why, unless a round has opened this very moment
        raise InputError("No puzzle was open when you sent that. Please try again.")
    verdict = verdicts.summary(submission, outcome)
    try:
        return panel.panel(await _live(interaction), user.id, order, verdict)
    except (views.NoLiveRound, StorageError):
        return Message(verdict)  # the points stand all the same


async def _open_form(interaction: Interaction, order: str = "") -> None:
    """A form can't be deferred, so this asks the cache and not the database."""
    bot = interaction.client
    if venue := bot.venues.at(interaction.guild_id or 0, bot.now()):
        await interaction.response.send_modal(panel.guess_form(venue, order))
    else:
        await _show_panel(interaction, order)


async def _submit_form(interaction: Interaction, order: str = "") -> None:
    data: Any = interaction.data
    await _as_panel(interaction, _guess(interaction, data["components"][0]["component"]["value"], order))


@app_commands.command(description="Your words, your rank and the points to the next")
@app_commands.guild_only()
async def progress(interaction: Interaction) -> None:
    await _show_panel(interaction)


async def _show_panel(interaction: Interaction, order: str = "") -> None:
    async def work() -> Message:
        return panel.panel(await _live(interaction), interaction.user.id, order)

    await _as_panel(interaction, work())


async def _shuffle(interaction: Interaction, order: str) -> None:
    shuffles = ("".join(random.sample(order, len(order))) for _ in range(10))
    await _show_panel(interaction, next((each for each in shuffles if each != order), order))


@app_commands.command(description="What is left to find, without the words")
@app_commands.guild_only()
async def hints(interaction: Interaction) -> None:
    await _show_hints(interaction)


async def _show_hints(interaction: Interaction, order: str = "") -> None:
    async def work() -> Message:
        return hints_page(await _live(interaction), interaction.user.id, order)

    await _as_panel(interaction, work())


async def _share(interaction: Interaction) -> None:
    async def work() -> Message:
        if result := panel.shared_result(await _live(interaction), interaction.user.id):
            return result
        raise InputError("Find a word in today's puzzle first.")

    await answer(interaction, work(), public=True)


@app_commands.command(description="The answers to the last puzzle, and the ones you missed")
@app_commands.describe(date="An earlier date, such as Monday or 3 April")
@app_commands.guild_only()
async def yesterday(interaction: Interaction, date: app_commands.Range[str, 1, 40] | None = None) -> None:
    await _look_back(interaction, date)


@yesterday.autocomplete("date")
async def _suggest_dates(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    bot = interaction.client
    try:
        async with asyncio.timeout(2):
            days = await views.past_days(bot.database, guild_id(interaction), bot.now())
    except (StorageError, TimeoutError):
        return []
    matching = [day for day in days if all(part in fold(f"{day:%A %B} {day}") for part in words_in(typed))]
    return [
        app_commands.Choice(name=f"{text.day_name(day)}, {day.year}", value=str(day)) for day in matching[:25]
    ]


async def _look_back(interaction: Interaction, date: str | None, page: str = "0") -> None:
    async def work() -> Message:
        bot = interaction.client
        view = await views.past(bot.database, guild_id(interaction), date, bot.now())
        return recap.look_back(view, interaction.user.id, int(page))

    await answer(interaction, work())


@app_commands.command(name="help", description="How to play")
async def help_(interaction: Interaction) -> None:
    await _show_help(interaction)


async def _show_help(interaction: Interaction) -> None:
    async def work() -> Message:
        reads_messages = interaction.client.intents.message_content
        return how_to_play(reads_messages=reads_messages, is_admin=interaction.permissions.manage_guild)

    await answer(interaction, work(), in_place=False)


COMMANDS = [puzzle, guess, progress, hints, yesterday, help_]
ACTIONS: dict[str, Action] = {
    "guess": _open_form,
    "guessed": _submit_form,
    "panel": _show_panel,
    "shuffle": _shuffle,
    "hints": _show_hints,
    "share": _share,
    "missed": _look_back,
    "help": _show_help,
}
