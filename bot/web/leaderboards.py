"""Turns a page of a server's leaderboard into JSON, with names and no ids. page/types.js describes it."""

from bot.game.divisions import name_of
from bot.game.par import in_percent
from bot.game.seasons import team_rule
from bot.service.scores.leaderboard import SPANS, Leaderboard, division_of, explain
from bot.service.scores.seasons import SeasonTable
from bot.storage.leaderboards import Entry
from bot.translation import mark, tr
from bot.web import wording
from bot.web.board import Json
from bot.when.dates import day_span

_MOVES = {"up": mark("Up to {division}"), "down": mark("Down to {division}"), "on": mark("On to {division}")}


def describe(board: Leaderboard, teams: SeasonTable | None) -> Json:
    spans = [span for span in SPANS if span != "season" or board.season]
    shown = sorted({*board.entries, *([board.own] if board.own else [])}, key=lambda each: each.position)
    return {
        "span": board.query.span,
        "spans": [{"span": span, "label": tr(SPANS[span])} for span in spans],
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
        return board.season.progress
    return board.period and day_span(board.period.first, board.period.last)


def _row(entry: Entry, board: Leaderboard) -> Json:
    is_level, move = entry.is_level_with(board.entries), board.move_of(entry)
    return {
        "place": entry.place,
        "name": wording.player(entry.name),
        "value": entry.value if board.measure == "points" else in_percent(entry.value),
        "isOwn": entry == board.own,
        "tiebreak": {"clues": entry.clues, "bonusWords": entry.bonus_words} if is_level else None,
        "move": move and tr(_MOVES[move[0]], division=name_of(move[1])),
    }


def _divisions(board: Leaderboard) -> Json:
    return {
        "all": [{"number": each, "name": name_of(each)} for each in board.divisions_in_order],
        "shown": division_of(board),
        "own": board.own_division,
    }


def _teams(table: SeasonTable) -> Json:
    return {
        "rows": [
            each._asdict() | {"score": in_percent(each.score), "isOwn": each.name == table.own_team}
            for each in table.teams
        ],
        "note": team_rule() + (" " + tr("To join one, use /season show in Discord.")) * table.may_join,
    }
