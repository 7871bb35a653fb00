import asyncio
import threading
from functools import partial

from bot.runtime.turns import Turns


async def test_one_users_many_jobs_hold_up_another_user_by_one():
    turns, done, all_have_asked = Turns(), [], threading.Event()

    def job(user_id):
        all_have_asked.wait(10)
        done.append(user_id)

    jobs = asyncio.gather(*(turns.run(user_id, partial(job, user_id)) for user_id in [1] * 30 + [2]))
    asyncio.get_running_loop().call_soon(all_have_asked.set)  # which comes after each task's first step
    await jobs
    assert done.index(2) == 1
    assert len(done) == 31
