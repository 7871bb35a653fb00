"""Saves an admin's changes to a server's settings, and brings the channel in line with them."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.chat import permissions, server_checks
from bot.chat.client import Interaction, PangramBot
from bot.chat.errors import DISCORD_ERRORS
from bot.chat.messages import admin, settings_card
from bot.chat.messages.message import Message
from bot.errors import InputError
from bot.game.settings import DEFAULTS
from bot.service.servers import settings
from bot.service.servers.settings import Status
from bot.storage.boards import LiveRound
from bot.translation import tr


async def save(
    interaction: Interaction, guild_id: int, changes: Mapping[str, Any], *, set_up: bool = False
) -> Message:
    """Check the channel, save everything, post what that makes due, and return the reply to the admin."""
    bot, guild, is_stranded = interaction.client, interaction.guild, False
    if channel_id := changes.get("channel_id"):
        if obstacle := permissions.obstacle(guild, channel_id):
            raise InputError(obstacle + " " + tr("Allow that in the channel's permissions, then try again."))
        live = bot.live_rounds.at(guild_id, bot.now())
        is_stranded = bool(live and permissions.obstacle(guild, live.channel_id, permissions.TO_POST))
    before = await settings.change(
        bot.database,
        guild_id,
        {**changes, "paused": False} if set_up else changes,
        bot.now(),
        source_id=interaction.id,
        set_up=set_up,
        move_board=is_stranded,
    )
    await bot.speech.changed(guild_id, changes.get("language", before.server.language))
    if not (set_up or before.server.has_dailies):
        return Message(tr("Saved, for matches. There's no daily puzzle here yet, and `/setup` starts one."))
    await bot.poster.serve_now(guild_id)
    after = await settings.status(bot.database, guild_id, bot.now())
    if after.live and after.board:
        bot.live_rounds.learn(LiveRound.of(after.live, after.board))
        await _point_to_new_board(bot, before, after)
    warnings = server_checks.problems(bot, guild, after) + server_checks.notes(bot, guild, after)
    bot.dispatch("champions_changed")
    if set_up:
        return settings_card.set_up(
            before, after, warnings, asks_zone="zone" not in changes and after.server.zone == DEFAULTS.zone
        )
    card = settings_card.saved(before, after, warnings)
    return replace(card, buttons=[*card.buttons, *server_checks.role_confirmations(guild, after)])


async def _point_to_new_board(bot: PangramBot, before: Status, after: Status) -> None:
    old, new = before.board, after.board
    if not (
        old and old.message_id and new and new.round_id == old.round_id and new.channel_id != old.channel_id
    ):
        return
    if not permissions.obstacle(bot.get_guild(after.server.guild_id), old.channel_id, permissions.TO_POST):
        board = bot.get_partial_messageable(old.channel_id).get_partial_message(old.message_id)
        with suppress(*DISCORD_ERRORS):  # then it stays, and its buttons still play the right round
            await board.edit(**admin.moved(new.channel_id).to_edit(None))
