"""A race on the web board, over HTTP."""

import re

from bot.service.board import links
from bot.service.board.links import Link
from bot.service.matches import stages
from bot.service.members import Members
from tests.service.match_night import MatchNight
from tests.web.site import ADA, BEA, CY, GUILD, NAMES, Player


def night_at(site):
    site.guild_id = GUILD
    return MatchNight(site)


async def link_of(night, match_id, user_id):
    site = night.game
    return await links.issue(
        site.services, site.url, Link.to_races(await night.get(match_id), user_id, NAMES[user_id])
    )


async def test_a_link_opens_only_races_that_its_player_joined_in_its_channel_and_shows_no_word(site):
    night = night_at(site)
    match_id = await night.lobby(ADA, BEA, mode="race")
    ada, cy = [Player(site.http, await link_of(night, match_id, each)) for each in (ADA, CY)]
    assert await ada.refusal("board") == (404, "not_begun")
    await night.next_stage(match_id)
    await night.next_stage(match_id)
    await night.guess(match_id, BEA, "drawing", "award")
    board = await ada.call("board")
    round_id = board["round"]["id"]
    assert ([each["points"] for each in board["match"]["players"]], board["match"]["ownIndex"]) == (
        [19, 0],
        1,
    )
    assert board["hints"] is None
    assert await ada.refusal(f"rounds/{round_id}/clues", {}) == (400, "refused")
    assert not re.search("drawing|award", "".join(ada.received))

    elsewhere = await night.begin(ADA, mode="race", channel_id=51)
    await stages.stop(site.database, GUILD, match_id, site.now)
    hive = await night.begin(ADA)
    others = [(await night.view(each)).round.round.id for each in (elsewhere, hive)]
    for player, path in [
        (cy, "board"),
        (cy, f"rounds/{round_id}"),
        (ada, "board"),
        *((ada, f"rounds/{each}") for each in others),
    ]:
        assert await player.refusal(path) == (404, "no_round")
    assert (await ada.call(f"rounds/{round_id}"))["match"]["next"] is None


async def test_a_link_ends_once_its_player_cannot_see_the_matchs_channel(site):
    class SeesOnlyThePuzzleChannel(Members):
        async def sees(self, guild_id, channel_id, user_id, *, afresh=False):
            return channel_id == 5

    await site.set_up()
    night = night_at(site)
    ada = Player(site.http, await link_of(night, await night.begin(ADA, mode="race"), ADA))
    site.services.members = SeesOnlyThePuzzleChannel()
    assert await ada.refusal("board") == (401, "bad_link")
