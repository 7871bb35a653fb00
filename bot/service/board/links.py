"""Makes and checks the signed links that let one player onto the web board, in one place.

Each player has a random key of their own. Erasing their data deletes it, which ends all their links.
A link to a server's rounds also works only while its player can see the channel in which they are played.
"""

import hashlib
import secrets
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import Annotated, Literal

from itsdangerous import BadData, URLSafeSerializer
from pydantic import Field, TypeAdapter, ValidationError

from bot.errors import InputError
from bot.game.formats import ARCHIVED, CHALLENGE, DAILY, MATCH, PRACTICE, REPLAY
from bot.game.formats.format import Format
from bot.game.formats.match.match import Match
from bot.game.rounds import Round
from bot.runtime.batcher import Batcher
from bot.service.members import MembersUnknown
from bot.service.services import Services
from bot.storage import links, names, servers
from bot.storage.links import Holder, Owner
from bot.translation import SOURCE, spoken, tr

LINK_LASTS = timedelta(days=7)
LONGEST_TOKEN = 400
_CHECKS_A_READ = 500
_LONGEST_NAME = 32  # as on Discord; with it, a link fits the 512 characters of a button

# The formats that a link to each place leads to. A round's own place is the first that has it. The last is
# for `pangram play`.
Place = Literal["daily", "challenge", "match", "solo", "local"]
_FORMATS_IN: dict[Place, tuple[Format, ...]] = {
    "solo": (PRACTICE, REPLAY, ARCHIVED),
    "daily": (DAILY, ARCHIVED),
    "challenge": (CHALLENGE,),
    "match": (MATCH,),
    "local": (DAILY, PRACTICE, REPLAY, ARCHIVED),
}

_Id = Annotated[int, Field(strict=True, ge=0, lt=1 << 63)]
_Name = Annotated[str, Field(max_length=_LONGEST_NAME)]
_Payload = tuple[_Id, _Name, Place, _Id, _Id, _Id]
_PAYLOAD = TypeAdapter(_Payload)


class BadLink(InputError):
    def __init__(self, why: str = "") -> None:
        super().__init__(why or tr("It is incomplete or altered, or its player's data has been erased."))


class NoAccess(BadLink):
    def __init__(self) -> None:
        super().__init__(tr("The web board is only for members who can see the channel of its puzzle."))


@dataclass(frozen=True)
class Link:
    user_id: int
    name: str
    place: Place
    guild_id: int = 0  # the server that it was made in
    # The one round that it opens, if those of its format don't follow one another; or its matches' channel.
    scope_id: int = 0
    # These two are known once a link has been checked.
    expires_at: datetime | None = None
    key: str = field(default="", repr=False)

    @classmethod
    def to(cls, round_: Round, user_id: int, name: str, guild_id: int) -> "Link":
        """A link to the place where that round is played."""
        format_ = round_.format
        place = next(place for place, formats in _FORMATS_IN.items() if format_ in formats)
        return cls(
            user_id, name, place, guild_id, 0 if format_.is_scheduled or format_.is_solo else round_.id
        )

    @classmethod
    def to_races(cls, match: Match, user_id: int, name: str) -> "Link":
        """A link to each race that the player joins in the match's channel, such as a rematch."""
        return cls(user_id, name, "match", match.guild_id, match.channel_id)

    @property
    def has_matches(self) -> bool:
        return self.place == "match"

    @property
    def has_dailies(self) -> bool:
        return any(each.is_scheduled for each in _FORMATS_IN[self.place])

    @property
    def has_solo(self) -> bool:
        """Whether it leads to all of the player's own rounds."""
        return any(each.is_solo and not each.is_archived for each in _FORMATS_IN[self.place])

    @property
    def has_leaderboards(self) -> bool:
        """Whether it leads to dailies that others play too."""
        return self.has_dailies and not self.has_solo

    def opens(self, round_: Round) -> bool:
        """Whether the round is in this link's place. Its player must also have joined a round's match."""
        is_here = round_.format in _FORMATS_IN[self.place] and (
            self.has_matches or self.scope_id in (0, round_.id)
        )
        is_here &= self.has_solo or round_.house_id == self.guild_id
        return is_here and round_.admits(self.user_id, self.guild_id)

    @property
    def owner(self) -> Owner:
        return self.user_id, self.guild_id


