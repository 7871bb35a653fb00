"""The people whom a recap names, as headings with their lines."""

from collections import Counter

from bot.chat.messages import standings, text
from bot.game import calendar
from bot.service.play.views import RoundView
from bot.service.scores.honors import Honors
from bot.storage.shares import WHOLE

Section = tuple[str, str]

_ROOM = 300  # for one section, so that all of them leave room for every answer
_RUNNERS_UP = 2
_FIRST_FINDERS = 3


def sections(view: RoundView, honors: Honors) -> list[Section]:
    every = [*_podium(view), _first_finders(view, honors), *_own_marks(honors), *crowns(honors)]
    return [(heading, lines) for heading, lines in every if lines]


def crowns(honors: Honors) -> list[Section]:
    crowned = []
    for period, entries in honors.champions.items():
        if entries:
            names = text.clip([f"**{text.player(entry.name)}**" for entry in entries], 200)
            last = honors.last_days[period]
            days = (
                f"in {last:%B}"
                if period == "month"
                else f"from {text.day_span(calendar.first_day(period, last), last)}"
            )
            heading = f"👑 Champion{'s' * (len(entries) > 1)} of the {period}"
            crowned.append((heading, f"{names}, with {text.count(entries[0].value, 'point')} {days}"))
    return crowned


def finder_names(view: RoundView, honors: Honors) -> dict[int | None, str]:
    """By user id, the players who may be honored for a word. Nobody is, for playing alone."""
    leaders = {each.user_id: each.name for each in view.standings if each.name}
    names = leaders | honors.finder_names if view.player_count > 1 else {}
    return {user_id: text.player(name) for user_id, name in names.items()}


def _podium(view: RoundView) -> list[Section]:
    placed = [each for each in view.standings if each.place]
    winners = [standings.line(each, view.round) for each in placed if each.place == 1]
    behind = [standings.line(each, view.round) for each in placed[len(winners) :][:_RUNNERS_UP]]
    shown, *cut = text.pages(winners, _ROOM, "\n")
    return [
        ("Winner" + "s" * (len(winners) > 1), "\n".join(shown + ["and more, under Standings"] * bool(cut))),
        ("Runners-up" if len(behind) > 1 else "Runner-up", "\n".join(behind)),
    ]


def _first_finders(view: RoundView, honors: Honors) -> Section:
    names = finder_names(view, honors) if view.round.counts_finders else {}
    firsts = {
        word: each.first_finder_id
        for word, each in sorted(view.found_words.items())
        if word in view.answers and each.first_finder_id in names
    }
    most = Counter(firsts.values()).most_common(_FIRST_FINDERS)
    lines = [", ".join(f"{names[id_]} ({text.count(words, 'word')})" for id_, words in most)]
    if starred := {names[id_]: None for word, id_ in firsts.items() if word in view.round.puzzle.pangrams}:
        lines.append(f"To a {view.round.puzzle.kind.pangram_name}: {text.clip(list(starred), 90)}")
    return "⚡ First to find", "\n".join(lines)


def _own_marks(honors: Honors) -> list[Section]:
    """What players did against their own past, in which anyone can shine."""
    bests = [
        f"{text.player(each.name)} ({each.share / WHOLE:.0%}{'' if number else ' of the puzzle'})"
        for number, each in enumerate(honors.personal_bests)
    ]
    streaks = [f"{text.player(each.name)} ({each.streak}\u00a0days)" for each in honors.streaks]
    improved = ""
    if honors.most_improved:
        today, week = honors.most_improved
        improved = (
            f"{text.player(today.name)}: {today.share / WHOLE:.0%} of the puzzle, "
            f"up from {week.mean / WHOLE:.0%} over the past week"
        )
    return [
        ("🎉 Personal bests", text.clip(bests, _ROOM)),
        ("📈 Most improved", improved),
        ("🔥 Streaks", text.clip(streaks, _ROOM)),
    ]
