"""Turns a month of the archive into JSON. page/types.js describes it."""

from datetime import date

from bot.game.ranks import RANKS
from bot.service.rounds.archive import Month
from bot.translation import date_text, tr
from bot.web.board import Json


def describe(month: Month) -> Json:
    return {
        "month": _key(month.first),
        "title": date_text(month.first, "yMMMM"),
        "earlier": month.earlier and _key(month.earlier),
        "later": month.later and _key(month.later),
        "days": [
            {
                "date": each.day.isoformat(),
                "rank": each.rank,
                "rankName": None if each.rank is None else tr(RANKS[each.rank]),
                "words": each.words,
                "difficulty": each.puzzle.difficulty,
            }
            for each in month.days
        ],
    }


def _key(first: date) -> str:
    return f"{first:%Y-%m}"
