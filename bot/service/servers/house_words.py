"""Lets a server allow and block words of its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.engine import wordlists
from bot.errors import InputError
from bot.game.typed import MAX_WORD_LENGTH, MIN_LENGTH, words_in
from bot.game.verdicts import HouseWords
from bot.languages import ENGLISH, Language
from bot.service.lookup import locked_server
from bot.service.scores.reranking import NewQueenBees, rerank
from bot.storage import rounds, words
from bot.storage.database import Database
from bot.translation import tr

MAX_HOUSE_WORDS = 1000
SUGGESTIONS = 10


@dataclass(frozen=True)
class Listing:
    house: HouseWords
    refused: list[tuple[str, int]]  # the most tried first


@dataclass(frozen=True)
class Changed:
    """How many words a change touched."""

    allowed: int
    blocked: int
    reset: int
    never_listed: int  # asked to be reset, with nothing to reset
    queen_bees: list[NewQueenBees]  # in each open round


async def listing(database: Database, guild_id: int, language: Language | None = None) -> Listing:
    async with database.read() as connection:
        house = await words.of_server(connection, guild_id, language)
        refused = await words.most_refused(connection, guild_id, house.language, SUGGESTIONS)
    return Listing(house, [(word, tries) for word, tries in refused if not house.contains_blocked(word)])


def parse(text: str, language: Language = ENGLISH) -> list[str]:
    typed = list(dict.fromkeys(wordlists.meant(word, language) for word in words_in(text, language)))
    if not typed or not all(map(language.alphabet.spells, typed)):
        raise InputError(
            tr("Words have only the letters A to Z: no digits, hyphens or apostrophes. Nothing changed.")
        )
    if not all(MIN_LENGTH <= len(word) <= MAX_WORD_LENGTH for word in typed):
        raise InputError(
            tr(
                "Words have {min_length} to {max_word_length} letters. Nothing changed.",
                min_length=MIN_LENGTH,
                max_word_length=MAX_WORD_LENGTH,
            )
        )
    return typed


async def change(
    database: Database,
    guild_id: int,
    now: datetime,
    *,
    allow: Sequence[str] = (),
    block: Sequence[str] = (),
    reset: Sequence[str] = (),
    language: Language = ENGLISH,
) -> Changed:
    """Allow, block and reset words, all or none. It applies at once, to open rounds too."""
    if wordlists.blocked(language).intersection(allow):
        raise InputError(
            tr("Slurs and obscenities are blocked everywhere, and one of those is. Nothing changed.")
        )
    if len({*allow, *block, *reset}) < len(allow) + len(block) + len(reset):
        raise InputError(tr("The same word is under two options. Nothing changed."))
    blocked_count, block = len(block), [word for word in block if word not in wordlists.blocked(language)]
    async with database.write() as connection:
        await locked_server(connection, guild_id)
        house = await words.of_server(connection, guild_id, language)
        if len({*house.allowed, *house.blocked, *allow, *block}.difference(reset)) > MAX_HOUSE_WORDS:
            raise InputError(
                tr(
                    "A server has at most {max_house_words} words of its own. Reset some first.",
                    max_house_words=MAX_HOUSE_WORDS,
                )
            )
        for chosen, allowed in ((allow, True), (block, False), (reset, None)):
            if chosen:
                await words.change(connection, guild_id, language, chosen, allowed)
        changed = await words.of_server(connection, guild_id, language)
        queen_bees = [
            await rerank(connection, each, changed)
            for each in await rounds.open_in(connection, [guild_id], now)
            if each.puzzle.language is language
        ]
    listed = len((house.allowed | house.blocked).intersection(reset))
    return Changed(len(allow), blocked_count, listed, len(reset) - listed, queen_bees)
