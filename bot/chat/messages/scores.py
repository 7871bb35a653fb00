"""Leaderboards and a player's statistics."""

from collections.abc import Iterable
from datetime import date
from functools import partial

from bot.chat.messages import text
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Attachment, Message, embed, page_buttons
from bot.game.ranks import RANKS
from bot.pictures.chart import draw_points
from bot.service.scores.leaderboard import Leaderboard, SoloTotals, Span, Stats
from bot.storage.scores import Entry, Measure

PERIODS: dict[Span, str] = {
    "today": "Today",
    "week": "This week",
    "month": "This month",
    "all": "All time",
    "last_week": "Last week",
    "last_month": "Last month",
}
_UNITS = {"points": "point", "pangrams": "pangram", "streak": "day"}
_FORM = "The mean share of the puzzle, over each player's best five of the last seven dailies."


class LeadersButton(Button, action="leaders", label="Leaderboard"):
    owner_id: int | None = None  # who may turn the pages of this message
    period: Span = "week"
    measure: Measure = "points"
    page: int = 0
    ended: date | None = None  # holds "last week" or "last month" to the one that ended then


def leaderboard(board: Leaderboard, period: Span, measure: Measure, owner_id: int) -> Message:
    def line(entry: Entry) -> str:
        mark = " 👈" if entry == board.own else ""
        value = f"{entry.value / 10:.1f}%" if measure == "form" else text.count(entry.value, _UNITS[measure])
        is_level = sum(each.value == entry.value for each in board.entries) > 1
        bonus = f" · {entry.bonus_words}\u00a0bonus" if is_level and entry.bonus_words else ""
        return f"{text.place(entry.place)} {text.player(entry.name)} · **{value}**{bonus}{mark}"

    when = PERIODS[period].replace("Last", "An earlier") if board.is_older else PERIODS[period]
    title = {"points": when, "pangrams": f"Pangrams · {when}", "streak": "Current streaks", "form": "Form"}
    nobody = "Nobody scored then." if board.days else "Nobody is on this board yet. Be the first!"
    card = embed(
        f"🏆 {title[measure]}",
        _FORM if measure == "form" else board.days and text.day_span(*board.days),
        "\n".join(map(line, board.entries)) or nobody,
        line(board.own) if board.own and board.own not in board.entries else None,
    )
    turn = partial(LeadersButton, owner_id, period, measure, ended=board.days[1] if board.days else None)
    buttons = page_buttons(board.page, board.pages, turn)
    if measure in ("points", "pangrams"):
        buttons += [
            LeadersButton(owner_id, other, measure).labeled(label.removeprefix("This ").capitalize(), row=1)
            for other, label in PERIODS.items()
            if other != period
        ]
    return Message(None, card, buttons)


def stats(dailies: Stats | None, practice: SoloTotals | None) -> Message:
    message = _daily_stats(dailies) if dailies else Message(embed=embed("📊 Stats"))
    if practice and message.embed:
        lines = [
            f"**{text.count(practice.points, 'point')}** in {text.count(practice.rounds, 'round')}",
            f"{text.count(practice.words, 'word')} · {text.count(practice.pangrams, 'pangram')}",
            _ranks(sorted(practice.ranks.items(), reverse=True)),
        ]
        message.embed.add_field(name="Practice and replays", value="\n".join(lines), inline=False)
    return message


def _ranks(rounds_by_rank: Iterable[tuple[int, int]]) -> str:
    return " · ".join(f"{RANKS[rank]} ×{rounds}".replace(" ", "\u00a0") for rank, rounds in rounds_by_rank)


def _daily_stats(figures: Stats) -> Message:
    player, tallies = figures.player, figures.tallies
    rounds, wins = sum(tally.rounds for tally in tallies), sum(tally.wins for tally in tallies)
    lines = [
        f"**{text.count(player.points, 'point')}** in {text.count(rounds, 'round')}, "
        f"with {text.count(wins, 'win')}",
        f"{text.count(player.words, 'word')} · {text.count(player.pangrams, 'pangram')}",
        f"🔥 Streak: **{text.count(player.streak, 'day')}** (best: {player.best_streak})",
    ]
    if figures.best_word:
        word, points = figures.best_word
        lines.append(f"Best word: **{word}**, {text.count(points, 'point')}")
    card = embed("📊 Stats", f"**{text.plain(player.name)}**\n" + "\n".join(lines))
    for of_hive, heading in ((False, "Own ranks"), (True, "Hive ranks, reached with others")):
        if ranks := _ranks((each.rank, each.rounds) for each in tallies if each.of_hive == of_hive):
            card.add_field(name=heading, value=ranks, inline=False)
    alt_text = "Points by day: " + "; ".join(
        f"{text.day_name(day)}: {n}" for day, n in figures.recent.items()
    )
    card.set_image(url="attachment://points.png")
    return Message(
        None, card, attachment=Attachment("points.png", partial(draw_points, figures.recent), alt_text)
    )
