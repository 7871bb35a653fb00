"""Leaderboards and a player's statistics."""

from functools import partial

from bot.chat.messages import text
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Attachment, Message, embed, page_buttons
from bot.game.calendar import Period
from bot.game.ranks import RANKS
from bot.pictures.chart import draw_points
from bot.service.leaderboard import Leaderboard, Stats
from bot.storage.scores import Entry, Measure

PERIODS: dict[Period, str] = {"today": "Today", "week": "This week", "month": "This month", "all": "All time"}
_UNITS = {"points": "point", "pangrams": "pangram", "streak": "day"}


class LeadersButton(Button, action="leaders", label="Leaderboard"):
    owner_id: int | None = None  # who may turn the pages of this message
    period: Period = "week"
    measure: Measure = "points"
    page: int = 0


def leaderboard(board: Leaderboard, period: Period, measure: Measure, owner_id: int) -> Message:
    def line(entry: Entry) -> str:
        mark = " 👈" if entry == board.own else ""
        value = text.count(entry.value, _UNITS[measure])
        return f"{text.place(entry.place)} {text.plain(entry.name)} · **{value}**{mark}"

    title = {
        "points": PERIODS[period],
        "pangrams": f"Pangrams · {PERIODS[period]}",
        "streak": "Current streaks",
    }
    card = embed(
        f"🏆 {title[measure]}",
        "\n".join(map(line, board.entries)) or "Nobody is on this board yet. Be the first!",
        line(board.own) if board.own and board.own not in board.entries else None,
    )
    buttons = page_buttons(board.page, board.pages, partial(LeadersButton, owner_id, period, measure))
    if measure != "streak":
        buttons += [
            LeadersButton(owner_id, other, measure).labeled(label.removeprefix("This ").capitalize(), row=1)
            for other, label in PERIODS.items()
            if other != period
        ]
    return Message(None, card, buttons)


def stats(figures: Stats) -> Message:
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
        lines.append(f"Best word: {text.defined(word)}, {text.count(points, 'point')}")
    card = embed("📊 Stats", f"**{text.plain(player.name)}**\n" + "\n".join(lines))
    card.add_field(
        name="Ranks reached", value=" · ".join(f"{RANKS[each.rank]}\u00a0×{each.rounds}" for each in tallies)
    )
    alt_text = "Points by day: " + "; ".join(
        f"{text.day_name(day)}: {n}" for day, n in figures.recent.items()
    )
    card.set_image(url="attachment://points.png")
    return Message(
        None, card, attachment=Attachment("points.png", partial(draw_points, figures.recent), alt_text)
    )
