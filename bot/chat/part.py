"""What all the parts of a client that hear guesses or post have in common."""

from typing import NamedTuple

import discord

from bot.chat.gateway.shards import ShardStatus
from bot.chat.guesses.live_rounds import LiveRounds
from bot.chat.messages.message import Abilities
from bot.chat.sending import Sender
from bot.chat.speech import Speech
from bot.runtime.tasks import Runtime
from bot.service.services import Services


class Shared(NamedTuple):
    client: discord.Client
    runtime: Runtime
    services: Services
    shards: ShardStatus
    live_rounds: LiveRounds
    abilities: Abilities
    sender: Sender
    speech: Speech


class Part:
    def __init__(self, shared: Shared) -> None:
        self._client, self._runtime, self._sender = shared.client, shared.runtime, shared.sender
        self._database, self._guesses = shared.services.database, shared.services.guesses
        self._shards, self._live_rounds, self._abilities = shared.shards, shared.live_rounds, shared.abilities
        self._speech = shared.speech
