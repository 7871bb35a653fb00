"""Tells how well a word answers a crossword's clue, by what the dictionary says of each."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache

from bot.dictionary.forms import regular_bases
from bot.dictionary.readings import readings
from bot.dictionary.store import Entry, entries_mentioning
from bot.engine.typed import fold_typed
from bot.errors import InputError
from bot.languages import Language
from bot.translation import tr

MAX_CLUE_WORDS = 4  # that mean something; each takes a pass over the dictionary

_WORD = re.compile("[a-z]+")
_SMALL_WORDS = frozenset("""
    about after also and any are been being but can could does for from had has have her him his how into its
    kind like made many may maybe might not often one other our out perhaps say she some someone something
    sort such than that the their them then there they thing this those too type used usually very was way
    were what when where which who whose will with would you your
""".split())  # fmt: skip  # noqa: SIM905
_SAME_MEANING, _IN_ITS_MEANING, _IN_THE_CLUES_MEANING = 3.0, 2.5, 1.5
_TEXT_LENGTH = 120  # characters, at which a mention in a definition is worth half of one in the shortest
_USUAL_MENTIONS = 30


def clue_words(clue: str) -> list[str]:
    """The words of a clue that its answer is looked for by. Raises InputError if it has none."""
    words = _WORD.findall(fold_typed(clue))
    telling = [word for word in dict.fromkeys(words) if len(word) > 2 and word not in _SMALL_WORDS]
    if not words:
        raise InputError(tr("The clue needs a word, of the letters A to Z."))
    return sorted(telling or words[:1], key=len, reverse=True)[:MAX_CLUE_WORDS]


def check_has_dictionary(language: Language) -> None:
    if not language.has_dictionary:
        raise InputError(tr("I have no dictionary for this language, so I can't go by a clue."))


@lru_cache(maxsize=8)  # for the pages of one solution
def fit_to_clue(clue: str) -> Callable[[str], float]:
    """A function that gives a word's fit to the clue: more for a better one, and 0 for none."""
    words, fits = clue_words(clue), Counter[str]()
    for word in words:
        related = _related_to(word)
        # A word that many definitions use says less.
        weight = 1 / math.log(_USUAL_MENTIONS + len(related), _USUAL_MENTIONS)
        for each, strength in related.items():
            fits[each] += round(100 * weight * strength)
    starts = {each[:2] for each in fits}
    # A clue never holds its own answer, and is in the same form: "felines" calls for "cats".
    own = {base for word in words for base in (word, *(each.base for each in readings(word)))}
    forms = {each.form for word in words for each in readings(word)[:1]}

    def fit(word: str) -> float:
        if word[:2] not in starts or word in own:
            return 0
        bases = [(word, None), *(pair for pair in regular_bases(word) if pair[0] not in own)]
        return max(fits[base] * (1 if form in forms else 0.7) for base, form in bases)

    return fit


def _related_to(word: str) -> dict[str, float]:
    """Headwords by how closely they are tied to the word."""
    senses = readings(word)
    related: dict[str, float] = {}
    ranks = {sense.gloss.text: rank for rank, sense in reversed(list(enumerate(senses)))}
    names = {word, *(sense.base for sense in senses[:1])}
    mention = re.compile(rf"\b(?:{'|'.join(names)})(?:e?s)?\b")

    def ties(entry: Entry) -> Iterator[float]:
        for rank, gloss in enumerate(entry.glosses):
            if gloss.text in ranks:
                yield _SAME_MEANING * _fading(rank) * _fading(ranks[gloss.text])
            elif mention.search(gloss.text) or mention.search(gloss.synonyms):
                yield _IN_ITS_MEANING * _fading(rank) / (1 + len(gloss.text) / _TEXT_LENGTH)

    for headword, entry in entries_mentioning([*names, *list(ranks)[:8]]):
        if strengths := sorted(ties(entry), reverse=True):
            related[headword] = strengths[0] + sum(strengths[1:3]) / 4
    for rank, sense in enumerate(senses):
        for each in set(_WORD.findall(f"{sense.gloss.text} {sense.gloss.synonyms}")) - _SMALL_WORDS:
            related[each] = related.get(each, 0) + _IN_THE_CLUES_MEANING * _fading(rank) ** 2
    return related


def _fading(rank: int) -> float:
    """A word's later senses count for less."""
    return 1 / (1 + rank / 6)
