"""Tells which words would give away a live puzzle's answers."""

from collections.abc import Iterable, Iterator

from bot.engine import wordlists
from bot.game.typed import MIN_LENGTH
from bot.languages import ENGLISH, Language
from bot.languages.language import SHORTEST_STEM, TELLING_LENGTH


class Spoilers:
    """The answers and the words plainly made from them, such as redrawing and gridlock. Test with `in`."""

    def __init__(self, answers: Iterable[str], language: Language = ENGLISH) -> None:
        self._language = language
        self._by_start: dict[str, list[str]] = {}  # the letters that no ending changes: the TAM of taming
        for answer in set(answers):
            self._by_start.setdefault(answer[:SHORTEST_STEM], []).append(answer)

    def __contains__(self, word: str) -> bool:
        return bool(self._by_start) and any(map(self._holds_one, (word, *self._language.plainer_forms(word))))

    def _holds_one(self, word: str) -> bool:
        for place in range(len(word) - SHORTEST_STEM):
            for answer in self._by_start.get(word[place : place + SHORTEST_STEM], ()):
                if self._language.is_made_from(answer, word[:place], word[place:], self._is_common):
                    return True
        return False

    def _is_common(self, part: str) -> bool:
        return len(part) >= SHORTEST_STEM and part in wordlists.required("us", self._language)


def singulars(word: str, language: Language) -> list[str]:
    """The real words of which this may be the plural."""
    accepted = wordlists.accepted(language)
    return [stem for stem in language.singulars(word) if stem in accepted] if accepted.is_plural(word) else []


def plain_readings(word: str, language: Language) -> Iterator[str]:
    """The word, and those that anyone reads in it: award in awards and awardd, drawing in drawingx."""
    yield word
    yield from singulars(word, language)
    if len(word) > MIN_LENGTH and word not in wordlists.accepted(language):
        is_long = len(word) > TELLING_LENGTH + 1  # or a name such as Angela would show an answer
        if is_long or word[-1] == word[-2]:
            yield word[:-1]
        if is_long:
            yield word[1:]
