"""Matches from lobby to podium, on both databases. The server is not set up, unless a test does it."""

import asyncio
import random
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa

from bot.errors import InputError
from bot.game import overlap
from bot.game.formats import MATCH
from bot.game.formats.match.match import MOST_MINUTES, Card, Ending, Stage
from bot.game.formats.match.table import MOST_PLAYERS
from bot.game.verdicts import Verdict
from bot.service.lookup import NoHints, NotSetUp, RoundClosed
from bot.service.matches import lobbies, plans, stages
from bot.service.play import clues, spoilers, views
from bot.service.rounds import pruning, timer
from bot.service.servers import erasing, settings
from bot.service.servers.export import export
from bot.storage import matches, seats, tables
from bot.storage.servers import Shards
from tests.service.game import ADA, BEA, CY, Game, on_sqlite
from tests.service.match_night import CHANNEL, MatchNight, player


@pytest.fixture
def night(database):
    return MatchNight(Game(database))


def points_of(table):
    return {line.seat.user_id: line.points for line in table.lines}


async def count(night, table):
    async with night.database.read() as connection:
        return await connection.scalar(sa.select(sa.func.count()).select_from(table))


async def test_three_rounds_are_rated_once_and_need_no_set_up(night):
    match_id = await night.begin(ADA, BEA)
    table = await night.play_out(match_id, {ADA: 1, BEA: 4})
    match = await night.get(match_id)
    assert (match.ending, match.number, len({number for number, _ in table.scores})) == (Ending.PLAYED, 3, 3)
    assert (await night.next_stage(match_id)).due_at is None
    ada, bea = await night.skills(ADA, BEA)
    assert (ada.matches, bea.matches, bea.rating - 1000, [each.user_id for each in table.winners]) == (
        1,
        1,
        1000 - ada.rating,
        [BEA],
    )
    board = await night.game.table("week", "rating", user_id=ADA)
    assert [(each.name, each.value) for each in board.entries] == [
        ("player 102", bea.rating),
        ("player 101", ada.rating),
    ]
    assert board.provisional == {ADA, BEA}
    await night.game.wait(days=1)
    assert night.game.posted == []
    with pytest.raises(NotSetUp):
        await settings.status(night.database, night.game.guild_id, night.game.now)


async def test_two_processes_take_a_step_only_once(night):
    match_id = await night.lobby(ADA, BEA, rounds=1)
    for _ in range(3):
        match = await night.get(match_id)
        if match.stage is Stage.ROUND:
            await night.guess(match_id, ADA, (await night.words(match_id))[0])
        night.game.now = match.due_at
        steps = await asyncio.gather(
            *(stages.advance(night.database, match, lambda: night.game.now) for _ in range(3))
        )
        assert sorted(steps) == [False, False, True]
        await night.post(match_id)
    assert (await count(night, tables.rounds), [each.matches for each in await night.skills(ADA, BEA)]) == (
        1,
        [1, 1],
    )


@pytest.mark.parametrize("seed", range(3))
async def test_in_whatever_order_words_arrive_the_earliest_stamp_takes_each(night, seed):
    rng, match_id = random.Random(seed), await night.begin(ADA, BEA, CY, rounds=1)
    words, puzzle = (await night.words(match_id))[-6:], (await night.view(match_id)).round.round.puzzle
    sent = [await night.typed(match_id, rng.choice([ADA, BEA, CY]), rng.sample(words, 2)) for _ in range(14)]
    first_sender = {word: guess.user_id for guess in reversed(sent) for word in guess.words}
    arriving = rng.sample(sent * 2, 2 * len(sent))
    for guess in arriving[:9]:
        await night.game.services.guesses.submit(guess)
    await night.next_stage(match_id)  # so the rest arrive after the podium
    for guess in arriving[9:]:
        await night.game.services.guesses.submit(guess)

    view = await night.view(match_id)
    assert {find.word: find.user_id for find in view.round.finds} == first_sender
    expected = {
        id_: sum(puzzle.points(word) for word in first_sender if first_sender[word] == id_)
        for id_ in (ADA, BEA, CY)
    }
    assert points_of(view.table) == expected
    skills = dict(zip((ADA, BEA, CY), await night.skills(ADA, BEA, CY), strict=True))
    assert {seat.user_id: seat.skill_after.rating for seat in view.table.seats} == {
        id_: each.rating for id_, each in skills.items()
    }
    assert sorted(skills, key=lambda id_: skills[id_].rating) == sorted(skills, key=expected.get)
    assert {each.matches for each in skills.values()} == {1}


