"""Has 25 players play the same puzzles in each mode, and sets the modes side by side."""

import asyncio
import statistics
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context

from bot.game.chatter import is_small_talk
from scripts.bench_bot.report import Report
from scripts.simulate.players import LATE_HOUR, Player, make_players
from scripts.simulate.playthrough import Day, Playthrough, play
from scripts.simulate.posts import MOST_POSTS
from scripts.simulate.venue import SETTINGS, new_venue


@dataclass(frozen=True)
class Figures:
    twins: list[tuple[float, float]]  # each pair's median points: the early twin's, then the late one's
    empty_late_visits: float  # the share of those after the twelfth hour that brought no point
    winners: int
    named: int  # in some recap
    named_a_day: float
    posts: list[int]  # on each day
    readable: list[int]  # answers, on each day
    small_talk: list[int]  # readable answers that are small talk, which stays by the rules
    copies: list[int]
    chat: int
    chat_answered: int  # taken for guesses

    @property
    def twin_gap(self) -> float:
        """The most by which a late twin's median differs from the early one's, as a share of that."""
        return max(abs(late - early) / early for early, late in self.twins)


def measure(report: Report, seed: int, days: int) -> None:
    # A fork would hang on the threads that an earlier part has started.
    with ProcessPoolExecutor(len(SETTINGS), get_context("spawn")) as pool:
        by_mode = dict(
            zip(SETTINGS, pool.map(partial(simulate, seed=seed, days=days), SETTINGS), strict=True)
        )
    print(table(by_mode), end="\n\n")
    together = by_mode["together"]
    report.judge("Together", "the widest gap between early and late twins", together.twin_gap, most=0.1)
    report.judge("Together", "answers left readable", sum(together.readable), most=0)
    report.judge("Together", "players named in some recap", together.named, least=15)
    report.judge("Together", "the most posts on one day", max(together.posts), most=MOST_POSTS)


def simulate(mode: str, seed: int, days: int) -> Figures:
    return _sum_up(asyncio.run(_play(mode, seed, days)))


async def _play(mode: str, seed: int, days: int) -> Playthrough:
    async with new_venue(make_players(seed), seed, mode) as venue:
        return await play(venue, range(days))


def _sum_up(played: Playthrough) -> Figures:
    days, names = played.days, [player.name for player in played.players]
    medians = {
        twin: [_median_points(player, days) for player in played.players if player.twin == twin]
        for twin in ("early", "late")
    }
    late = [
        not ids & day.scoring_ids
        for day in days
        for visit, ids in day.visits
        if visit.hour >= LATE_HOUR and visit.words
    ]
    named = [{name for name in names if name in day.recap} for day in days]
    # What the bot also writes on a day when it is no answer is its own wording, as "found" is.
    wording = set().union(*(day.bot_words - _answers(day) for day in days))
    readable = [_answers(day) & (day.guess_words | (day.bot_words - wording)) for day in days]
    chat = [message for day in days for message in day.chat]
    return Figures(
        twins=list(zip(medians["early"], medians["late"], strict=True)),
        empty_late_visits=statistics.mean(late),
        winners=len({each.user_id for day in days for each in day.standings if each.place == 1}),
        named=len(set().union(*named)),
        named_a_day=statistics.median(map(len, named)),
        posts=[day.posts for day in days],
        copies=[day.copies for day in days],
        readable=[sum(not is_small_talk(word) for word in words) for words in readable],
        small_talk=[sum(map(is_small_talk, words)) for words in readable],
        chat=len(chat),
        chat_answered=sum(bool(each.reactions or each.replies or each.deleted) for each in chat),
    )


def _answers(day: Day) -> frozenset[str]:
    return day.puzzle.required | day.puzzle.bonus


def _median_points(player: Player, days: list[Day]) -> float:
    """Over the days on which the player came."""
    played = [day for day in days if any(visit.player == player for visit, _ in day.visits)]
    return statistics.median(
        sum(each.points for each in day.standings if each.name == player.name) for day in played
    )


def table(by_mode: dict[str, Figures]) -> str:
    """The modes side by side, in Markdown."""
    rows = {
        "Median points of four players who come in the first hour": lambda f: _list(e for e, _ in f.twins),
        "Of their twins, who come after the twelfth": lambda f: _list(late for _, late in f.twins),
        "Visits after the twelfth hour that score nothing": lambda f: f"{f.empty_late_visits:.0%}",
        "Players who win a day, of 25": lambda f: f.winners,
        "Players named in some recap, of 25": lambda f: f.named,
        "Players named in one recap, median": lambda f: f"{f.named_a_day:g}",
        "The bot's posts a day, apart from replies: median (most)": lambda f: _spread(f.posts),
        "Answers left readable in the channel a day: median (most)": lambda f: _spread(f.readable),
        "Readable answers that are small talk, in all": lambda f: sum(f.small_talk),
        "Messages replaced by a copy a day: median (most)": lambda f: _spread(f.copies),
        "Chat messages that scored": lambda f: f"{f.chat_answered} of {f.chat}",
    }
    lines = [["", *map(str.capitalize, by_mode)], ["---"] * (len(by_mode) + 1)]
    lines += [[label, *(str(cell(each)) for each in by_mode.values())] for label, cell in rows.items()]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _list(values: Iterable[float]) -> str:
    return ", ".join(f"{value:g}" for value in values)


def _spread(values: list[int]) -> str:
    return f"{statistics.median(values):g} ({max(values)})"