async def has_access(services: Services, link: Link, holder: Holder, *, afresh: bool = False) -> bool:
    """Whether the player may see what the link leads to. Raises MembersUnknown."""
    if link.has_solo:  # it shows nothing of a server
        return True
    if holder.channel_id is None:
        return False
    channel_id = link.scope_id if link.has_matches else holder.channel_id
    return await services.members.sees(link.guild_id, channel_id, link.user_id, afresh=afresh)


async def still_holding(services: Services, checked: Collection[Link]) -> list[Link]:
    """Those of the links that were checked earlier and are still good."""
    holders = await services.database.ask(links.holders, {link.owner for link in checked})
    now, holding = services.runtime.clock(), []
    for link in checked:
        holder = holders.get(link.owner)
        if holder and holder.key == link.key and link.expires_at and now < link.expires_at:
            with suppress(MembersUnknown):
                if await has_access(services, link, holder):
                    holding.append(link)
    return holding


async def issue(services: Services, public_url: str, link: Link, lasts: timedelta = LINK_LASTS) -> str:
    """The link's address. Its token follows a #, so it reaches no log of requests and no referrer.

    The page speaks the language that is being spoken.
    """
    async with services.database.write() as connection:
        await servers.lock(connection, [link.guild_id])
        await links.add_key(connection, link.user_id, secrets.token_hex(32))
        await names.change(connection, {(link.guild_id, link.user_id): link.name})
        holder = (await links.holders(connection, [link.owner]))[link.owner]
    if not await has_access(services, link, holder, afresh=True):
        raise NoAccess
    expires = int((services.runtime.clock() + lasts).timestamp())
    payload = link.user_id, link.name[:_LONGEST_NAME], link.place, link.guild_id, link.scope_id, expires
    query = "" if spoken() == SOURCE else f"?language={spoken()}"
    return f"{public_url}/{query}#{_signed(payload, holder.key)}"


class LinkChecker:
    """Reads a player's key for every check, so that erasure counts at once. Checks that wait share a read."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._holders = Batcher(services.runtime, self._read_holders, _CHECKS_A_READ)

    async def check(self, token: str) -> Link:
        """The link that a token stands for. Raises BadLink or MembersUnknown."""
        if len(token) > LONGEST_TOKEN or not token.isascii():
            raise BadLink
        payload = _claimed(token)
        user_id, name, place, guild_id, scope_id, expires = payload
        (holder,) = await self._holders.submit([(user_id, guild_id)])
        # Signing again, unlike verifying, refuses Base64's other spellings of the same signature.
        if holder is None or not secrets.compare_digest(_signed(payload, holder.key), token):
            raise BadLink
        if self._services.runtime.clock().timestamp() >= expires:
            raise BadLink(tr("It has expired. A link lasts {days} days.", days=LINK_LASTS.days))
        # The stored name is never older than the link's, so an old link brings no old nickname back.
        expires_at = datetime.fromtimestamp(expires, UTC)
        link = Link(user_id, holder.name or name, place, guild_id, scope_id, expires_at, holder.key)
        if not await has_access(self._services, link, holder):
            raise NoAccess
        return link

    async def _read_holders(self, wanted: Sequence[Owner]) -> list[Holder | None]:
        return list(map((await self._services.database.ask(links.holders, wanted)).get, wanted))


@lru_cache(maxsize=2048)  # a page sends the same token with every guess
def _claimed(token: str) -> _Payload:
    """What a token says, which is not to be trusted until its signature has been checked."""
    try:
        return _PAYLOAD.validate_python(_serializer("").loads_unsafe(token)[1])
    except (BadData, ValidationError, RecursionError):
        raise BadLink from None


@lru_cache(maxsize=2048)
def _signed(payload: _Payload, key: str) -> str:
    return _serializer(key).dumps(payload)


def _serializer(key: str) -> URLSafeSerializer:
    return URLSafeSerializer(key, salt="web board", signer_kwargs={"digest_method": hashlib.sha256})
