"""Playing an open round: its board, guesses, the panel and hints."""

import asyncio
import random
from dataclasses import replace

import discord
from discord import app_commands

from bot.chat.answering import refuse
from bot.chat.client import Interaction
from bot.chat.commands.badge_news import with_badge_news
from bot.chat.commands.feature import Feature, anywhere, in_servers, on, replies
from bot.chat.commands.round_replies import answer_in_play, page_of, replies_in_play
from bot.chat.commands.which_round import ROUND_HELP, RoundChoice, chosen_round, open_view_of, view_of
from bot.chat.messages import board, hints, panel, side_rounds, verdicts
from bot.chat.messages.buttons import (
    GuessButton,
    GuessForm,
    HintsButton,
    PanelButton,
    ShuffleButton,
)
from bot.chat.messages.controls import Form
from bot.chat.messages.message import Message
from bot.errors import InputError, StorageError
from bot.game.typed import words_in
from bot.service.lookup import RoundClosed
from bot.service.play.guess import Guess
from bot.service.rounds import practice
from bot.translation import mark, tr

_FORM_SECONDS, _WORDS_SECONDS = 2, 1  # a form cannot be deferred, and Discord waits for 3


class Play(Feature):
    @app_commands.command(description=mark("Show today's puzzle"))
    @in_servers
    @replies()
    async def puzzle(self, interaction: Interaction) -> Message:
        if self.bot.match_runner.playing_in(interaction.channel_id or 0):
            return await self._panel(interaction, await chosen_round(interaction))
        view = await open_view_of(interaction, await chosen_round(interaction, "daily"))
        return replace(board.board(view, self.bot.abilities), panel_of=view.round.id)

    @app_commands.command(description=mark("Guess one word or many, in private"))
    @app_commands.describe(words=mark("Your words, with spaces or commas between them"), round=ROUND_HELP)
    @anywhere
    @replies_in_play()
    async def guess(
        self,
        interaction: Interaction,
        words: app_commands.Range[str, 1, 4000],
        round: RoundChoice | None = None,
    ) -> Message:
        return await self._guess(interaction, await chosen_round(interaction, round), words)

    @on(GuessButton)
    async def open_form(self, interaction: Interaction, button: GuessButton) -> None:
        round_id = self._latest_round(button.round_id)
        try:
            form = await self._form(interaction, round_id, button.order)
        except RoundClosed:
            await answer_in_play(interaction, self._panel(interaction, round_id))
        except (InputError, StorageError) as error:
            await refuse(interaction, error)
        else:
            await interaction.response.send_modal(form)

    @on(GuessForm)
    @replies_in_play()
    async def submit_form(self, interaction: Interaction, form: GuessForm) -> Message:
        return await self._guess(interaction, form.round_id, Form.typed_in(interaction)["words"], form.order)

    @app_commands.command(description=mark("Your words, your rank and the points to the next"))
    @app_commands.describe(round=ROUND_HELP)
    @anywhere
    @replies_in_play()
    async def progress(self, interaction: Interaction, round: RoundChoice | None = None) -> Message:
        return await self._panel(interaction, await chosen_round(interaction, round))

    @on(PanelButton)
    @replies_in_play()
    async def show_panel(self, interaction: Interaction, button: PanelButton) -> Message:
        return await self._panel(interaction, button.round_id, button.order)

    @on(ShuffleButton)
    @replies_in_play()
    async def shuffle(self, interaction: Interaction, button: ShuffleButton) -> Message:
        shuffles = ("".join(random.sample(button.order, len(button.order))) for _ in range(10))
        order = next((each for each in shuffles if each != button.order), button.order)
        return await self._panel(interaction, button.round_id, order)

    @app_commands.command(description=mark("What is left to find, without the words"))
    @app_commands.describe(round=ROUND_HELP)
    @anywhere
    @replies_in_play()
    async def hints(self, interaction: Interaction, round: RoundChoice | None = None) -> Message:
        return await page_of(interaction, await chosen_round(interaction, round), hints.hints)

    @on(HintsButton)
    @replies_in_play()
    async def show_hints(self, interaction: Interaction, button: HintsButton) -> Message:
        return await page_of(interaction, button.round_id, lambda view: hints.hints(view, button.order))

    async def _guess(self, interaction: Interaction, round_id: int, typed: str, order: str = "") -> Message:
        if not (words := words_in(typed, None)):
            raise InputError(tr("I found no words in that."))
        user, guild_id = interaction.user, interaction.guild_id or 0
        guess = Guess(
            round_id, guild_id, user.id, user.display_name, words, interaction.id, interaction.created_at
        )
        try:
            verdict = verdicts.summary(await self.bot.services.guesses.submit(guess))
        except RoundClosed:
            return await self._panel(interaction, round_id, order)
        try:
            view = await view_of(interaction, round_id)
            if view.round.format.is_solo and not view.is_over:
                await practice.take_up(self.database, view.round)
        except StorageError:
            return Message(verdict)  # the points stand all the same
        if view.is_over and view.round.format.is_solo:
            return side_rounds.answers(view, verdict=verdict)
        return await with_badge_news(interaction, panel.panel(view, self.bot.abilities, order, verdict))

    async def _panel(self, interaction: Interaction, round_id: int, order: str = "") -> Message:
        page = await page_of(interaction, round_id, lambda view: panel.panel(view, self.bot.abilities, order))
        return await with_badge_news(interaction, page)

    def _latest_round(self, round_id: int) -> int:
        """A match's Guess button means its present round, so that a player's panel serves them to the end."""
        live, live_rounds = self.bot.live_rounds.get(round_id), self.bot.live_rounds
        latest = live and live.match_id and live_rounds.holding(live.guild_id, live.channel_id, self.now())
        return latest.round_id if latest else round_id

    async def _form(self, interaction: Interaction, round_id: int, order: str) -> discord.ui.Modal:
        """If the database is slow, a daily's or a match's form has only its letters, which are in memory."""
        live = self.bot.live_rounds.get(round_id)
        if live and not (live.guild_id == interaction.guild_id and live.is_open(self.now())):
            live = None
        try:
            async with asyncio.timeout(_WORDS_SECONDS if live else _FORM_SECONDS):
                view = await open_view_of(interaction, round_id)
        except (TimeoutError, StorageError):
            if live is None:
                raise StorageError("it did not answer in time") from None
            return panel.guess_form(round_id, live.tiles, order, None)
        return panel.guess_form(round_id, view.round.puzzle.tiles, order, view)
