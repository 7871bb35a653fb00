"""What the controls of the guided set-up do. `/setup` itself is with the other settings."""

from dataclasses import replace
from typing import cast

from bot.chat import changing
from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, managed_guild_id, on, replies
from bot.chat.messages import setup_card
from bot.chat.messages.controls import Form
from bot.chat.messages.message import Message
from bot.chat.messages.setup_card import (
    ChannelChoice,
    CityButton,
    CityForm,
    Draft,
    ModeChoice,
    StartButton,
    TimeChoice,
    ZoneChoice,
)
from bot.errors import InputError
from bot.game.modes import ServerMode
from bot.service.servers.settings import FAIR_PLAY
from bot.when.zones import parse_zone


class SetupCard(Feature):
    @on(ChannelChoice)
    @replies()
    async def choose_channel(self, interaction: Interaction, menu: ChannelChoice) -> Message:
        return setup_card.card(replace(Draft.on(interaction.message), channel_id=menu.picked))

    @on(TimeChoice)
    @replies()
    async def choose_time(self, interaction: Interaction, menu: TimeChoice) -> Message:
        return setup_card.card(replace(Draft.on(interaction.message), minute=int(menu.picked)))

    @on(ZoneChoice)
    @replies()
    async def choose_zone(self, interaction: Interaction, menu: ZoneChoice) -> Message:
        return setup_card.card(replace(Draft.on(interaction.message), zone=parse_zone(menu.picked)))

    @on(ModeChoice)
    @replies()
    async def choose_mode(self, interaction: Interaction, menu: ModeChoice) -> Message:
        return setup_card.card(replace(Draft.on(interaction.message), mode=cast(ServerMode, menu.picked)))

    @on(CityButton)
    async def ask_for_city(self, interaction: Interaction, _button: CityButton) -> None:
        await interaction.response.send_modal(setup_card.city_form())

    @on(CityForm)
    @replies()
    async def take_city(self, interaction: Interaction, _form: CityForm) -> Message:
        zone = parse_zone(Form.typed_in(interaction)["city"])
        return setup_card.card(replace(Draft.on(interaction.message), zone=zone))

    @on(StartButton)
    @replies()
    async def start(self, interaction: Interaction, _button: StartButton) -> Message:
        guild_id, draft = managed_guild_id(interaction), Draft.on(interaction.message)
        if not (draft.channel_id and draft.zone):
            raise InputError(
                f"Pick {'your time zone' if draft.channel_id else 'a channel'} first, then press Start."
            )
        chosen = {
            "channel_id": draft.channel_id,
            "post_time": draft.post_time,
            "zone": draft.zone,
            "mode": draft.mode,
        }
        return await changing.save(
            interaction, guild_id, {**FAIR_PLAY, **chosen, "paused": False}, set_up=True
        )
