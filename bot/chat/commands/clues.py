"""Clues for the words that a player has left."""

import asyncio

from discord import app_commands

from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, anywhere, on, replies
from bot.chat.commands.which_round import ROUND_HELP, RoundChoice, chosen_round, open_view_of
from bot.chat.messages import clue_targets, clues
from bot.chat.messages.buttons import ClueButton
from bot.chat.messages.clue_targets import TargetMenu
from bot.chat.messages.clues import ClueStepButton, TakeClueButton
from bot.chat.messages.menus import MENU_SIZE
from bot.chat.messages.message import Message
from bot.errors import InputError, StorageError
from bot.game.clues import ANY_WORD, Target
from bot.service.play.clues import WordGone, needs_warning, take
from bot.service.play.views import RoundView
from bot.translation import mark


async def _suggest_targets(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    try:
        async with asyncio.timeout(2):
            view = await open_view_of(
                interaction, await chosen_round(interaction, interaction.namespace.round)
            )
    except (InputError, StorageError, TimeoutError):
        return []
    counts = clue_targets.starts(view) | clue_targets.cells(view) if view.offers_clues else {}
    return [
        app_commands.Choice(name=clue_targets.label(target, count, view), value=str(target))
        for target, count in counts.items()
        if str(target).lower().startswith("".join(typed.lower().split()))
    ][:MENU_SIZE]


class Clues(Feature):
    @app_commands.command(
        description=mark("The meaning of a word that you have left; in a contest it then scores half")
    )
    @app_commands.rename(target="for")
    @app_commands.describe(
        target=mark("The pangram, two first letters such as DR, or a first letter and a length such as D7"),
        round=ROUND_HELP,
    )
    @app_commands.autocomplete(target=_suggest_targets)
    @anywhere
    @replies()
    async def clue(
        self,
        interaction: Interaction,
        target: app_commands.Range[str, 1, 32] | None = None,
        round: RoundChoice | None = None,
    ) -> Message:
        return await self._offer(
            interaction, await chosen_round(interaction, round), "", Target.parse(target or "")
        )

    @on(ClueButton)
    @replies()
    async def show_clue(self, interaction: Interaction, button: ClueButton) -> Message:
        return await self._offer(interaction, button.round_id, button.order, ANY_WORD)

    @on(TargetMenu)
    @replies()
    async def aim_clue(self, interaction: Interaction, menu: TargetMenu) -> Message:
        return await self._offer(interaction, menu.round_id, menu.order, Target.parse(menu.picked))

    @on(TakeClueButton)
    @replies()
    async def take_clue(self, interaction: Interaction, button: TakeClueButton) -> Message:
        view = await open_view_of(interaction, button.round_id)
        return await self._latest(interaction, view, button.order, Target.parse(button.target))

    @on(ClueStepButton)
    @replies()
    async def show_step(self, interaction: Interaction, button: ClueStepButton) -> Message:
        view, target = await open_view_of(interaction, button.round_id), Target.parse(button.target)
        try:
            taken = await take(
                self.bot.services, view, interaction.guild_id or 0, button.number, button.step, target
            )
        except WordGone:
            return await self._latest(interaction, view, button.order, target)
        return clues.clue(view, taken, button.order)

    async def _offer(self, interaction: Interaction, round_id: int, order: str, target: Target) -> Message:
        view = await open_view_of(interaction, round_id)
        if await needs_warning(self.bot.services, view, target):
            return clues.warning(view, order, target)
        return await self._latest(interaction, view, order, target)

    async def _latest(self, interaction: Interaction, view: RoundView, order: str, target: Target) -> Message:
        taken = await take(self.bot.services, view, interaction.guild_id or 0, "latest", target=target)
        return clues.clue(view, taken, order)
