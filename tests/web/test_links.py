"""A link stands for one player in one place, and for nothing else."""

import logging
import random
import string
from datetime import timedelta

import pytest
from itsdangerous import URLSafeSerializer

from bot.service.board import links
from bot.service.board.links import BadLink, Link, LinkChecker
from bot.service.servers import erasing
from tests.side_rounds import open_practice
from tests.web.site import ADA, BEA, GUILD, PUZZLE, open_site, words_on

OTHER_GUILD = GUILD + 1


async def check(site, token):
    return await LinkChecker(site.services).check(token)


async def test_every_alteration_of_a_link_is_refused(site):
    await site.set_up()
    token = (await site.player(ADA)).token
    assert (await check(site, token)).user_id == ADA
    chance, alphabet = random.Random(1), string.ascii_letters + string.digits + "-_."
    altered = {token[:at] + chance.choice(alphabet) + token[at + 1 :] for at in range(len(token))}
    altered |= {token[:-1] + last for last in alphabet}
    altered |= {token[:at] for at in range(0, len(token), 7)}
    altered |= {f"{token}=", f"{token} ", f"é{token}", token * 9, "." * 9, "\udc80"}
    for odd in (None, [], {}, [-1, "", "daily", 0, 0, 0], [1 << 70, "", "daily", 0, 0, 0], "x" * 9000):
        altered.add(URLSafeSerializer("guessed").dumps(odd))
    for each in altered - {token}:
        with pytest.raises(BadLink):
            await check(site, each)


async def test_a_signature_serves_only_its_own_player(site):
    await site.set_up()
    ada, bea = await site.player(ADA), await site.player(BEA)
    bea.token = bea.token.rpartition(".")[0] + "." + ada.token.rpartition(".")[2]
    assert await bea.refusal("board") == (401, "bad_link")


async def test_a_link_expires_and_says_so(site):
    await site.set_up()
    ada = await site.player(ADA)
    site.now += links.LINK_LASTS - timedelta(seconds=1)
    await ada.call("board")
    site.now += timedelta(seconds=1)
    assert await ada.send("board") == (
        401,
        {"code": "bad_link", "error": "It has expired. A link lasts 7 days."},
    )


@pytest.mark.parametrize("guild_id", [GUILD, None])
async def test_erasure_ends_links_and_their_streams_for_good(url_of_each_database, guild_id):
    async with open_site(url_of_each_database) as site:
        daily = await site.set_up()
        ada, bea = await site.player(ADA), await site.player(BEA)
        await ada.guess(daily.id, "award")
        async with ada.watch(daily.id) as stream:
            await erasing.erase_own(site.database, ADA, guild_id, site.now)
            await stream.ends()
        again = await site.player(ADA)
        assert await ada.refusal(f"rounds/{daily.id}/guesses", {"id": "1", "word": "darn"}) == (
            401,
            "bad_link",
        )
        assert words_on(await again.call("board")) == []
        await bea.call("board")


async def test_a_link_reaches_only_the_rounds_of_its_place(site):
    ours, theirs = await site.set_up(), await site.set_up(OTHER_GUILD)
    own, beas = [await open_practice(site.database, user_id, PUZZLE, site.now) for user_id in (ADA, BEA)]
    challenge, other_challenge = await site.challenge(), await site.challenge()
    reach = {
        await site.player(ADA): ours,
        await site.player(ADA, "solo"): own,
        await site.player(ADA, "challenge", challenge_id=challenge.id): challenge,
    }
    for player, allowed in reach.items():
        assert (await player.call("board"))["round"]["id"] == allowed.id
        for round_id in {each.id for each in (ours, theirs, own, beas, challenge, other_challenge)} - {
            allowed.id
        } | {999}:
            for path, body in [
                ("", None),
                ("/events", None),
                ("/words/award", None),
                ("/guesses", {"id": "1", "word": "award"}),
                ("/clues", {}),
                ("/give-up", {}),
            ]:
                assert await player.refusal(f"rounds/{round_id}{path}", body) == (404, "no_round")
        if allowed is not own:
            assert await player.refusal("practice", {}) == (404, "no_round")
            assert await player.refusal(f"rounds/{allowed.id}/give-up", {}) == (400, "refused")


async def test_the_longest_link_fits_a_discord_button(site):
    name = "".join(chr(0x1F400 + 37 * index) for index in range(40))
    link = Link((1 << 63) - 1, name, "challenge", (1 << 63) - 2, 1 << 40)
    await site.set_up(link.guild_id)
    url = await links.issue(site.services, "https://" + "x" * 140, link)
    assert len(url) <= 512
    assert (await check(site, url.partition("#")[2])).name == name[:32]


async def test_an_old_link_does_not_bring_an_old_nickname_back(site):
    daily = await site.set_up()
    ada = await site.player(ADA)
    await site.guess_elsewhere(daily, ADA, "darn", name="Countess")
    await ada.guess(daily.id, "award")
    assert (await ada.call("board"))["standings"]["own"]["name"] == "Countess"
    await site.link(ADA, name="Lovelace")
    assert (await ada.call("board"))["standings"]["own"]["name"] == "Lovelace"


async def test_a_link_is_in_no_address_and_no_log(site, caplog):
    caplog.set_level(logging.DEBUG)
    daily = await site.set_up()
    ada = await site.player(ADA)
    assert ada.base == f"{site.url}/"
    await ada.guess(daily.id, "award")
    reader, writer = await site.connect()
    writer.write(f"GET /api/board HTTP/1.1\r\nAuthorization : Bearer {ada.token}\r\n\r\n".encode())
    assert b" 400 " in await reader.readline()
    writer.close()
    assert ada.token[-20:] not in caplog.text
