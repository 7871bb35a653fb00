"""Players go by the name that their server shows."""

from dataclasses import replace

from bot.game.verdicts import explain
from bot.service.servers import erasing
from tests.service.game import ADA, BEA, CY


async def guess_as(game, user_id, name, words, **details):
    guess = replace(await game.typed(user_id, words), name=name, **details)
    (outcome,) = await game.submit([guess])
    return outcome


async def test_a_new_name_is_kept_whatever_the_guess_and_an_old_one_never_comes_back(game):
    first, second, *_ = sorted((await game.live()).round.puzzle.required)
    await guess_as(game, ADA, "Ada", first)
    for name, words in (("Countess", first), ("Lovelace", "zzzz")):
        before = (await game.live()).round.version
        await guess_as(game, ADA, name, words)
        view = await game.live()
        assert (view.standings[0].name, view.round.version) == (name, before + 1)
    await guess_as(game, ADA, "Ada", second, renames=False)
    await guess_as(game, ADA, "Ada", "zzzz", renames=False)
    assert [(each.name, each.words) for each in (await game.live()).standings] == [("Lovelace", 2)]


async def test_a_word_already_found_in_a_hive_says_by_whom(game):
    puzzle = (await game.live()).round.puzzle
    words = sorted(puzzle.required)[:3]
    for user_id, name, word in zip((ADA, BEA, CY), ("Ada", "Bea", "Cy"), words, strict=True):
        await guess_as(game, user_id, name, word)
    await erasing.erase_own(game.database, CY, game.guild_id, game.now)
    outcome = await guess_as(game, BEA, "Bea", " ".join(words))
    reasons = [explain(judgment, puzzle) for judgment in outcome.judgments]
    assert reasons == ["already found by Ada", "already found by you", "already found"]
