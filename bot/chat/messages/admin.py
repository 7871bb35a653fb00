"""What admins see of their server's settings and its status."""

from collections.abc import Sequence
from typing import Literal

import discord

from bot.chat.messages import text
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Message
from bot.engine.selection import SIZE_BANDS
from bot.game.servers import Server
from bot.service.servers.settings import Status

LABELS: dict[str, dict[str, str]] = {
    "mode": {
        "together": "Together (all get every word)",
        "hive": "Hive (first finder takes a word)",
        "race": "Race (in private, no typing)",
    },
    "puzzle": {
        "honeycomb": "Honeycombs",
        "wheel": "Word wheels",
        "alternate": "Honeycombs and wheels in turn",
    },
    "size": {
        size: f"{size.capitalize()} ({low} to {high} words)" for size, (low, high) in SIZE_BANDS.items()
    },
    "spelling": {"us": "US (color)", "uk": "UK (colour)"},
    "bonus": {"points": "Points (rare words score)", "tiebreak": "Tiebreak (rare words break ties)"},
    "announce": {
        "all": "All (ranks and pangrams)",
        "few": "Few (big moments only)",
        "none": "None (board and recap only)",
    },
}
MODE_NOTES = {
    "together": "Everyone has the whole puzzle, whenever they come, and the server fills one meter.",
    "hive": "Each word scores once, for whoever is first. Best for a few friends who play at the same hour.",
    "race": "Everyone plays the whole puzzle in private. Words typed in the channel don't score.",
}

NO_INTENT = (
    "I can't see plain typed guesses, as my host has the Message Content intent off. "
    "The Guess button, `/guess` and replies that ping me all work."
)
_RUNS_DRY = (
    "🍯 **Late players find nothing left.** On several recent days, nearly every word was taken in the first "
    "12 hours. In Together mode everyone has the whole puzzle, whenever they come."
)
# A live daily keeps these, whatever is changed.
_FROM_THE_NEXT = ("post_time", "zone", "puzzle", "size", "spelling", "word_limit")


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


def moved(channel_id: int) -> Message:
    """What an old channel's board becomes."""
    return Message(f"🐝 Today's puzzle has moved to <#{channel_id}>.")


def settings(status: Status, warnings: Sequence[str]) -> Message:
    return Message(_summary("⚙️ Settings", None, status, warnings))


def saved(before: Status, after: Status, warnings: Sequence[str]) -> Message:
    return Message(_summary("⚙️ Settings", " ".join(["Saved.", *_effects(before, after)]), after, warnings))


def set_up(before: Status, after: Status, warnings: Sequence[str], *, offer_together: bool) -> Message:
    if after.board and after.board.message_id:
        lead = f"Today's puzzle is up in <#{after.board.channel_id}>."
    else:
        lead = "Saved, but the puzzle isn't posted yet." if after.live else "Saved."
    summary = _summary("🐝 All set", " ".join([lead, *_effects(before, after)]), after, warnings)
    if offer_together and after.server.mode != "together":
        offer = (
            "Playing at different hours? In Together mode everyone has the whole puzzle, whenever they come."
        )
        return Message(f"{summary}\n\n{offer}", buttons=[TogetherButton()])
    return Message(summary)


def _effects(before: Status, after: Status) -> list[str]:
    """What the change did to a pause and to the puzzle that was already open."""
    old, new, effects = before.server, after.server, []
    if old.paused and not new.paused:
        effects.append("The game was paused, and has resumed.")
    if not (before.live and after.live and after.board):
        return effects
    if before.live.mode != after.live.mode:
        effects.append(
            f"Nobody has scored yet, so today's puzzle is in {after.live.mode.capitalize()} mode too."
        )
    waiting = [getattr(old, name) != getattr(new, name) for name in _FROM_THE_NEXT]
    waiting += [old.mode != new.mode != after.live.mode, old.bonus != new.bonus != after.live.bonus]
    if any(waiting) or old.channel_id != new.channel_id != after.board.channel_id:
        effects.append("Today's puzzle was already open, so some changes apply from the next one.")
    return effects


def _summary(title: str, lead: str | None, status: Status, warnings: Sequence[str]) -> str:
    listed = "\n".join(f"**{name}:** {value}" for name, value in _described(status.server).items() if value)
    hint = "-# Change any of these with the options of `/settings`."
    return _note(title, lead, *(f"⚠️ {each}" for each in warnings), listed, f"{_next_post(status)}\n{hint}")


def _described(server: Server) -> dict[str, str | None]:
    """Each setting in words. None leaves out one that is seldom used."""
    switches = {"Clues": server.clues, "Family": server.family, "Challenges": server.challenges}
    letters = server.next_letters
    return {
        "Channel": f"<#{server.channel_id}>",
        "Time": f"{server.post_time:%H:%M}, {text.escaped(server.zone)}",
        **{option.capitalize(): labels[getattr(server, option)] for option, labels in LABELS.items()},
        **{name: "on" if is_on else "off" for name, is_on in switches.items()},
        "Ping": f"<@&{server.ping_role_id}>" if server.ping_role_id else "nobody",
        "Champion's role": f"<@&{server.champion_role_id}>" if server.champion_role_id else None,
        "Word limit": f"{server.word_limit} each in a hive's first 12 hours" if server.word_limit else None,
        "Next letters": text.letters(letters[0], letters[1:]) if letters else None,
    }


def _note(title: str, *paragraphs: str | None) -> str:
    """Plain content, since not every client shows the names of channels and roles in an embed."""
    return f"### {title}\n" + "\n\n".join(filter(None, paragraphs))


def _next_post(status: Status) -> str:
    if status.next_post_at is None:
        return "⏸️ **Paused.** Resume with `/settings paused:False`."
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
    paragraphs = "\n".join(problems), _retry(server), _RUNS_DRY * runs_dry, f"{today}\n{_next_post(status)}"
    return Message(_note(title, *paragraphs, "\n".join(notes)), buttons=[TogetherButton()] * runs_dry)


def _retry(server: Server) -> str | None:
    if not (server.problem and server.due_at):
        return None
    soon = discord.utils.format_dt(server.due_at, "R")
    return f"I'll try again {soon}, or at once if you run `/setup channel:`."