async def test_a_word_stamped_at_the_end_is_too_late(night):
    match_id = await night.begin(ADA, BEA)
    early, late, *_ = await night.words(match_id)
    night.game.now = (await night.get(match_id)).due_at - timedelta(milliseconds=1)
    assert (await night.guess(match_id, ADA, early)).new_words == [early]
    night.game.now += timedelta(milliseconds=1)
    with pytest.raises(RoundClosed):
        await night.guess(match_id, ADA, late)


async def test_a_latecomer_plays_from_the_next_round_and_not_after_the_last(night):
    match_id = await night.begin(ADA, BEA, rounds=2, teams=True)
    word = (await night.words(match_id))[0]
    assert (await night.guess(match_id, CY, word)).judgments[0].verdict is Verdict.NOT_PLAYING
    seat = await night.join(match_id, CY)
    assert (seat.first_round, seat.side is None) == (2, False)
    assert (await night.guess(match_id, CY, word)).judgments[0].verdict is Verdict.NOT_PLAYING
    await night.play_round(match_id, {ADA: 1})
    await night.next_stage(match_id)
    assert (await night.guess(match_id, CY, (await night.words(match_id))[0])).new_words
    with pytest.raises(InputError, match="last round"):
        await night.join(match_id, 104)


async def test_in_a_race_everyone_has_every_word_and_no_clue(night):
    match_id = await night.begin(ADA, BEA, mode="race", puzzle="wheel")
    word = (await night.words(match_id))[-1]
    assert [(await night.guess(match_id, each, word)).new_words for each in (ADA, BEA)] == [[word]] * 2
    round_ = (await night.view(match_id)).round.round
    assert len(round_.puzzle.letters) == 9
    view = await views.of_player(night.game.services, round_.id, ADA, round_.guild_id)
    with pytest.raises(NoHints):
        await clues.take(night.game.services, view, round_.guild_id, "new")


async def test_leaving_or_erasing_does_not_take_the_loss_out_of_the_match(night):
    match_id = await night.begin(ADA, BEA, CY)
    await night.play_round(match_id, {ADA: 5, BEA: 1, CY: 1})
    with pytest.raises(InputError, match="counts whether you play on or not"):
        await lobbies.leave(night.database, night.game.guild_id, match_id, BEA, night.game.now)
    await erasing.erase_own(night.database, CY, None, night.game.now)
    await night.next_stage(match_id)
    table = await night.play_out(match_id, {ADA: 1})
    ada, bea, cy = await night.skills(ADA, BEA, CY)
    assert (ada.rating > 1000 >= bea.rating, bea.matches, cy) == (True, 1, None)
    assert table.lines[0].seat.name == "player 101"
    assert {line.seat.name for line in table.lines[1:]} == {"player 102", ""}  # who are level


async def test_an_erasure_changes_no_rivals_result_during_a_match_or_after_it(night):
    match_id = await night.begin(ADA, BEA, CY, 104, rounds=2, teams=True)
    await night.play_round(match_id, {ADA: 6, BEA: 2, CY: 1, 104: 5})
    await night.next_stage(match_id)
    await night.guess(match_id, 104, *(await night.words(match_id))[-3:])
    before = (await night.view(match_id)).table
    await erasing.erase_own(night.database, 104, None, night.game.now)
    assert (await night.view(match_id)).table.side_points() == before.side_points()
    late = await night.typed(match_id, CY, (await night.words(match_id))[:1])
    before = await night.play_out(match_id, {})
    await erasing.erase_own(night.database, ADA, night.game.guild_id, night.game.now)
    await night.game.services.guesses.submit(late)
    after = (await night.view(match_id)).table
    assert [(each.change, each.has_won) for each in after.seats] == [
        (each.change, each.has_won) for each in before.seats
    ]
    assert sum(line.points for line in after.lines) == sum(line.points for line in before.lines) + 1


