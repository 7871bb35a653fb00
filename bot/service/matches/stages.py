"""Takes a match from one stage to the next. Each step is one transaction, so a crash repeats none."""

from dataclasses import replace
from datetime import datetime

from bot.errors import InputError
from bot.game.formats import MATCH
from bot.game.formats.match.match import Card, Ending, Match, Stage
from bot.game.formats.match.table import split
from bot.game.puzzle import Puzzle
from bot.game.rounds import Round
from bot.game.servers import Server
from bot.runtime.tasks import Clock
from bot.service.lookup import locked_server
from bot.service.matches import picking, plans
from bot.service.play import match_results
from bot.service.rounds.timer import REFUSALS_KEPT
from bot.storage import boards, matches, personal, rounds, seats, servers, words
from bot.storage.boards import Board
from bot.storage.database import Connection, Database


async def advance(database: Database, due: Match, clock: Clock) -> bool:
    """End the stage that is due, and tell whether this call began another. Store a round's guesses first."""
    puzzle = await picking.pick(database, due, clock()) if due.stage is Stage.COUNTDOWN else None
    async with database.write() as connection:
        server = await locked_server(connection, due.guild_id)
        match, now = await matches.get(connection, due.id), clock()
        if match is None or match.step != due.step or not match.is_due(now):
            return False
        following = await _following(connection, server, match, puzzle, now)
        await _enter(connection, match, following, now)
    return following.step > match.step


async def _following(
    connection: Connection, server: Server, match: Match, puzzle: Puzzle | None, now: datetime
) -> Match:
    if match.stage is Stage.PLANNED:
        return await plans.carry_out(connection, server, match, now)
    if match.stage is Stage.OVER:
        return replace(match, due_at=None)
    if match.stage is Stage.ROUND and match.number == match.rules.rounds:
        return match.ended(Ending.PLAYED, now)
    if match.was_held_up(now):
        return match.ended(Ending.OUTAGE, now)
    if match.stage is Stage.ROUND:
        return match.counting_down(now)
    if not (seated := (await seats.table(connection, match.id)).seats):
        return match.ended(Ending.LAPSED, now)
    if match.post_at:
        return match.prolonged(now)
    if puzzle:
        await _open_round(connection, match := match.in_round(now), puzzle, now)
        return match
    if match.rules.teams:
        sides = split([seat.skill.rating for seat in seated])
        await seats.save(
            connection, match.id, (replace(seat, side=side) for seat, side in zip(seated, sides, strict=True))
        )
    return match.counting_down(now)


async def _open_round(connection: Connection, match: Match, puzzle: Puzzle, now: datetime) -> None:
    assert match.due_at
    if previous := await matches.latest_round_in_place(connection, match):
        await rounds.change(connection, previous[0])  # so that the pages which show it go on to this one
    round_ = Round(
        format=MATCH, puzzle=puzzle, mode=match.rules.mode, day=now.date(), opens_at=now,
        closes_at=match.due_at, guild_id=match.guild_id, match_id=match.id, number=match.number, size="small",
    )  # fmt: skip
    round_ = await rounds.add(connection, round_)
    await boards.add(connection, Board(round_.id, match.place_id, placed_at=now, final=True))


async def _enter(connection: Connection, before: Match, match: Match, now: datetime) -> None:
    """Store the match in its new stage, and wind up what that ends."""
    await matches.save(connection, match)
    if before.stage is Stage.ROUND and (round_id := await matches.round_id(connection, match.id)):
        await rounds.close(connection, [round_id], now)
        await personal.drop_marks(connection, [round_id])
    if match.stage is Stage.OVER and before.stage is not Stage.OVER:
        seated = (await seats.table(connection, match.id)).seats
        await seats.delete(
            connection, match.id, [each.user_id for each in seated if each.first_round > match.number]
        )
        await match_results.settle_if_over(connection, match.id)
        await words.prune_refusals(connection, [match.guild_id], REFUSALS_KEPT)
        if round_id := await matches.round_id(connection, match.id):
            await rounds.change(connection, round_id)  # so that its pages show the end


async def stop(database: Database, guild_id: int, match_id: int, now: datetime) -> Match:
    """End a match unrated, or cancel a planned one, at an admin's wish. Returns it as it was."""
    async with database.write() as connection:
        await servers.lock(connection, [guild_id])
        match = await matches.get(connection, match_id)
        if match is None or match.guild_id != guild_id or match.stage is Stage.OVER:
            raise InputError("That match is over already.")
        if match.is_running:
            await _enter(connection, match, match.ended(Ending.STOPPED, now), now)
        else:
            await matches.delete(connection, match_id)
    return match


async def note_card(database: Database, match: Match, card: Card) -> bool:
    """Store the card that was posted for the match's stage. False if another stage has begun since."""
    async with database.write() as connection:
        await servers.lock(connection, [match.guild_id])
        return await matches.note_card(connection, match, card)


async def note_thread(database: Database, lobby: Match, thread_id: int) -> None:
    async with database.write() as connection:
        await servers.lock(connection, [lobby.guild_id])
        if match := await matches.get(connection, lobby.id):
            await matches.save(connection, replace(match, thread_id=thread_id, needs_thread=False))


async def note_refusal(database: Database, refused: Match, now: datetime) -> None:
    """End a match whose card or thread Discord refuses. Its results are tried in the thread's channel too."""
    async with database.write() as connection:
        await servers.lock(connection, [refused.guild_id])
        if (match := await matches.get(connection, refused.id)) is None:
            return
        if match.is_running:
            await _enter(connection, match, match.ended(Ending.NO_CHANNEL, now), now)
        else:
            await matches.save(
                connection, replace(match, thread_id=0, post_at=match.post_at if match.thread_id else None)
            )
