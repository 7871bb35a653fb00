"""Practices, replays and challenges: choosing, limits and pruning."""

import asyncio
from datetime import timedelta

import pytest

from bot.cli.databases import opened
from bot.engine import selection, wordlists
from bot.errors import InputError
from bot.game.formats import REPLAY
from bot.game.kinds import KINDS, read_tiles
from bot.game.puzzle import Puzzle
from bot.game.ranks import QUEEN_BEE
from bot.service.lookup import practice as current_practice
from bot.service.rounds import challenges, practice, pruning
from bot.service.rounds.surroundings import TooClose
from bot.service.servers import house_words
from bot.storage import tables
from tests.service.game import ADA, BEA, CY, on_sqlite
from tests.service.side_game import SideGame
from tests.side_rounds import CHOCOLATE, DRAWING, PARDONED, answers_to, dailies, spoilers_among  # noqa: F401


@pytest.fixture
async def game(database, dailies):  # noqa: F811
    game = SideGame(database)
    await game.set(set_up=True, channel_id=5)
    yield game
    await game.services.runtime.finish(5)


@pytest.fixture
def coming(dailies):  # noqa: F811
    return dailies


@on_sqlite
@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
async def test_the_engine_picks_any_size_clear_of_the_daily_and_another_keeps_it(game, kind):
    seen = set()
    for size, (fewest, most) in selection.SIZE_BANDS.items():
        round_ = await practice.start(game.database, ADA, game.guild_id, game.now, kind, size)
        for _ in range(3):
            puzzle = round_.puzzle
            assert (puzzle.kind, round_.size) == (kind, size)
            assert fewest <= len(puzzle.required) <= most
            assert puzzle.pangrams
            assert not spoilers_among(puzzle.required | puzzle.bonus)
            seen.add(puzzle.letters)
            round_ = await practice.another(game.database, round_.id, ADA, game.guild_id, game.now)
    assert len(seen) == 9


@on_sqlite
async def test_a_pick_that_must_overlap_is_whole_but_never_too_close(game, monkeypatch):
    monkeypatch.setattr(selection, "pick_honeycomb", lambda *_, **__: PARDONED)
    round_ = await practice.start(game.database, ADA, game.guild_id, game.now)
    assert spoilers_among(answers_to(PARDONED))
    assert round_.puzzle == Puzzle.of(PARDONED, "us")
    monkeypatch.setattr(selection, "pick_honeycomb", lambda *_, **__: DRAWING)
    with pytest.raises(InputError, match="found no puzzle"):
        await practice.start(game.database, ADA, game.guild_id, game.now)


@on_sqlite
async def test_a_practice_follows_the_server_only_when_started_there(game):
    crude = next(word for word in sorted(wordlists.crude()) if len(set(word)) == 6 and "d" not in word)
    await game.set(spelling="uk", bonus="tiebreak", family=True)
    await house_words.change(game.database, game.guild_id, game.now, allow=["clorf"], block=["flour"])
    verdicts = {}
    for in_server in (True, False):
        round_ = await game.practice("ocflruy", in_server=in_server)
        judged = (await game.play(round_, "colour color clorf flour")).judgments
        round_ = await game.practice("".join(dict.fromkeys(crude + "qz"))[:7], in_server=in_server)
        judged += (await game.play(round_, crude)).judgments
        verdicts[in_server] = [(each.scored, each.points > 0) for each in judged]
    scores, counted_apart, refused = (True, True), (True, False), (False, False)
    assert verdicts[True] == [scores, counted_apart, counted_apart, refused, refused]
    assert verdicts[False] == [scores, scores, refused, scores, scores]


