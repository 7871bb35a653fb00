"""Spoiler-free help with anyone's honeycomb."""

import asyncio
from contextlib import suppress
from functools import partial

from discord import app_commands

from bot.chat.client import Interaction, PangramBot
from bot.chat.commands.feature import Feature, anywhere, on, replies
from bot.chat.messages import companion as messages
from bot.chat.messages.companion import (
    AddWordsButton,
    EditButton,
    LeftButton,
    NewPuzzleButton,
    PlaceClueButton,
    PlaceMenu,
    PuzzleForm,
    WordsForm,
)
from bot.chat.messages.controls import Form
from bot.chat.messages.message import Message
from bot.errors import InputError, StorageError
from bot.game.clues import MEANING
from bot.runtime.throttle import Throttle
from bot.runtime.turns import Turns
from bot.service.solvers import companion, solving
from bot.service.solvers.companion import Help, NothingRemembered
from bot.storage.companions import Pasted
from bot.translation import mark, tr

USES_A_MINUTE = 60  # by one user
_FORM_SECONDS = 2  # a form cannot be deferred, and Discord waits for 3


class Companion(Feature):
    def __init__(self, bot: PangramBot) -> None:
        super().__init__(bot)
        self._throttle, self._turns = Throttle(USES_A_MINUTE, 60), Turns()

    @app_commands.command(
        name="companion", description=mark("Spoiler-free help with the newspaper's honeycomb")
    )
    @anywhere
    async def open_form(self, interaction: Interaction) -> None:
        await self._open_filled_form(interaction)

    @on(EditButton)
    async def edit(self, interaction: Interaction, _button: EditButton) -> None:
        await self._open_filled_form(interaction)

    @on(NewPuzzleButton)
    async def open_empty_form(self, interaction: Interaction, _button: NewPuzzleButton) -> None:
        await interaction.response.send_modal(messages.puzzle_form(Pasted()))

    @on(AddWordsButton)
    async def ask_for_words(self, interaction: Interaction, _button: AddWordsButton) -> None:
        await interaction.response.send_modal(messages.words_form())

    @on(PuzzleForm)
    @replies()
    async def take_puzzle(self, interaction: Interaction, _form: PuzzleForm) -> Message:
        self._admit(interaction)
        pasted = Pasted(**Form.typed_in(interaction))
        with suppress(NothingRemembered):
            earlier = await self._remembered(interaction)
            pasted = await self._turns.run(
                interaction.user.id, partial(companion.without_leftovers, pasted, earlier)
            )
        return await self._take(interaction, pasted)

    @on(WordsForm)
    @replies()
    async def take_words(self, interaction: Interaction, _form: WordsForm) -> Message:
        self._admit(interaction)
        pasted = await self._remembered(interaction)
        found = f"{pasted.found}\n{Form.typed_in(interaction).get('words', '')}".strip()
        return await self._take(interaction, pasted._replace(found=found))

    @on(LeftButton)
    @replies()
    async def show_left(self, interaction: Interaction, _button: LeftButton) -> Message:
        self._admit(interaction)
        return messages.what_is_left(await self._help(interaction, await self._remembered(interaction)))

    @on(PlaceMenu)
    @replies()
    async def first_clue(self, interaction: Interaction, menu: PlaceMenu) -> Message:
        return await self._clue(interaction, menu.picked, MEANING)

    @on(PlaceClueButton)
    @replies()
    async def later_clue(self, interaction: Interaction, button: PlaceClueButton) -> Message:
        return await self._clue(interaction, button.place, button.step)

    async def _open_filled_form(self, interaction: Interaction) -> None:
        pasted = Pasted()
        with suppress(NothingRemembered, StorageError, TimeoutError):
            pasted = await asyncio.wait_for(self._remembered(interaction), _FORM_SECONDS)
        await interaction.response.send_modal(messages.puzzle_form(pasted))

    async def _take(self, interaction: Interaction, pasted: Pasted) -> Message:
        await companion.remember(self.database, interaction.user.id, pasted, self.now())
        try:
            return messages.what_is_left(await self._help(interaction, pasted))
        except InputError as error:
            return messages.unreadable(str(error))

    async def _clue(self, interaction: Interaction, place: str, step: int) -> Message:
        self._admit(interaction)
        help_ = await self._help(interaction, await self._remembered(interaction))
        start, length = (place, None) if place.isalpha() else (place[0], int(place[1:]))
        shown = await self._turns.run(
            interaction.user.id, partial(companion.clue_at, help_.left, start, length, step, help_.blocked)
        )
        return messages.clue(help_.left, place, shown)

    async def _remembered(self, interaction: Interaction) -> Pasted:
        return await companion.remembered(self.database, interaction.user.id, self.now())

    async def _help(self, interaction: Interaction, pasted: Pasted) -> Help:
        user_id = interaction.user.id
        solver_for = partial(solving.solver_for, self.bot.services, user_id, interaction.guild_id or 0)
        first = await solver_for(None)
        help_ = await self._turns.run(user_id, partial(companion.help_with, pasted, first))
        solver = await solver_for(help_.left.honeycomb)  # the letters may lead to more of their servers
        if solver == first:
            return help_
        return await self._turns.run(user_id, partial(companion.help_with, pasted, solver))

    def _admit(self, interaction: Interaction) -> None:
        if not self._throttle.admit(interaction.user.id, self.now()):
            raise InputError(tr("That's a lot for one minute. Please try again shortly."))
