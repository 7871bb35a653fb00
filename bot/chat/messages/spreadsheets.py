"""Tables as CSV that a spreadsheet opens without running or rounding anything."""

import csv
import io
from collections.abc import Iterable, Sequence

from bot.game.par import in_percent
from bot.game.seasons import Season
from bot.service.scores.spreadsheets import AllTimeRow, SeasonRow


def all_time(rows: Iterable[AllTimeRow]) -> bytes:
    counts = "points", "words", "pangrams", "streak", "best_streak", "clues"
    return _csv(
        ["place", "name", "user_id", *counts, "week_score", "month_score", "par", "division"],
        (
            [
                *(place or "", _as_text(player.name), f"'{player.user_id}"),
                *(getattr(player, name) for name in counts),
                *(_percent(week), _percent(month), _percent(par), division or ""),
            ]
            for place, player, week, month, par, division in rows
        ),
    )


def season_days(season: Season, rows: Iterable[SeasonRow]) -> bytes:
    """A row for each player, and a column for each day's share. Someone who erased their data has no id."""
    return _csv(
        ["place", "name", "user_id", "team", "score", *map(str, season.days)],
        (
            [
                *(entry.place, _as_text(entry.name), f"'{entry.user_id}" if entry.user_id > 0 else ""),
                *(_as_text(team), _percent(entry.value)),
                *(_percent(shares.get(day)) for day in season.days),
            ]
            for entry, team, shares in rows
        ),
    )


def _percent(share: int | None) -> float | str:
    return "" if share is None else in_percent(share)


def _as_text(name: str) -> str:
    return f"'{name}" if name.lstrip().startswith(tuple("=+-@＝＋－＠")) else name


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    output = io.StringIO()
    csv.writer(output).writerows([header, *rows])
    return output.getvalue().encode("utf-8-sig")
