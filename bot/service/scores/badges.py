"""Awards a player's badges just before they are shown, outside the transaction that scores a guess."""

from collections import defaultdict
from collections.abc import Sequence

from bot.game.badges import BADGES, Badge, Day, DayInBrief, earned_on, earned_over
from bot.storage import badges, finds, rounds, scores, servers
from bot.storage.badges import Daily
from bot.storage.database import Connection, Database
from bot.storage.personal import in_chunks


async def award(database: Database, guild_id: int, user_id: int) -> dict[str, bool]:
    """Store what the player has earned. Returns all their badges, and whether they were told of each."""
    async with database.read() as connection:
        if (player := await scores.player(connection, guild_id, user_id)) is None:
            return {}
        held = await badges.held(connection, guild_id, user_id)
        dailies = await badges.dailies(connection, guild_id, user_id)
        earned = earned_over(
            [DayInBrief(each.number, each.rank, each.beat_par) for each in dailies], player.best_streak
        )
        seen = player.badges_through
        for some in in_chunks([each for each in dailies if seen is None or each.day > seen]):
            earned |= earned_on(await _in_full(connection, some, user_id))
    through = dailies[-2].day if len(dailies) > 1 else None  # the last may still be open
    if (new := earned - held.keys()) or through != seen:
        async with database.write() as connection:
            await servers.lock(connection, [guild_id])
            await badges.add(connection, guild_id, user_id, new, through)
    return dict.fromkeys(new, False) | held


async def news(database: Database, guild_id: int, user_id: int) -> list[Badge]:
    """The badges that the player has not been told of. The caller must tell them, in private."""
    if all((await award(database, guild_id, user_id)).values()):
        return []
    untold = await database.commit(badges.tell, guild_id, user_id)
    return [badge for name, badge in BADGES.items() if name in untold]


async def _in_full(connection: Connection, some: Sequence[Daily], user_id: int) -> list[Day]:
    by_id = await rounds.by_id(connection, [each.round_id for each in some])
    clues, words = await badges.clue_counts(connection, by_id, user_id), defaultdict(list)
    for find in await finds.of_teams(
        connection, {(id_, each.team_of(user_id)) for id_, each in by_id.items()}
    ):
        if find.user_id == user_id and not find.revealed:
            words[find.round_id].append(find.word)
    return [Day(by_id[id_].puzzle, words[id_], rank, clues.get(id_, 0)) for id_, _, _, rank, _ in some]
