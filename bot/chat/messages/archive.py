"""A month of the archive: its calendar, and menus of its days."""

import zlib
from datetime import date
from functools import partial

import discord

from bot.chat.messages import text
from bot.chat.messages.buttons import ArchiveButton
from bot.chat.messages.controls import Control
from bot.chat.messages.menus import Menu
from bot.chat.messages.message import Attachment, Message, embed
from bot.game.ranks import GENIUS, QUEEN_BEE, RANKS
from bot.pictures.calendar import draw_month
from bot.service.rounds.archive import Day, Month

_MENU_DAYS = 16  # so that a month is two like halves; a menu holds 25


class DayMenu(Menu, action="archive-day"):
    """Its values are dates."""

    number: int  # tells a message's menus apart


def calendar(month: Month) -> Message:
    title, played = f"{month.first:%B %Y}", [each for each in month.days if each.rank is not None]
    card = embed(
        f"🗓️ Archive · {title}",
        f"You have played {len(played)} of {text.count(len(month.days), 'puzzle')}. "
        "**Pick a day** to play it, with any words that you found then. It counts for no leaderboard.",
    )
    ranks = {each.day.day: each.rank for each in month.days}
    picture = Attachment(
        f"archive-{zlib.crc32(f'{month.first}{ranks}'.encode())}.png",
        partial(draw_month, month.first, ranks),
        f"A calendar of {title}. " + ", ".join(f"{each.day.day}: {_rank(each)}" for each in played),
    )
    card.set_image(url=f"attachment://{picture.name}")
    halves = discord.utils.as_chunks(month.days, _MENU_DAYS)
    controls: list[Control] = [
        DayMenu(number).offering(
            f"Play {some[0].day:%B} {some[0].day.day}" + f" to {some[-1].day.day}" * (len(some) > 1),
            list(map(_option, some)),
        )
        for number, some in enumerate(halves)
    ]
    beside: dict[str, date | None] = {"‹ {:%B}": month.earlier, "{:%B} ›": month.later}
    controls += [
        ArchiveButton(first).labeled(label.format(first)) for label, first in beside.items() if first
    ]
    return Message(None, card, controls, picture)


def _rank(day: Day) -> str:
    return "Not played" if day.rank is None else RANKS[day.rank]


def _option(day: Day) -> discord.SelectOption:
    puzzle = day.puzzle
    return discord.SelectOption(
        label=f"{text.day_name(day.day)} · {_rank(day)}",
        description=f"{text.difficulty(puzzle)} · {puzzle.kind.label}"
        + f" · {text.count(day.words, 'word')} found" * bool(day.words),
        emoji="⬜" if day.rank is None else {QUEEN_BEE: "👑", GENIUS: "🐝"}.get(day.rank, "🟨"),
        value=str(day.day),
    )
