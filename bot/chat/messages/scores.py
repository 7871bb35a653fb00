"""Leaderboards."""

from datetime import date
from functools import partial
from typing import Literal

from bot.chat.messages import text
from bot.chat.messages.buttons import in_rows
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Message, embed, page_buttons
from bot.game.divisions import name_of
from bot.service.scores.leaderboard import SPANS, WHOLE_TABLE, Leaderboard, Query, Span, division_of, explain
from bot.storage.leaderboards import Entry, Measure
from bot.when.dates import day_span

_UNITS = {"points": "point", "pangrams": "pangram", "streak": "day"}
_ARROWS = {"Up": "⬆️", "Down": "⬇️", "On": "➡️"}


class LeadersButton(Button, action="leaders", label="Leaderboard"):
    owner_id: int | None = None  # who may turn the pages of this message
    period: Span = "week"
    division: int | None = None
    measure: Literal["usual", Measure] = "usual"
    page: int = 0
    ended: date | None = None

    @property
    def query(self) -> Query:
        measure = None if self.measure == "usual" else self.measure
        return Query(self.period, measure, self.page, self.division, self.ended)


def value(entry: Entry, measure: Measure) -> str:
    if measure in _UNITS:
        return text.count(entry.value, _UNITS[measure])
    if measure == "rating":
        return f"{entry.value:,}"
    return {"par": "+{}", "form": "{}%"}.get(measure, "{}").format(text.score(entry.value))


def line(entry: Entry, measure: Measure, among: list[Entry]) -> str:
    """A player's place and value, with what broke the tie if they are level with another."""
    parts = [f"{text.place(entry.place)} {text.player(entry.name)}", f"**{value(entry, measure)}**"]
    if entry.is_level_with(among):
        parts += [text.count(entry.clues, "clue").replace(" ", "\u00a0")] * bool(entry.clues)
        parts += [f"{entry.bonus_words}\u00a0bonus"] * bool(entry.bonus_words)
    return " · ".join(parts)


def leaderboard(board: Leaderboard, owner_id: int) -> Message:
    def row(entry: Entry) -> str:
        after = "?" * (entry.user_id in board.provisional) + _move(entry, board)
        return line(entry, board.measure, board.entries) + after + " 👈" * (entry == board.own)

    is_past = board.query.span.startswith("last")
    days = board.period and is_past and day_span(board.period.first, board.period.last)
    nobody = "Nobody scored then." if board.is_over else "Nobody is on this board yet. Be the first!"
    card = embed(
        f"🏆 {_title(board)}",
        days or None,
        "\n".join(map(row, board.entries)) or nobody,
        row(board.own) if board.own and board.own not in board.entries else None,
    )
    card.set_footer(text=explain(board))
    return Message(None, card, _buttons(board, owner_id))


def _title(board: Leaderboard) -> str:
    when = SPANS[board.query.span].replace("Last", "An earlier" if board.is_older else "Last")
    if board.query.span == "season" and board.season:
        when = text.plain(board.season.name)
    if (division := division_of(board)) is not None:
        return f"{name_of(division)} · {when}"
    return {
        "score": when,
        "par": f"Above par · {when}",
        "points": f"Points · {when}" if board.period else when,
        "pangrams": f"Pangrams · {when}",
        "streak": "Current streaks",
        "form": "Form",
        "rating": "Match ratings",
    }[board.measure]


def _move(entry: Entry, board: Leaderboard) -> str:
    move = board.move_of(entry)
    return f" {_ARROWS[move[0]]}\u00a0{move[1]}" if move else ""


def _buttons(board: Leaderboard, owner_id: int) -> list[Button]:
    query, measure = board.query, board.measure
    ended = board.period.last if board.period and query.span.startswith("last") else None
    same_span = partial(LeadersButton, owner_id, query.span, ended=ended)
    division = query.division if board.divisions else None
    buttons = page_buttons(query.page, board.pages, partial(same_span, division, measure), row=0)
    if measure in ("streak", "form", "rating"):
        return buttons
    buttons += [
        same_span(other, "score").labeled(label, row=1) for other, label in _other_divisions(board).items()
    ]
    # Another span keeps the measure only if that was chosen.
    kept = measure if measure in ("par", "pangrams") or (measure == "points" and board.period) else "usual"
    offered: dict[Button, bool] = {
        LeadersButton(owner_id, span, None, kept).labeled(label.removeprefix("This ").capitalize()): (
            span != query.span and (span != "season" or board.season is not None)
        )
        for span, label in SPANS.items()
    }
    toggle = (
        same_span(None, "usual").labeled("Scores")
        if measure == "par"
        else same_span(None, "par").labeled("By par")
    )
    return buttons + in_rows(offered | {toggle: query.span != "all"}, first_row=2)


def _other_divisions(board: Leaderboard) -> dict[int, str]:
    """The tables that one press leads to, with their labels."""
    if not board.divisions:
        return {}
    if (shown := division_of(board)) is None:
        return {1: "Divisions"} if board.own_division is None else {board.own_division: "My division"}
    in_order = board.divisions_in_order
    at = in_order.index(shown)
    neighbors = in_order[:at][-1:] + in_order[at + 1 :][:1]
    return {WHOLE_TABLE: "Whole table", **{each: name_of(each) for each in neighbors}}
