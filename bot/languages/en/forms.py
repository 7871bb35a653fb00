"""Tells whether an English word is plainly made from another, as redrawing is from draw."""

from collections.abc import Callable, Iterator

from bot.languages.language import TELLING_LENGTH

_PREFIXES = frozenset({
    "a", "anti", "auto", "be", "bi", "bio", "co", "counter", "de", "dis", "eco", "em", "en", "extra", "fore",
    "hyper", "il", "im", "in", "inter", "ir", "macro", "mal", "mega", "micro", "mid", "mini", "mis", "mono",
    "multi", "neo", "non", "off", "on", "out", "over", "poly", "post", "pre", "pro", "pseudo", "re", "semi",
    "sub", "super", "tele", "trans", "tri", "ultra", "un", "under", "up",
})  # fmt: skip
_PLAIN_SUFFIXES = frozenset({
    "s", "es", "ed", "ing", "ings", "ingly", "er", "ers", "est", "ee", "ees", "en", "y", "ly", "ier", "iest",
    "ily", "ish", "ist", "ists", "ness", "less", "ful", "like", "able", "ably", "ment", "ments",
})  # fmt: skip
_SUFFIXES = _PLAIN_SUFFIXES | {
    "ability", "age", "al", "ally", "ance", "ancy", "ant", "ary", "ate", "ation", "ative", "ator", "dom",
    "eer", "ence", "ent", "ery", "ese", "esque", "ess", "eth", "ette", "fy", "hood", "ian", "ibility", "ible",
    "ic", "ie", "ification", "ify", "iness", "ion", "isation", "ise", "ism", "ite", "ity", "ive", "ization",
    "ize", "let", "ling", "oid", "or", "ous", "ry", "ship", "ster", "ure",
}  # fmt: skip
# What may follow a suffix, as in drainages, rigidified and rigidnesses.
_SECOND_SUFFIXES = frozenset({"al", "ally", "ed", "er", "ers", "es", "ing", "ism", "ity", "ly", "ness", "s"})
_VOWELS = tuple("aeiouy")
_SHORTEST_ANSWER = 4


def is_made_from(answer: str, before: str, rest: str, is_common: Callable[[str], bool]) -> bool:
    if not rest.startswith(answer[:-1]):
        return False
    is_whole = rest.startswith(answer)
    if is_whole and len(answer) >= TELLING_LENGTH:
        return True
    is_short = len(answer) == _SHORTEST_ANSWER
    may_end_compound = not (is_short and answer.endswith("ing"))  # amending is not "amen" and "ding"
    if before and before not in _PREFIXES and not (may_end_compound and is_common(before)):
        return False
    if rest == answer or (is_whole and is_common(rest[len(answer) :])):
        return True
    endings = _endings_after(answer, rest)
    if is_short and (before or not is_whole):  # with any suffix, tine would be found in "brattiness"
        return not _PLAIN_SUFFIXES.isdisjoint(endings)
    return any(map(_is_ending, endings))


def _endings_after(stem: str, word: str) -> Iterator[str]:
    """What may have been added to the stem to make the word."""
    if word.startswith(stem):
        yield word[len(stem) :]
    if stem.endswith("y") and word.startswith(stem[:-1] + "i"):
        yield word[len(stem) :]  # dairies, from dairy
    for changed in stem.removesuffix("e"), stem + stem[-1]:  # taming, from tame; gridded, from grid
        if word.startswith(changed) and word.startswith(_VOWELS, len(changed)):
            yield word[len(changed) :]


def _is_ending(ending: str) -> bool:
    """Whether it is a suffix, or two."""
    return ending in _SUFFIXES or any(
        second in _SECOND_SUFFIXES
        for first in _SUFFIXES
        if len(first) > 1 and ending.startswith(first[:-1])
        for second in _endings_after(first, ending)
    )
