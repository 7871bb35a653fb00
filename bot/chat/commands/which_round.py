"""Works out which round a command or a button means."""

from typing import Literal

from bot.chat.client import Interaction
from bot.chat.commands.feature import guild_id
from bot.errors import InputError
from bot.service import lookup
from bot.service.lookup import RoundClosed
from bot.service.play import views
from bot.service.play.views import RoundView
from bot.translation import mark, tr

RoundChoice = Literal["daily", "practice"]
ROUND_HELP = mark("The server's daily puzzle, or your own practice; in a server, the daily by default")


async def chosen_round(interaction: Interaction, choice: RoundChoice | None = None) -> int:
    """The id of the round that a command means: by default a match's, the daily or the practice."""
    bot, sent_at, channel_id = interaction.client, interaction.created_at, interaction.channel_id or 0
    if not choice and (held := bot.live_rounds.holding(interaction.guild_id or 0, channel_id, sent_at)):
        return held.round_id
    if not choice and bot.match_runner.playing_in(channel_id):
        raise InputError(tr("The match here has yet to begin. Its letters will be posted for all at once."))
    if choice == "practice" or not (choice or is_in_server(interaction)):
        return (await lookup.practice(bot.database, interaction.user.id, bot.now())).id
    if not is_in_server(interaction):
        raise InputError(
            tr("The daily puzzle is played in a server that has added me. Here you can play `/practice`.")
        )
    if live := bot.live_rounds.at(guild_id(interaction), sent_at):
        return live.round_id
    return (await lookup.daily(bot.database, guild_id(interaction), bot.now())).id


async def view_of(interaction: Interaction, round_id: int) -> RoundView:
    """The round that a button names, open or not, as its user stands in it."""
    return await views.of_player(
        interaction.client.services, round_id, interaction.user.id, interaction.guild_id or 0
    )


async def open_view_of(interaction: Interaction, round_id: int) -> RoundView:
    """Like `view_of`, but raises RoundClosed once the round has closed."""
    view = await view_of(interaction, round_id)
    if view.is_over and view.round.format.is_archived:
        raise RoundClosed(tr("That puzzle has ended. Its server's `/archive` has it, and others."))
    if view.is_over and view.round.format.is_solo:
        raise RoundClosed(tr("That practice has ended. Start another with `/practice`."))
    if view.is_over:
        raise RoundClosed
    return view


def is_in_server(interaction: Interaction) -> bool:
    """Whether it happened in a server that has added the app, and not only through the user's own install."""
    is_own_install = interaction.is_user_integration() and not interaction.is_guild_integration()
    return interaction.guild_id is not None and not is_own_install
