"""Mends servers whose dailies were opened by a clock that was far ahead."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.game import calendar
from bot.service.rounds import league, timer
from bot.storage import boards, posts, rounds, servers
from bot.storage.database import Database

FAR_AHEAD = timedelta(hours=1)


async def mend(database: Database, guild_id: int, now: datetime) -> None:
    """Open the server's newest daily now, if it lies in the future. Players can already see its board."""
    async with database.write() as connection:
        await servers.lock(connection, [guild_id])
        server = await servers.get(connection, guild_id)
        unfinished = await rounds.closing_after(connection, [guild_id], now)
        future = [round_ for round_ in unfinished if round_.opens_at > now + FAR_AHEAD]
        if server is None or not future:
            return
        newest, *never_playable = future
        await rounds.delete(connection, [round_.id for round_ in never_playable])
        for round_ in unfinished[len(future) :]:  # its answers are out, in a recap that came too soon
            await rounds.change(connection, round_.id, closes_at=now)
        previous = await rounds.latest(connection, guild_id, up_to=newest.day - calendar.DAY)
        server = replace(server, last_day=previous.day if previous else None)
        day, closes_at, last_day = calendar.next_daily(server, None, now)
        await rounds.change(
            connection, newest.id, day=day, number=previous.number + 1 if previous else 1,
            opens_at=now, closes_at=closes_at,
        )  # fmt: skip
        await league.bring_back(connection, guild_id, day)
        await boards.update(connection, newest.id, placed_at=now)
        for post in await posts.owed_to(connection, guild_id):
            await posts.release(connection, post, forget_try=True)
        crowned_through = server.crowned_through and min(server.crowned_through, day - calendar.DAY)
        await timer.reschedule(
            connection, replace(server, last_day=last_day, crowned_through=crowned_through), now
        )
