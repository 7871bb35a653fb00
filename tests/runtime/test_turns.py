import asyncio
from functools import partial

from bot.runtime.turns import Turns


async def test_one_users_many_jobs_hold_up_another_user_by_one():
    turns, done = Turns(), []
    jobs = [turns.run(user_id, partial(done.append, user_id)) for user_id in [1] * 30 + [2]]
    await asyncio.gather(*jobs)
    assert done.index(2) == 1
    assert len(done) == 31
