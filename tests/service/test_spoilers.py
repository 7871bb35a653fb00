"""Rounds never change, and words are held back only when they are printed."""

import random
import re
from contextlib import suppress
from datetime import timedelta

import pytest
import sqlalchemy as sa

from bot.chat.messages import posts, side_rounds, word_lists
from bot.chat.messages.message import Abilities
from bot.engine import Honeycomb, Wheel
from bot.errors import InputError
from bot.game.clues import REVEALED, in_clue_order
from bot.game.formats import DAILY
from bot.game.puzzle import Puzzle
from bot.game.spoilers import Spoilers
from bot.game.verdicts import Verdict
from bot.service.members import Members, MembersUnknown
from bot.service.play import spoilers
from bot.service.play.clues import NoClue, take
from bot.service.rounds import practice
from bot.service.rounds.surroundings import TooClose
from bot.service.solvers import solving
from bot.service.solvers.queries import HoneycombQuery, WheelQuery
from tests.chat.reading import text_of_draft
from tests.service.game import ADA, BEA, CY, Game, on_sqlite
from tests.service.side_game import SideGame
from tests.side_rounds import CHOCOLATE, DRAWING, PARDONED, answers_to, dailies, open_practice, spoilers_among  # noqa: F401


@pytest.fixture
async def game(database, dailies):  # noqa: F811
    game = SideGame(database)
    game.coming = dailies
    await game.set(set_up=True, channel_id=5, mode="together")
    yield game
    await game.services.runtime.finish(5)


async def solve(game, tiles, user_id=BEA, guild_id=None, min_length=4, pattern=""):
    solver = await solving.solver_for(
        game.services, user_id, game.guild_id if guild_id is None else guild_id, tiles
    )
    if isinstance(tiles, Wheel):
        return solver.solve(WheelQuery(tiles.letters, tiles.center or "", min_length, pattern, True))
    return solver.solve(HoneycombQuery(tiles.center, tiles.outer))


async def clued_words(game, round_, user_id, most=None):
    """The words that the player can get a clue for, by following Another word."""
    view, numbers = await game.view(round_, user_id), []
    with suppress(NoClue):
        number = None
        while len(numbers) != most:
            taken = await take(game.services, view, round_.guild_id, "latest" if number is None else number)
            if taken.number in numbers:
                break
            numbers.append(taken.number)
            number = taken.next_number
    order = in_clue_order(view.answers, round_.id)
    return {order[number] for number in numbers}


@on_sqlite
@pytest.mark.parametrize("tiles", [CHOCOLATE, Wheel("chatterol", "c")])
async def test_a_challenges_answers_are_held_back_as_a_dailys_are(game, tiles):
    challenge = await game.challenge(CHOCOLATE)
    await game.play(challenge, "cloth", BEA)
    solved = await solve(game, tiles)
    assert solved.is_partial
    assert spoilers_among(solved.words, CHOCOLATE) == {"cloth"}  # which she has found there


async def test_a_challenge_gives_no_clue_for_a_word_of_the_next_daily(game):
    handbill = Honeycomb("h", "abdiln")
    game.coming[:] = [handbill]
    await game.pass_time(hours=12)
    challenge = await game.challenge(Honeycomb("h", "adiloy"), CY)
    await game.play(challenge, "hill dahlia", ADA)
    await game.pass_time(hours=12)
    clued = await clued_words(game, challenge, BEA)
    assert clued
    assert not spoilers_among(clued, handbill)
    await game.guess(BEA, "hill")
    assert await clued_words(game, challenge, BEA) == clued | {"hill"}


@on_sqlite
@pytest.mark.parametrize("answer", [True, MembersUnknown(), False])
async def test_discord_is_asked_about_a_player_who_has_never_scored(game, answer):
    class Answering(Members):
        async def is_member(self, guild_id, user_id):
            assert (guild_id, user_id) == (game.guild_id, BEA)
            if isinstance(answer, Exception):
                raise answer
            return answer

    game.services.members = Answering()
    assert bool(spoilers_among((await solve(game, DRAWING, guild_id=0)).words)) == (answer is False)


