"""The people whom a recap names."""

from collections import defaultdict

from bot.chat.messages import featured, seasons, standings, text
from bot.game.divisions import OPEN
from bot.game.periods import Period
from bot.service.play.views import RoundView
from bot.service.scores.honors import Honors
from bot.service.scores.leaderboard import first
from bot.service.scores.week_review import WeekReview
from bot.storage.leaderboards import Entry
from bot.translation import date_text, number, tr, trc, trn
from bot.when.dates import day_span

Section = tuple[str, str]  # a heading and its lines

_ROOM = 160  # for one list of names: some three lines on a phone
_DIVISIONS_ROOM, _MOVES_ROOM = 900, 110
_RUNNERS_UP = 2


def of_the_day(view: RoundView, honors: Honors) -> list[str]:
    """The lines for a phone's first screen, apart from the pangram's."""
    streak = honors.group_streak
    opening = (
        tr("🔥 **Group streak: {streak} days**", streak=streak)
        if streak > 1
        else tr("🔥 **Day 1 of a group streak**")
    )
    return [opening, *_podium(view), *_against_par(honors)]


def sections(view: RoundView, honors: Honors) -> list[Section]:
    bests = [
        f"{text.player(each.name)} ({text.percent(each.share)})"
        if place
        else tr(
            "{name} (a share of {percent})", name=text.player(each.name), percent=text.percent(each.share)
        )
        for place, each in enumerate(honors.personal_bests)
    ]
    streaks = [
        f"{text.player(each.name)} ({text.unbroken(text.day_count(each.streak))})" for each in honors.streaks
    ]
    every = [
        *of_periods(honors),
        *_season_so_far(honors),
        (tr("🎉 Personal bests"), text.clip(bests, _ROOM)),
        (tr("🔥 Streaks"), text.clip(streaks, _ROOM)),
        (tr("🦄 Only one player found"), _found_alone(view, honors)),
    ]
    return [(heading, lines) for heading, lines in every if lines]


def of_periods(honors: Honors) -> list[Section]:
    """For the season, the week and the month that have ended."""
    crowned = seasons.ceremony(honors.ended_season) if honors.ended_season else []
    crowned += [
        _champions(unit, honors.periods[unit], entries)
        for unit, entries in honors.champions.items()
        if entries
    ]
    return crowned + [each for each in (_of_the_week(honors.week) if honors.week else []) if each[1]]


def _champions(unit: str, period: Period, entries: list[Entry]) -> Section:
    fields = {"names": _names(entries), "score": text.score(entries[0].value)}
    if unit == "month":
        heading = trn("👑 Champion of the month", "👑 Champions of the month", len(entries))
        month = date_text(period.last, "MMMM")
        return heading, tr("{names}, with a score of {score} in {month}", month=month, **fields)
    heading = trn("👑 Champion of the week", "👑 Champions of the week", len(entries))
    days = day_span(period.first, period.last)
    return heading, tr("{names}, with a score of {score} from {days}", days=days, **fields)


def _names(entries: list[Entry]) -> str:
    return text.clip([f"**{text.player(each.name)}**" for each in entries], _ROOM)


def _podium(view: RoundView) -> list[str]:
    placed = [each for each in view.standings if each.place]
    winners = [each for each in placed if each.place == 1]
    if not winners:
        return []
    names = text.clip([f"**{text.player(each.name)}**" for each in winners], _ROOM)
    if len(winners) > 1:
        top = tr("🥇 Winners: {names} · {points}", names=names, points=text.point_count(winners[0].points))
    else:
        top = " · ".join([tr("🥇 Winner: {names}", names=names), *standings.details(winners[0], view.round)])
    behind = (
        f"{text.place(each.place)}\u00a0{text.player(each.name)}\u00a0{number(each.points)}"
        for each in placed[len(winners) :][:_RUNNERS_UP]
    )
    return [top, " · ".join(behind)]


def _against_par(honors: Honors) -> list[str]:
    if honors.closest_to_par:
        return [
            trn(
                "⛳ Nobody beat their par, and {names} came closest",
                "⛳ Nobody beat their par, and {names} came closest",
                len(honors.closest_to_par),
                names=_names(honors.closest_to_par),
            )
        ]
    if not (entries := honors.above_par):
        return []
    best, margin = first(entries), text.score(entries[0].value)
    others = text.pages((text.player(each.name) for each in entries[len(best) :]), _ROOM // 2)[0]
    more = entries[0].players - len(best) - len(others)
    return [
        trn(
            "⛳ {names} beat their par by {margin}% of the puzzle",
            "⛳ {names} beat their par by {margin}% of the puzzle",
            len(best),
            names=_names(best),
            margin=margin,
        ),
        tr("Also beat theirs: {names}", names=", ".join(others) + f" {text.and_more(more)}" * bool(more))
        * bool(others),
    ]


def _of_the_week(week: WeekReview) -> list[Section]:
    best, open_ = week.best_above_par, trc("the division for newcomers", "Open")
    winners = [
        f"`{division or open_}`\u00a0{' & '.join(text.player(each.name) for each in entries[:3])}"
        for division, entries in sorted(
            week.division_winners.items(), key=lambda item: (item[0] == OPEN, item[0])
        )
    ]
    moves = {
        "⬆️": [move for move in week.moves if move.new < move.old],
        "⬇️": [move for move in reversed(week.moves) if move.new > move.old],
    }
    moved = [
        f"{arrow} "
        + text.clip(
            [tr("{name} to {division}", name=text.player(each.name), division=each.new) for each in some],
            _MOVES_ROOM,
        )
        for arrow, some in moves.items()
        if some
    ]
    drawn = tr("This week has {count} divisions. `/leaderboard` opens on yours.", count=week.next_divisions)
    return [
        (
            tr("⛳ Furthest above par for the week"),
            tr("{names}, by {score}% of a puzzle in all", names=_names(best), score=text.score(best[0].value))
            if best
            else "",
        ),
        (tr("🏅 Division winners"), text.clip(winners, _DIVISIONS_ROOM, " · ")),
        (tr("New divisions"), "\n".join([*moved, drawn]) if week.next_divisions else ""),
    ]


def _season_so_far(honors: Honors) -> list[Section]:
    if not ((table := honors.running_season) and table.leaders):
        return []
    heading = tr("🏆 Leading {name}", name=text.plain(table.season.name))
    return [(heading, f"{seasons.leaders_line(table)}\n{table.season.progress}")]


def _found_alone(view: RoundView, honors: Honors) -> str:
    """Who alone found which words, for as many players as fit. Nobody is named for playing alone."""
    words = defaultdict(list)
    if view.round.counts_finders and view.player_count > 1:
        for word, finders in sorted(
            featured.finders(view).items(), key=lambda item: (-len(item[0]), item[0])
        ):
            finder = view.found_words[word].first_finder_id
            if finders == 1 and finder and finder in honors.finder_names and featured.may_feature(word, view):
                words[finder].append(text.word(word, view.round.puzzle))
    lines = [
        f"{text.player(honors.finder_names[id_])}{text.colon()} {text.clip(own, 34)}"
        for id_, own in words.items()
    ]
    return "\n".join(text.pages(lines, _ROOM, "\n")[0])
