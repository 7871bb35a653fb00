"""Guesses that share a transaction score as they would one by one."""

import random
from dataclasses import replace

import pytest
import sqlalchemy as sa

from bot.game.modes import MODES
from bot.storage.tables import players, results
from tests.service.game import ADA, BEA, CY, Game


async def sums(game):
    """The server's stored sums, without the ids that tell it from another server."""
    rows = []
    async with game.database.read() as connection:
        for table in (players, results):
            columns = [column for column in table.c if column.name not in ("guild_id", "round_id")]
            query = sa.select(*columns).where(table.c.guild_id == game.guild_id).order_by(table.c.user_id)
            rows += (await connection.execute(query)).all()
    return rows


@pytest.mark.parametrize("mode", MODES)
async def test_a_batch_leaves_the_sums_that_single_guesses_would(database, known_puzzles, mode):
    singly, batched = Game(database, 1), Game(database, 2)
    for game in (singly, batched):
        await game.set(set_up=True, channel_id=5, mode=mode)
    puzzle, chance = (await singly.live()).round.puzzle, random.Random(7)
    words = [*sorted(puzzle.required), *sorted(puzzle.bonus)[:10], "dddd"]
    plays = [(chance.choice((ADA, BEA, CY)), " ".join(chance.sample(words, 3))) for _ in range(15)]
    for play in plays:
        await singly.guess(*play)
    await batched.submit([await batched.typed(*play) for play in plays])
    assert len(await sums(batched)) == 6
    assert await sums(batched) == await sums(singly)


async def test_a_batch_keeps_the_last_name_that_the_server_showed(game):
    words = sorted((await game.live()).round.puzzle.required)
    await game.guess(ADA, words.pop())
    guesses = [
        replace(await game.typed(ADA, words.pop()), name=name, renames=renames)
        for name, renames in (("Old", False), ("Countess", True), ("Lovelace", True), ("Older", False))
    ]
    await game.submit(guesses)
    assert [(each.name, each.words) for each in (await game.live()).standings] == [("Lovelace", 5)]