async def test_own_rounds_touch_no_leaderboard_and_are_summed_apart_before_and_after_pruning(
    game, monkeypatch
):
    monkeypatch.setattr(pruning, "_SOLO_AT_ONCE", 2)
    await game.set(paused=True)
    for words in ("chocolate cloth", "chocolate cloth", "zzzz", Puzzle.of(CHOCOLATE, "us").required):
        await game.play(round_ := await game.practice("caehlot"), words)
        await practice.give_up(game.database, round_.id, ADA, game.now + timedelta(seconds=1))
    challenge = await game.challenge(PARDONED, BEA)
    await game.play(challenge, "pardoned")
    still_open = await game.practice("caehlot")
    await game.play(still_open, "cloth")
    whole, before = Puzzle.of(CHOCOLATE, "us"), await game.totals()
    assert (before.rounds, before.points) == (4, 21 + 21 + whole.total + 5)
    assert (before.words, before.ranks[QUEEN_BEE]) == (5 + len(whole.required), 1)
    assert await game.leaders() == []
    assert await game.count(tables.players) == 0

    own = tables.rounds.c.owner_id == ADA
    await game.pass_time(days=6)
    assert await game.count(tables.rounds, own) == 5
    await game.pass_time(days=2)
    assert await game.count(tables.rounds, own) == 3  # one small transaction for each tick
    await asyncio.gather(*(pruning.prune(game.database, game.now) for _ in range(3)))
    assert await game.count(tables.rounds, own) == 1
    assert await game.totals() == before
    assert await game.stored(challenge)
    await game.pass_time(days=24)
    assert await game.stored(challenge) is None
    assert await game.totals() == before
    assert await game.count(tables.puzzles) == await game.count(tables.rounds)
    assert (await game.play(still_open, "chocolate")).new_words == ["chocolate"]


async def test_simultaneous_starts_from_two_processes_keep_to_the_limit(game, database_url, monkeypatch):
    monkeypatch.setattr(practice, "MOST_OPEN", 2)
    async with opened(database_url) as other:
        await asyncio.gather(*(practice.start(each, ADA, 0, game.now) for each in (game.database, other) * 4))
    assert await game.count(tables.rounds, tables.rounds.c.owner_id == ADA, ~tables.rounds.c.closed) == 2


@on_sqlite
async def test_starts_are_limited_by_the_hour_and_a_refusal_keeps_the_open_round(game, monkeypatch):
    monkeypatch.setattr(practice, "STARTS_AN_HOUR", 3)
    latest = [await game.practice("caehlot") for _ in range(3)][-1]
    for letters, reason in (("caehlot", "limit"), ("bcdfgqx", "no common words"), ("ealprst", "the most is")):
        with pytest.raises(InputError, match=reason):
            await game.practice(letters, in_server=False)
    assert not (await game.stored(latest)).closed
    await game.practice("caehlot", BEA)
    await game.pass_time(minutes=61)
    await game.practice("caehlot")


@on_sqlite
@pytest.mark.parametrize("letters", ["daginrw", "WADGINR", "daginrt", "drawing", "erdrawing", "daadnnrrw"])
async def test_the_dailys_letters_are_refused_in_any_disguise_and_any_place(game, letters):
    await game.guess(BEA, "award")
    attempts = [
        game.practice(letters),
        game.practice(letters, BEA, in_server=False),
        challenges.preview(game.database, game.guild_id, ADA, game.now, letters),
    ]
    for attempt in attempts:
        with pytest.raises(TooClose):
            await attempt
    assert await game.practice(letters, CY, in_server=False)  # a stranger to the server


async def test_a_replay_is_its_daily_whole_unless_that_is_too_close_to_the_live_one(game, coming):
    coming[:] = [CHOCOLATE, PARDONED, DRAWING]
    first = (await game.live()).round
    await game.pass_time(days=1)
    replay = await practice.replay(game.database, ADA, game.guild_id, game.now, "2027-02-01")
    assert (replay.format, replay.day, replay.puzzle) == (REPLAY, first.day, first.puzzle)
    with pytest.raises(InputError, match="still open"):
        await practice.replay(game.database, ADA, game.guild_id, game.now, "2027-02-02")
    await game.pass_time(days=1)
    assert (await game.stored(replay)).puzzle == first.puzzle
    await game.pass_time(days=1)
    with pytest.raises(TooClose):
        await practice.replay(game.database, ADA, game.guild_id, game.now, "2027-02-01")
    replay = await practice.replay(game.database, ADA, game.guild_id, game.now, "2027-02-03")
    assert replay.puzzle == Puzzle.of(PARDONED, "us")


