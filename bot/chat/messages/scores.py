"""Leaderboards."""

from collections.abc import Callable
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
from bot.translation import mark, number, tr, trc
from bot.when.dates import day_span

_COUNTED: dict[Measure, Callable[[int], str]] = {
    "points": text.point_count,
    "pangrams": text.pangram_count,
    "streak": text.day_count,
    "rating": number,
}
_EARLIER: dict[Span, str] = {"last_week": mark("An earlier week"), "last_month": mark("An earlier month")}
_SHORT_SPANS: dict[Span, str] = {**SPANS, "week": mark("Week"), "month": mark("Month")}
_ARROWS = {"up": "⬆️", "down": "⬇️", "on": "➡️"}


class LeadersButton(Button, action="leaders", label=mark("Leaderboard")):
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
    if measure in _COUNTED:
        return _COUNTED[measure](entry.value)
    if measure == "form":
        return tr("{number}%", number=text.score(entry.value))
    return "+" * (measure == "par") + text.score(entry.value)


def line(entry: Entry, measure: Measure, among: list[Entry]) -> str:
    """A player's place and value, with what broke the tie if they are level with another."""
    parts = [f"{text.place(entry.place)} {text.player(entry.name)}", f"**{value(entry, measure)}**"]
    if entry.is_level_with(among):
        parts += [text.unbroken(text.clue_count(entry.clues))] * bool(entry.clues)
        parts += [text.unbroken(text.bonus_count(entry.bonus_words))] * bool(entry.bonus_words)
    return " · ".join(parts)


def leaderboard(board: Leaderboard, owner_id: int) -> Message:
    def row(entry: Entry) -> str:
        after = "?" * (entry.user_id in board.provisional) + _move(entry, board)
        return line(entry, board.measure, board.entries) + after + " 👈" * (entry == board.own)

    is_past = board.query.span.startswith("last")
    days = board.period and is_past and day_span(board.period.first, board.period.last)
    nobody = tr("Nobody scored then.") if board.is_over else tr("Nobody is on this board yet. Be the first!")
    card = embed(
        f"🏆 {_title(board)}",
        days or None,
        "\n".join(map(row, board.entries)) or nobody,
        row(board.own) if board.own and board.own not in board.entries else None,
    )
    card.set_footer(text=explain(board))
    return Message(None, card, _buttons(board, owner_id))


def _title(board: Leaderboard) -> str:
    when = tr((_EARLIER if board.is_older else SPANS)[board.query.span])
    if board.query.span == "season" and board.season:
        when = text.plain(board.season.name)
    if (division := division_of(board)) is not None:
        return f"{name_of(division)} · {when}"
    return {
        "score": when,
        "par": tr("Above par") + f" · {when}",
        "points": tr("Points") + f" · {when}" if board.period else when,
        "pangrams": tr("Pangrams") + f" · {when}",
        "streak": tr("Current streaks"),
        "form": trc("how well a player has done lately", "Form"),
        "rating": tr("Match ratings"),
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
        LeadersButton(owner_id, span, None, kept).labeled(tr(label)): (
            span != query.span and (span != "season" or board.season is not None)
        )
        for span, label in _SHORT_SPANS.items()
    }
    toggle = (
        same_span(None, "usual").labeled(tr("Scores"))
        if measure == "par"
        else same_span(None, "par").labeled(tr("By par"))
    )
    return buttons + in_rows(offered | {toggle: query.span != "all"}, first_row=2)


def _other_divisions(board: Leaderboard) -> dict[int, str]:
    """The tables that one press leads to, with their labels."""
    if not board.divisions:
        return {}
    if (shown := division_of(board)) is None:
        return {1: tr("Divisions")} if board.own_division is None else {board.own_division: tr("My division")}
    in_order = board.divisions_in_order
    at = in_order.index(shown)
    neighbors = in_order[:at][-1:] + in_order[at + 1 :][:1]
    return {WHOLE_TABLE: tr("Whole table"), **{each: name_of(each) for each in neighbors}}
