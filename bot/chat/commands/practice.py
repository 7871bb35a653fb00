"""A player's own rounds: starting one, giving up, starting another, and going back to one."""

from dataclasses import replace

from discord import app_commands

from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, anywhere, guild_id, on, with_language
from bot.chat.commands.round_replies import page_of, replies_in_play
from bot.chat.commands.which_round import is_in_server, view_of
from bot.chat.commands.yesterday import suggest_dates
from bot.chat.messages import panel, side_rounds
from bot.chat.messages.buttons import AnotherButton, GiveUpButton, UnfinishedButton
from bot.chat.messages.message import Message
from bot.chat.messages.side_rounds import AnswersButton, UnfinishedMenu
from bot.engine.selection import Size
from bot.errors import InputError
from bot.game.kinds import HONEYCOMB, KINDS, KindName
from bot.game.rounds import Round
from bot.languages import LANGUAGES
from bot.runtime.throttle import Throttle
from bot.service.lookup import RoundClosed
from bot.service.play.views import RoundView
from bot.service.rounds import practice
from bot.translation import mark, spoken, tr

_OWN_LETTERS_A_MINUTE = 30  # each try may ask Discord about the player's servers


class Practice(Feature):
    async def cog_load(self) -> None:
        self._tries = Throttle(_OWN_LETTERS_A_MINUTE, 60)

    @app_commands.command(description=mark("A puzzle of your own, right now and in private"))
    @app_commands.describe(
        puzzle=mark("A honeycomb, or a word wheel"),
        size=mark("How many words there are to find"),
        date=mark("Replay this server's daily of an earlier date, such as Monday or 3 April"),
        letters=mark("Your own letters, center first: 7 for a honeycomb, 9 for a wheel"),
    )
    @app_commands.autocomplete(date=suggest_dates)
    @with_language
    @anywhere
    @replies_in_play(starts=True)
    async def practice(
        self,
        interaction: Interaction,
        puzzle: KindName | None = None,
        size: Size | None = None,
        date: app_commands.Range[str, 1, 40] | None = None,
        letters: app_commands.Range[str, 1, 100] | None = None,
        language: str | None = None,
    ) -> Message:
        if date and (letters or puzzle or size or language):
            raise InputError(
                tr("A replay is that day's puzzle as it was, so give `date` with no other option.")
            )
        if letters and size:
            raise InputError(tr("Your letters decide how many words there are, so leave out `size`."))
        user_id, place, now = interaction.user.id, interaction.guild_id or 0, self.now()
        kind, chosen = KINDS[puzzle] if puzzle else None, LANGUAGES[language or spoken()]
        if date and not is_in_server(interaction):
            raise InputError(tr("A replay is of a server's daily puzzle, so start it in that server."))
        if date:
            round_ = await practice.replay(self.database, user_id, guild_id(interaction), now, date)
        elif letters:
            if not self._tries.admit(user_id, now):
                raise InputError(tr("That's too many tries for one minute. Please wait a moment."))
            round_ = await practice.with_letters(self.bot.services, user_id, place, letters, kind, chosen)
        else:
            round_ = await practice.start(
                self.database, user_id, place, now, kind or HONEYCOMB, size or "classic", chosen
            )
        return await self._first_panel(interaction, round_)

    @on(AnotherButton)
    @replies_in_play(starts=True)
    async def another(self, interaction: Interaction, button: AnotherButton) -> Message:
        user_id, place = interaction.user.id, interaction.guild_id or 0
        round_ = await practice.another(self.database, button.round_id, user_id, place, self.now())
        return await self._first_panel(interaction, round_)

    @on(GiveUpButton)
    @replies_in_play()
    async def give_up(self, interaction: Interaction, button: GiveUpButton) -> Message:
        try:
            await practice.give_up(self.database, button.round_id, interaction.user.id, self.now())
        except RoundClosed:
            return side_rounds.pruned(button.round_id)
        return side_rounds.answers(await view_of(interaction, button.round_id))

    @on(AnswersButton)
    @replies_in_play()
    async def show_answers(self, interaction: Interaction, button: AnswersButton) -> Message:
        view = await view_of(interaction, button.round_id)
        if not view.is_over:
            raise InputError(tr("That puzzle is still open, so its answers are still secret."))
        return side_rounds.answers(view, button.page or 0)

    @on(UnfinishedButton)
    @replies_in_play()
    async def list_unfinished(self, interaction: Interaction, _button: UnfinishedButton) -> Message:
        return side_rounds.unfinished(
            await self.database.ask(practice.unfinished, interaction.user.id, self.now())
        )

    @on(UnfinishedMenu)
    @replies_in_play()
    async def take_up(self, interaction: Interaction, menu: UnfinishedMenu) -> Message:
        return await page_of(
            interaction, int(menu.picked), lambda view: panel.panel(view, self.bot.abilities)
        )

    async def _first_panel(self, interaction: Interaction, round_: Round) -> Message:
        def draw(view: RoundView) -> Message:
            lines = [
                tr("Type your words right here, one or many at a time.")
            ] * interaction.context.dm_channel
            lines += [tr("-# Your earlier puzzle waits under **Unfinished**.")] * bool(view.other_solo_rounds)
            return replace(panel.panel(view, self.bot.abilities), content="\n".join(lines) or None)

        return await page_of(interaction, round_.id, draw)
