"""What admins see of planned and running matches."""

from collections.abc import Sequence

import discord

from bot.chat.messages import admin, text
from bot.chat.messages.match.cards import in_brief
from bot.chat.messages.menus import MENU_SIZE, Menu
from bot.chat.messages.message import Message, embed
from bot.game.formats.match.match import PLANNED_LOBBY_LASTS, Match, Stage
from bot.game.servers import Server


class StopMatchMenu(Menu, action="match-stop"):
    """Its values are the ids of matches."""

    number: int = 0  # tells a message's menus apart


def planned(match: Match, server: Server) -> Message:
    early = text.count(int(PLANNED_LOBBY_LASTS.total_seconds() // 60), "minute")
    zone = server.zone.replace("_", " ")
    ping = f", and pings <@&{server.ping_role_id}>" * bool(server.ping_role_id)
    return Message(
        admin.note(
            "📅 Game night",
            f"{_when(match, server)}\n{in_brief(match.rules)}",
            f"The lobby opens here {early} before{ping}.\n"
            f"-# That is {match.planned_for:%H:%M} in the server's time zone, {zone}. "
            "Admins can change that with `/settings timezone:`, and cancel with `/matches`.",
        )
    )


def _when(match: Match, server: Server) -> str:
    starts_at = match.starts_at(server.zone)
    return discord.utils.format_dt(starts_at, "F") + (", and **every week**" if match.is_weekly else ", once")


def listing(unfinished: Sequence[Match], server: Server, lead: str | None = None) -> Message:
    """Each match has a number, by which a menu names it."""
    ordered = sorted(unfinished, key=lambda each: not each.is_running)
    lines: list[str] = []
    menus: list[StopMatchMenu] = []
    for is_running, heading, action in (
        (True, "On now", "Stop a match"),
        (False, "Scheduled", "Cancel a match"),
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
    switch = "Members may start matches. `/settings matches:False` stops that."
    footer = "Schedule one with `/match at:`. " + (switch if server.matches else "Members' matches are off.")
    card = embed("⚡ Matches", text.clip(lines, 3800, "\n") or "None is on or scheduled.", footer)
    return Message(lead, card, menus)


def stopped(match: Match) -> str:
    if match.is_running:
        return "Stopped. That match changes no rating."
    return "Canceled, for every week." if match.is_weekly else "Canceled."


def canceled(plan: Match) -> str:
    """For the channel that was told of the plan."""
    assert plan.due_at
    starts = discord.utils.format_dt(plan.due_at + PLANNED_LOBBY_LASTS, "F")
    return f"📅 The game night of {starts} is canceled{', with those of later weeks' * plan.is_weekly}."


def _state(match: Match, server: Server) -> str:
    return _label(match) if match.is_running else _when(match, server)


def _label(match: Match) -> str:
    if match.planned_for and not match.is_running:
        return f"{text.day_name(match.planned_for)}, {match.planned_for:%H:%M}" + ", weekly" * match.is_weekly
    return "In its lobby" if match.stage is Stage.LOBBY else f"Round {match.number} of {match.rules.rounds}"
