"""A match's players in order: in brief while they play, and in full between rounds and on the podium."""

from functools import partial

from bot.chat.messages import text
from bot.chat.messages.match.buttons import MatchTableButton
from bot.chat.messages.message import Message, embed, page_buttons
from bot.game.formats.match.table import SIDES, Line, Seat, Table
from bot.service.matches.views import MatchView
from bot.service.scores.leaderboard import explain_provisional
from bot.translation import number, tr

BRIEF_LINES, FULL_LINES = 5, 15
MARKS = ("🟡", "🔵")  # of the sides


def name(seat: Seat, table: Table) -> str:
    dot = f"{MARKS[seat.side]}\u00a0" if seat.side is not None and table.has_sides else ""
    return dot + text.player(seat.name)


def sides(table: Table) -> list[str]:
    """A line with each side's points, if there are sides."""
    scores = (
        f"{dot}\u00a0{tr(side)}\u00a0**{number(points)}**"
        for dot, side, points in zip(MARKS, SIDES, table.side_points(), strict=True)
    )
    return [" · ".join(scores)] if table.has_sides else []


def brief(table: Table, best: int = 0) -> list[str]:
    """A line or two, which leave room on a phone for what is being typed. `best` is a sprinter's."""
    if len(table.seats) == 1:
        return [
            f"**{text.point_count(table.lines[0].points)}**"
            + (" · " + tr("your best is {best}", best=best)) * bool(best)
        ]
    leaders = [
        f"{name(line.seat, table)} **{number(line.points)}**".replace(" ", "\u00a0")
        for line in table.lines[:BRIEF_LINES]
    ]
    more = [tr("{count} more", count=len(table.seats) - BRIEF_LINES)] * (len(table.seats) > BRIEF_LINES)
    return [*sides(table), " · ".join(leaders + more)]


def full(view: MatchView, last_round: int = 0) -> str:
    """The leaders, each on a line. `last_round` is the number of one whose points to show too."""
    lines = [
        _line(each, view.table, last_round) for each in _by_side(view.table.lines[:FULL_LINES], view.table)
    ]
    more = [text.and_more(len(view.table.seats) - FULL_LINES)] * (len(view.table.seats) > FULL_LINES)
    return "\n".join([*sides(view.table), *lines, *more])


def _by_side(lines: list[Line], table: Table) -> list[Line]:
    """The leading side's players first."""
    totals = table.side_points()
    return sorted(lines, key=lambda line: (-totals[line.seat.side or 0], line.seat.side or 0))


def legend(table: Table) -> str | None:
    """What the figures of a rated table are."""
    if not (rated := [seat for seat in table.seats if seat.change is not None]):
        return None
    has_provisional = any(seat.skill_after.is_provisional for seat in rated)
    late = (" " + tr("A latecomer is rated on their own rounds.")) * any(
        seat.first_round > 1 for seat in rated
    )
    return tr("Points, then rating and its change.") + late + f" {explain_provisional()}" * has_provisional


def page(view: MatchView, shown: int, user_id: int) -> Message:
    table, first = view.table, shown * FULL_LINES
    lines = [
        _line(each, table) + " 👈" * (each.seat.user_id == user_id)
        for each in table.lines[first : first + FULL_LINES]
    ]
    card = embed(tr("🏅 The match's players"), "\n".join(lines) or tr("Nobody is on this page.")).set_footer(
        text=legend(table)
    )
    pages = -(-len(table.seats) // FULL_LINES)
    return Message(None, card, page_buttons(shown, pages, partial(MatchTableButton, view.match.id)))


def _line(line: Line, table: Table, last_round: int = 0) -> str:
    seat, points = line.seat, f"**{number(line.points)}**"
    if last_round:
        points += f" (+{number(table.scores.get((last_round, seat.user_id), 0))})"
    if seat.first_round > 1:
        points += " " + text.unbroken(tr("from round {round}", round=seat.first_round))
    parts = [
        name(seat, table) if table.has_sides else f"{text.place(line.place)} {name(seat, table)}",
        points,
    ]
    if seat.change is not None:
        after = seat.skill_after
        parts.append(
            f"{text.rating(after.rating, is_provisional=after.is_provisional)}\u00a0({seat.change:+})"
        )
    return " · ".join(parts)
