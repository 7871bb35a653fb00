"""A reminder's direct message, and the replies to /remind."""

import discord

from bot.chat.messages import text
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Message
from bot.game.reminders import MOST_UNHEEDED, Reminder
from bot.service.posting.reminders import Owed

_SHORTEST_STREAK_TOLD = 2


class StopButton(Button, action="stop-reminder", label="Stop reminding me"):
    guild_id: int


def direct_message(owed: Owed, server_name: str) -> Message:
    """It has no letters, since words typed in a direct message are no guesses at a daily."""
    reminder, daily, board, streak = owed
    lines = [
        f"{daily.puzzle.kind.emoji} Today's puzzle in **{text.plain(server_name)}** is waiting for you.",
        f"{text.difficulty(daily.puzzle)} · closes {discord.utils.format_dt(daily.closes_at, 'R')}",
    ]
    if streak >= _SHORTEST_STREAK_TOLD:
        lines.append(f"🔥 One word keeps your streak of {streak:,} days.")
    if reminder.has_lapsed:
        lines.append(
            f"-# After {MOST_UNHEEDED} in a row, this is my last reminder. `/remind` starts them again."
        )
    url = f"https://discord.com/channels/{daily.guild_id}/{board.channel_id}"
    to_puzzle = discord.ui.Button[discord.ui.View](label="Go to the puzzle", url=url)
    return Message(
        "\n".join(lines), buttons=[to_puzzle, *[StopButton(daily.guild_id)] * (not reminder.has_lapsed)]
    )


def state(reminder: Reminder | None) -> Message:
    if reminder is None:
        return Message(
            "I can send you one direct message a day, if you haven't played by then. "
            "Choose a time, as in `/remind time:8pm`."
        )
    return Message(
        f"⏰ Each day at **{reminder.at:%H:%M}** ({text.escaped(reminder.zone)}), "
        "I'll message you if you haven't played.\n"
        f"On your own clock that is {discord.utils.format_dt(reminder.due_at, 't')}. "
        "If that's wrong, give `/remind` your `timezone`.\n"
        f"-# I stop if you don't allow direct messages from this server, or ignore {MOST_UNHEEDED} in a row.",
        buttons=[StopButton(reminder.guild_id)],
    )


def stopped(*, had_any: bool) -> Message:
    lead = "🔕 I've stopped that reminder." if had_any else "You have no reminder to stop."
    return Message(f"{lead} To start, use `/remind` in the server.")
