"""The calendar of a server's past puzzles, and playing on in one of them."""

from dataclasses import replace
from datetime import date

from discord import app_commands

from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, guild_id, in_servers, on, replies
from bot.chat.commands.round_replies import page_of
from bot.chat.messages import panel
from bot.chat.messages.archive import DayMenu, calendar
from bot.chat.messages.buttons import ArchiveButton
from bot.chat.messages.message import Message
from bot.service.rounds import archive
from bot.translation import mark, tr


class Archive(Feature):
    @app_commands.command(
        description=mark("A calendar of past puzzles, to finish or to play for the first time")
    )
    @in_servers
    @replies()
    async def archive(self, interaction: Interaction) -> Message:
        return await self._calendar(interaction, None)

    @on(ArchiveButton)
    @replies()
    async def show_month(self, interaction: Interaction, button: ArchiveButton) -> Message:
        return await self._calendar(interaction, button.month)

    @on(DayMenu)
    @replies()
    async def open_day(self, interaction: Interaction, menu: DayMenu) -> Message:
        user, day = interaction.user, date.fromisoformat(menu.picked)
        round_ = await archive.open_day(
            self.database, guild_id(interaction), user.id, user.display_name, day, self.now()
        )
        note = tr(
            "-# Play it with these buttons. Commands mean today's puzzle, unless you add `round:practice`."
        )
        return await page_of(
            interaction, round_.id, lambda view: replace(panel.panel(view, self.bot.abilities), content=note)
        )

    async def _calendar(self, interaction: Interaction, month: date | None) -> Message:
        user_id = interaction.user.id
        return calendar(await archive.month(self.database, guild_id(interaction), user_id, self.now(), month))
