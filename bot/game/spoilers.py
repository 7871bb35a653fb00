"""Tells which words would give away a live puzzle's answers."""

from collections.abc import Iterable, Iterator

_PREFIXES = (
    "", "anti", "co", "de", "dis", "fore", "inter", "mis", "non", "out", "over", "pre", "re", "semi", "sub",
    "super", "un", "under", "up",
)  # fmt: skip
_SUFFIXES = (
    "s", "es", "ed", "ing", "ings", "ingly", "er", "ers", "est", "ee", "ees", "en", "y", "ly", "ier", "iest",
    "ily", "ish", "ist", "ists", "ness", "less", "ful", "like", "able", "ably", "ment", "ments",
)  # fmt: skip
# An answer this long is plain to see in any word that holds it. A shorter one is often there by chance.
_TELLING_LENGTH = 6


class Spoilers:
    """The answers and the words plainly made from them, such as redrawing and awarded. Test with `in`."""

    def __init__(self, answers: Iterable[str]) -> None:
        self._answers = frozenset(answers)
        self._long_by_start: dict[str, list[str]] = {}
        for answer in self._answers:
            if len(answer) >= _TELLING_LENGTH:
                self._long_by_start.setdefault(answer[:_TELLING_LENGTH], []).append(answer)

    def __contains__(self, word: str) -> bool:
        return bool(self._answers) and (self._is_form_of_answer(word) or self._holds_long_answer(word))

    def _is_form_of_answer(self, word: str) -> bool:
        prefixes = [prefix for prefix in _PREFIXES if word.startswith(prefix)]
        return any(stem[len(prefix) :] in self._answers for stem in _stems(word) for prefix in prefixes)

    def _holds_long_answer(self, word: str) -> bool:
        return any(
            word.startswith(answer, start)
            for start in range(len(word) - _TELLING_LENGTH + 1)
            for answer in self._long_by_start.get(word[start : start + _TELLING_LENGTH], ())
        )


def _stems(word: str) -> Iterator[str]:
    """The word, and what it may have been before an ending was added."""
    yield word
    for suffix in _SUFFIXES:
        if word.endswith(suffix) and len(stem := word.removesuffix(suffix)) > 2:
            yield stem
            if suffix[0] in "aeiy":
                yield stem + "e"  # taming, from tame
                if stem[-1] == stem[-2]:
                    yield stem[:-1]  # gridded, from grid
            if stem[-1] == "i":
                yield stem[:-1] + "y"  # dairies, from dairy
