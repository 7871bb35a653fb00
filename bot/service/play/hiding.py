"""Tells which typed messages give an answer away, and so are to be removed from their channels."""

from collections.abc import Sequence
from datetime import timedelta

from bot.game.rounds import Round
from bot.game.sorting import Sort
from bot.game.typed import words_in
from bot.game.verdicts import HouseWords, shows_answer
from bot.service.play.guess import Guess
from bot.storage import removals, rounds, words
from bot.storage.database import Database
from bot.storage.removals import Removal

ANSWER_SHOWS_FOR = timedelta(seconds=5)  # typed in a channel where others have yet to find it
_REMARK_SHOWS_FOR = timedelta(seconds=1)  # its verdict is in its copy


def gives_away(guess: Guess, round_: Round, house: HouseWords) -> bool:
    """Whether a channel message has an answer that others have yet to find, and is not mere small talk."""
    is_secret = round_.traits.removes_answers and guess.sort is not Sort.SMALL_TALK
    return is_secret and shows_answer(guess.words, round_.puzzle, house)


def may_go(guess: Guess, house: HouseWords) -> bool:
    """Whether a message is of a sort that is removed, at once or after it has been copied."""
    if guess.sort is Sort.REMARK:
        return not (guess.has_attachment or guess.in_spoilers or quotes_blocked(guess, house))
    return guess.sort is Sort.GUESSES and not guess.has_attachment


def quotes_blocked(guess: Guess, house: HouseWords) -> bool:
    """Whether a copy would have the bot repeat a blocked word."""
    return any(map(house.bars, words_in(guess.quote, house.language)))


def removal_of(guess: Guess) -> Removal:
    shows_for = _REMARK_SHOWS_FOR if guess.sort is Sort.REMARK else ANSWER_SHOWS_FOR
    return Removal(guess.source_id, guess.guild_id, guess.channel_id or 0, guess.sent_at + shows_for)


async def enqueue_if_answer(database: Database, unjudged: Sequence[Guess]) -> None:
    """Enqueue those of the messages that give an answer away."""
    async with database.read() as connection:
        by_id = await rounds.by_id(connection, {guess.round_id for guess in unjudged})
        houses = await words.of_servers(connection, {round_.house_id for round_ in by_id.values()})
    if going := [
        removal_of(guess)
        for guess in unjudged
        if (round_ := by_id.get(guess.round_id))
        and gives_away(guess, round_, house := houses[round_.house_id].of(round_.puzzle.language))
        and may_go(guess, house)
    ]:
        await database.commit(removals.enqueue, going)
