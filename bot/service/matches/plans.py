"""Lets admins plan matches, once or weekly, and opens their lobbies when the time comes."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.errors import InputError
from bot.game.formats.match.match import BREAK, LONGEST_OUTAGE, Ending, Match, Stage
from bot.game.servers import Server
from bot.service.lookup import locked_server
from bot.service.matches.lobbies import is_puzzle_channel, running_in
from bot.storage import matches, servers
from bot.storage.database import Connection, Database
from bot.translation import tr
from bot.when.moments import parse_moment, says_weekly
from bot.when.zones import zone_info, zone_text

MOST_PLANNED = 25  # in a server; as many as a menu holds
_FURTHEST = timedelta(days=366)


async def plan(database: Database, wanted: Match, typed_moment: str, now: datetime) -> tuple[Match, Server]:
    """Plan a match with the place and rules of `wanted`, for a moment by the server's clock."""
    async with database.write() as connection:
        server = await locked_server(connection, wanted.guild_id)
        planned_for = parse_moment(typed_moment, now.astimezone(zone_info(server.zone)))
        if planned_for <= now:
            zone = zone_text(server.zone)
            raise InputError(tr("That time has passed, by the server's clock ({zone}).", zone=zone))
        if planned_for - now > _FURTHEST:
            raise InputError(tr("Pick a time within the next year."))
        is_weekly = wanted.is_weekly or says_weekly(typed_moment)
        match = replace(wanted, planned_for=planned_for.replace(tzinfo=None), is_weekly=is_weekly)
        match = match.due_for_lobby(server.zone)
        others = await planned_in(connection, server.guild_id)
        if len(others) >= MOST_PLANNED:
            raise InputError(
                tr(
                    "{most_planned} matches are scheduled, which is the limit. See `/matches`.",
                    most_planned=MOST_PLANNED,
                )
            )
        if any((each.place_id, each.due_at) == (match.place_id, match.due_at) for each in others):
            raise InputError(tr("A match is already scheduled here for that time. See `/matches`."))
        return await matches.add(connection, match), server


async def planned_in(connection: Connection, guild_id: int) -> list[Match]:
    return [each for each in await matches.unfinished(connection, guild_id) if each.stage is Stage.PLANNED]


async def follow_zone(connection: Connection, server: Server) -> None:
    """Keep each plan at its time of day, once the server's time zone has changed."""
    for match in await planned_in(connection, server.guild_id):
        await matches.save(connection, match.due_for_lobby(server.zone))


async def carry_out(connection: Connection, match: Match, now: datetime) -> Match:
    """A due plan as a lobby, or as lapsed if its time is long past. A weekly one is planned again."""
    server = await servers.get(connection, match.guild_id)
    assert server
    starts_at = match.starts_at(server.zone)
    has_lapsed = server.left_at or now - starts_at > LONGEST_OUTAGE
    is_taken = any(
        each.is_played_in(match.place_id) for each in await running_in(connection, server.guild_id)
    )
    if is_taken and match.thread_id and not has_lapsed:  # no thread can be opened in a thread, so it waits
        return replace(match, due_at=now + BREAK)
    if match.is_weekly:
        await matches.add(connection, match.next_week(server.zone, now))
    if has_lapsed:
        return match.ended(Ending.LAPSED, now)
    needs_thread = is_taken or await is_puzzle_channel(connection, server.guild_id, match.place_id, now)
    return replace(match.in_lobby(now, starts_at), needs_thread=needs_thread)
