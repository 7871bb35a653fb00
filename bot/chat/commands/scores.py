"""Leaderboards and statistics."""

import discord
from discord import app_commands

from bot.chat.answering import answer
from bot.chat.client import Interaction
from bot.chat.commands.badge_news import with_badge_news
from bot.chat.commands.feature import Feature, anywhere, guild_id, in_servers, on, replies
from bot.chat.commands.which_round import is_in_server
from bot.chat.messages import scores, standings, text
from bot.chat.messages.buttons import StandingsButton
from bot.chat.messages.message import Message
from bot.chat.messages.scores import LeadersButton
from bot.chat.messages.stats import BadgesButton, all_badges, stats_card
from bot.errors import InputError
from bot.service.play import views
from bot.service.scores import badges, leaderboard, stats
from bot.service.scores.leaderboard import Query, Span
from bot.service.servers import settings
from bot.storage import seats
from bot.storage.leaderboards import Measure
from bot.translation import mark, tr


class Scores(Feature):
    @app_commands.command(description=mark("This server's best players"))
    @app_commands.describe(
        period=mark("This week, unless you say otherwise"),
        by=mark("Score decides crowns, par ranks you against your usual self, and rating is for matches"),
    )
    @in_servers
    @replies(public=True)
    async def leaderboard(
        self,
        interaction: Interaction,
        period: Span = "week",
        by: Measure | None = None,
    ) -> Message:
        return await self._page(interaction, Query(period, by))

    @on(LeadersButton)
    async def turn_page(self, interaction: Interaction, button: LeadersButton) -> None:
        """Whoever asked for the leaderboard turns its pages; anyone else gets a copy of their own."""
        page = self._page(interaction, button.query)
        await answer(interaction, page, in_place=button.owner_id == interaction.user.id)

    @on(StandingsButton)
    async def show_standings(self, interaction: Interaction, button: StandingsButton) -> None:
        """The first page is a new message, so that it never replaces a board."""
        page = self._standings(interaction, button.round_id, button.page or 0)
        await answer(interaction, page, in_place=button.page is not None)

    @app_commands.command(description=mark("Score, par, rating, streaks, badges and the words that you miss"))
    @app_commands.describe(player=mark("Whose; yours by default"))
    @anywhere
    @replies()
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> Message:
        """A player's dailies and matches here. Their practice is shown to them alone, and anywhere."""
        viewer, user, in_server = interaction.user, player or interaction.user, is_in_server(interaction)
        dailies = practice = matches = None
        if in_server:
            dailies = await stats.of_player(
                self.database, guild_id(interaction), user.id, viewer.id, self.now()
            )
            matches = await self.database.ask(seats.record, guild_id(interaction), user.id)
        if user.id == viewer.id:
            totals = await stats.solo_totals(self.database, user.id)
            practice = totals if totals.rounds else None
        if dailies or practice or matches:
            card = stats_card(dailies, practice, matches)
            return await with_badge_news(interaction, card) if user.id == viewer.id else card
        if in_server:
            await settings.status(self.database, guild_id(interaction), self.now())  # raises if not set up
        if user.id == viewer.id and in_server:
            raise InputError(tr("You haven't scored here yet. One word is enough to start!"))
        if user.id == viewer.id:
            raise InputError(tr("You haven't scored in `/practice` yet. One word is enough to start!"))
        if in_server:
            raise InputError(
                tr("{display_name} hasn't scored here yet.", display_name=text.plain(user.display_name))
            )
        raise InputError(tr("Other players' stats are shown only in a server that has added me."))

    @on(BadgesButton)
    @replies(in_place=False)
    async def show_badges(self, interaction: Interaction, button: BadgesButton) -> Message:
        return all_badges(await badges.award(self.database, guild_id(interaction), button.user_id))

    async def _page(self, interaction: Interaction, query: Query) -> Message:
        user_id = interaction.user.id
        board = await leaderboard.page(self.database, guild_id(interaction), user_id, query, self.now())
        return scores.leaderboard(board, user_id)

    async def _standings(self, interaction: Interaction, round_id: int, page: int) -> Message:
        user_id = interaction.user.id
        round_, rows = await views.standings_page(
            self.database, round_id, user_id, guild_id(interaction), page
        )
        return standings.page(round_, rows, page, user_id)
