"""Remembers a player's newspaper puzzle for a day, and tells what is left of it."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.companion import Left, what_is_left
from bot.engine import wordlists
from bot.errors import InputError
from bot.game.clues import Clue, clue_for, in_clue_order
from bot.service.solvers.solving import Solver
from bot.storage import companions
from bot.storage.companions import Pasted
from bot.storage.database import Database
from bot.translation import tr

REMEMBERED_FOR = timedelta(days=1)  # since the last change
LONGEST_FIELD = 4000  # what a form can show again


class NothingRemembered(InputError):
    def __init__(self) -> None:
        super().__init__(
            tr("I keep a puzzle for a day, and have none of yours. Paste one with `/companion`.")
        )


async def remembered(database: Database, user_id: int, now: datetime) -> Pasted:
    """What the player pasted last. Raises NothingRemembered."""
    async with database.read() as connection:
        if pasted := await companions.get(connection, user_id, now - REMEMBERED_FOR):
            return pasted
    raise NothingRemembered


async def remember(database: Database, user_id: int, pasted: Pasted, now: datetime) -> None:
    """Keep the text as it is, even if it cannot be read, so that the player can mend it."""
    if max(map(len, pasted)) > LONGEST_FIELD:
        raise InputError(
            tr(
                "That is too many words: I keep {longest_field} characters of them.",
                longest_field=LONGEST_FIELD,
            )
        )
    await database.commit(companions.save, user_id, Pasted(*(text.replace("\0", "") for text in pasted)), now)


async def forget_old(database: Database, now: datetime) -> None:
    await database.commit(companions.delete_saved_by, now - REMEMBERED_FOR)


@dataclass(frozen=True)
class Help:
    left: Left
    may_hold_back: bool  # our own words may leave out some that could spoil an open contest
    blocked: frozenset[str]  # by the server


def help_with(pasted: Pasted, solver: Solver) -> Help:
    """What is left, as far as that player may be told. It can take a moment, so call it from a thread."""
    withheld = solver.house.blocked | (wordlists.crude() if solver.house.family else frozenset())
    left = what_is_left(*pasted, spelling=solver.spelling, withheld=withheld, hidden=solver.held_back)
    return Help(left, solver.held_back.may_share_words(left.honeycomb), solver.house.blocked)


def without_leftovers(pasted: Pasted, earlier: Pasted) -> Pasted:
    """Drop the letters and words that the form was filled with, if its hints are now another puzzle's.

    Hints that were only mended or added lose nothing. It can take a moment, so call it from a thread.
    """
    if pasted.hints.split() == earlier.hints.split():
        return pasted
    fresh = Pasted(
        *("" if new.split() == old.split() else new for new, old in zip(pasted, earlier, strict=True))
    )
    try:
        before, after = (what_is_left(each.letters, each.hints, "").honeycomb for each in (earlier, fresh))
    except InputError:
        return pasted
    return pasted if before.letters == after.letters else fresh


def clue_at(left: Left, start: str, length: int | None, step: int, blocked: frozenset[str]) -> Clue:
    """A clue for one of our words that fits a cell or a pair, an everyday one if there is any."""
    fitting = left.words_for(start, length)
    everyday = wordlists.required_among(fitting)
    if not (order := in_clue_order(everyday or fitting, left.honeycomb.letters)):
        raise InputError(tr("None of the words that I can give a clue for fits there."))
    return clue_for(order[0], step, blocked.union(left.words_for()))
