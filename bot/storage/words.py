"""Queries on a server's own words, and on the words it saw refused. Each belongs to a language."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

import sqlalchemy as sa

from bot.game.verdicts import HouseWords
from bot.languages import ENGLISH, LANGUAGES, Language
from bot.storage.database import Connection, put
from bot.storage.tables import house_words, refused_words, servers

_OF_SERVERS = (
    sa.select(*servers.c["guild_id", "family", "language"], *house_words.c["language", "word", "allowed"])
    .outerjoin_from(servers, house_words)
    .where(servers.c.guild_id.in_(sa.bindparam("guilds")))
)
_REFUSED_THERE = refused_words.c.guild_id == sa.bindparam("guild")
_MOST_REFUSED = (
    sa.select(refused_words.c.word, refused_words.c.tries)
    .where(_REFUSED_THERE)
    .order_by(refused_words.c.tries.desc(), refused_words.c.word)
    .limit(sa.bindparam("limit"))
)
_PRUNE = refused_words.delete().where(
    _REFUSED_THERE,
    refused_words.c.word.not_in(_MOST_REFUSED.with_only_columns(refused_words.c.word).correlate(None)),
)


@dataclass
class ServerWords:
    """A server's own words in every language."""

    family: bool = False
    language: Language = ENGLISH  # the server's
    words: defaultdict[tuple[str, bool], set[str]] = field(default_factory=lambda: defaultdict(set))

    def of(self, language: Language | None = None) -> HouseWords:
        language = language or self.language
        allowed, blocked = (frozenset(self.words[language.code, is_allowed]) for is_allowed in (True, False))
        usual = None if language is self.language else self.of()
        return HouseWords(allowed, blocked, self.family, language, usual)


async def of_servers(connection: Connection, guild_ids: Collection[int]) -> dict[int, ServerWords]:
    """An id that is no server's has no words."""
    found = {guild_id: ServerWords() for guild_id in guild_ids}
    rows = await connection.execute(_OF_SERVERS, {"guilds": list(guild_ids)})
    for guild_id, family, own_code, code, word, allowed in rows.all():
        server = found[guild_id]
        server.family, server.language = family, LANGUAGES[own_code]
        if word:
            server.words[code, allowed].add(word)
    return found


async def of_server(connection: Connection, guild_id: int, language: Language | None = None) -> HouseWords:
    """Its words in that language, or else in its own."""
    return (await of_servers(connection, [guild_id]))[guild_id].of(language)


async def change(
    connection: Connection, guild_id: int, language: Language, words: Collection[str], allowed: bool | None
) -> None:
    """Allow or block the words or, with None, leave them to the built-in lists again."""
    key = {"guild_id": guild_id, "language": language.code}
    for table in (house_words, refused_words):
        await connection.execute(table.delete().filter_by(**key).where(table.c.word.in_(words)))
    if allowed is not None:
        await connection.execute(
            house_words.insert(), [{**key, "word": word, "allowed": allowed} for word in words]
        )


async def count_refusals(connection: Connection, tries: Mapping[tuple[int, Language, str], int]) -> None:
    rows = [
        {"guild_id": guild_id, "language": language.code, "word": word, "tries": count}
        for (guild_id, language, word), count in tries.items()
    ]
    await put(connection, refused_words, *rows, adding=("tries",))


async def most_refused(
    connection: Connection, guild_id: int, language: Language, limit: int
) -> list[tuple[str, int]]:
    query = _MOST_REFUSED.where(refused_words.c.language == language.code)
    return [
        (word, tries) for word, tries in await connection.execute(query, {"guild": guild_id, "limit": limit})
    ]


async def prune_refusals(connection: Connection, guild_ids: Collection[int], keep: int) -> None:
    await connection.execute(_PRUNE, [{"guild": guild_id, "limit": keep} for guild_id in guild_ids])
