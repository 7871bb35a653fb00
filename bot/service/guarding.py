"""Keeps side rounds (practices, replays and challenges) from testing or revealing a live puzzle's answers.

A word that could spoil a live puzzle is *set aside*: it is taken out of the side round's stored puzzle,
which is all that hints, clues, answers and the web board read. It comes back once that puzzle has closed.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from bot.engine.wordlists import Spelling
from bot.errors import InputError
from bot.game import overlap
from bot.game.modes import BonusRule
from bot.game.own_letters import Tiles
from bot.game.puzzle import Puzzle
from bot.game.rounds import Purpose, Round
from bot.game.typed import MAX_WORDS
from bot.game.verdicts import HouseWords
from bot.service import outbox, views
from bot.service.guess import Guess
from bot.service.rounds import is_over, named
from bot.service.scoring import Outcome
from bot.service.services import Services
from bot.service.solving import live_answers
from bot.service.views import RoundView
from bot.storage import rounds, servers, side_rounds, words
from bot.storage.database import Connection, Database


class TooClose(InputError):
    def __init__(self) -> None:
        super().__init__(
            "Those letters are too close to a puzzle that is still open in your server, "
            "and could give its answers away. Try them again once it has closed."
        )


@dataclass(frozen=True)
class Surroundings:
    """The settings that a side round follows, and the live puzzles that it must not spoil."""

    live: Sequence[Tiles]
    house: HouseWords
    guild_id: int = 0  # of the server whose settings these are, if any
    spelling: Spelling = "us"
    bonus: BonusRule = "points"

    def refuse_close(self, tiles: Tiles) -> None:
        """Raise TooClose for a live puzzle's letters in disguise. Call it before any check of words."""
        if any(overlap.is_too_close(tiles, live) for live in self.live):
            raise TooClose

    def set_aside(self, puzzle: Puzzle, keep: Collection[str] = ()) -> Puzzle:
        """The puzzle without the words that could spoil a live one."""
        aside = overlap.spoiling(puzzle.required | puzzle.bonus, self.live).difference(keep)
        return replace(puzzle, required=puzzle.required - aside, bonus=puzzle.bonus - aside)

    def playable(self, whole: Puzzle) -> Puzzle:
        """Like `set_aside`, for a new round. Raises TooClose if that takes all of its pangrams."""
        puzzle = self.set_aside(whole)
        if whole.pangrams and not puzzle.pangrams:
            raise TooClose
        return puzzle

    def restore(self, puzzle: Puzzle) -> Puzzle:
        """The puzzle with every word that was ever set aside."""
        whole = Puzzle.of(puzzle.tiles, self.spelling, self.house.blocked)
        return replace(
            puzzle,
            required=puzzle.required | (whole.required - puzzle.bonus),
            bonus=puzzle.bonus | (whole.bonus - puzzle.required),
        )


async def surroundings(
    connection: Connection,
    guild_id: int,
    user_id: int,
    now: datetime,
    *,
    with_challenges: bool,
    acting_in: int = 0,
) -> Surroundings:
    """For a round that this player starts or sets in that server, or with 0 outside any.

    The live puzzles are those of that server, of the one `acting_in`, and of those they lately scored in.
    """
    live = (await live_answers(connection, guild_id, user_id, now)).rounds
    if acting_in not in (0, guild_id):
        live = live + await rounds.closing_after(connection, [acting_in], now)
    if with_challenges:
        guild_ids = {guild_id, acting_in, *(daily.guild_id for daily in live)}
        live = live + await rounds.open_challenges(connection, guild_ids)
    tiles = [round_.puzzle.tiles for round_ in live if now < round_.closes_at]
    if (server := await servers.get(connection, guild_id)) is None:
        return Surroundings(tiles, HouseWords())
    house = await words.of_server(connection, guild_id)
    return Surroundings(tiles, house, guild_id, server.spelling, server.bonus)


async def around(connection: Connection, round_: Round, now: datetime, acting_in: int = 0) -> Surroundings:
    """The surroundings of a stored side round. One challenge sets nothing aside for another."""
    starter, is_solo = round_.owner_id or round_.setter_id, bool(round_.owner_id)
    return await surroundings(
        connection, round_.house_id, starter, now, with_challenges=is_solo, acting_in=acting_in
    )


