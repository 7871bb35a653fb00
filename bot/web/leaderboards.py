"""Turns a page of a server's leaderboard into JSON, with names and no ids. page/types.js describes it."""

from datetime import date

from bot.game.divisions import OPEN, name_of
from bot.game.par import in_percent
from bot.game.seasons import TEAM_SCORES, Season
from bot.service.scores.leaderboard import SPANS, Leaderboard, division_of, explain
from bot.service.scores.seasons import SeasonTable
from bot.storage.leaderboards import Entry
from bot.web.board import Json
from bot.web.wording import ERASED_NAME


def describe(board: Leaderboard, teams: SeasonTable | None) -> Json:
    spans = [span for span in SPANS if span != "season" or board.season]
    shown = sorted({*board.entries, *([board.own] if board.own else [])}, key=lambda each: each.position)
    return {
        "span": board.query.span,
        "spans": [{"span": span, "label": SPANS[span]} for span in spans],
        "measure": board.measure,
        "when": _when(board),
        "note": explain(board),
        "rows": [_row(each, board) for each in shown],
        "players": board.entries[0].players if board.entries else 0,
        "page": board.query.page,
        "pages": board.pages,
        "divisions": _divisions(board) if board.divisions else None,
        "seasonName": board.season.name if board.season and board.query.span == "season" else None,
        "teams": teams and _teams(teams),
    }


def _when(board: Leaderboard) -> str | None:
    if board.query.span == "season" and board.season:
        return _progress(board.season)
    return board.period and _days(board.period.first, board.period.last)


def _progress(season: Season) -> str:
    if not season.days:
        return "It ended before its first puzzle" if season.is_over else "It starts with the next puzzle"
    if season.is_over:
        return f"Played from {_days(season.days[0], season.days[-1])}, {season.days[-1].year}"
    return f"Day {len(season.days)} of {season.dailies}"


def _days(first: date, last: date) -> str:
    return f"{first:%b} {first.day} to {last:%b} {last.day}"


def _row(entry: Entry, board: Leaderboard) -> Json:
    is_level = entry.value and any(each.value == entry.value and each != entry for each in board.entries)
    return {
        "place": entry.place,
        "name": entry.name or ERASED_NAME,
        "value": entry.value if board.measure == "points" else in_percent(entry.value),
        "isOwn": entry == board.own,
        "tiebreak": {"clues": entry.clues, "bonusWords": entry.bonus_words} if is_level else None,
        "move": _move(entry, board),
    }


def _move(entry: Entry, board: Leaderboard) -> str | None:
    old, new = division_of(board), board.moves.get(entry.user_id, OPEN)
    if old is None or new in (OPEN, old):
        return None
    return f"{'On' if old == OPEN else 'Up' if new < old else 'Down'} to {name_of(new)}"


def _divisions(board: Leaderboard) -> Json:
    in_order = [*range(1, board.divisions + 1), OPEN]
    return {
        "all": [{"number": each, "name": name_of(each)} for each in in_order],
        "shown": division_of(board),
        "own": board.own_division,
    }


def _teams(table: SeasonTable) -> Json:
    may_join = table.own_team is None and not table.season.is_over
    return {
        "rows": [
            each._asdict() | {"score": in_percent(each.score), "isOwn": each.name == table.own_team}
            for each in table.teams
        ],
        "note": f"A team’s week is the sum of its best {TEAM_SCORES} players’ scores."
        + " To join one, use /season show in Discord." * may_join,
    }
