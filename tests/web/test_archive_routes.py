"""The archive and aimed clues, over HTTP."""

from bot.engine import Honeycomb, selection
from tests.web.site import ADA, BEA, GUILD, words_on


async def test_a_servers_link_opens_its_archive_and_no_one_elses(site, monkeypatch):
    await site.guess_elsewhere(await site.set_up(), ADA, "darn drawing")
    await site.set_up(GUILD + 1)
    monkeypatch.setattr(selection, "pick_honeycomb", lambda *_, **__: Honeycomb("c", "aehlot"))
    await site.wait(days=1)
    ada = await site.player(ADA)
    month = await ada.call("archive")
    assert (month["title"], month["earlier"], month["later"]) == ("February 2027", "2027-01", None)
    assert month["days"] == [
        {"date": "2027-02-01", "rank": 2, "rankName": "Moving Up", "words": 2, "difficulty": 1}
    ]
    assert len((await ada.call("archive?month=2027-01"))["days"]) == 31
    board = await ada.call("archive", {"day": "2027-02-01"})
    assert (words_on(board), board["standings"]) == (["darn", "drawing"], None)
    assert board["offers"]["daily"] == (await site.daily()).id
    round_id = board["round"]["id"]
    async with ada.watch(round_id) as stream:
        await ada.guess(round_id, "award")
        await stream.until(lambda board: "award" in words_on(board))
    for other in await site.player(BEA), await site.player(ADA, guild_id=GUILD + 1):
        assert (await other.send(f"rounds/{round_id}"))[0] == 404
    assert (await (await site.player(ADA, "solo")).send("archive"))[0] == 404
    for day in "2027-02-02", "2027-02-30", "9999-12-31", "0001-01-01", 5:
        assert (await ada.send("archive", {"day": day}))[0] == 400
    assert (await ada.send("archive?month=2027-13"))[0] == 400


async def test_a_clue_is_aimed_and_a_second_tap_gives_another(site):
    clues, ada = f"rounds/{(await site.set_up()).id}/clues", await site.player(ADA)

    async def letters(target):
        board = await ada.call(clues, {"for": target})
        return next((each["id"], each["letters"]) for each in board["clues"] if each["id"] == board["clue"])

    first, second = await letters("W4"), await letters("W4")
    assert first[1] == second[1] == "w___"
    assert first[0] != second[0]
    assert len((await letters("pangram"))[1]) >= 7
    assert (await ada.send(clues, {"for": "ZZ"}))[0] == 400
