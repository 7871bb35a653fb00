"""A player's statistics and badges."""

from collections.abc import Iterable, Sequence
from functools import partial

from bot.chat.messages import text
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Attachment, Message, embed
from bot.game.badges import BADGES, Badge
from bot.game.par import PAR_NEEDS
from bot.game.ranks import RANKS
from bot.pictures.chart import draw_shares
from bot.service.scores.stats import SoloTotals, Stats
from bot.storage.seats import Record

_MOST_EXPLAINED = 3


class BadgesButton(Button, action="badges", label="Badges"):
    user_id: int


def stats_card(dailies: Stats | None, practice: SoloTotals | None, matches: Record | None = None) -> Message:
    name = matches and f"**{text.plain(matches.name)}**"
    message = _daily_stats(dailies) if dailies else Message(embed=embed("📊 Stats", name))
    if matches and message.embed:
        message.embed.insert_field_at(0, name="Matches", value=_matches(matches), inline=False)
    if practice and message.embed:
        lines = [
            f"**{text.count(practice.points, 'point')}** in {text.count(practice.rounds, 'round')}",
            f"{text.count(practice.words, 'word')} · {text.count(practice.pangrams, 'pangram')}",
            _ranks(sorted(practice.ranks.items(), reverse=True)),
        ]
        message.embed.add_field(name="Practice and replays", value="\n".join(lines), inline=False)
    return message


def _matches(record: Record) -> str:
    skill, sprints = record.skill, [f"{text.count(record.sprints, 'sprint')} alone"] * bool(record.sprints)
    rated = [
        f"⚡ Rating: **{skill.rating:,}**" + " (provisional)" * skill.is_provisional,
        f"{text.count(record.wins, 'win')} in {skill.matches:,} played",
    ]
    return "\n".join(rated * bool(skill.matches) + sprints)


def _ranks(rounds_by_rank: Iterable[tuple[int, int]]) -> str:
    return " · ".join(f"{RANKS[rank]} ×{rounds}".replace(" ", "\u00a0") for rank, rounds in rounds_by_rank)


def _daily_stats(figures: Stats) -> Message:
    player = figures.player
    now = [
        f"{text.plain(title)}: score **{text.score(entry.value)}**"
        + f", place {entry.place:,} of {entry.players:,}" * (entry.players > 1)
        for title, entry in figures.scores
    ]
    now += [
        f"⛳ Par comes after {PAR_NEEDS} dailies."
        if figures.par is None
        else f"⛳ Par: **{text.percent(figures.par)}** of the puzzle"
        + f", beaten on {text.count(figures.days_above_par, 'day')}" * bool(figures.days_above_par),
        f"🔥 Streak: **{text.count(player.streak, 'day')}** (best: {player.best_streak})"
        + (f" · group: {figures.group_streak:,}" if figures.group_streak else ""),
    ]
    ever = [
        f"**{text.count(player.points, 'point')}** in {text.count(figures.rounds, 'round')}"
        + f", with {text.count(figures.wins, 'win')}" * bool(figures.wins),
        f"{text.count(player.words, 'word')} · {text.count(player.pangrams, 'pangram')}",
    ]
    if figures.best_word:
        word, points = figures.best_word
        ever.append(f"Best word: **{word}**, {text.count(points, 'point')}")
    card = embed(
        "📊 Stats",
        "\n".join([" · ".join(filter(None, [f"**{text.plain(player.name)}**", figures.division])), *now]),
        "\n".join(ever),
    )
    ranks = [
        _ranks((each.rank, each.rounds) for each in figures.tallies if each.of_hive == of_hive)
        for of_hive in (False, True)
    ]
    fields = {
        f"Badges: {len(figures.badges)} of {len(BADGES)}": _titles(figures.badges),
        "Missed most": "\n".join(f"{kind}: {missed} of {words}" for kind, missed, words in figures.misses),
        "Own ranks": ranks[0],
        "Hive ranks, reached with others": ranks[1],
    }
    for name, lines in fields.items():
        if lines:
            card.add_field(name=name, value=lines, inline=False)
    card.set_image(url="attachment://shares.png")
    days = [(each.day, each.share, each.par) for each in figures.recent]
    alt_text = "Share of the puzzle, by day: " + "; ".join(
        f"{day:%b} {day.day}: {text.percent(share)}" + ("" if par is None else f", par {text.percent(par)}")
        for day, share, par in days
    )
    chart = Attachment("shares.png", partial(draw_shares, days), alt_text)
    return Message(None, card, [BadgesButton(player.user_id)], chart)


def _titles(badges: Iterable[Badge]) -> str:
    return " · ".join(f"{each.emoji} {each.title}".replace(" ", "\u00a0") for each in badges)


def _explained(badges: Iterable[Badge]) -> str:
    return "\n".join(f"{each.emoji} **{each.title}** · {each.task}" for each in badges)


def all_badges(held: Iterable[str]) -> Message:
    earned = [badge for name, badge in BADGES.items() if name in held]
    left = "\n".join(f"**{each.title}** · {each.task}" for each in BADGES.values() if each not in earned)
    card = embed(f"🏅 Badges: {len(earned)} of {len(BADGES)}", _explained(earned))
    return Message(embed=card.add_field(name="Still to earn", value=left) if left else card)


def with_new_badges(message: Message, new: Sequence[Badge]) -> Message:
    """A private message with the news last, where a phone shows it beside the buttons."""
    if new and message.embed:
        lines = (
            _explained(new)
            if len(new) <= _MOST_EXPLAINED
            else f"{_titles(new)}\n`/stats` tells what each is for."
        )
        message.embed.add_field(name=f"🏅 New badge{'s' * (len(new) > 1)}!", value=lines, inline=False)
    return message
