"""A reminder's direct message, and the replies to /remind."""

import discord

from bot.chat.messages import text
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Message
from bot.game.reminders import MOST_UNHEEDED, Reminder
from bot.service.posting.reminders import Owed
from bot.translation import mark, tr
from bot.when.zones import zone_text

_SHORTEST_STREAK_TOLD = 2


class StopButton(Button, action="stop-reminder", label=mark("Stop reminding me")):
    guild_id: int


def direct_message(owed: Owed, server_name: str) -> Message:
    """It has no letters, since words typed in a direct message are no guesses at a daily."""
    reminder, daily, board, streak = owed
    lines = [
        daily.puzzle.kind.emoji
        + (
            " "
            + tr(
                "Today's puzzle in **{server_name}** is waiting for you.", server_name=text.plain(server_name)
            )
        ),
        f"{text.difficulty(daily.puzzle)} · "
        + tr("closes {when}", when=discord.utils.format_dt(daily.closes_at, "R")),
    ]
    if streak >= _SHORTEST_STREAK_TOLD:
        lines.append(tr("🔥 One word keeps your streak of {streak} days.", streak=streak))
    if reminder.has_lapsed:
        lines.append(
            tr(
                "-# After {most_unheeded} in a row, this is my last reminder. `/remind` starts them again.",
                most_unheeded=MOST_UNHEEDED,
            )
        )
    url = f"https://discord.com/channels/{daily.guild_id}/{board.channel_id}"
    to_puzzle = discord.ui.Button[discord.ui.View](label=tr("Go to the puzzle"), url=url)
    return Message(
        "\n".join(lines), buttons=[to_puzzle, *[StopButton(daily.guild_id)] * (not reminder.has_lapsed)]
    )


def state(reminder: Reminder | None) -> Message:
    if reminder is None:
        return Message(
            tr(
                "I can send you one direct message a day, if you haven't played by then. Choose a "
                "time, as in `/remind time:8pm`."
            )
        )
    return Message(
        tr(
            "⏰ Each day at **{time}**, {zone}, I'll message you if you haven't played.\n"
            "On your own clock that is {when}. If that's wrong, give `/remind` your `timezone`.\n"
            "-# I stop if you don't allow direct messages from this server, or ignore "
            "{most_unheeded} in a row.",
            time=reminder.at.isoformat("minutes"),
            zone=text.escaped(zone_text(reminder.zone)),
            when=discord.utils.format_dt(reminder.due_at, "t"),
            most_unheeded=MOST_UNHEEDED,
        ),
        buttons=[StopButton(reminder.guild_id)],
    )


def stopped(*, had_any: bool) -> Message:
    lead = tr("🔕 I've stopped that reminder.") if had_any else tr("You have no reminder to stop.")
    return Message(lead + " " + tr("To start, use `/remind` in the server."))
