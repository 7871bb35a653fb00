import pytest

from bot.engine import Honeycomb, Wheel, selection, wordlists
from bot.errors import InputError
from bot.game.kinds import WHEEL
from bot.game.own_letters import spells_blocked
from bot.game.verdicts import HouseWords
from bot.service.rounds import challenges
from bot.service.servers import house_words
from tests.service.game import ADA

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture
def known_puzzles(monkeypatch):
    """A daily that is close to none of the letters below."""
    monkeypatch.setattr(selection, "pick_honeycomb", lambda *_, **__: Honeycomb("j", "kmvxzb"))


@pytest.fixture
def check_letters(game):
    async def check(typed, center=None, kind=None, blocked=()):
        await house_words.change(game.database, game.guild_id, game.now, block=blocked)
        preview = await challenges.preview(game.database, game.guild_id, ADA, game.now, typed, center, kind)
        return preview.puzzle.tiles

    return check


@pytest.mark.parametrize(
    ("typed", "options", "tiles"),
    [
        ("daginrw", {}, Honeycomb("d", "aginrw")),
        ("A G I [D] N R W", {}, Honeycomb("d", "aginrw")),
        ("**[D]** A G I N R W", {}, Honeycomb("d", "aginrw")),
        ("aginrw", {"center": "D"}, Honeycomb("d", "aginrw")),
        ("Drawing!", {}, Honeycomb("d", "aginrw")),
        ("awarding", {"center": "w"}, Honeycomb("w", "adginr")),
        ("chocolate", {}, Honeycomb("c", "aehlot")),
        ("chocolate", {"kind": WHEEL}, Wheel("chocolate", "c")),
        ("education", {"center": "t"}, Wheel("education", "t")),
        ("t, a c d e i n o u", {}, Wheel("education", "t")),
        ("acdeinou", {"center": "t"}, Wheel("education", "t")),
    ],
)
async def test_letters_are_read_as_people_type_them(check_letters, typed, options, tiles):
    assert await check_letters(typed, **options) == tiles


async def test_a_word_gets_the_first_center_that_makes_a_good_puzzle(check_letters):
    with pytest.raises(InputError, match="has only"):
        await check_letters("quickly", "q")
    assert (await check_letters("quality")).center != "q"


@pytest.mark.parametrize(
    ("typed", "options", "reason"),
    [
        ("", {}, "needs 7 letters"),
        ("plant", {}, "7 different letters, but this has 5"),
        ("daginr7", {}, "“7” is not a letter"),
        ("daginrr", {}, "R is there twice"),
        ("drawing", {"center": "z"}, "Z is not one of the seven"),
        ("education", {"center": "z"}, "Z is not one of the nine"),
        ("drawing", {"kind": WHEEL}, "needs 9 letters"),
        ("planets", {}, "no S"),
        ("bcdfghj", {}, "no pangram"),
        ("triangles", {"blocked": ["triangles"]}, "blocked"),
        ("daginrw", {"blocked": ["warding"]}, "blocked"),
    ],
)
async def test_letters_that_are_no_good_are_refused_with_the_reason(check_letters, typed, options, reason):
    with pytest.raises(InputError, match=reason):
        await check_letters(typed, **options)


async def test_letters_that_spell_a_blocked_word_are_refused_in_any_order_without_repeating_it(check_letters):
    words = [word for word in sorted(wordlists.blocked()) if len(set(word)) == 7]
    assert words
    for word in words[::10]:
        for typed in (word, "".join(sorted(set(word)))):
            with pytest.raises(InputError, match="blocked") as refusal:
                await check_letters(typed)
            assert word not in str(refusal.value)


def test_letters_with_a_crude_pangram_are_refused_unless_the_server_allows_it(database_url):
    assert not spells_blocked(Honeycomb("d", "aginrw"), HouseWords())
    word = min(word for word in wordlists.crude() if len(set(word)) == 7)
    tiles = Honeycomb.parse("".join(dict.fromkeys(word)))
    assert spells_blocked(tiles, HouseWords())
    assert not spells_blocked(tiles, HouseWords(allowed=wordlists.crude()))
