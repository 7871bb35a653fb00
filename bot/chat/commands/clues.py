"""Clues for the words that a player has left."""

from discord import app_commands

from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, anywhere, on, replies
from bot.chat.commands.which_round import ROUND_HELP, RoundChoice, chosen_round, open_view_of
from bot.chat.messages import clues
from bot.chat.messages.buttons import ClueButton
from bot.chat.messages.clues import ClueStepButton, TakeClueButton
from bot.chat.messages.message import Message
from bot.game.clues import MEANING, Aim
from bot.service.play.clues import WordGone, needs_warning, take
from bot.service.play.views import RoundView


class Clues(Feature):
    @app_commands.command(
        description="The meaning of a word that you have left; in a contest it then scores half"
    )
    @app_commands.describe(round=ROUND_HELP)
    @anywhere
    @replies()
    async def clue(self, interaction: Interaction, round: RoundChoice | None = None) -> Message:
        return await self._offer(interaction, await chosen_round(interaction, round))

    @on(ClueButton)
    @replies()
    async def show_clue(self, interaction: Interaction, button: ClueButton) -> Message:
        return await self._offer(interaction, button.round_id, button.order)

    @on(TakeClueButton)
    @replies()
    async def take_clue(self, interaction: Interaction, button: TakeClueButton) -> Message:
        return await self._show(interaction, await open_view_of(interaction, button.round_id), button.order)

    @on(ClueStepButton)
    @replies()
    async def show_step(self, interaction: Interaction, button: ClueStepButton) -> Message:
        view = await open_view_of(interaction, button.round_id)
        return await self._show(interaction, view, button.order, button.number, button.step)

    async def _offer(self, interaction: Interaction, round_id: int, order: str = "") -> Message:
        view = await open_view_of(interaction, round_id)
        if await needs_warning(self.bot.services, view):
            return clues.warning(view, order)
        return await self._show(interaction, view, order)

    async def _show(
        self, interaction: Interaction, view: RoundView, order: str, aim: Aim = "latest", step: int = MEANING
    ) -> Message:
        place = interaction.guild_id or 0
        try:
            taken = await take(self.bot.services, view, place, aim, step)
        except WordGone:
            taken = await take(self.bot.services, view, place, "latest")
        return clues.clue(view, taken, order)
