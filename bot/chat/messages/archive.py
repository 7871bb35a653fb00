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
from bot.translation import date_text, spoken, tr, trn

_MENU_DAYS = 16  # so that a month is two like halves; a menu holds 25


class DayMenu(Menu, action="archive-day"):
    """Its values are dates."""

    number: int  # tells a message's menus apart


def calendar(month: Month) -> Message:
    title, played = date_text(month.first, "yMMMM"), [each for each in month.days if each.rank is not None]
    card = embed(
        tr("🗓️ Archive · {title}", title=title),
        trn(
            "You have played {played} of {count} puzzle.",
            "You have played {played} of {count} puzzles.",
            len(month.days),
            played=len(played),
        )
        + (
            " "
            + tr(
                "**Pick a day** to play it, with any words that you found then. It counts for no leaderboard."
            )
        ),
    )
    ranks = {each.day.day: each.rank for each in month.days}
    picture = Attachment(
        f"archive-{zlib.crc32(f'{month.first}{ranks}{spoken()}'.encode())}.png",
        partial(draw_month, month.first, ranks),
        tr("A calendar of {title}.", title=title)
        + " "
        + ", ".join(f"{each.day.day}: {_rank(each)}" for each in played),
    )
    card.set_image(url=f"attachment://{picture.name}")
    halves = discord.utils.as_chunks(month.days, _MENU_DAYS)
    controls: list[Control] = [
        DayMenu(number).offering(
            _span(some[0].day, some[-1].day),
            list(map(_option, some)),
        )
        for number, some in enumerate(halves)
    ]
    beside: dict[str, date | None] = {"‹ {}": month.earlier, "{} ›": month.later}
    controls += [
        ArchiveButton(first).labeled(label.format(date_text(first, "LLLL")))
        for label, first in beside.items()
        if first
    ]
    return Message(None, card, controls, picture)


def _span(first: date, last: date) -> str:
    if first == last:
        return tr("Play {day}", day=date_text(first, "MMMMd"))
    month = date_text(first, "LLLL")
    return tr("Play {month} {first} to {last}", month=month, first=date_text(first, "d"), last=last.day)


def _rank(day: Day) -> str:
    return tr("Not played") if day.rank is None else tr(RANKS[day.rank])


def _option(day: Day) -> discord.SelectOption:
    puzzle = day.puzzle
    return discord.SelectOption(
        label=f"{text.day_name(day.day)} · {_rank(day)}",
        description=f"{text.difficulty(puzzle)} · {puzzle.kind.label}"
        + f" · {text.words_found(day.words)}" * bool(day.words),
        emoji="⬜" if day.rank is None else {QUEEN_BEE: "👑", GENIUS: "🐝"}.get(day.rank, "🟨"),
        value=str(day.day),
    )
