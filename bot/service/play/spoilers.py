"""Works out what is held back from a player, and lets them accept the warning instead."""

import asyncio
from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from bot.game import overlap
from bot.game.held_back import Contest, HeldBack
from bot.game.overlap import Lettered
from bot.game.rounds import Round
from bot.game.spoilers import Spoilers
from bot.service.members import MembersUnknown
from bot.service.services import Services
from bot.storage import assists, finds, rounds, scores, servers
from bot.storage.database import Connection

PLAYED_LATELY = timedelta(days=14)
# Discord is asked whether a player is in so many servers: the likeliest, and then those that are too close.
ALWAYS_ASKED, MOST_ASKED = 5, 20


async def contests_of(
    connection: Connection, user_id: int, guild_ids: Collection[int], now: datetime
) -> list[Round]:
    """The open rounds of those servers, and of any where the player has lately scored."""
    played = await scores.servers_played(connection, user_id, (now - PLAYED_LATELY).date()) if user_id else []
    return await rounds.open_in(connection, {*guild_ids, *played}, now)


async def held_back(
    connection: Connection, user_id: int, guild_ids: Collection[int], now: datetime, *, besides: int = 0
) -> HeldBack:
    """For a player or, with 0, for a whole channel. `besides` is the id of the round that is being shown."""
    contests = [each for each in await contests_of(connection, user_id, guild_ids, now) if each.id != besides]
    if not (contests and user_id):
        return HeldBack(tuple(map(Contest, contests)))
    stopped = await assists.of_rounds(connection, [each.id for each in contests])
    found = await finds.of_teams(connection, {(each.id, each.team_of(user_id)) for each in contests})
    return HeldBack(
        tuple(
            Contest(each, frozenset(find.word for find in found if find.round_id == each.id))
            for each in contests
            if user_id not in stopped[each.id]
        )
    )


async def for_letters(services: Services, user_id: int, guild_id: int, tiles: Lettered | None) -> HeldBack:
    """For the words of letters that a player brings, acting in that server or in none."""
    guild_ids = await servers_near(services, user_id, tiles, known={guild_id}) if tiles else {guild_id}
    return await services.database.ask(held_back, user_id, guild_ids, services.runtime.clock())


async def for_round(services: Services, user_id: int, guild_id: int, round_: Round) -> HeldBack:
    """For the words of a round that the player is shown, acting in that server or in none."""
    guild_ids = {guild_id, round_.house_id}
    if round_.format.is_solo:
        guild_ids = await servers_near(services, user_id, round_.puzzle.tiles, known=guild_ids)
    return await services.database.ask(
        held_back, user_id, guild_ids, services.runtime.clock(), besides=round_.id
    )


async def servers_near(services: Services, user_id: int, tiles: Lettered, known: set[int]) -> set[int]:
    """The known servers, and the player's others that have a contest with like letters.

    Discord lists nobody's servers, so it is asked about a few, the likeliest first.
    """
    contests = await services.database.ask(rounds.open_letters, services.runtime.clock())
    likeness: dict[int, int] = {}
    for guild_id, letters in contests:
        if guild_id not in known and (shared := overlap.likeness(tiles, letters)):
            likeness[guild_id] = max(shared, likeness.get(guild_id, 0))
    ranked = sorted(likeness, key=likeness.__getitem__, reverse=True)
    too_close = sum(shared > overlap.MOST_SHARED_LETTERS for shared in likeness.values())
    near = ranked[: min(max(ALWAYS_ASKED, too_close), MOST_ASKED)]

    async def may_be_member(guild_id: int) -> bool:
        try:
            return await services.members.is_member(guild_id, user_id)
        except MembersUnknown:
            return True

    answers = await asyncio.gather(*map(may_be_member, near))
    return known | {guild_id for guild_id, is_member in zip(near, answers, strict=True) if is_member}


async def accept_warning(
    services: Services, held: HeldBack, user_id: int, shown: Sequence[str]
) -> list[Round]:
    """End the player's scoring in each contest of which the words give away an answer that they lack.

    Returns those contests.
    """
    spoiled = []
    for round_, found in held.contests:
        lacking = Spoilers((round_.puzzle.required | round_.puzzle.bonus) - found, round_.puzzle.language)
        if await asyncio.to_thread(any, (word in lacking for word in shown if word not in found)):
            spoiled.append(round_)
    if spoiled:
        async with services.database.write() as connection:
            await servers.lock(connection, [round_.guild_id for round_ in spoiled])
            for round_ in spoiled:
                await assists.add(connection, round_.id, user_id)
                await rounds.change(connection, round_.id)
    return spoiled
