"""The channel's recap of a closed daily. It is about people, and the answers are a press away."""

from functools import partial

import discord

from bot.chat.messages import featured, honors, text
from bot.chat.messages.buttons import MissedButton, PingButton, StandingsButton, in_rows
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Attachment, Message, embed
from bot.chat.messages.scores import LeadersButton
from bot.chat.messages.seasons import HallButton
from bot.chat.messages.word_lists import overview
from bot.game.rounds import Round
from bot.pictures.race import draw_race
from bot.service.play.views import RoundView
from bot.service.scores.honors import Honors
from bot.service.scores.week_review import WeekReview
from bot.translation import mark, tr

_PAUSED = mark("⏸️ The daily puzzle is paused, so no new one follows for now. `/practice` is always open.")


def is_recap_of(message: discord.Message, round_: Round) -> bool:
    """Whether a message of the bot's is that round's recap, going by its button."""
    return any((button.day, button.page) == (round_.day, None) for button in MissedButton.on_message(message))


def recap(view: RoundView, earned: Honors) -> Message:
    day, sections = text.day_name(view.round.day), honors.sections(view, earned)
    is_last = bool(view.server and view.server.paused and view.server.last_day == view.round.day)
    if not (view.standings or sections):
        line = tr("📖 Nobody played on {day}.", day=day) + f" {tr(_PAUSED)}" * is_last
        return Message(line, buttons=[MissedButton(view.round.day)])
    lines = [tr("Nobody played that day.")]
    if view.standings:
        lines = [*honors.of_the_day(view, earned), featured.pangram(view)]
        about_words = [
            overview(view),
            featured.fewest_found(view),
            tr("The answers are under **What did I miss?**"),
        ]
        sections.append((tr("The puzzle"), "\n".join(filter(None, about_words))))
    card = embed(tr("📖 Recap · {day}", day=day), "\n".join(filter(None, lines)))
    for heading, section in sections + [(tr("Paused"), tr(_PAUSED))] * is_last:
        card.add_field(name=heading, value=section, inline=False)
    return Message(None, card, _buttons(view, earned), _show_race(card, earned.week) if earned.week else None)


def _show_race(card: discord.Embed, week: WeekReview) -> Attachment:
    runners = [(each.entry.place, each.entry.name or text.player(""), each.scores) for each in week.race]
    alt_text = (
        tr("The week's race:")
        + " "
        + "; ".join(f"{place}. {name}, {text.score(scores[-1])}" for place, name, scores in runners)
    )
    card.set_image(url="attachment://race.png")
    return Attachment("race.png", partial(draw_race, runners), alt_text)


def _buttons(view: RoundView, earned: Honors) -> list[Button]:
    """With a crown, Leaderboard opens the week or month that was crowned, however late it is pressed."""
    leaders = [
        LeadersButton(period="last_week" if unit == "week" else "last_month", ended=earned.periods[unit].last)
        for unit, entries in earned.champions.items()
        if entries
    ] or [LeadersButton()]
    return in_rows(
        {
            MissedButton(view.round.day): True,
            leaders[0]: True,
            **{each.labeled(tr("The month")): True for each in leaders[1:]},
            StandingsButton(view.round.id): view.player_count > 1,
            HallButton(): bool(earned.ended_season and earned.ended_season.leaders),
            PingButton(): bool(view.server and view.server.ping_role_id),
        }
    )
