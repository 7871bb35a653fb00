"""`/play` and the Play button, which give a player their private link to the web board."""

import discord
from discord import app_commands

from bot.chat.client import Interaction, Options
from bot.chat.commands.feature import Feature, anywhere, on, replies
from bot.chat.commands.which_round import ROUND_HELP, RoundChoice, chosen_round, view_of
from bot.chat.messages.buttons import PlayButton
from bot.chat.messages.match.buttons import PlayMatchButton
from bot.chat.messages.message import Message
from bot.errors import InputError
from bot.service.board import links
from bot.service.board.links import LINK_LASTS, Link
from bot.service.lookup import NoPractice
from bot.service.matches import views
from bot.service.rounds import practice
from bot.translation import mark, tr

_PLACES = {
    "daily": mark("this server's daily puzzles"),
    "challenge": mark("this challenge"),
    "match": mark("the races that you join in this channel"),
    "solo": mark("your practice"),
}


class PlayCommand(Feature):
    @classmethod
    def is_offered(cls, options: Options) -> bool:
        return options.public_url is not None

    @app_commands.command(description=mark("Tap the letters on a web page of your own"))
    @app_commands.describe(round=ROUND_HELP)
    @anywhere
    @replies()
    async def play(self, interaction: Interaction, round: RoundChoice | None = None) -> Message:
        try:
            round_id = await chosen_round(interaction, round)
        except NoPractice:
            user_id, guild_id = interaction.user.id, interaction.guild_id or 0
            round_id = (await practice.start(self.database, user_id, guild_id, self.now())).id
        return await _private_link(interaction, round_id)


class PlayButtons(Feature):
    """Answers the Play buttons. It loads even without the web board, since buttons outlast the setting."""

    @on(PlayButton)
    @replies(in_place=False)
    async def give_link(self, interaction: Interaction, button: PlayButton) -> Message:
        return await _private_link(interaction, button.round_id)

    @on(PlayMatchButton)
    @replies(in_place=False)
    async def give_match_link(self, interaction: Interaction, button: PlayMatchButton) -> Message:
        return await match_link(interaction, button.match_id)


async def _private_link(interaction: Interaction, round_id: int) -> Message:
    user, round_ = interaction.user, (await view_of(interaction, round_id)).round
    if round_.match_id:
        return await match_link(interaction, round_.match_id)
    return await _offer(interaction, Link.to(round_, user.id, user.display_name, interaction.guild_id or 0))


async def match_link(interaction: Interaction, match_id: int) -> Message:
    view, user = await interaction.client.database.ask(views.load_table, match_id), interaction.user
    if view is None or view.table.seat_of(user.id) is None:
        raise InputError(tr("The web board is for this match's players. Press **Join** first."))
    if view.match.rules.traits.takes_typed:
        raise InputError(tr("This match is a hive, so type your words right here."))
    return await _offer(interaction, Link.to_races(view.match, user.id, user.display_name))


async def _offer(interaction: Interaction, link: Link) -> Message:
    bot = interaction.client
    if bot.options.public_url is None:
        raise InputError(tr("The web board is turned off. Press **Guess** to play here."))
    url = await links.issue(bot.services, bot.options.public_url, link)
    return Message(
        (tr("🐝 Your board is ready. What you find there shows here too.") + "\n")
        + tr(
            "-# Keep the link to yourself: for {days} days it plays {place} as you.",
            days=LINK_LASTS.days,
            place=tr(_PLACES[link.place]),
        ),
        buttons=[discord.ui.Button(label=tr("Open the board"), url=url)],
    )
