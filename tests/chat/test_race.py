"""Everyone plays the whole puzzle in private."""

from bot.engine import wordlists
from tests.chat.reading import labels, text_of, words_of


async def test_everyone_scores_each_word_once(race):
    assert "award +5" in text_of(await race.slash(race.ada, "guess", words="award"))
    assert "award +5" in text_of(await race.slash(race.bea, "guess", words="award darn"))
    panel = await race.slash(race.ada, "guess", words="award")
    assert "already found" in text_of(panel)
    assert "place 2 of 2" in text_of(panel)
    assert "darn" not in words_of(panel)


async def test_a_whole_puzzle_takes_one_private_message(race):
    words = sorted((await race.puzzle()).required)
    panel = await race.fill_in(race.ada, race.boards[0], words[0])
    assert labels(panel) == ["Guess", "Shuffle", "Hints", "Clue", "Share"]
    panel = await race.fill_in(race.ada, panel, "\n".join(words[1:10]))
    panel = (await race.ada.click(panel, label="Hints")).response
    panel = await race.fill_in(race.ada, panel, words[10])
    await race.slash(race.ada, "guess", words=words[11])
    await race.fill_in(race.ada, race.boards[0], " ".join(words[12:]))
    (panel,) = race.private_messages(race.ada)
    assert "Your rank: Queen Bee" in text_of(panel)
    assert set(words) <= words_of(panel)


async def test_a_shuffle_lasts_through_guesses(race):
    panel = await race.slash(race.ada, "progress")
    plain = panel.attachments[0].description
    panel = (await race.ada.click(panel, label="Shuffle")).response
    (shuffled,) = (picture.description for picture in panel.attachments)
    assert shuffled != plain
    assert sorted(shuffled) == sorted(plain)
    assert [each.description for each in (await race.fill_in(race.ada, panel, "darn")).attachments] == [
        shuffled
    ]


async def test_the_channel_hears_of_ranks_and_pangrams_but_no_word(race):
    puzzle = await race.puzzle()
    await race.slash(race.ada, "guess", words="drawing")
    assert text_of(race.posts[-1]) == "🌟 Ada found a pangram!"
    panel = await race.slash(race.bea, "guess", words=" ".join(puzzle.required))
    await race.slash(race.ada, "guess", words=" ".join(puzzle.required - puzzle.pangrams))
    await race.world.wait(seconds=31)
    assert "reached **Queen Bee**" in race.posts[-1].content
    assert "Ada reached **Genius**" in text_of(race.posts[-1])
    assert f"🥇 Bea · **{puzzle.total}** · Queen Bee" in text_of(race.boards[0])
    shared = (await race.bea.click(panel, label="Share")).response
    assert not shared.ephemeral
    assert f"**Bea**\n{puzzle.total} points" in text_of(shared)
    seen_by_others = [*race.posts, await race.slash(race.admin, "stats", player=race.bea)]
    seen_by_others += [await race.slash(race.admin, command) for command in ("puzzle", "progress", "hints")]
    for message in seen_by_others:
        assert not words_of(message) & puzzle.required


async def test_a_typed_answer_does_not_score_and_points_to_the_button(race):
    assert await race.reactions(race.ada, "award") == []
    pointer = race.posts[-1]
    assert "award" not in pointer.content
    await race.say(race.ada, "darn")
    assert race.posts[-1] == pointer  # once is enough
    await race.say(race.bea, "dddd")
    assert race.posts[-1].content == pointer.content  # it tells nobody which was a word
    assert "award +5" in text_of(await race.fill_in(race.ada, pointer, "award"))


async def test_hints_count_only_what_the_player_has_left(race):
    def cell_and_count(message):
        grid = text_of(message).split("```")[1].strip("\n").splitlines()
        assert max(map(len, grid)) <= 27
        row = next(line.split() for line in grid if line.split()[0] == "D")
        return int(row[1]), int(text_of(message).split("`DA-")[1].split("`")[0])

    cell, count = cell_and_count(await race.slash(race.ada, "hints"))
    await race.slash(race.ada, "guess", words="darn")
    hints = await race.slash(race.ada, "hints")
    assert hints.ephemeral
    assert cell_and_count(hints) == (cell - 1, count - 1)
    assert cell_and_count(await race.slash(race.bea, "hints")) == (cell, count)


async def test_share_posts_once_and_later_presses_update_it(race):
    def shares():
        return [post for post in race.posts if "**Ada**" in text_of(post)]

    panel = await race.slash(race.ada, "guess", words="award")
    await race.ada.click(panel, label="Share")
    panel = await race.fill_in(race.ada, panel, "darn")
    for _ in range(2):
        assert (await race.ada.click(panel, label="Share")).response.ephemeral
    (post,) = shares()
    assert "6 points" in post.content
    race.world.env.backend.delete_message(race.channel.id, post.id)
    assert "gone" in text_of((await race.ada.click(panel, label="Share")).response)
    await race.ada.click(panel, label="Share")
    assert len(shares()) == 1


async def test_a_clipped_list_has_a_way_to_the_rest(race):
    puzzle = await race.puzzle()
    words = {word for word in puzzle.required | puzzle.bonus if word not in wordlists.crude()}
    panel = await race.slash(race.ada, "guess", words=" ".join(words))
    assert not words <= words_of(panel)
    assert words <= words_of((await race.ada.click(panel, label="All words")).response)
    for number in range(5):
        await race.slash(race.join(f"player{number}"), "guess", words="darn")
    own_board = await race.slash(race.bea, "puzzle")
    assert "and 3 more" in text_of(own_board)
    assert text_of((await race.bea.click(own_board, label="Standings")).response).count("player") == 5
