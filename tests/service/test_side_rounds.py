"""Practices, replays and challenges: choosing, guarding, limits and pruning."""

import asyncio
import itertools
from dataclasses import replace
from datetime import timedelta

import pytest
import sqlalchemy as sa

from bot.cli.databases import opened
from bot.engine import Honeycomb, selection, wordlists
from bot.errors import InputError
from bot.game.puzzle import Puzzle
from bot.game.ranks import QUEEN_BEE
from bot.game.verdicts import Verdict
from bot.runtime.tasks import Runtime
from bot.service import challenges, guarding, house_words, practice, settings, side_upkeep, solo, views
from bot.service.guarding import TooClose
from bot.service.guess import Guess
from bot.service.services import Services
from bot.storage import rounds, side_rounds, tables
from bot.storage.servers import Shards
from tests.service.game import ADA, BEA, CY, Game
from tests.side_rounds import CHOCOLATE, DRAWING, PARDONED, answers_to, dailies, spoilers_among  # noqa: F401

_ids = itertools.count(1)
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


class SideGame(Game):
    def __init__(self, database):
        super().__init__(database)
        self.services = Services(database, Runtime(lambda: self.now))
        self.upkeep = side_upkeep.SideUpkeep(self.services)

    async def pass_time(self, **duration):
        await self.wait(**duration)
        await self.upkeep.tick(Shards())

    async def practice(self, letters, user_id=ADA, in_server=True):
        return await practice.with_letters(
            self.database, user_id, self.guild_id * in_server, self.now, letters
        )

    async def challenge(self, tiles, user_id=ADA):
        round_ = await challenges.post(self.database, self.guild_id, user_id, "Setter", tiles, self.now)
        await self.pass_time()
        return round_

    async def play(self, round_, words, user_id=ADA):
        words = words.split() if isinstance(words, str) else list(words)
        guess = Guess(round_.id, round_.guild_id, user_id, "Player", words, next(_ids), self.now)
        return await guarding.submit(self.services, guess)

    async def stored(self, round_):
        async with self.database.read() as connection:
            return await rounds.get(connection, round_.id)

    async def stored_words(self, round_):
        puzzle = (await self.stored(round_)).puzzle
        return puzzle.required | puzzle.bonus

    async def count(self, table, *conditions):
        async with self.database.read() as connection:
            return await connection.scalar(sa.select(sa.func.count()).select_from(table).where(*conditions))

    async def totals(self, user_id=ADA):
        async with self.database.read() as connection:
            return await solo.totals(connection, user_id)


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
@pytest.mark.parametrize("kind", ["honeycomb", "wheel"])
async def test_the_engine_picks_any_size_clear_of_the_daily_and_another_keeps_it(game, kind):
    seen = set()
    for size, (fewest, most) in selection.SIZE_BANDS.items():
        round_ = await practice.start(game.database, ADA, game.guild_id, game.now, kind, size)
        for _ in range(3):
            puzzle = round_.puzzle
            assert (puzzle.kind, practice.size_of(puzzle)) == (kind, size)
            assert fewest <= len(puzzle.required) <= most
            assert puzzle.pangrams
            assert not spoilers_among(puzzle.required | puzzle.bonus)
            seen.add(puzzle.letters)
            round_ = await practice.another(game.database, round_.id, ADA, game.guild_id, game.now)
    assert len(seen) == 9


@on_sqlite
async def test_a_pick_that_must_overlap_loses_the_shared_words(game, monkeypatch):
    monkeypatch.setattr(selection, "pick_honeycomb", lambda *_, **__: PARDONED)
    round_ = await practice.start(game.database, ADA, game.guild_id, game.now)
    assert spoilers_among(answers_to(PARDONED))
    assert not spoilers_among(await game.stored_words(round_))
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
        judged = (await game.play(round_, "colour color clorf flour")).outcome.judgments
        round_ = await game.practice("".join(dict.fromkeys(crude + "qz"))[:7], in_server=in_server)
        judged += (await game.play(round_, crude)).outcome.judgments
        verdicts[in_server] = [(each.scored, each.points > 0) for each in judged]
    scores, counted_apart, refused = (True, True), (True, False), (False, False)
    assert verdicts[True] == [scores, counted_apart, counted_apart, refused, refused]
    assert verdicts[False] == [scores, scores, refused, scores, scores]