async def test_a_reset_stops_a_running_match(night):
    match_id = await night.begin(ADA, BEA)
    await erasing.reset(night.database, night.game.guild_id, night.game.now)
    assert (await night.get(match_id)).ending is Ending.STOPPED


@on_sqlite
async def test_a_match_ends_after_three_rounds_in_which_nobody_scores(night):
    match_id = await night.begin(ADA, BEA, rounds=10)
    await night.play_round(match_id, {ADA: 1})
    await night.next_stage(match_id)
    await night.play_out(match_id, {})
    assert ((match := await night.get(match_id)).ending, match.number) == (Ending.DESERTED, 4)


@on_sqlite
async def test_a_tick_that_began_before_a_long_stage_did_still_watches_it(night):
    match_id = await night.begin(ADA, minutes=MOST_MINUTES)
    watched = await night.database.ask(
        timer.matches_to_watch, Shards(), night.game.now - timedelta(seconds=5)
    )
    assert [each.id for each in watched] == [match_id]


async def test_matches_at_once_both_count_for_a_rating(night):
    one, other = [await night.lobby(ADA, BEA, rounds=1, channel_id=each) for each in (1, 2)]
    for match_id in (one, other, one, other):
        await night.next_stage(match_id)
    await night.guess(other, ADA, (await night.words(other))[0])
    first, second = await night.play_out(one, {ADA: 1}), await night.play_out(other, {})
    assert second.seats[0].skill.rating == first.seats[0].skill_after.rating
    assert [(each.rating, each.matches) for each in await night.skills(ADA)] == [
        (second.seats[0].skill_after.rating, 2)
    ]


async def test_a_sprint_goes_against_the_best_of_its_own_shape_and_is_not_rated(night):
    first = await night.play_out(await night.begin(ADA, rounds=1), {ADA: 4})
    await night.play_out(await night.begin(ADA, rounds=1), {ADA: 2})
    await night.play_out(await night.begin(ADA, BEA, rounds=1), {ADA: 12})
    assert (await night.view(await night.lobby(ADA, rounds=1))).best == first.lines[0].points > 0
    assert (await night.view(await night.lobby(ADA, rounds=2, channel_id=1))).best == 0
    record = await night.database.ask(seats.record, night.game.guild_id, ADA)
    assert (record.sprints, record.skill.matches, record.wins) == (2, 1, 1)


@pytest.mark.parametrize(("minutes", "ending"), [(9, None), (11, Ending.OUTAGE)])
async def test_after_an_outage_it_goes_on_or_ends_on_the_rounds_played(night, minutes, ending):
    match_id = await night.begin(ADA, BEA)
    await night.guess(match_id, ADA, (await night.words(match_id))[0])
    await night.join(match_id, CY)
    match = await night.next_stage(match_id, minutes=minutes)
    assert (match.ending, match.number) == (ending, 1 if ending else 2)
    assert [each.matches for each in await night.skills(ADA, BEA, CY)] == ([1, 1, 0] if ending else [0, 0, 0])


async def test_no_round_opens_until_its_countdown_is_posted(night):
    match_id = await night.lobby(ADA)
    for _ in range(3):
        match = await night.get(match_id)
        night.game.now = match.due_at
        await stages.advance(night.database, match, lambda: night.game.now)
    assert ((await night.get(match_id)).stage, await count(night, tables.rounds)) == (Stage.COUNTDOWN, 0)


