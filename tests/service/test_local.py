"""The dailies of `pangram play`, which runs only now and then."""

from datetime import timedelta

import pytest

from bot.service import lookup
from bot.service.servers import local
from tests.service.game import MONDAY


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize(("zone", "hours"), [("UTC", 19), ("America/Chicago", 29.9), ("Asia/Tokyo", -8.9)])
async def test_each_date_has_its_own_daily_whenever_the_game_is_started(database, zone, hours):
    for days in (0, 1, 2, 5, 6):
        now = MONDAY + timedelta(days=days, hours=hours)
        await local.set_up(database, {"zone": zone}, now)
        await local.roll_over(database, now)
        daily = await lookup.daily(database, local.LINK.guild_id, now)
        assert daily.day == MONDAY.date() + timedelta(days=days)
        assert daily.closes_at - daily.opens_at == timedelta(days=1)
