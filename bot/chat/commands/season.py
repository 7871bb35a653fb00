"""Seasons and their teams."""

from discord import app_commands

from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, guild_id, in_servers, is_admin, managed_guild_id, on, replies
from bot.chat.messages import seasons as messages
from bot.chat.messages.buttons import SeasonButton
from bot.chat.messages.message import Message
from bot.chat.messages.seasons import EndSeasonButton, HallButton, JoinTeamButton
from bot.game.seasons import LONGEST_NAME, MOST_WEEKS, parse_teams
from bot.service.scores import seasons
from bot.translation import mark


class Seasons(Feature):
    season = in_servers(
        app_commands.Group(name="season", description=mark("A run of weeks with its own champion"))
    )

    @season.command(description=mark("For admins: begin a season with today's puzzle"))
    @app_commands.describe(
        name=mark("Such as Spring Cup"),
        weeks=mark("How long it lasts"),
        teams=mark("Their names, such as Red, Blue, or just how many; by default there are none"),
    )
    @replies(public=True)
    async def start(
        self,
        interaction: Interaction,
        name: app_commands.Range[str, 1, LONGEST_NAME],
        weeks: app_commands.Range[int, 1, MOST_WEEKS],
        teams: app_commands.Range[str, 1, 300] | None = None,
    ) -> Message:
        server = managed_guild_id(interaction)
        return messages.announcement(
            await seasons.start(self.database, server, name, weeks, parse_teams(teams or ""), self.now())
        )

    @season.command(description=mark("The season's table, and its teams to join"))
    @replies()
    async def show(self, interaction: Interaction) -> Message:
        return await self._card(interaction, None)

    @on(SeasonButton)
    @replies(in_place=False)
    async def show_one(self, interaction: Interaction, button: SeasonButton) -> Message:
        return await self._card(interaction, button.season)

    @on(JoinTeamButton)
    @replies()
    async def join(self, interaction: Interaction, button: JoinTeamButton) -> Message:
        user_id = interaction.user.id
        await seasons.join(
            self.database, guild_id(interaction), button.season, user_id, button.team, self.now()
        )
        return await self._card(interaction, button.season)

    @season.command(description=mark("For admins: end the season now, and crown its leader"))
    @replies()
    async def end(self, interaction: Interaction) -> Message:
        season = await self.database.ask(seasons.named, managed_guild_id(interaction), None)
        if season.is_over:
            raise seasons.NotRunning
        return messages.ask_to_end(season)

    @on(EndSeasonButton)
    @replies(public=True)
    async def end_now(self, interaction: Interaction, button: EndSeasonButton) -> Message:
        server, channel = managed_guild_id(interaction), interaction.channel_id or 0
        return messages.ended(
            await seasons.end(self.database, server, button.season, self.now(), said_in=channel)
        )

    @season.command(description=mark("The hall of fame: every season's winners"))
    @replies()
    async def history(self, interaction: Interaction) -> Message:
        return messages.hall_of_fame(await seasons.hall_of_fame(self.database, guild_id(interaction), 0))

    @on(HallButton)
    @replies()
    async def show_hall(self, interaction: Interaction, button: HallButton) -> Message:
        return messages.hall_of_fame(
            await seasons.hall_of_fame(self.database, guild_id(interaction), button.page)
        )

    async def _card(self, interaction: Interaction, number: int | None) -> Message:
        table = await seasons.show(self.database, guild_id(interaction), interaction.user.id, number)
        return messages.card(
            table, is_admin=is_admin(interaction), is_latest=not (number and table.season.is_over)
        )