async def test_own_rounds_touch_no_leaderboard_and_are_summed_apart_before_and_after_pruning(
    game, monkeypatch
):
    monkeypatch.setattr(side_upkeep, "_SOLO_ROUNDS_AT_ONCE", 2)
    await game.set(paused=True)
    for words in ("chocolate cloth", "chocolate cloth", "zzzz", Puzzle.of(CHOCOLATE, "us").required):
        await game.play(await game.practice("caehlot"), words)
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
    await asyncio.gather(*(side_upkeep.prune(game.database, game.now) for _ in range(3)))
    assert await game.count(tables.rounds, own) == 1
    assert await game.totals() == before
    assert await game.stored(challenge)
    await game.pass_time(days=24)
    assert await game.stored(challenge) is None
    assert await game.totals() == before
    assert await game.count(tables.puzzles) == await game.count(tables.rounds)
    assert (await game.play(still_open, "chocolate")).outcome.new_words == ["chocolate"]


@on_sqlite
async def test_pruning_waits_an_hour_and_is_left_to_the_first_shard(game):
    round_ = await game.practice("caehlot")
    await solo.give_up(game.database, round_.id, ADA, game.now)
    await game.set(paused=True)
    await game.pass_time(days=7, minutes=-10)
    await game.pass_time(minutes=30)
    game.now += timedelta(minutes=30)
    await game.upkeep.tick(Shards((1,), 2))
    assert await game.stored(round_)
    await game.pass_time()
    assert await game.stored(round_) is None


async def test_simultaneous_starts_from_two_processes_leave_one_round_open(game, database_url):
    puzzle = Puzzle.of(CHOCOLATE, "us")
    async with opened(database_url) as other:
        await asyncio.gather(
            *(solo.start(each, ADA, puzzle, game.now) for each in (game.database, other) * 4)
        )
    assert await game.count(tables.rounds, tables.rounds.c.owner_id == ADA, ~tables.rounds.c.closed) == 1


@on_sqlite
async def test_starts_are_limited_by_the_hour_and_a_refusal_keeps_the_open_round(game, monkeypatch):
    monkeypatch.setattr(solo, "STARTS_AN_HOUR", 3)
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


@on_sqlite
async def test_verdicts_and_counts_tell_nothing_about_which_words_answer_the_daily(game):
    await house_words.change(game.database, game.guild_id, game.now, allow=["dnar"])
    round_ = await game.practice("daenopr")
    assert not spoilers_among(await game.stored_words(round_))
    for word in ("darn", "dran", "dnar", "darned", "draned"):
        assert await game.play(round_, word) == guarding.Played(None, 1)
    played = await game.play(round_, "pardon darn dppd award")
    assert [each.verdict for each in played.outcome.judgments] == [
        Verdict.SCORED,
        Verdict.NOT_A_WORD,
        Verdict.WRONG_LETTERS,
    ]
    preview = await challenges.preview(game.database, game.guild_id, BEA, game.now, "pardoned", "d")
    assert preview.puzzle.required == round_.puzzle.required < Puzzle.of(PARDONED, "us").required
    last = await game.play(round_, round_.puzzle.required)
    assert last.outcome.progress.rank == QUEEN_BEE


async def test_a_new_daily_sets_words_aside_in_open_rounds_until_it_closes(game, coming):
    coming[:] = [Honeycomb("u", "bcklmy"), DRAWING, CHOCOLATE]
    await game.pass_time(days=1, hours=12)
    await game.guess(BEA, "buck")
    in_server, in_dm = await game.practice("daenopr"), await game.practice("daenopr", BEA, in_server=False)
    strangers = await game.practice("daenopr", CY, in_server=False)
    await game.play(in_server, "darn")
    await game.pass_time(hours=12)
    assert spoilers_among(await game.stored_words(in_server)) == {"darn"}  # a found word stays
    assert not spoilers_among(await game.stored_words(in_dm))
    assert await game.stored_words(strangers) == answers_to(PARDONED)
    assert (await game.play(in_server, "darn")).outcome.judgments[0].verdict is Verdict.ALREADY_FOUND
    await game.pass_time(days=1)
    assert (await game.stored(in_dm)).puzzle == in_dm.puzzle
    assert await game.count(tables.puzzles) == await game.count(tables.rounds)


@on_sqlite
@pytest.mark.parametrize("first", ["give up", "guess", "look", "tick"])
async def test_a_practice_whose_letters_become_the_dailys_ends_and_shows_none(game, coming, first):
    coming[:] = [CHOCOLATE]
    round_ = await game.practice("aeclhot")
    await game.wait(days=1)
    if first == "give up":
        await solo.give_up(game.database, round_.id, ADA, game.now)
    elif first == "guess":
        assert await game.play(round_, "chocolate") == guarding.Played(None, 1)
    elif first == "look":
        assert (await guarding.view_of(game.services, round_.id, ADA, 0)).may_lack_words
    else:
        await game.upkeep.tick(Shards())
    assert (await game.stored(round_)).closed
    assert not spoilers_among(await game.stored_words(round_), CHOCOLATE)


