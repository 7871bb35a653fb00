"""What admins see of their server's status."""

from collections.abc import Sequence
from typing import Literal

import discord

from bot.chat.messages import text
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Message
from bot.game.servers import Server
from bot.service.servers.settings import Status

NO_INTENT = (
    "I can't see plain typed guesses, as my host has the Message Content intent off. "
    "The Guess button, `/guess` and replies that ping me all work."
)
_RUNS_DRY = (
    "🍯 **Late players find nothing left.** On several recent days, nearly every word was taken in the first "
    "12 hours. In Together mode everyone has the whole puzzle, whenever they come."
)


class TogetherButton(
    Button, action="together", label="Switch to Together", style=discord.ButtonStyle.primary
):
    pass


class ConfirmRoleButton(Button, action="confirm-role"):
    role_id: int
    use: Literal["ping", "champion"]


def no_removal(channel_id: int) -> str:
    return (
        f"Typed answers stay readable, since I lack **Manage Messages** in <#{channel_id}>. They still score."
    )


def no_thread_replies(channel_id: int) -> str:
    return (
        f"In threads I can only react, and can't hide an answer in a sentence, since I lack "
        f"**Send Messages in Threads** in <#{channel_id}>."
    )


def no_match_threads(channel_id: int) -> str:
    return f"`/match` works in other channels, but in <#{channel_id}> it needs **Create Public Threads**."


def moved(channel_id: int) -> Message:
    """What an old channel's board becomes."""
    return Message(f"🐝 Today's puzzle has moved to <#{channel_id}>.")


def note(title: str, *paragraphs: str | None) -> str:
    """Plain content, since not every client shows the names of channels and roles in an embed."""
    return f"### {title}\n" + "\n\n".join(filter(None, paragraphs))


def next_post(status: Status) -> str:
    if status.next_post_at is None:
        return "⏸️ **Paused.** Resume it in `/settings`."
    return f"Next puzzle: {text.when(status.next_post_at)}"


def health(status: Status, problems: Sequence[str], notes: Sequence[str], *, runs_dry: bool) -> Message:
    live, board, server = status.live, status.board, status.server
    if live is None or board is None:
        today = "No puzzle is open."
    elif board.message_id is None:
        today = f"The puzzle of {text.day_name(live.day)} is open, but its board is not posted."
    else:
        link = f"https://discord.com/channels/{live.guild_id}/{board.channel_id}/{board.message_id}"
        today = f"[The puzzle of {text.day_name(live.day)}]({link}) closes {text.when(live.closes_at)}"
    title = (
        "⚠️ Something needs fixing" if problems else "✅ The puzzle works" if runs_dry else "✅ All is well"
    )
    paragraphs = "\n".join(problems), _retry(server), _RUNS_DRY * runs_dry, f"{today}\n{next_post(status)}"
    return Message(note(title, *paragraphs, "\n".join(notes)), buttons=[TogetherButton()] * runs_dry)


def _retry(server: Server) -> str | None:
    if not (server.problem and server.due_at):
        return None
    soon = discord.utils.format_dt(server.due_at, "R")
    return f"I'll try again {soon}, or at once if you run `/setup channel:`."
