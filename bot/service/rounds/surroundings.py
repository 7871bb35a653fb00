"""The settings that a new side round follows, and the open contests whose letters it must keep clear of."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.engine.wordlists import Spelling
from bot.errors import InputError
from bot.game import overlap
from bot.game.kinds.kind import Tiles
from bot.game.modes import BonusRule
from bot.game.verdicts import HouseWords
from bot.languages import LANGUAGES, Language
from bot.service.play import spoilers
from bot.storage import servers, words
from bot.storage.database import Connection
from bot.translation import spoken, tr


class TooClose(InputError):
    def __init__(self) -> None:
        super().__init__(
            tr(
                "Those letters are too close to a puzzle that is open in your server, or is about to "
                "be, and could give its answers away. Try them again once it has closed."
            )
        )


@dataclass(frozen=True)
class Surroundings:
    live: Sequence[Tiles]
    house: HouseWords
    guild_id: int = 0  # of the server whose settings these are, if any
    spelling: Spelling = "us"
    bonus: BonusRule = "points"

    @property
    def language(self) -> Language:
        return self.house.language

    def refuse_close(self, tiles: Tiles) -> None:
        """Raise TooClose for a live puzzle's letters in disguise. Call it before any check of words."""
        if any(overlap.is_too_close(tiles, live) for live in self.live):
            raise TooClose


async def surroundings(
    connection: Connection,
    guild_id: int,
    user_id: int,
    now: datetime,
    also_in: Collection[int] = (),
    language: Language | None = None,
) -> Surroundings:
    """For a round that this player starts or sets in that server, or with 0 outside any.

    Its language is the one given, or else the server's, or else the one that is being spoken.
    """
    contests = await spoilers.contests_of(connection, user_id, {guild_id, *also_in}, now)
    tiles = [round_.puzzle.tiles for round_ in contests]
    if (server := await servers.get(connection, guild_id)) is None:
        return Surroundings(tiles, HouseWords(language=language or LANGUAGES[spoken()]))
    house = await words.of_server(connection, guild_id, language)
    return Surroundings(tiles, house, guild_id, server.spelling, server.bonus)
