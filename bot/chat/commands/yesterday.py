"""Looking back at closed rounds, and the full lists of a round's words."""

import asyncio
import contextlib

from discord import app_commands

from bot.chat.client import Interaction
from bot.chat.commands.badge_news import with_badge_news
from bot.chat.commands.feature import Feature, guild_id, in_servers, on, replies
from bot.chat.commands.which_round import open_view_of, view_of
from bot.chat.messages import word_lists
from bot.chat.messages.buttons import AllWordsButton, MissedButton
from bot.chat.messages.menus import MENU_SIZE
from bot.chat.messages.message import Message
from bot.chat.messages.word_lists import LookUpMenu
from bot.errors import InputError, StorageError
from bot.languages import LANGUAGES
from bot.service import lists, lookup
from bot.storage import words
from bot.translation import date_text, mark
from bot.when.dates import begins_to_name, parse_date


async def suggest_dates(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """The days of the server's closed dailies that match what is typed so far, the one it names first."""
    bot = interaction.client
    try:
        async with asyncio.timeout(2):
            today, days = await lookup.past_days(bot.database, interaction.guild_id or 0, bot.now())
    except (InputError, StorageError, TimeoutError):
        return []
    matching = [day for day in days if begins_to_name(typed, day, today)]
    with contextlib.suppress(InputError):
        if (named := parse_date(typed, today)) in days:
            matching = [named, *(day for day in matching if day != named)]
    return [
        app_commands.Choice(name=date_text(day, "yMMMEd"), value=str(day)) for day in matching[:MENU_SIZE]
    ]


class Yesterday(Feature):
    @app_commands.command(description=mark("The answers to the last puzzle, and the ones you missed"))
    @app_commands.describe(date=mark("An earlier date, such as Monday or 3 April"))
    @app_commands.autocomplete(date=suggest_dates)
    @in_servers
    @replies()
    async def yesterday(
        self, interaction: Interaction, date: app_commands.Range[str, 1, 40] | None = None
    ) -> Message:
        return await self._look_back(interaction, date, 0)

    @on(MissedButton)
    @replies()
    async def show_missed(self, interaction: Interaction, button: MissedButton) -> Message:
        return await self._look_back(interaction, str(button.day), button.page or 0)

    @on(AllWordsButton)
    @replies()
    async def show_all_words(self, interaction: Interaction, button: AllWordsButton) -> Message:
        return word_lists.so_far(await open_view_of(interaction, button.round_id), button.page or 0)

    @on(LookUpMenu)
    @replies(in_place=False)
    async def look_up(self, interaction: Interaction, menu: LookUpMenu) -> Message:
        await lists.load(language := LANGUAGES[menu.language])
        house = await self.database.ask(words.of_server, interaction.guild_id or 0, language)
        return word_lists.looked_up(menu.picked, house)

    async def _look_back(self, interaction: Interaction, date: str | None, page: int) -> Message:
        round_ = await lookup.past_daily(self.database, guild_id(interaction), date, self.now())
        return await with_badge_news(
            interaction, word_lists.look_back(await view_of(interaction, round_.id), page)
        )
