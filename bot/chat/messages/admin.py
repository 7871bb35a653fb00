"""What admins see: settings, status and the server's own words."""

from collections.abc import Sequence

import discord

from bot.chat.messages import text
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Message, embed, page_buttons
from bot.engine.selection import SIZE_BANDS
from bot.game.servers import Server
from bot.service.house_words import Listing
from bot.service.settings import Status

LABELS: dict[str, dict[str, str]] = {
    "mode": {
        "hive": "Hive (one puzzle, together)",
        "race": "Race (each in private)",
        "together": "Together (own words, shared goal)",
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
}

NO_INTENT = (
    "I can't see plain typed guesses, as my host has the Message Content intent off. "
    "The Guess button, `/guess` and replies to me all work."
)


class AllowButton(Button, action="allow"):
    word: str


class WordsPageButton(Button, action="words"):
    page: int


def settings(status: Status, title: str, lead: str | None, warnings: Sequence[str]) -> Message:
    server = status.server
    lines = {
        "Channel": f"<#{server.channel_id}>",
        "Time": f"{server.post_time:%H:%M}, {text.plain(server.zone)}",
        **{option.capitalize(): labels[getattr(server, option)] for option, labels in LABELS.items()},
        "Ping": f"<@&{server.ping_role_id}>" if server.ping_role_id else "nobody",
        "Word limit": f"{server.word_limit} each in a hive's first 12 hours" if server.word_limit else "none",
    }
    listed = "\n".join(f"**{name}:** {value}" for name, value in lines.items())
    hint = "-# Change any of these with the options of `/settings`."
    return _note(title, lead, *(f"⚠️ {each}" for each in warnings), listed, f"{_next_post(status)}\n{hint}")


def _note(title: str, *paragraphs: str | None) -> Message:
    """Plain content, since not every client shows the names of channels and roles in an embed."""
    return Message(f"### {title}\n" + "\n\n".join(filter(None, paragraphs)))


def _next_post(status: Status) -> str:
    if status.next_post_at is None:
        return "⏸️ **Paused.** Resume with `/settings paused:False`."
    return f"Next puzzle: {text.when(status.next_post_at)}"


def health(status: Status, problems: Sequence[str], notes: Sequence[str]) -> Message:
    live, board, server = status.live, status.board, status.server
    if live is None or board is None:
        today = "No puzzle is open."
    elif board.message_id is None:
        today = f"The puzzle of {text.day_name(live.day)} is open, but its board is not posted."
    else:
        link = f"https://discord.com/channels/{live.guild_id}/{board.channel_id}/{board.message_id}"
        today = f"[The puzzle of {text.day_name(live.day)}]({link}) closes {text.when(live.closes_at)}"
    title = "⚠️ Something needs fixing" if problems else "✅ All is well"
    return _note(
        title, "\n".join(problems), _retry(server), f"{today}\n{_next_post(status)}", "\n".join(notes)
    )


def _retry(server: Server) -> str | None:
    if not (server.problem and server.due_at):
        return None
    return f"I'll try again {discord.utils.format_dt(server.due_at, 'R')}, or at once if you run `/setup`."


def house_words(listing: Listing, page: int, lead: str | None) -> Message:
    house = listing.house
    groups = [
        (f"**Allowed ({len(house.allowed)})**", sorted(house.allowed)),
        (f"**Blocked ({len(house.blocked)})**", [f"||{word}||" for word in sorted(house.blocked)]),
    ]
    pages = text.sections(groups, 1500)
    page = min(max(page, 0), len(pages) - 1)
    card = embed(
        "📝 This server's words",
        lead,
        pages[page] or "No changes yet.",
    )
    if listing.refused:
        card.add_field(name="Tried most, and refused", value="Press one below to allow it.")
    card.set_footer(text="Use the allow, block and reset options of /words.")
    allow = [AllowButton(word).labeled(f"{word} ×{tries}") for word, tries in listing.refused]
    return Message(None, card, [*allow, *page_buttons(page, len(pages), WordsPageButton, row=2)])
