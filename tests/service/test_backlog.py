"""How often a backlog that can't be read is tried."""

from datetime import timedelta

import pytest

from bot.runtime.tasks import Runtime
from bot.service.services import Services
from tests.service.game import ADA

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


class FailingBacklog:
    def __init__(self, game, round_id):
        self.tries, self.works = 0, False
        self._game, self._round_id = game, round_id
        self.guesses = Services(game.database, Runtime(lambda: game.now, (ConnectionError,))).guesses
        self.fall_behind()

    async def __call__(self):
        self.tries += 1
        if not self.works:
            raise ConnectionError
        for page in ():
            yield page

    def fall_behind(self):
        self.guesses.fall_behind(self._round_id, self)

    async def tries_in(self, minutes):
        before = self.tries
        for _ in range(minutes * 60):
            await self.guesses.catch_up(self._round_id)
            self._game.now += timedelta(seconds=1)
        return self.tries - before


@pytest.fixture
async def backlog(game):
    """One that has failed for an hour, and has just done so again."""
    backlog = FailingBacklog(game, (await game.live()).round.id)
    assert await backlog.tries_in(minutes=18) == 11
    assert await backlog.tries_in(minutes=45) == 3
    return backlog


async def test_a_guess_that_waits_keeps_the_tries_thirty_seconds_apart(game, backlog):
    await backlog.guesses.submit(await game.typed(ADA, "award"), backlog)
    assert await backlog.tries_in(minutes=5) in range(10, 16)
    backlog.works = True
    await backlog.tries_in(minutes=1)
    assert await game.leaders() == [(1, ADA, 5)]


async def test_a_new_session_ends_the_long_rest(backlog):
    backlog.works = True
    assert await backlog.tries_in(minutes=1) == 0
    backlog.fall_behind()
    assert await backlog.tries_in(minutes=1) == 1