async def test_a_stopped_match_closes_its_round_and_rates_nobody(night):
    match_id = await night.begin(ADA, BEA)
    one, other, *_ = await night.words(match_id)
    await night.guess(match_id, ADA, one)
    night.game.now += timedelta(seconds=5)
    with pytest.raises(InputError, match="over already"):
        await stages.stop(night.database, 7, match_id, night.game.now)  # from another server
    await stages.stop(night.database, night.game.guild_id, match_id, night.game.now)
    with pytest.raises(RoundClosed):
        await night.guess(match_id, ADA, other)
    assert [each.matches for each in await night.skills(ADA, BEA)] == [0, 0]


@on_sqlite
async def test_its_puzzles_are_small_and_new_and_neither_spoil_nor_count_for_the_daily(night):
    game = night.game
    await game.set(set_up=True, channel_id=5, size="large")
    daily, seen = (await game.live()).round.puzzle, set()
    for kind in ("honeycomb", "wheel"):
        match_id = await night.begin(ADA, BEA, rounds=6, minutes=1, puzzle=kind)
        for _ in range(6):
            puzzle = (await night.view(match_id)).round.round.puzzle
            assert 15 <= len(puzzle.required) <= 30
            assert puzzle.letters not in seen
            assert overlap.count_spoiling(puzzle.required | puzzle.bonus, [daily.tiles]) == 0
            seen.add(puzzle.letters)
            held = await spoilers.for_letters(game.services, BEA, game.guild_id, puzzle.tiles)
            assert all(word in held for word in puzzle.required)
            await game.wait()  # the daily's timer leaves the round alone
            await night.play_round(match_id, {ADA: 1})
            await night.next_stage(match_id)
    assert (await game.leaders(), await game.stats(ADA), len(game.posted)) == ([], None, 1)


@on_sqlite
async def test_who_may_start_and_the_limits(night):
    game, database = night.game, night.database

    async def start(match_id, user_id, **more):
        await lobbies.start(
            database, game.guild_id, match_id, player(user_id, **more), Card(CHANNEL, 1), game.now
        )

    match_id = await night.lobby(ADA, BEA)
    with pytest.raises(InputError, match="Only its host"):
        await start(match_id, BEA)
    with pytest.raises(InputError, match="already on here"):
        await night.lobby(CY)
    for user_id in range(1000, 1000 + MOST_PLAYERS - 2):
        await night.join(match_id, user_id)
    with pytest.raises(InputError, match="60 players"):
        await night.join(match_id, CY)
    await lobbies.leave(database, game.guild_id, match_id, ADA, game.now)
    await start(match_id, BEA)
    assert (await night.get(match_id)).is_due(game.now)

    for channel_id in range(lobbies.MOST_LOBBIES_HOSTED):
        await night.lobby(CY, channel_id=100 + channel_id)
    with pytest.raises(InputError, match="3 lobbies"):
        await night.lobby(CY, channel_id=99)
    for host in range(200, 200 + lobbies.MOST_RUNNING - 4):
        await night.lobby(host, channel_id=host)
    with pytest.raises(InputError, match="25 matches"):
        await night.lobby(ADA, channel_id=99)
    for minute in range(plans.MOST_PLANNED):
        await night.plan(f"Friday 20:{minute:02}")
    with pytest.raises(InputError, match="25 matches are scheduled"):
        await night.plan("Saturday 8pm")


async def test_a_weekly_plan_follows_the_zone_lapses_with_nobody_and_comes_again(night):
    game = night.game
    match_id = await night.plan("Friday 8pm", is_weekly=True)
    await game.set(zone="America/New_York")
    lobby = await night.next_stage(match_id)
    assert (game.now, lobby.due_at) == (
        datetime(2027, 2, 6, 0, 50, tzinfo=UTC),
        datetime(2027, 2, 6, 1, tzinfo=UTC),
    )
    lapsed = await night.next_stage(match_id)
    assert (lapsed.ending, lapsed.card) == (Ending.LAPSED, lobby.card)  # with no new post

    (second,) = await night.database.ask(matches.unfinished, game.guild_id)
    missed = await night.next_stage(second.id, days=8)
    (third,) = await night.database.ask(matches.unfinished, game.guild_id)
    assert (missed.ending, missed.card, f"{third.planned_for:%b %d %H:%M}") == (
        Ending.LAPSED,
        None,
        "Feb 26 20:00",
    )
    await stages.stop(night.database, game.guild_id, third.id, game.now)
    assert await night.database.ask(matches.unfinished, game.guild_id) == []