@on_sqlite
async def test_side_rounds_go_on_whole_when_a_daily_shares_their_words(game):
    game.coming[:] = [CHOCOLATE, DRAWING]
    await game.pass_time(days=1, hours=23, minutes=30)
    tiles = Honeycomb("i", "bdglny")
    own, challenge = await game.practice("ibdglny"), await game.challenge(tiles, BEA)
    await game.play(own, "blindingly")
    await game.pass_time(hours=12)
    assert (
        (await game.play(own, "ding")).new_words == (await game.play(challenge, "ding")).new_words == ["ding"]
    )
    await game.pass_time(hours=12)
    assert not (await game.stored(own)).closed
    assert (await game.stored(own)).puzzle == Puzzle.of(tiles, "us", chosen_by="player")
    board, recap = (each.view.round for each in game.posted if each.post.round_id == challenge.id)
    assert (board.puzzle, recap.closes_at - recap.opens_at) == (recap.puzzle, timedelta(hours=24))


@on_sqlite
async def test_open_practices_cost_a_new_daily_nothing(game):
    async def statements_for_a_new_daily():
        statements = []
        sa.event.listen(sa.Engine, "before_cursor_execute", note := lambda *each: statements.append(each))
        await game.pass_time(days=1)
        sa.event.remove(sa.Engine, "before_cursor_execute", note)
        return len(statements)

    await statements_for_a_new_daily()
    with_none = await statements_for_a_new_daily()
    for user_id in range(1, 50):
        await open_practice(game.database, user_id, Puzzle.of(PARDONED, "us"), game.now, game.guild_id)
    assert await statements_for_a_new_daily() == with_none


@on_sqlite
async def test_totals_are_true_unless_they_could_probe(game):
    wheel = Wheel("pardoners", "d")
    solved = await solve(game, wheel)
    assert spoilers_among(solved.counted)
    assert not spoilers_among(solved.words)
    assert (solved.is_partial, solved.may_hold_back) == (False, True)
    for probe in ({"pattern": "dar?"}, {"min_length": 9}):
        assert (solved := await solve(game, wheel, **probe)).is_partial
        assert solved.counted == solved.words
    assert not (await solve(game, CHOCOLATE)).may_hold_back
    assert not (
        await solve(game, Wheel("wagnerite", "g"))
    ).is_partial  # six letters shared, but not the center


@on_sqlite
async def test_a_members_daily_is_found_among_many_servers(game):
    class OfOneServer(Members):
        async def is_member(self, guild_id, user_id):
            return guild_id == game.guild_id

    game.services.members = OfOneServer()
    for guild_id in range(1, 13):
        await Game(game.database, guild_id).set(
            set_up=True, channel_id=5, next_letters=Honeycomb("d", "aelopt")
        )
    assert not spoilers_among((await solve(game, Honeycomb("d", "ainrxz"), guild_id=0)).words)


async def test_the_engine_picks_a_daily_that_lets_the_last_recap_be_whole(database):
    game = SideGame(database)
    await game.set(set_up=True, channel_id=5, puzzle="alternate")
    for _ in range(12):
        await game.wait(days=1)
    recaps = [each.view for each in game.posted if each.post.kind == "recap"]
    assert [each.printable_answers for each in recaps] == [each.answers for each in recaps]


@pytest.mark.parametrize("mode", ["together", "hive"])
async def test_show_all_ends_scoring_and_takes_no_word_from_the_others(game, mode):
    await game.set(mode=mode)
    await game.guess(BEA, "award")
    held = await spoilers.for_letters(game.services, BEA, game.guild_id, DRAWING)
    assert not await spoilers.accept_warning(game.services, held, BEA, ["award", "cloth"])
    assert await spoilers.accept_warning(game.services, held, BEA, ["drawing"])

    pasted = await game.guess(BEA, " ".join(answers_to(DRAWING) - {"award"}))
    assert {each.verdict for each in pasted.judgments} == {Verdict.AFTER_SHOW_ALL}
    view = await game.live(BEA)
    assert (view.standing.points, view.standing.bonus_words, view.standing.place) == (5, 0, 1)
    assert view.meter.found == {"award"}
    assert await game.leaders() == await game.leaders("week") == [(1, BEA, 5)]
    assert "drawing" in (await solve(game, DRAWING)).words
    if mode == "hive":
        taken = await take(game.services, view, game.guild_id, "new")
        await take(game.services, view, game.guild_id, taken.number, REVEALED)
        with pytest.raises(InputError, match="no word from the hive"):
            await take(game.services, view, game.guild_id, taken.number, REVEALED)
    assert (await game.guess(ADA, "drawing")).judgments[0].points == 14


