"""Seasons and their teams."""

from datetime import timedelta

import pytest

from bot.errors import InputError
from bot.game.par import WHOLE
from bot.service.scores import seasons, spreadsheets
from bot.service.servers import erasing
from tests.service.game import ADA, BEA, CY, Game

RED, BLUE = 0, 1


class League(Game):
    async def start(self, weeks=1, teams=()):
        return await seasons.start(self.database, self.guild_id, "Cup", weeks, teams, self.now)

    async def join(self, user_id, team):
        await seasons.join(self.database, self.guild_id, 1, user_id, team, self.now)

    async def end(self, said_in=5):
        return await seasons.end(self.database, self.guild_id, 1, self.now, said_in=said_in)

    async def solve(self, *user_ids):
        answers = " ".join((await self.live()).answers)
        await self.submit([await self.typed(user_id, answers) for user_id in user_ids])

    async def days(self, count, *user_ids):
        for _ in range(count):
            await self.solve(*user_ids)
            await self.wait(days=1)

    async def teams(self):
        table = await seasons.show(self.database, self.guild_id, 0)
        return {each.name: each.score / WHOLE for each in table.teams}

    async def hall(self):
        return (await seasons.hall_of_fame(self.database, self.guild_id, 0)).tables

    @property
    def ceremonies(self):
        """The kind and day of each post that had one."""
        held = [each for each in self.posted if each.honors and each.honors.ended_season]
        return [(each.post.kind, each.view.round.day.day) for each in held]


@pytest.fixture
async def game(database, known_puzzles):
    game = League(database)
    await game.set(set_up=True, channel_id=5, mode="together")
    return game


async def test_a_season_starts_with_the_open_daily_and_has_one_ceremony(game):
    await game.days(2, CY)
    await game.solve(BEA)
    await game.start()
    assert await game.leaders("season", None) == [(1, BEA, WHOLE)]
    with pytest.raises(InputError, match="is running"):
        await game.start()
    await game.days(7, ADA)
    await game.days(2, BEA)
    assert game.ceremonies == [("recap", 9)]
    assert await game.leaders("season", None) == [(1, ADA, 5 * WHOLE), (2, BEA, WHOLE)]
    assert [(each.season.name, each.leaders[0].user_id) for each in await game.hall()] == [("Cup", ADA)]
    assert (await game.start()).number == 2


async def test_a_season_waits_out_a_pause(game):
    await game.start()
    await game.days(2, ADA)
    await game.set(paused=True)
    await game.days(1, ADA)
    await game.wait(days=20)
    await game.set(paused=False)
    await game.days(3, BEA)
    assert game.ceremonies == []
    await game.set(paused=True)
    await game.days(1, BEA)
    assert game.ceremonies == [("recap", 27)]
    assert await game.leaders("season", None) == [(1, BEA, 4 * WHOLE), (2, ADA, 3 * WHOLE)]


async def test_a_season_that_starts_in_a_pause_has_no_earlier_day(game):
    await game.set(paused=True)
    await game.days(1, ADA)
    assert (await game.start(teams=("Red", "Blue"))).days == ()
    await game.join(ADA, RED)
    await game.wait(days=3)
    await game.set(paused=False)
    await game.solve(ADA)
    assert await game.teams() == {"Red": 1, "Blue": 0}


async def test_a_team_counts_its_best_three_and_a_latecomer_from_their_week(game):
    await game.start(weeks=2, teams=("Red", "Blue"))
    for user_id in range(1, 10):
        await game.join(user_id, RED if user_id <= 6 else BLUE)
    await game.join(1, BLUE)  # too late: a member stays
    await game.days(1, *range(1, 10), ADA)
    await game.days(6, ADA)
    assert await game.teams() == {"Red": 3, "Blue": 3}
    await game.days(1, ADA)
    await game.join(ADA, BLUE)
    assert await game.teams() == {"Red": 3, "Blue": 4}
    await game.solve(ADA)
    assert await game.teams() == {"Red": 3, "Blue": 5}


