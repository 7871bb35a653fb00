"""Brings an open round's stored ranks up to date once words are blocked, which can leave none to find."""

from dataclasses import dataclass

from bot.game.ranks import QUEEN_BEE, Progress, rank_for
from bot.game.rounds import Round
from bot.game.verdicts import HouseWords
from bot.storage import assists, finds, names, ranks, rounds
from bot.storage.database import Connection


@dataclass(frozen=True)
class NewQueenBees:
    round_id: int
    is_the_server: bool  # the hive, or the shared meter
    names: list[str]  # of players with their own words


async def rerank(connection: Connection, live: Round, house: HouseWords) -> NewQueenBees:
    """Store the ranks as they now are, and return who has become Queen Bee by it."""
    before = await ranks.of_server(connection, live.id)
    is_the_server = before < await rerank_server(connection, live, house) == QUEEN_BEE
    if live.traits.shares_words:
        return NewQueenBees(live.id, is_the_server, [])
    whole = Progress.of(live.puzzle, [], house.barred_in(live.puzzle))
    complete = await ranks.found_all(connection, live.id, whole.left)
    stopped = (await assists.of_rounds(connection, [live.id]))[live.id]
    new = {
        user_id: rank
        for user_id, points, old in await ranks.of_players(connection, live.id)
        if user_id not in stopped
        and (rank := rank_for(points, whole.total, has_all=user_id in complete)) != old
    }
    if new:
        await ranks.change(connection, live.id, new)
    queens = {(live.guild_id, user_id) for user_id, rank in new.items() if rank == QUEEN_BEE}
    named = await names.of_players(connection, queens) if queens else {}
    return NewQueenBees(live.id, is_the_server, sorted(named.values()))


async def rerank_server(connection: Connection, live: Round, house: HouseWords) -> int:
    """Store and return the rank of the hive or of the shared meter; 0 in a mode with neither."""
    barred, rank = house.barred_in(live.puzzle), 0
    if live.traits.shares_words:
        rank = Progress.of(
            live.puzzle, await finds.of_teams(connection, {(live.id, live.guild_id)}), barred
        ).rank
    elif live.traits.has_meter:
        found = await finds.words_found(connection, [live.id])
        rank = Progress.of_meter(live.puzzle, found[live.id], barred).rank
    await rounds.change(connection, live.id, server_rank=rank)
    return rank
