"""An interaction, and the routes through which the bot answers it."""

import time
from dataclasses import dataclass, field
from datetime import timedelta
from enum import IntEnum

from .clock import stamped_at
from .errors import ApiError
from .message import EPHEMERAL, LOADING, Message, User
from .size_limits import check_choices, check_modal, invalid
from .waiting import TIMEOUT, until
from .world import Channel

DEADLINE_SECONDS = 3
TOKEN_LIFETIME = timedelta(minutes=15)
USER_INSTALL_FOLLOWUPS = 5
GUILD_INSTALL, USER_INSTALL = "0", "1"


class Kind(IntEnum):
    COMMAND = 2
    COMPONENT = 3
    AUTOCOMPLETE = 4
    MODAL_SUBMIT = 5


class Context(IntEnum):
    GUILD = 0
    BOT_DM = 1
    PRIVATE_CHANNEL = 2


class Callback(IntEnum):
    MESSAGE = 4
    DEFER = 5
    DEFER_UPDATE = 6
    UPDATE = 7
    AUTOCOMPLETE = 8
    MODAL = 9


@dataclass(eq=False)
class Interaction:
    id: int
    kind: Kind
    user: User
    channel: Channel
    admin: bool
    source: Message | None  # the message whose button or menu was used
    dispatched_at: float = field(default_factory=time.perf_counter)
    callback: Callback | None = None
    callback_data: dict | None = None
    seconds_to_acknowledge: float | None = None
    original: Message | None = None
    answers: list[Message] = field(default_factory=list)  # what the user has been shown, in order
    followups: int = 0

    @property
    def token(self):
        return f"token-{self.id}"

    @property
    def context(self):
        if self.channel.guild:
            return Context.GUILD
        return Context.BOT_DM if self.channel.has_bot else Context.PRIVATE_CHANNEL

    @property
    def owners(self):
        """Who added the app, by kind of install: Discord's `authorizing_integration_owners`."""
        guild, owners = self.channel.guild, {}
        if guild and guild.has_app:
            owners[GUILD_INSTALL] = str(guild.id)
        elif self.context is Context.BOT_DM and not self.user.has_app:
            owners[GUILD_INSTALL] = "0"
        if self.user.has_app:
            owners[USER_INSTALL] = str(self.user.id)
        return owners

    def with_privacy(self, body):
        """The body of a new answer, made private if the server wants that of users' own apps."""
        guild = self.channel.guild
        if guild and guild.hides_user_apps and not guild.has_app:
            return body | {"flags": (body.get("flags") or 0) | EPHEMERAL}
        return body

    async def acknowledged(self, timeout=TIMEOUT):
        return await until(lambda: self.callback, timeout, "the bot to acknowledge an interaction")

    async def answer(self, timeout=TIMEOUT):
        """The first message that the bot sent or updated in answer, whether or not it deferred."""
        return (await until(lambda: self.answers, timeout, "the bot to answer an interaction"))[0]

    async def modal(self, timeout=TIMEOUT):
        return await self._data_of(Callback.MODAL, timeout)

    async def choices(self, timeout=TIMEOUT):
        return (await self._data_of(Callback.AUTOCOMPLETE, timeout))["choices"]

    def accepts(self, callback):
        if self.kind is Kind.AUTOCOMPLETE or callback is Callback.AUTOCOMPLETE:
            return self.kind is Kind.AUTOCOMPLETE and callback is Callback.AUTOCOMPLETE
        if callback in (Callback.UPDATE, Callback.DEFER_UPDATE):
            return self.source is not None or (
                self.kind is Kind.MODAL_SUBMIT and callback is Callback.DEFER_UPDATE
            )
        return callback is not Callback.MODAL or self.kind is not Kind.MODAL_SUBMIT

    def show(self, message):
        if message not in self.answers:
            self.answers.append(message)
        return message

    async def _data_of(self, expected, timeout):
        if await self.acknowledged(timeout) is not expected:
            raise AssertionError(f"Expected {expected.name}, got {self.callback.name}: {self.callback_data}")
        return self.callback_data


