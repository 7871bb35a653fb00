"""The engine on other alphabets, up to the longest that it takes."""

import random
from collections import Counter

import pytest

from bot.engine import Anagram, Boxed, Grid, Honeycomb, InputError, Lexicon, Pattern, Wheel, score_all
from bot.languages import LANGUAGES, Language
from bot.languages.alphabet import Alphabet
from tests.engine import plain

SPANISH, FRENCH, GERMAN = map(LANGUAGES.get, ["es", "fr", "de"])


class MadeUp(Language):
    code = "xx"

    def __init__(self, letters):
        self.alphabet = Alphabet(letters)

    def read(self, *names):
        return ""


RUSSIAN = MadeUp("абвгдежзийклмнопрстуфхцчшщъыьэюя")
POLISH = MadeUp("aąbcćdeęfghijklłmnńoóprsśtuwyzźż")


@pytest.mark.parametrize(
    "language", [SPANISH, GERMAN, RUSSIAN, POLISH], ids=lambda each: each.alphabet.letters[-1]
)
@pytest.mark.parametrize("seed", range(3))
def test_every_solver_agrees_with_a_plain_one(language, seed):
    chance, letters = random.Random(seed), language.alphabet.letters
    usual = [*letters[-4:], letters[0], *chance.sample(letters[1:-4].replace("q", ""), 7)]
    draws = [usual[:5], usual[:7], usual, letters]
    words = sorted(
        {"".join(chance.choices(each, k=chance.randint(1, 9))) for each in draws for _ in range(500)}
    )
    lexicon = Lexicon(map(str.upper, words), language)
    assert list(lexicon) == words
    assert all(word in lexicon for word in words)

    center, outer = usual[3], "".join(usual[:3] + usual[4:7])
    honeycomb = Honeycomb(center, outer, language)
    answers = [word for word in words if len(word) > 3 and center in word and set(word) <= set(usual[:7])]
    assert honeycomb.solve(lexicon) == answers
    ranked = {(each.letters, each.center): each.points for each in score_all(lexicon)}
    for (tiles, middle), points in chance.sample(sorted(ranked.items()), 20):
        other = Honeycomb.parse(tiles, middle, language)
        assert points == sum(map(other.points, other.solve(lexicon)))

    for tiles, blanks in (usual[:5] + usual[:4], 0), (usual, 1), (letters, 3):
        spelled = [word for word in words if (Counter(word) - Counter(tiles)).total() <= blanks]
        wheel = Wheel("".join(tiles) + "?" * blanks, None, language)
        assert wheel.solve(lexicon, min_length=1) == sorted(spelled, key=len, reverse=True)

    text = f"{usual[3]}?*{usual[2]}"
    assert sorted(Pattern(text, language=language).solve(lexicon)) == plain.pattern(words, text)
    phrase = answers[0][:4] + usual[0]
    found = Anagram(phrase, language=language).solve(lexicon, max_words=2, limit=10**5)
    assert sorted(found.best) == sorted(plain.anagrams(words, phrase, 2))
    box = Boxed.parse("".join(usual), language)
    playable, solutions = plain.boxed(words[::6], box.sides)
    few = Lexicon(words[::6], language)
    assert (box.words(few), sorted(box.solve(few).best)) == (playable, sorted(solutions))
    rows = ["".join(chance.choices(usual[:5], k=3)) for _ in range(3)]
    assert sorted(Grid(tuple(rows), language=language).solve(lexicon).paths) == plain.grid(words, rows)


def test_an_alphabet_has_at_most_32_letters():
    with pytest.raises(ValueError, match="32"):
        Alphabet(RUSSIAN.alphabet.letters + "ё")


@pytest.mark.parametrize(
    ("language", "typed", "folded"),
    [
        (SPANISH, "AÑO an\u0303o Canción pingüino", "año año cancion pinguino"),
        (FRENCH, "Cœur ÇA été Noël cañon", "coeur ca ete noel canon"),
        (GERMAN, "Straße STRAẞE MÄDCHEN u\u0308ber Café", "strasse strasse mädchen über cafe"),
    ],
)
def test_folding(language, typed, folded):
    assert language.alphabet.fold(typed) == language.alphabet.fold_in_bulk(typed) == folded


def test_a_list_keeps_its_spelling_whatever_its_order():
    words = ["Canción", "AÑO", "ano", "papá", "papa", "pingu\u0308ino"]
    for lexicon in Lexicon(words, SPANISH), Lexicon(reversed(words), SPANISH):
        assert list(lexicon) == ["ano", "año", "cancion", "papa", "pinguino"]
        assert list(map(lexicon.spelled, lexicon)) == ["ano", "año", "canción", "papa", "pingüino"]
    assert Lexicon(words).spelled("cancion") == "cancion"


@pytest.mark.parametrize(
    "text",
    ["año\ncanción\nñu\n", "AÑO,3\r\nCANCIÓN,4\r\nÑU,1", '["año", "canci\\u00f3n", "ñu"]',
     "año, canción, ñu", "año: doce meses\ncanción: se canta\nñu: un animal\n",
     "3\naño/S\ncanción/S\nñu/S\n", "1. año\n2. canción\n3. ñu\n", "words = ['año', 'canción', 'ñu']",
     "año 12\ncanción 3\nñu 1\n", '"año"\n"canción"\n"ñu"\n'],
)  # fmt: skip
def test_a_file_of_any_shape_keeps_its_letters(text, tmp_path):
    (tmp_path / "words").write_text(text, "utf-8")
    lexicon = Lexicon.from_file(tmp_path / "words", SPANISH)
    assert list(map(lexicon.spelled, lexicon)) == ["año", "canción", "ñu"]


def test_a_letter_of_another_alphabet_is_refused_or_folded():
    assert Honeycomb.parse("[Ñ]aoesrt", language=SPANISH).center == "ñ"
    assert Honeycomb.parse("[Ñ]aoesrt").center == "n"
    with pytest.raises(InputError, match="“я”"):
        Wheel.parse("mañanaя", language=SPANISH)
