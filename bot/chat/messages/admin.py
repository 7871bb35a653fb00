"""What admins see of their server's status."""

from collections.abc import Sequence
from typing import Literal

import discord

from bot.chat.messages import text
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Message
from bot.game.servers import Server
from bot.service.servers.settings import Status
from bot.translation import mark, tr

NO_INTENT = mark(
    "I can't see plain typed guesses, as my host has the Message Content intent off. The Guess button, "
    "`/guess` and replies that ping me all work."
)
_RUNS_DRY = mark(
    "🍯 **Late players find nothing left.** On several recent days, nearly every word was taken in the first "
    "12 hours. In Together mode everyone has the whole puzzle, whenever they come."
)


class TogetherButton(
    Button, action="together", label=mark("Switch to Together"), style=discord.ButtonStyle.primary
):
    pass


class ConfirmRoleButton(Button, action="confirm-role"):
    role_id: int
    use: Literal["ping", "champion"]


def no_removal(channel_id: int) -> str:
    channel = f"<#{channel_id}>"
    return tr(
        "Typed answers stay readable, since I lack **Manage Messages** in {channel}. They still score.",
        channel=channel,
    )


def no_thread_replies(channel_id: int) -> str:
    channel = f"<#{channel_id}>"
    return tr(
        "In threads I can only react, and can't hide an answer in a sentence, since I lack **Send Messages "
        "in Threads** in {channel}.",
        channel=channel,
    )


def no_match_threads(channel_id: int) -> str:
    channel = f"<#{channel_id}>"
    return tr(
        "`/match` works in other channels, but in {channel} it needs **Create Public Threads**.",
        channel=channel,
    )


def moved(channel_id: int) -> Message:
    """What an old channel's board becomes."""
    channel = f"<#{channel_id}>"
    return Message(tr("🐝 Today's puzzle has moved to {channel}.", channel=channel))


def note(title: str, *paragraphs: str | None) -> str:
    """Plain content, since not every client shows the names of channels and roles in an embed."""
    return f"### {title}\n" + "\n\n".join(filter(None, paragraphs))


def next_post(status: Status) -> str:
    if status.next_post_at is None:
        return tr("⏸️ **Paused.** Resume it in `/settings`.")
    return tr("Next puzzle: {when}", when=text.when(status.next_post_at))


def health(status: Status, problems: Sequence[str], notes: Sequence[str], *, runs_dry: bool) -> Message:
    live, board, server = status.live, status.board, status.server
    if live is None or board is None:
        today = tr("No puzzle is open.")
    elif board.message_id is None:
        today = tr("The puzzle of {day} is open, but its board is not posted.", day=text.day_name(live.day))
    else:
        link = f"https://discord.com/channels/{live.guild_id}/{board.channel_id}/{board.message_id}"
        today = tr(
            "[The puzzle of {day}]({link}) closes {when}",
            day=text.day_name(live.day),
            link=link,
            when=text.when(live.closes_at),
        )
    title = (
        tr("⚠️ Something needs fixing")
        if problems
        else tr("✅ The puzzle works")
        if runs_dry
        else tr("✅ All is well")
    )
    paragraphs = (
        "\n".join(problems),
        _retry(server),
        tr(_RUNS_DRY) * runs_dry,
        f"{today}\n{next_post(status)}",
    )
    return Message(note(title, *paragraphs, "\n".join(notes)), buttons=[TogetherButton()] * runs_dry)


def _retry(server: Server) -> str | None:
    if not (server.problem and server.due_at):
        return None
    soon = discord.utils.format_dt(server.due_at, "R")
    return tr("I'll try again {soon}, or at once if you run `/setup channel:`.", soon=soon)
