"""Turns a player's own statistics and badges into JSON. page/types.js describes it."""

from collections.abc import Iterable

from bot.game.badges import BADGES, Badge
from bot.game.par import PAR_DAILIES, PAR_NEEDS, WHOLE, in_percent
from bot.game.ranks import RANKS
from bot.service.scores.stats import Score, SoloTotals, Stats
from bot.storage.shares import Share
from bot.translation import tr
from bot.web.board import Json


def describe(stats: Stats | None, solo: SoloTotals, *, alone: bool) -> Json:
    """One who plays `alone` has no places, wins or group."""
    held = stats.badges if stats else []
    return {
        "dailies": stats and _dailies(stats, alone=alone),
        "practice": _practice(solo) if solo.rounds else None,
        "badges": [badge(each, is_earned=each in held) for each in BADGES.values()],
        "parNeeds": PAR_NEEDS,
        "parDailies": PAR_DAILIES,
    }


def badge(which: Badge, *, is_earned: bool) -> Json:
    return {"emoji": which.emoji, "title": tr(which.title), "task": tr(which.task), "isEarned": is_earned}


def _dailies(stats: Stats, *, alone: bool) -> Json:
    player = stats.player
    own_ranks, hive_ranks = (
        _ranks((each.rank, each.rounds) for each in stats.tallies if each.of_hive == of_hive)
        for of_hive in (False, True)
    )
    return {
        "scores": [_score(each, alone=alone) for each in stats.scores],
        "par": _percent(stats.par),
        "days": list(map(_day, stats.recent)),
        "streak": player.streak,
        "bestStreak": player.best_streak,
        "groupStreak": None if alone else stats.group_streak,
        "misses": [each._asdict() for each in stats.misses],
        "totals": {
            "rounds": stats.rounds,
            "points": player.points,
            "words": player.words,
            "pangrams": player.pangrams,
            "ranks": own_ranks,
        },
        "wins": None if alone else stats.wins,
        "daysAbovePar": stats.days_above_par,
        "division": stats.division,
        "bestWord": stats.best_word and {"word": stats.best_word[0], "points": stats.best_word[1]},
        "hiveRanks": hive_ranks,
    }


def _score(score: Score, *, alone: bool) -> Json:
    entry = score.entry
    among = None if alone or entry.players < 2 else {"place": entry.place, "players": entry.players}
    return {"title": score.title, "score": in_percent(entry.value), "among": among}


def _day(day: Share) -> Json:
    return {
        "date": day.day.isoformat(),
        "share": _percent(day.share),
        "par": _percent(day.par),
        "beatPar": day.par is not None and day.share > day.par,
    }


def _percent(share: int | None) -> float | None:
    """Unrounded, since the page rounds it."""
    return None if share is None else 100 * share / WHOLE


def _practice(solo: SoloTotals) -> Json:
    return {
        "rounds": solo.rounds,
        "points": solo.points,
        "words": solo.words,
        "pangrams": solo.pangrams,
        "ranks": _ranks(sorted(solo.ranks.items(), reverse=True)),
    }


def _ranks(rounds_by_rank: Iterable[tuple[int, int]]) -> list[Json]:
    return [{"name": tr(RANKS[rank]), "rounds": rounds} for rank, rounds in rounds_by_rank]