class InteractionRoutes:
    def __init__(self, world, posting, by_token):
        self._world = world
        self._posting = posting
        self._by_token = by_token

    def callback(self, call):
        interaction = self._by_token.get(call.params["token"])
        if interaction is None:
            raise ApiError(10062)
        if interaction.callback:
            raise ApiError(40060)
        # Real time, so that moving the clock does not expire an interaction in flight.
        elapsed = time.perf_counter() - interaction.dispatched_at
        if elapsed > DEADLINE_SECONDS:
            raise ApiError(10062)
        callback, data = Callback(call.body["type"]), call.body.get("data") or {}
        if not interaction.accepts(callback):
            raise invalid(f"{callback.name} does not answer a {interaction.kind.name}")
        original = interaction.original = self._carry_out(interaction, callback, data, call.files)
        interaction.callback, interaction.callback_data = callback, data
        interaction.seconds_to_acknowledge = elapsed
        summary, resource = {"id": str(interaction.id), "type": interaction.kind}, {"type": callback}
        if original:
            summary["response_message_id"] = str(original.id)
            summary["response_message_loading"] = callback is Callback.DEFER
            summary["response_message_ephemeral"] = original.ephemeral
        if callback in (Callback.MESSAGE, Callback.UPDATE):
            resource["message"] = original.payload()
        return {"interaction": summary, "resource": resource}

    def followup(self, call):
        interaction = self._acknowledged(call)
        original = interaction.original
        # The first followup takes the place of "thinking", and is as private as that was.
        if original and original.flags & LOADING and not original.deleted:
            message = self._posting.edit(original, call.body, call.files)
        else:
            if GUILD_INSTALL not in interaction.owners and interaction.followups >= USER_INSTALL_FOLLOWUPS:
                raise ApiError(40094)
            message = self._post_answer(interaction, call.body, call.files)
            interaction.followups += 1
        return interaction.show(message).payload()

    def get_answer(self, call):
        return self._answer(call).payload()

    def edit_answer(self, call):
        message = self._posting.edit(self._answer(call), call.body, call.files)
        return self._acknowledged(call).show(message).payload()

    def delete_answer(self, call):
        self._posting.delete(self._answer(call))

    def _carry_out(self, interaction, callback, data, files):
        """Do what a callback asks, and return the message that is the original from then on."""
        posting, channel = self._posting, interaction.channel
        match callback:
            case Callback.MESSAGE:
                return interaction.show(self._post_answer(interaction, data, files))
            case Callback.DEFER:
                flags = interaction.with_privacy(data).get("flags", 0) & EPHEMERAL | LOADING
                return posting.publish(
                    Message(
                        self._world.clock.snowflake(),
                        channel,
                        channel.me,
                        flags=flags,
                        answers_interaction=True,
                    )
                )
            case Callback.UPDATE:
                if interaction.source.deleted:
                    raise ApiError(10008)
                return interaction.show(posting.edit(interaction.source, data, files))
            case Callback.DEFER_UPDATE:
                return interaction.source
            case Callback.AUTOCOMPLETE:
                check_choices(data["choices"])
            case Callback.MODAL:
                check_modal(data)
        return None

    def _post_answer(self, interaction, body, files):
        message = self._posting.draft(interaction.channel, interaction.with_privacy(body), files)
        message.answers_interaction = True
        return self._posting.publish(message)

    def _acknowledged(self, call):
        interaction = self._by_token.get(call.params["token"])
        if interaction is None or not interaction.callback:
            raise ApiError(10015)
        if self._world.clock.now() - stamped_at(interaction.id) > TOKEN_LIFETIME:
            raise ApiError(50027)
        return interaction

    def _answer(self, call):
        interaction, wanted = self._acknowledged(call), call.params["message"]
        if wanted == "@original":
            message = interaction.original
        else:
            message = next((answer for answer in interaction.answers if answer.id == int(wanted)), None)
        if message is None or message.deleted:
            raise ApiError(10008)
        return message
