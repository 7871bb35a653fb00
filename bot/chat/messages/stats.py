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
from bot.translation import date_text, mark, tr, trn

_MOST_EXPLAINED = 3


class BadgesButton(Button, action="badges", label=mark("Badges")):
    user_id: int


def stats_card(dailies: Stats | None, practice: SoloTotals | None, matches: Record | None = None) -> Message:
    name = matches and f"**{text.plain(matches.name)}**"
    message = _daily_stats(dailies) if dailies else Message(embed=embed(tr("📊 Stats"), name))
    if matches and message.embed:
        message.embed.insert_field_at(0, name=tr("Matches"), value=_matches(matches), inline=False)
    if practice and message.embed:
        lines = [
            tr(
                "**{points}** in {rounds}",
                points=text.point_count(practice.points),
                rounds=text.round_count(practice.rounds),
            ),
            f"{text.word_count(practice.words)} · {text.pangram_count(practice.pangrams)}",
            _ranks(sorted(practice.ranks.items(), reverse=True)),
        ]
        message.embed.add_field(name=tr("Practice and replays"), value="\n".join(lines), inline=False)
    return message


def _matches(record: Record) -> str:
    skill, sprints = (
        record.skill,
        [trn("{count} sprint alone", "{count} sprints alone", record.sprints)] * bool(record.sprints),
    )
    rated = [
        tr("⚡ Rating: **{rating}**", rating=skill.rating) + f" ({tr('provisional')})" * skill.is_provisional,
        tr("{wins} in {matches} played", wins=text.win_count(record.wins), matches=skill.matches),
    ]
    return "\n".join(rated * bool(skill.matches) + sprints)


def _ranks(rounds_by_rank: Iterable[tuple[int, int]]) -> str:
    return " · ".join(text.unbroken(f"{tr(RANKS[rank])} ×{rounds}") for rank, rounds in rounds_by_rank)


def _daily_stats(figures: Stats) -> Message:
    player = figures.player
    now = [
        tr("{name}: score **{score}**", name=text.plain(title), score=text.score(entry.value))
        + (", " + tr("place {place} of {players}", place=entry.place, players=entry.players))
        * (entry.players > 1)
        for title, entry in figures.scores
    ]
    now += [
        tr("⛳ Par comes after {par_needs} dailies.", par_needs=PAR_NEEDS)
        if figures.par is None
        else tr("⛳ Par: **{percent}** of the puzzle", percent=text.percent(figures.par))
        + (", " + trn("beaten on {count} day", "beaten on {count} days", figures.days_above_par))
        * bool(figures.days_above_par),
        tr(
            "🔥 Streak: **{days}** (best: {best_streak})",
            days=text.day_count(player.streak),
            best_streak=player.best_streak,
        )
        + (
            " · " + tr("group: {group_streak}", group_streak=figures.group_streak)
            if figures.group_streak
            else ""
        ),
    ]
    ever = [
        tr(
            "**{points}** in {rounds}",
            points=text.point_count(player.points),
            rounds=text.round_count(figures.rounds),
        )
        + (", " + trn("with {count} win", "with {count} wins", figures.wins)) * bool(figures.wins),
        f"{text.word_count(player.words)} · {text.pangram_count(player.pangrams)}",
    ]
    if figures.best_word:
        word, points = figures.best_word
        ever.append(tr("Best word: **{word}**, {points}", word=word, points=text.point_count(points)))
    card = embed(
        tr("📊 Stats"),
        "\n".join([" · ".join(filter(None, [f"**{text.plain(player.name)}**", figures.division])), *now]),
        "\n".join(ever),
    )
    ranks = [
        _ranks((each.rank, each.rounds) for each in figures.tallies if each.of_hive == of_hive)
        for of_hive in (False, True)
    ]
    fields = {
        tr("Badges: {earned} of {total}", earned=len(figures.badges), total=len(BADGES)): _titles(
            figures.badges
        ),
        tr("Missed most"): "\n".join(
            tr("{kind}: {missed} of {words}", kind=kind, missed=missed, words=words)
            for kind, missed, words in figures.misses
        ),
        tr("Own ranks"): ranks[0],
        tr("Hive ranks, reached with others"): ranks[1],
    }
    for name, lines in fields.items():
        if lines:
            card.add_field(name=name, value=lines, inline=False)
    card.set_image(url="attachment://shares.png")
    days = [(each.day, each.share, each.par) for each in figures.recent]
    alt_text = (
        tr("Share of the puzzle, by day:")
        + " "
        + "; ".join(
            f"{date_text(day, 'MMMd')}: {text.percent(share)}"
            + ("" if par is None else ", " + tr("par {percent}", percent=text.percent(par)))
            for day, share, par in days
        )
    )
    chart = Attachment("shares.png", partial(draw_shares, days), alt_text)
    return Message(None, card, [BadgesButton(player.user_id)], chart)


def _titles(badges: Iterable[Badge]) -> str:
    return " · ".join(text.unbroken(f"{each.emoji} {tr(each.title)}") for each in badges)


def _explained(badges: Iterable[Badge]) -> str:
    return "\n".join(f"{each.emoji} **{tr(each.title)}** · {tr(each.task)}" for each in badges)


def all_badges(held: Iterable[str]) -> Message:
    earned = [badge for name, badge in BADGES.items() if name in held]
    left = "\n".join(
        f"**{tr(each.title)}** · {tr(each.task)}" for each in BADGES.values() if each not in earned
    )
    card = embed(
        "🏅 " + tr("Badges: {earned} of {total}", earned=len(earned), total=len(BADGES)), _explained(earned)
    )
    return Message(embed=card.add_field(name=tr("Still to earn"), value=left) if left else card)


def with_new_badges(message: Message, new: Sequence[Badge]) -> Message:
    """A private message with the news last, where a phone shows it beside the buttons."""
    if new and message.embed:
        lines = (
            _explained(new)
            if len(new) <= _MOST_EXPLAINED
            else f"{_titles(new)}\n" + tr("`/stats` tells what each is for.")
        )
        message.embed.add_field(
            name=trn("🏅 New badge!", "🏅 New badges!", len(new)), value=lines, inline=False
        )
    return message