async def test_a_challenge_lasts_a_day_has_one_recap_and_its_setter_is_not_ranked(game):
    await game.pass_time(hours=5)
    round_ = await game.challenge(CHOCOLATE)
    await game.play(round_, round_.puzzle.required, ADA)
    await game.play(round_, "cloth", BEA)
    await game.pass_time(hours=23, minutes=59)
    assert (await game.play(round_, "echo", BEA)).new_words == ["echo"]
    for _ in range(3):
        await game.pass_time(minutes=1)
    posted = [each for each in game.posted if each.post.round_id == round_.id]
    assert [each.post.kind for each in posted] == ["board", "recap"]
    assert [(each.user_id, each.place, each.players) for each in posted[1].view.standings] == [
        (BEA, 1, 1),
        (ADA, 0, 1),
    ]
    assert await game.leaders() == []
    assert game.posted[-2].view.round.number == 2


async def test_challenges_are_limited_for_each_member_and_server_even_when_posted_at_once(game, monkeypatch):
    monkeypatch.setattr(challenges, "MOST_OPEN_OF_MEMBER", 2)
    monkeypatch.setattr(challenges, "MOST_OPEN_IN_SERVER", 3)

    async def post(word, user_id):
        tiles = read_tiles(word)[0]
        return await challenges.post(game.database, game.guild_id, user_id, "Setter", tiles, game.now)

    twice = await asyncio.gather(post("chocolate", ADA), post("chocolate", ADA), return_exceptions=True)
    assert sum("already open" in str(each) for each in twice) == 1
    await post("complete", ADA)
    with pytest.raises(InputError, match="You have 2 challenges"):
        await post("education", ADA)
    await post("education", BEA)
    with pytest.raises(InputError, match="3 challenges are open"):
        await post("temporary", CY)
    game.now += timedelta(days=1)
    await post("temporary", ADA)


@on_sqlite
async def test_the_family_setting_has_an_open_challenge_drawn_again(game):
    challenge = await game.stored(await game.challenge(CHOCOLATE))
    await game.set(family=True)
    assert (await game.stored(challenge)).version > challenge.version


@on_sqlite
async def test_the_next_dailys_letters_keep_clear_of_the_live_one(game):
    await game.live()
    with pytest.raises(TooClose):
        await challenges.next_letters(game.database, game.guild_id, "reading", game.now)
    assert await challenges.next_letters(game.database, game.guild_id, "caehlot", game.now) == CHOCOLATE


@on_sqlite
async def test_a_challenge_keeps_clear_of_other_challenges_and_of_tomorrows_letters(game):
    await game.set(next_letters=PARDONED)
    await game.challenge(CHOCOLATE)
    for letters in ("pardoned", "cehlotu"):
        with pytest.raises(TooClose):
            await challenges.preview(game.database, game.guild_id, BEA, game.now, letters)
    with pytest.raises(TooClose):
        await game.challenge(PARDONED, BEA)
    with pytest.raises(TooClose):
        await game.practice("chocolate", BEA)
    with pytest.raises(TooClose):
        await challenges.next_letters(game.database, game.guild_id, "chocolate", game.now)


async def test_an_earlier_practice_waits_and_only_the_limit_ends_one_an_untouched_one_first(
    game, monkeypatch
):
    monkeypatch.setattr(practice, "MOST_OPEN", 3)
    half_done, untouched, _ = [await game.practice(letters) for letters in ("caehlot", "oacehlt", "tacehlo")]
    await game.play(half_done, "cloth")
    latest = await game.practice("hacelot")
    unfinished = await game.database.ask(practice.unfinished, ADA, game.now)
    assert [(each.round.puzzle.center, each.words) for each in unfinished] == [("h", 0), ("t", 0), ("c", 1)]
    assert (await game.stored(untouched)).closed
    assert (await current_practice(game.database, ADA, game.now)).id == latest.id
    await practice.take_up(game.database, half_done)
    assert (await current_practice(game.database, ADA, game.now)).id == half_done.id


@on_sqlite
async def test_a_challenge_cannot_have_the_letters_of_a_recent_recap(game, coming):
    coming[:] = [CHOCOLATE]
    await game.pass_time(days=1)
    with pytest.raises(InputError, match="its recap has the answers"):
        await game.challenge(DRAWING)
    await game.pass_time(days=7)
    assert await game.challenge(DRAWING)
