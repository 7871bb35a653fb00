"""What admins see of planned and running matches."""

from collections.abc import Sequence

import discord

from bot.chat.messages import admin, text
from bot.chat.messages.match.cards import in_brief
from bot.chat.messages.menus import MENU_SIZE, Menu
from bot.chat.messages.message import Message, embed
from bot.game.formats.match.match import PLANNED_LOBBY_LASTS, Match, Stage
from bot.game.servers import Server
from bot.translation import tr
from bot.when.zones import zone_text


class StopMatchMenu(Menu, action="match-stop"):
    """Its values are the ids of matches."""

    number: int = 0  # tells a message's menus apart


def planned(match: Match, server: Server) -> Message:
    early = text.minute_count(int(PLANNED_LOBBY_LASTS.total_seconds() // 60))
    zone = zone_text(server.zone)
    opens = tr("The lobby opens here {minutes} before.", minutes=early)
    if server.ping_role_id:
        opens = tr(
            "The lobby opens here {minutes} before, and pings {role}.",
            minutes=early,
            role=f"<@&{server.ping_role_id}>",
        )
    time = f"{match.planned_for:%H:%M}"
    return Message(
        admin.note(
            tr("📅 Game night"),
            f"{_when(match, server)}\n{in_brief(match.rules)}",
            f"{opens}\n-# "
            + tr(
                "That is {time} in the server's time zone, {zone}. Admins can change that with `/settings "
                "timezone:`, and cancel with `/matches`.",
                time=time,
                zone=zone,
            ),
        )
    )


def _when(match: Match, server: Server) -> str:
    when = discord.utils.format_dt(match.starts_at(server.zone), "F")
    return tr("{when}, and **every week**", when=when) if match.is_weekly else tr("{when}, once", when=when)


def listing(unfinished: Sequence[Match], server: Server, lead: str | None = None) -> Message:
    """Each match has a number, by which a menu names it."""
    ordered = sorted(unfinished, key=lambda each: not each.is_running)
    lines: list[str] = []
    menus: list[StopMatchMenu] = []
    for is_running, heading, action in (
        (True, tr("On now"), tr("Stop a match")),
        (False, tr("Scheduled"), tr("Cancel a match")),
    ):
        some = {number: each for number, each in enumerate(ordered, 1) if each.is_running == is_running}
        if some:
            lines += [
                f"**{heading}**",
                *(
                    f"`{number}.` <#{each.place_id}> · {_state(each, server)}"
                    for number, each in some.items()
                ),
            ]
            options = [
                discord.SelectOption(
                    label=f"{number}. {_label(each)}", description=in_brief(each.rules), value=str(each.id)
                )
                for number, each in some.items()
            ]
            for some_options in discord.utils.as_chunks(options, MENU_SIZE):
                menus.append(StopMatchMenu(len(menus)).offering(action, some_options))
    switch = tr("Members may start matches. `/settings matches:False` stops that.")
    footer = (
        tr("Schedule one with `/match at:`.")
        + " "
        + (switch if server.matches else tr("Members' matches are off."))
    )
    card = embed(tr("⚡ Matches"), text.clip(lines, 3800, "\n") or tr("None is on or scheduled."), footer)
    return Message(lead, card, menus)


def stopped(match: Match) -> str:
    if match.is_running:
        return tr("Stopped. That match changes no rating.")
    return tr("Canceled, for every week.") if match.is_weekly else tr("Canceled.")


def canceled(plan: Match) -> str:
    """For the channel that was told of the plan."""
    assert plan.due_at
    starts = discord.utils.format_dt(plan.due_at + PLANNED_LOBBY_LASTS, "F")
    if plan.is_weekly:
        return tr("📅 The game night of {starts} is canceled, with those of later weeks.", starts=starts)
    return tr("📅 The game night of {starts} is canceled.", starts=starts)


def _state(match: Match, server: Server) -> str:
    return _label(match) if match.is_running else _when(match, server)


def _label(match: Match) -> str:
    if match.planned_for and not match.is_running:
        when = f"{text.day_name(match.planned_for)}, {match.planned_for:%H:%M}"
        return tr("{when}, weekly", when=when) if match.is_weekly else when
    return (
        tr("In its lobby")
        if match.stage is Stage.LOBBY
        else tr("Round {number} of {rounds}", number=match.number, rounds=match.rules.rounds)
    )