async def guard(database: Database, round_: Round, now: datetime, acting_in: int = 0) -> Round:
    """Bring an open side round in line with the puzzles that are live now, and return it.

    The caller publishes the change if the version has risen. Any other round is returned as it is.
    """
    if round_.purpose == "daily" or is_over(round_, now):
        return round_
    async with database.read() as connection:
        nearby = await around(connection, round_, now, acting_in)
        if await _guarded(connection, round_, nearby, now) == round_:
            return round_
    async with database.write() as connection:
        await servers.lock(connection, [round_.guild_id])
        await rounds.lock(connection, [round_.id])
        stored = await named(connection, round_.id, round_.owner_id, round_.guild_id)
        if is_over(stored, now):
            return stored
        new = await _guarded(connection, stored, nearby, now)
        await side_rounds.change_words(connection, new.id, new.puzzle)
        await rounds.change(connection, new.id, closed=new.closed, closes_at=new.closes_at)
        if new.closes_at != stored.closes_at and (server := await servers.get(connection, new.guild_id)):
            await outbox.reschedule(connection, server, now)  # for the challenge's recap
        return replace(new, version=new.version + 1)


async def _guarded(connection: Connection, round_: Round, nearby: Surroundings, now: datetime) -> Round:
    """The round as it should be. Found words stay, and a round that would lose its point ends."""
    whole, taken = nearby.restore(round_.puzzle), await side_rounds.words_taken(connection, round_.id)
    puzzle = nearby.set_aside(whole, keep=taken)
    lost_pangrams = whole.pangrams and not nearby.set_aside(whole).pangrams
    nothing_left = round_.owner_id and puzzle != round_.puzzle and puzzle.required <= taken
    if lost_pangrams or nothing_left:
        return replace(round_, puzzle=puzzle, closes_at=now, closed=bool(round_.owner_id))
    return replace(round_, puzzle=puzzle)


async def refresh(services: Services, round_: Round, now: datetime, acting_in: int = 0) -> Round:
    """Like `guard`, and publishes any change."""
    guarded = await guard(services.database, round_, now, acting_in)
    if guarded.version != round_.version:
        services.changes.publish(round_.id)
    return guarded


@dataclass(frozen=True)
class GuardedView:
    view: RoundView
    is_over: bool
    may_lack_words: bool = False  # going by letters alone, since a count would tell of the live answers


async def view_of(services: Services, round_id: int, user_id: int, guild_id: int) -> GuardedView:
    """Like `views.of_player`, but a side round has no word that could spoil a live puzzle."""
    database, now = services.database, services.runtime.clock()
    view = await views.of_player(database, round_id, user_id, guild_id)
    if await refresh(services, view.round, now, guild_id) != view.round:
        view = await views.of_player(database, round_id, user_id, guild_id)
    round_ = view.round
    if round_.purpose == "daily" or not is_over(round_, now):
        return GuardedView(view, is_over(round_, now))
    async with database.read() as connection:
        nearby = await surroundings(
            connection, round_.house_id, user_id, now, with_challenges=True, acting_in=guild_id
        )
    # Words that were set aside when the round ended were never there to find, so they are not restored.
    puzzle = nearby.set_aside(round_.puzzle, keep={find.word for find in view.finds})
    may_lack_words = any(overlap.may_share_words(puzzle.tiles, live) for live in nearby.live)
    guarded = replace(view, round=replace(round_, puzzle=puzzle))
    return GuardedView(guarded, True, may_lack_words)


@dataclass(frozen=True)
class Played:
    outcome: Outcome | None  # None if every word was set aside
    set_aside: int  # how many words were not judged


async def submit(services: Services, guess: Guess, purpose: Purpose | None = None) -> Played:
    """Judge a guess at any round. A side round leaves unjudged whatever could be a live puzzle's answer.

    Give the round's `purpose` if it is known, which spares a daily a query. Raises as `Guesses.submit` does.
    """
    aside = set() if purpose == "daily" else await _spoilers_in(services, guess)
    judged = [word for word in guess.words if word not in aside]
    return Played(await services.guesses.submit(replace(guess, words=judged)) if judged else None, len(aside))


async def _spoilers_in(services: Services, guess: Guess) -> set[str]:
    """Guard the guess's round, and return those of its words that must go unjudged."""
    database, now = services.database, services.runtime.clock()
    async with database.read() as connection:
        round_ = await named(connection, guess.round_id, guess.user_id, guess.guild_id)
    if round_.purpose == "daily" or not round_.is_open(guess.sent_at):
        return set()
    puzzle = (await refresh(services, round_, now, guess.guild_id)).puzzle
    unlisted = set(guess.words[:MAX_WORDS]) - puzzle.required - puzzle.bonus
    fitting = [word for word in unlisted if puzzle.center in word and puzzle.tiles.can_spell(word)]
    if not fitting:
        return set()
    async with database.read() as connection:
        live = (await around(connection, round_, now, guess.guild_id)).live
    return {word for word in fitting if any(overlap.could_spoil(word, each) for each in live)}
