"""A season's card, its ceremony and the hall of fame."""

import discord

from bot.chat.messages import scores, text
from bot.chat.messages.buttons import SeasonButton, in_rows
from bot.chat.messages.controls import Button
from bot.chat.messages.data import CancelButton, SeasonDaysButton
from bot.chat.messages.message import Message, embed, page_buttons
from bot.chat.messages.scores import LeadersButton
from bot.game.seasons import Season, team_rule
from bot.service.scores.leaderboard import first
from bot.service.scores.seasons import Hall, SeasonTable, Team
from bot.translation import mark, tr, trn

_LEADERS, _PODIUM = 5, 3
_STAYS = mark("Join a team below. You stay in it for the season.")


class JoinTeamButton(Button, action="join-team", style=discord.ButtonStyle.primary):
    season: int
    team: int


class EndSeasonButton(
    Button, action="end-season", label=mark("End the season"), style=discord.ButtonStyle.danger
):
    season: int


class HallButton(Button, action="hall", label=mark("Hall of fame")):
    page: int = 0


def announcement(season: Season) -> Message:
    """It has no figures, since it stays in the channel."""
    weeks = season.weeks
    message = embed(
        f"🏆 {text.plain(season.name)}",
        trn(
            "A season of {count} week starts with today's puzzle.",
            "A season of {count} weeks starts with today's puzzle.",
            weeks,
        )
        if season.days
        else trn(
            "A season of {count} week starts with the next puzzle.",
            "A season of {count} weeks starts with the next puzzle.",
            weeks,
        ),
        _rules(season),
    )
    message.set_footer(text=tr(_STAYS) if season.teams else None)
    return Message(
        None, message, in_rows(dict.fromkeys([*_joins(season), SeasonButton(season.number)], True))
    )


def card(table: SeasonTable, *, is_admin: bool, is_latest: bool) -> Message:
    season, leaders = table.season, table.leaders[:_LEADERS]
    shown = [*leaders, table.own] if table.own and table.own not in leaders else leaders
    players = "\n".join(scores.line(each, "score", shown) + " 👈" * (each == table.own) for each in shown)
    message = embed(
        f"🏆 {text.plain(season.name)}", season.progress, None if season.is_over else _rules(season)
    )
    if table.teams:
        teams = "\n".join(_team(each) + " 👈" * (each.name == table.own_team) for each in table.teams)
        message.add_field(name=tr("Teams"), value=teams, inline=False)
    message.add_field(name=tr("Players"), value=players or tr("Nobody has scored."), inline=False)
    if table.teams and not season.is_over:
        message.set_footer(
            text=tr(_STAYS)
            if table.may_join
            else tr("You are in {own_team} for the season.", own_team=table.own_team)
        )
    offered = dict.fromkeys(_joins(season), table.may_join) | {
        LeadersButton(period="season").labeled(tr("Whole table")): is_latest
        and len(table.leaders) > _LEADERS,
        SeasonDaysButton(season.number): is_admin and bool(leaders),
    }
    return Message(None, message, in_rows(offered))


def _joins(season: Season) -> list[Button]:
    return [
        JoinTeamButton(season.number, team).labeled(tr("Join {name}", name=name))
        for team, name in enumerate(season.teams)
    ]


def _rules(season: Season) -> str:
    rules = tr(
        "Just play the daily. Your best {counted} days count, each out of 100.", counted=season.period.counted
    )
    return f"{rules} {team_rule()}" if season.teams else rules


def _team(team: Team) -> str:
    members = text.unbroken(trn("{count} member", "{count} members", team.members))
    return f"{text.place(team.place)} {text.plain(team.name)} · **{text.score(team.score)}** · {members}"


def leaders_line(table: SeasonTable) -> str:
    """Who is first, and which team."""
    teams = text.clip([f"**{text.plain(each.name)}**" for each in table.teams if each.place == 1], 160)
    return _first_players(table) + ("\n" + tr("Top team: {teams}", teams=teams)) * bool(teams)


def _first_players(table: SeasonTable) -> str:
    names = text.clip([f"**{text.player(each.name)}**" for each in first(table.leaders)], 160)
    return tr("{names}, with a score of {score}", names=names, score=text.score(table.leaders[0].value))


def ceremony(table: SeasonTable) -> list[tuple[str, str]]:
    """Headings and their lines. There are none if nobody scored."""
    if not table.leaders:
        return []
    champions = len(first(table.leaders))
    behind = [scores.line(each, "score", table.leaders) for each in table.leaders[champions:_PODIUM]]
    heading = trn(
        "🏆 Champion of the season {name}",
        "🏆 Champions of the season {name}",
        champions,
        name=text.plain(table.season.name),
    )
    teams = (
        text.pages(map(_team, table.teams), 450, "\n")[0] if any(each.place for each in table.teams) else []
    )
    return [
        (heading, "\n".join([_first_players(table), *behind])),
        *[(tr("Final teams"), "\n".join(teams))] * bool(teams),
    ]


def ask_to_end(season: Season) -> Message:
    return Message(
        tr(
            "End **{name}** now? Whoever leads is its champion, and I'll say so here. This can't be undone.",
            name=text.plain(season.name),
        ),
        buttons=[EndSeasonButton(season.number), CancelButton()],
    )


def ended(table: SeasonTable) -> Message:
    closing = tr("Its winners are in the hall of fame.") if table.leaders else tr("Nobody scored in it.")
    message = embed(tr("🎉 {name} is over", name=text.plain(table.season.name)), closing)
    for heading, lines in ceremony(table):
        message.add_field(name=heading, value=lines, inline=False)
    return Message(None, message, [SeasonButton(table.season.number), HallButton()] if table.leaders else [])


def hall_of_fame(hall: Hall) -> Message:
    seasons = [
        f"**{text.plain(each.season.name)}**\n{each.season.progress}\n👑 {leaders_line(each)}"
        for each in hall.tables
    ]
    nothing = tr("No season has been played to its end yet. An admin can begin one with `/season start`.")
    each_season: dict[Button, bool] = {
        SeasonButton(each.season.number).labeled(each.season.name): True for each in hall.tables
    }
    buttons = page_buttons(hall.page, hall.pages, HallButton, row=0) + in_rows(each_season, first_row=1)
    return Message(None, embed(tr("🏛️ Hall of fame"), *seasons or [nothing]), buttons)
