"""Gives a site a past, so that it has pars, divisions and seasons."""

import asyncio
from datetime import timedelta

from bot.service.scores import seasons
from tests.web.site import ADA, GUILD, PUZZLE

WORDS = sorted(PUZZLE.required - PUZZLE.pangrams)
CROWD = range(7_000_001, 7_000_025)  # with Ada, enough for three divisions


async def play_days(site, days, words_of):
    """Plays that many dailies, given each player's words, and gives the one that is then open."""
    for _ in range(days):
        await play_today(site, words_of)
        await site.wait(days=1)
    return await site.daily()


async def play_today(site, words_of):
    daily = await site.daily()
    await asyncio.gather(*(site.guess_elsewhere(daily, *each) for each in words_of.items()))


async def with_par(site, others=(), **changes):
    """A daily in which Ada's par is 5 points."""
    await site.set_up(**changes)
    return await play_days(site, 3, dict.fromkeys([ADA, *others], "award"))


async def with_divisions(site):
    """A second week, in which all have played once. Ada is last, and in the last division."""
    site.now += timedelta(days=6)  # to Sunday
    await site.set_up()
    words_of = {ADA: "darn"} | {id_: " ".join(WORDS[: index + 2]) for index, id_ in enumerate(CROWD)}
    await play_days(site, 1, words_of)
    await play_today(site, words_of)


async def with_season(site, name, teams):
    """Starts one, with Ada in the first team."""
    await seasons.start(site.database, GUILD, name, 2, teams, site.now)
    await seasons.join(site.database, GUILD, 1, ADA, 0, site.now)
