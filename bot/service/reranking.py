"""Brings a live daily's stored ranks up to date once words are blocked, which can leave none to find."""

from dataclasses import dataclass

from bot.game.ranks import QUEEN_BEE, Progress
from bot.game.rounds import Round
from bot.service import views
from bot.storage import finds, ranks, rounds
from bot.storage.database import Connection


@dataclass(frozen=True)
class NewQueenBees:
    round_id: int
    is_the_server: bool  # the hive, or the shared meter
    names: list[str]  # of players with their own words


async def rerank(connection: Connection, live: Round) -> NewQueenBees:
    """Store the ranks as they now are, and return who has become Queen Bee by it."""
    view, names, is_the_server = await views.load(connection, live), [], False
    if live.traits.shares_words or live.traits.has_meter:
        rank = (view.progress if live.traits.shares_words else view.meter).rank
        is_the_server = await ranks.of_server(connection, live.id) < rank == QUEEN_BEE
        await rounds.change(connection, live.id, server_rank=rank)
    if not live.traits.shares_words:  # whoever has found all that is left is among the leaders
        found = await finds.of_teams(connection, {(live.id, each.user_id) for each in view.standings})
        for each in view.standings:
            rank = Progress.of(
                live.puzzle, [find for find in found if find.team_id == each.user_id], view.barred
            ).rank
            if rank != each.rank:
                await ranks.set_for_player(connection, live.id, each.user_id, rank)
                names += [each.name] * (rank == QUEEN_BEE)
    return NewQueenBees(live.id, is_the_server, names)