async def test_an_erased_player_keeps_their_place_and_finished_team_weeks_but_a_removed_one_does_not(game):
    await game.start(weeks=2, teams=("Red", "Blue"))
    for user_id, team in ((ADA, RED), (BEA, BLUE), (CY, BLUE)):
        await game.join(user_id, team)
    await game.days(2, ADA, BEA)
    await game.days(5, 9)
    await game.days(1, ADA)
    await game.solve(ADA)
    for user_id in (ADA, CY):
        await erasing.erase_own(game.database, user_id, None, game.now)
    await erasing.remove_player(game.database, game.guild_id, BEA, game.now)
    table = await seasons.show(game.database, game.guild_id, 0)
    assert [(each.name, each.value) for each in table.leaders] == [("player 9", 5 * WHOLE), ("", 3 * WHOLE)]
    assert [(each.name, each.score, each.members) for each in table.teams] == [
        ("Red", 2 * WHOLE, 0),
        ("Blue", 0, 0),
    ]
    await game.end()
    assert len(await game.hall()) == 1
    await erasing.reset(game.database, game.guild_id, game.now)
    assert (await game.hall(), await game.leaders("week", None)) == ([], [])


@pytest.mark.parametrize(("said_in", "ceremonies"), [(5, []), (6, [("recap", 2)])])
async def test_ending_early_crowns_whoever_leads_just_then(game, said_in, ceremonies):
    await game.start(weeks=4, teams=("Red", "Blue"))
    await game.days(1, ADA)
    await game.guess(BEA, "drawing")
    shown = (await game.table("season")).entries
    assert (await game.end(said_in)).leaders == shown
    await game.days(2, BEA)
    assert ((await game.table("season")).entries, game.ceremonies) == (shown, ceremonies)
    season, rows = await spreadsheets.season_days(game.database, game.guild_id, None)
    assert [row.shares for row in rows] == [
        {day: each.value} for day, each in zip(season.days, shown, strict=True)
    ]
    for refused in (game.end(), game.join(CY, RED)):
        with pytest.raises(InputError, match="is over"):
            await refused


async def test_no_more_scores_count_than_the_smallest_team_has_members(game):
    await game.start(weeks=2, teams=("Red", "Blue", "Empty"))
    for user_id in (1, 2, 3, 4):
        await game.join(user_id, BLUE if user_id == 4 else RED)
    await game.days(1, 1, 2, 3, 4)
    await game.days(6, ADA)
    await game.join(5, BLUE)
    await game.solve(1, 2, 3, 4, 5)
    assert await game.teams() == {"Red": 1 + 2, "Blue": 1 + 2, "Empty": 0}


@pytest.mark.parametrize(("days", "score"), [(2, 2), (7, 0)])
async def test_joining_in_a_pause_counts_for_an_unfinished_week(game, days, score):
    await game.start(weeks=2, teams=("Red", "Blue"))
    await game.days(days - 1, ADA)
    await game.set(paused=True)
    await game.days(1, ADA)
    await game.join(ADA, RED)
    assert (await game.teams())["Red"] == score


async def test_erasing_and_rejoining_counts_nobody_twice(game):
    await game.start(teams=("Red", "Blue"))
    for user_id in (ADA, BEA):
        await game.join(user_id, RED)
    await game.days(3, ADA)
    await erasing.erase_own(game.database, ADA, None, game.now)
    await game.join(ADA, RED)
    await game.days(2, ADA)
    assert (await game.teams())["Red"] == 2


async def test_a_guess_that_was_sent_in_time_counts_for_the_season_that_its_day_ended(game):
    await game.start()
    await game.days(7, ADA)
    await game.guess(BEA, "award", sent_at=game.now - timedelta(seconds=1))
    await game.solve(CY)
    assert [user_id for _, user_id, _ in await game.leaders("season", None)] == [ADA, BEA]
