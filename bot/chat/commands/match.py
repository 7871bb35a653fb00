"""Matches: calling one, its lobby's buttons, and what admins can do about them."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

import discord
from discord import app_commands

from bot.chat import permissions
from bot.chat.answering import answer
from bot.chat.client import Interaction
from bot.chat.commands.feature import (
    Feature,
    for_admins,
    guild_id,
    in_servers,
    is_admin,
    managed_guild_id,
    on,
    replies,
    with_language,
)
from bot.chat.commands.web import match_link
from bot.chat.errors import DISCORD_ERRORS
from bot.chat.gateway import internals
from bot.chat.messages.match import cards, table
from bot.chat.messages.match import plans as plan_messages
from bot.chat.messages.match import replies as match_replies
from bot.chat.messages.match.buttons import (
    JoinButton,
    LeaveButton,
    MatchTableButton,
    RematchButton,
    StartMatchButton,
)
from bot.chat.messages.match.plans import StopMatchMenu
from bot.chat.messages.message import Message
from bot.errors import InputError
from bot.game.formats.match.match import MOST_MINUTES, MOST_ROUNDS, Card, Match, MatchMode, Rules
from bot.game.kinds import KindName
from bot.game.servers import Server
from bot.runtime.throttle import Throttle
from bot.service.matches import lobbies, plans, stages, views
from bot.service.matches.lobbies import PlaceTaken, Player
from bot.service.matches.views import MatchView
from bot.storage import matches, servers
from bot.translation import mark, tr

ACTIONS_A_MINUTE = 30  # by one member: calling, joining or leaving a match
_USUAL = Rules()
_UNDECIDED_SECONDS = 1  # whether the answer is public, of the 3 that Discord allows


class Matches(Feature):
    async def cog_load(self) -> None:
        self._actions = Throttle(ACTIONS_A_MINUTE, 60)

    @app_commands.command(description=mark("A live game of a few short rounds, with whoever is here"))
    @app_commands.describe(
        rounds=mark("3 by default"),
        minutes=mark("For each round; 3 by default"),
        mode=mark("In a hive, the first to type a word takes it. In a race, all play every word in private"),
        teams=mark("Split the players into two sides of like strength"),
        puzzle=mark("Honeycombs, or word wheels"),
        at=mark("For admins: schedule it, such as Friday 8pm, by the server's clock"),
        weekly=mark("For admins: hold it again every week"),
    )
    @with_language
    @in_servers
    async def match(
        self,
        interaction: Interaction,
        rounds: app_commands.Range[int, 1, MOST_ROUNDS] = _USUAL.rounds,
        minutes: app_commands.Range[int, 1, MOST_MINUTES] = _USUAL.minutes,
        mode: MatchMode = _USUAL.mode,
        teams: bool = _USUAL.teams,
        puzzle: KindName = _USUAL.puzzle,
        language: str | None = None,
        at: app_commands.Range[str, 1, 100] | None = None,
        weekly: bool = False,
    ) -> None:
        rules = Rules(rounds, minutes, mode, teams, puzzle, language)
        if at or weekly:
            await answer(interaction, self._plan(interaction, rules, at, weekly), public=True)
        else:
            await self._call(interaction, self._open(interaction, rules), _offer_to_join)

    @on(RematchButton)
    async def rematch(self, interaction: Interaction, button: RematchButton) -> None:
        """The first press opens a lobby, and any other joins it."""

        async def open_alike() -> MatchView:
            return await self._open(interaction, (await self._view(interaction, button.match_id)).match.rules)

        await self._call(interaction, open_alike(), lambda taken: self._join(interaction, taken.match_id))

    @on(JoinButton)
    @replies(in_place=False)
    async def join(self, interaction: Interaction, button: JoinButton) -> Message:
        return await self._join(interaction, button.match_id)

    @on(LeaveButton)
    @replies()
    async def leave(self, interaction: Interaction, button: LeaveButton) -> Message:
        user_id = self._player(interaction).user_id
        await lobbies.leave(self.database, guild_id(interaction), button.match_id, user_id, self.now())
        await self.bot.match_runner.look_at(button.match_id)
        return Message(tr("You have left the lobby."))

    @on(StartMatchButton)
    @replies(in_place=True)
    async def start(self, interaction: Interaction, button: StartMatchButton) -> Message:
        assert interaction.message
        lobby, player = Card(interaction.channel_id or 0, interaction.message.id), self._player(interaction)
        view = await self._view(interaction, button.match_id)
        await lobbies.start(self.database, guild_id(interaction), button.match_id, player, lobby, self.now())
        await self.bot.match_runner.look_at(button.match_id)
        return Message(embed=cards.card(view, self.bot.abilities, self.now()).embed)

    @on(MatchTableButton)
    async def show_table(self, interaction: Interaction, button: MatchTableButton) -> None:
        """The first page is a new message, so that it never replaces a card."""

        async def page() -> Message:
            return table.page(
                await self._view(interaction, button.match_id), button.page or 0, interaction.user.id
            )

        await answer(interaction, page(), in_place=button.page is not None)

    @app_commands.command(name="matches", description=mark("List, stop or cancel this server's matches"))
    @for_admins
    @replies()
    async def list_matches(self, interaction: Interaction) -> Message:
        return await self._listing(managed_guild_id(interaction))

    @on(StopMatchMenu)
    @replies()
    async def stop(self, interaction: Interaction, menu: StopMatchMenu) -> Message:
        server_id = managed_guild_id(interaction)
        stopped = await stages.stop(self.database, server_id, int(menu.picked), self.now())
        await self.bot.match_runner.look_at(stopped.id)
        if not stopped.is_running and self.bot.sender.may(server_id, stopped.place_id, permissions.TO_SPEAK):
            channel, news = (
                self.bot.get_partial_messageable(stopped.place_id),
                plan_messages.canceled(stopped),
            )
            await self.bot.sender.deliver(channel.id, lambda: channel.send(news, nonce=f"x{stopped.id}"))
        return await self._listing(server_id, plan_messages.stopped(stopped))

    async def _call(
        self,
        interaction: Interaction,
        opening: Awaitable[MatchView],
        if_taken: Callable[[PlaceTaken], Awaitable[Message]],
    ) -> None:
        """Answer in public with the card of the new lobby, or in private if a match is on already."""
        opened = asyncio.ensure_future(opening)
        self.bot.runtime.hold(opened)
        await asyncio.wait([opened], timeout=_UNDECIDED_SECONDS)
        if opened.done() and isinstance(taken := opened.exception(), PlaceTaken):
            await answer(interaction, if_taken(taken), in_place=False)
            return

        async def lobby() -> Message:
            return cards.card(await opened, self.bot.abilities, self.now())

        if await answer(interaction, lobby(), public=True, in_place=False):
            match = opened.result().match
            with suppress(*DISCORD_ERRORS):  # then the runner looks for it
                card = Card(interaction.channel_id or 0, (await interaction.original_response()).id)
                if await self.database.commit(matches.note_card, match, card):
                    self.bot.match_cards.replaced(match, card, is_noted=True)
            await self.bot.match_runner.look_at(match.id)

    async def _open(self, interaction: Interaction, rules: Rules) -> MatchView:
        wanted = await self._wanted(interaction, rules)
        match = await lobbies.open_lobby(self.database, wanted, self._player(interaction), self.now())
        return await self._view(interaction, match.id)

    async def _plan(self, interaction: Interaction, rules: Rules, at: str | None, weekly: bool) -> Message:
        managed_guild_id(interaction)
        if at is None:
            raise InputError(tr("Say when with `at`, such as `Friday 8pm`."))
        wanted = replace(await self._wanted(interaction, rules), is_weekly=weekly)
        match, server = await plans.plan(self.database, wanted, at, self.now())
        return plan_messages.planned(match, server)

    async def _wanted(self, interaction: Interaction, rules: Rules) -> Match:
        """A match where the interaction happened. Raises InputError if the bot could not run one there."""
        server_id, guild, place = guild_id(interaction), interaction.guild, interaction.channel
        assert guild and place
        if isinstance(place, discord.Thread) and guild.get_thread(place.id) is None:
            if place.is_private():
                raise InputError(tr("I can't see this thread. Mention me in it, then try again."))
            internals.remember_thread(place)
        if problem := permissions.obstacle(guild, place.id):
            raise InputError(tr("I can't run a match here. {problem}", problem=problem))
        if isinstance(place, discord.Thread):
            return Match(guild_id=server_id, channel_id=place.parent_id, thread_id=place.id, rules=rules)
        needs_thread = await self.database.ask(lobbies.is_puzzle_channel, server_id, place.id, self.now())
        if needs_thread and (problem := permissions.obstacle(guild, place.id, permissions.FOR_THREADS)):
            raise InputError(
                tr(
                    "Beside the daily, a match needs a thread. {problem} Or use `/match` in another channel.",
                    problem=problem,
                )
            )
        return Match(guild_id=server_id, channel_id=place.id, needs_thread=needs_thread, rules=rules)

    async def _join(self, interaction: Interaction, match_id: int) -> Message:
        player = self._player(interaction)
        match, seat = await lobbies.join(self.database, guild_id(interaction), match_id, player, self.now())
        await self.bot.match_runner.look_at(match_id)
        reply = match_replies.joined(match, seat, interaction.channel_id)
        if match.rules.traits.takes_typed or not self.bot.abilities.has_web_board:
            return reply
        link = await match_link(interaction, match_id)
        return replace(link, content=f"{reply.content}\n{link.content}")

    async def _view(self, interaction: Interaction, match_id: int) -> MatchView:
        view = await self.database.ask(views.load_table, match_id)
        if view is None or view.match.guild_id != interaction.guild_id:
            raise InputError(tr("I no longer have that match."))
        return view

    async def _listing(self, server_id: int, lead: str | None = None) -> Message:
        async with self.database.read() as connection:
            server = await servers.get(connection, server_id) or Server(server_id)
            return plan_messages.listing(await matches.unfinished(connection, server_id), server, lead)

    def _player(self, interaction: Interaction) -> Player:
        """Raises InputError if they are acting too fast."""
        if not self._actions.admit(interaction.user.id, self.now()):
            raise InputError(tr("That's too much for one minute. Please wait a moment."))
        return Player(interaction.user.id, interaction.user.display_name, is_admin(interaction))


async def _offer_to_join(taken: PlaceTaken) -> Message:
    return Message(str(taken), buttons=[JoinButton(taken.match_id)])