@on_sqlite
async def test_a_planned_lobby_takes_a_thread_if_its_channel_is_in_use(night):
    planned = await night.plan("in 11 minutes")
    await night.begin(ADA, rounds=1, minutes=10)
    assert (await night.next_stage(planned)).needs_thread
    for typed, cause in ("today 0:01", "has passed"), ("1 Jan 2030 8pm", "within the next year"):
        with pytest.raises(InputError, match=cause):
            await night.plan(typed)


@on_sqlite
async def test_a_planned_lobby_waits_for_its_thread(night):
    planned, running = (
        await night.plan("in 11 minutes", thread_id=7, is_weekly=True),
        await night.begin(ADA, thread_id=7),
    )
    assert (await night.next_stage(planned)).stage is Stage.PLANNED
    await stages.stop(night.database, night.game.guild_id, running, night.game.now)
    assert ((await night.next_stage(planned)).stage, await count(night, tables.matches)) == (Stage.LOBBY, 3)


async def test_old_matches_are_pruned_to_their_results(night):
    played = await night.begin(ADA, BEA, rounds=2)
    before = await night.play_out(played, {ADA: 3, BEA: 1})
    lapsed = await night.plan("Friday 8pm")
    for match_id in (played, lapsed, lapsed, lapsed):
        await night.next_stage(match_id)
    while await pruning.prune(night.database, night.game.now + MATCH.kept_for):
        pass
    for table in (
        tables.rounds,
        tables.puzzles,
        tables.finds,
        tables.results,
        tables.round_names,
        tables.boards,
    ):
        assert await count(night, table) == 0
    assert (await night.view(played)).table.lines == before.lines
    assert await night.get(lapsed) is None


async def test_my_data_has_a_players_matches_and_erasing_leaves_no_id_or_name(night):
    game, database = night.game, night.database
    eve = 1 << 59  # an id that no stored number has by chance
    played = await night.begin(eve, BEA, rounds=1)
    before = await night.play_out(played, {eve: 3, BEA: 1})
    waiting = await night.lobby(eve, BEA)
    record, *_ = await export(database, eve)
    assert [each["points"] for each in record["seats"]] == [before.lines[0].points, None]
    assert (record["ratings"][0]["rating"], len(record["finds"])) == (before.seats[0].skill_after.rating, 3)

    await erasing.erase_own(database, eve, game.guild_id, game.now)
    assert await export(database, eve) == []
    async with database.read() as connection:
        for table in tables.metadata.sorted_tables:
            assert not {eve, f"player {eve}"} & {
                value for row in await connection.execute(table.select()) for value in row
            }
    first, second = (await night.view(played)).table.lines
    assert (first.seat.name, first.points, second) == ("", before.lines[0].points, before.lines[1])
    assert [seat.user_id for seat in (await night.view(waiting)).table.seats] == [BEA]

    assert await erasing.reset(database, game.guild_id, game.now) == 1
    assert await count(night, tables.seats) == await count(night, tables.ratings) == 0


@on_sqlite
async def test_members_matches_can_be_turned_off_with_no_set_up(night):
    await night.game.set(matches=False)
    with pytest.raises(InputError, match="turned members' matches off"):
        await night.lobby(ADA)
    admin = player(ADA, is_admin=True)
    assert (await lobbies.open_lobby(night.database, night.wanted(), admin, night.game.now)).is_running
    with pytest.raises(NotSetUp):
        await night.game.set(mode="race")