# Each shares words with most of the others, and is too close to few.
ALIKE = [
    Honeycomb(each[0], each[1:])
    for each in (
        "daginrw",
        "daenopr",
        "dailnoy",
        "dabginl",
        "raciltn",
        "nadeilm",
        "dgilnou",
        "ibdglny",
        "adgnoru",
    )
]


def listed_in(message, puzzle):
    """The puzzle's words in a message, apart from those in definitions."""
    text = re.sub(r" \((?:\\.|[^)])*\)", "", text_of_draft(message))
    return set(re.findall("[a-z]+", text)) & (puzzle.required | puzzle.bonus)


@on_sqlite
@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.exhaustive) for n in (1, 2, 3))])
async def test_in_any_order_no_round_moves_and_nothing_forbidden_is_printed(game, seed):
    chance, opened, given_up, held_back = random.Random(seed), [(await game.live()).round], set(), 0
    game.coming[:] = chance.choices(ALIKE, k=40)
    await game.set(mode=chance.choice(["together", "hive"]))
    found = {}  # by round and team

    def forbidden(user_id, besides=None):
        """By the real answers, which is not how the bot tells."""
        contests = [
            each for each in opened if each.guild_id and game.now < each.closes_at and each != besides
        ]
        made = [
            (Spoilers(answers_to(each.puzzle.tiles)), found.get((each.id, each.team_of(user_id)), ()))
            for each in contests
        ]
        return lambda word: any(word in forms and (not user_id or word not in own) for forms, own in made)

    opened[0] = (await game.live()).round
    for _ in range(40):
        user_id, tiles, step = chance.choice([ADA, BEA]), chance.choice(ALIKE), chance.randrange(5)
        seen = len(game.posted)
        with suppress(TooClose, InputError):
            if step == 0:
                await game.pass_time(hours=chance.choice([5, 13, 24]))
            elif step == 1:
                opened.append(await game.challenge(tiles, CY))
            elif step == 2:
                opened.append(await game.practice(tiles.center + tiles.outer, user_id))
            elif step == 3 and (own := [each for each in opened if each.owner_id == user_id]):
                given_up.add(round_id := chance.choice(own).id)
                await practice.give_up(game.database, round_id, user_id, game.now)
        if (daily := (await game.live()).round).id not in {each.id for each in opened}:
            opened.append(daily)
        for post in game.posted[seen:]:
            shown = listed_in(posts.message_for(post, Abilities()), post.view.round.puzzle)
            assert not any(map(forbidden(0), shown if post.post.kind == "recap" else ()))

        mine = [each for each in opened if each.owner_id in (0, user_id)]
        for round_ in chance.sample(mine[-6:], min(2, len(mine))):
            view, is_forbidden = await game.view(round_, user_id), forbidden(user_id, round_)
            if view.is_over:
                page = word_lists.look_back(view, 0) if round_.format is DAILY else side_rounds.answers(view)
                own = {find.word for find in view.finds if find.user_id == user_id}
                assert not any(
                    map(is_forbidden, (listed_in(page, round_.puzzle) | view.printable_answers) - own)
                )
                held_back += view.holds_back
            else:
                assert not any(map(is_forbidden, await clued_words(game, round_, user_id, most=4)))
                played = await game.play(round_, chance.sample(sorted(round_.puzzle.required), 3), user_id)
                assert all(each.scored or each.earlier for each in played.judgments)
                found.setdefault((round_.id, round_.team_of(user_id)), set()).update(played.new_words)
        assert not any(map(forbidden(user_id), (await solve(game, tiles, user_id)).words))

    assert held_back
    assert {each.format.name for each in opened} == {"daily", "challenge", "practice"}
    for round_ in opened:
        if stored := await game.stored(round_):
            assert stored.puzzle == round_.puzzle
            assert stored.closes_at == round_.closes_at or round_.id in given_up
