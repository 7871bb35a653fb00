"""Takes a match from one stage to the next. Each step is one transaction, so a crash repeats none."""

from dataclasses import replace
from datetime import datetime

from bot.errors import InputError
from bot.game.formats import MATCH
from bot.game.formats.match.match import Ending, Match, Stage
from bot.game.formats.match.table import split
from bot.game.puzzle import Puzzle
from bot.game.rounds import Round
from bot.runtime.tasks import Clock
from bot.service.matches import picking, plans
from bot.service.play import match_results
from bot.service.rounds.timer import REFUSALS_KEPT
from bot.storage import boards, matches, personal, rounds, seats, words
from bot.storage.boards import Board
from bot.storage.database import Connection, Database
from bot.translation import tr


async def advance(database: Database, due: Match, clock: Clock) -> bool:
    """End the stage that is due, and tell whether this call began another. Store a round's guesses first."""
    puzzle = await picking.pick(database, due, clock()) if due.stage is Stage.COUNTDOWN else None
    async with database.write() as connection:
        match, now = await matches.locked(connection, due.guild_id, due.id), clock()
        if match is None or match.step != due.step or not match.is_due(now):
            return False
        if match.stage is Stage.PLANNED:
            following = await plans.carry_out(connection, match, now)
        else:
            following = match.following(await seats.table(connection, match.id), now)
        await _enter(connection, match, following, now)
        if puzzle and following.stage is Stage.ROUND:
            await _open_round(connection, following, puzzle, now)
    return following.step > match.step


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
    """Store the match in its new stage, with what follows from that for its round and its seats."""
    await matches.save(connection, match)
    if before.stage is Stage.ROUND and (round_id := await matches.round_id(connection, match.id)):
        await rounds.close(connection, [round_id], now)
        await personal.drop_marks(connection, [round_id])
    if before.stage is Stage.LOBBY and match.stage is Stage.COUNTDOWN and match.rules.teams:
        seated = (await seats.table(connection, match.id)).seats
        sides = zip(seated, split([seat.skill.rating for seat in seated]), strict=True)
        await seats.save(connection, match.id, (replace(seat, side=side) for seat, side in sides))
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
        match = await matches.locked(connection, guild_id, match_id)
        if match is None or match.stage is Stage.OVER:
            raise InputError(tr("That match is over already."))
        if match.is_running:
            await _enter(connection, match, match.ended(Ending.STOPPED, now), now)
        else:
            await matches.delete(connection, match_id)
    return match


async def give_up(database: Database, refused: Match, now: datetime) -> None:
    """End a match whose card or thread Discord refuses. If it is over already, drop the card that it owes."""
    async with database.write() as connection:
        if match := await matches.locked(connection, refused.guild_id, refused.id):
            given_up = (
                match.ended(Ending.NO_CHANNEL, now) if match.is_running else replace(match, post_at=None)
            )
            await _enter(connection, match, given_up, now)