async def test_a_replay_keeps_clear_of_the_live_daily_and_leaves_its_own_daily_whole(game, coming):
    coming[:] = [CHOCOLATE, PARDONED, DRAWING]
    first = (await game.live()).round
    await game.pass_time(days=1)
    replay = await practice.replay(game.database, ADA, game.guild_id, game.now, "2027-02-01")
    assert (replay.purpose, replay.day, replay.puzzle) == ("replay", first.day, first.puzzle)
    with pytest.raises(InputError, match="still open"):
        await practice.replay(game.database, ADA, game.guild_id, game.now, "2027-02-02")
    await game.pass_time(days=1)
    assert not spoilers_among(await game.stored_words(replay), PARDONED)
    assert (await game.stored(first)).puzzle == first.puzzle
    await game.pass_time(days=1)
    with pytest.raises(TooClose):
        await practice.replay(game.database, ADA, game.guild_id, game.now, "2027-02-01")
    replay = await practice.replay(game.database, ADA, game.guild_id, game.now, "2027-02-03")
    assert not spoilers_among(await game.stored_words(replay))


@on_sqlite
async def test_a_practice_keeps_clear_of_a_live_challenge(game):
    earlier = await game.practice("cehlotu", CY)
    await game.challenge(CHOCOLATE)
    assert not spoilers_among(await game.stored_words(earlier), CHOCOLATE)
    with pytest.raises(TooClose):
        await game.practice("chocolate", BEA)
    assert await game.play(await game.practice("cehotuz"), "echo") == guarding.Played(None, 1)


async def test_a_challenge_lasts_a_day_has_one_recap_and_its_setter_cannot_win(game):
    await game.pass_time(hours=5)
    round_ = await game.challenge(CHOCOLATE)
    await game.play(round_, round_.puzzle.required, ADA)
    await game.play(round_, "cloth", BEA)
    await game.pass_time(hours=23, minutes=59)
    assert (await game.play(round_, "echo", BEA)).outcome.new_words == ["echo"]
    for _ in range(3):
        await game.pass_time(minutes=1)
    posted = [each for each in game.posted if each.post.round_id == round_.id]
    assert [each.post.kind for each in posted] == ["board", "recap"]
    assert [each.user_id for each in posted[1].view.standings] == [BEA, ADA]
    assert await game.leaders() == []
    assert game.posted[-2].view.round.number == 2


@on_sqlite
async def test_a_challenge_whose_letters_become_the_dailys_ends_early_and_shows_none(game, coming):
    coming[:] = [CHOCOLATE]
    await game.pass_time(hours=20)
    round_ = await game.challenge(CHOCOLATE)
    await game.play(round_, "chocolate cloth", BEA)
    await game.pass_time(hours=4)
    await game.pass_time(seconds=5)
    assert (game.posted[-1].post.kind, game.posted[-1].post.round_id) == ("recap", round_.id)
    assert not (await guarding.view_of(game.services, round_.id, CY, game.guild_id)).view.answers
    assert (await views.of_player(game.database, round_.id, BEA, game.guild_id)).standing.points == 21


async def test_challenges_are_limited_for_each_member_and_server_even_when_posted_at_once(game, monkeypatch):
    monkeypatch.setattr(challenges, "MOST_OPEN_OF_MEMBER", 2)
    monkeypatch.setattr(challenges, "MOST_OPEN_IN_SERVER", 3)

    async def post(word, user_id):
        tiles = challenges.check_letters(word)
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
        await settings.next_letters(game.database, game.guild_id, "reading", game.now)
    assert await settings.next_letters(game.database, game.guild_id, "caehlot", game.now) == "caehlot"


@on_sqlite
async def test_a_round_whose_pangrams_are_all_set_aside_is_refused_and_ends_no_other(game, coming):
    cardinal = Honeycomb("c", "adilnr")  # its pangram could be made from an answer to DRAWING
    day = (await game.live()).round.day + timedelta(days=1)
    coming[:] = [cardinal, DRAWING]
    await game.pass_time(days=1)
    await game.pass_time(days=1)
    earlier = await game.practice("caehlot")
    with pytest.raises(TooClose):
        await game.practice("cadilnr")
    with pytest.raises(TooClose):
        await practice.replay(game.database, ADA, game.guild_id, game.now, str(day))
    assert not (await game.stored(earlier)).closed


@on_sqlite
async def test_a_replay_of_an_old_daily_requires_no_crude_word(game, coming):
    coming[:] = [CHOCOLATE]
    daily = (await game.live()).round
    old = replace(daily.puzzle, required=daily.puzzle.required | {"crap"})
    async with game.database.write() as connection:
        await side_rounds.change_words(connection, daily.id, old)
    await game.pass_time(days=1)
    puzzle = (await practice.replay(game.database, ADA, game.guild_id, game.now, str(daily.day))).puzzle
    assert "crap" in puzzle.bonus - puzzle.required
