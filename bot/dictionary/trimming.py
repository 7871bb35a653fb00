"""Ways to say less than a gloss does while it stays true and reads as a whole thought."""

import re
from collections.abc import Callable, Iterator

from bot.dictionary.leaks import GLUE

# Whether a word must not be in the clue.
Barred = Callable[[str], bool]

# The letters of "8th" are no word.
TOKEN = re.compile(r"(?<![A-Za-z0-9])[A-Za-z]+")
ASIDE = re.compile(r"\s*\([^()]*\)")

# What follows one of these is only an example or a detail.
_DETAIL = re.compile(
    r",? (?=(?:especially|usually|often|typically|such as|as in|as by|as if|e\.g\.) )|, (?=as |like )"
)
# What follows one of these may matter, so more must be left for the clue to stand.
_PHRASE = re.compile(r",? (?=(?:used|that|which|with|having|in order|so as) )|: ")
_UNFINISHED = GLUE | {
    "made",
    "known",
    "found",
    "given",
    "held",
    "worn",
    "so",
    "more",
    "most",
    "together",
    "up",
}
_FIRST_CHOICE = re.compile(r"(?:an? |the )?([\w-]+) or (?=an? |the )|([\w-]+) or (?!of |for |to |in )")
_LAST_CHOICE = re.compile(r"(?<=\w) or (?:an? |the )?([\w-]+)(?=$|,)")
_NEXT_TO_LAST_CHOICE = re.compile(r"(?<=\w )([\w-]+) or (?=[\w-]+$)")
_ARTICLE = re.compile(r"\ban? (([aeioAEIO]|u(?!s[eu]|ni|te)|hono|hour)?\w+)")


def has_barred(text: str, barred: Barred) -> bool:
    return any(map(barred, TOKEN.findall(text)))


def content(text: str) -> int:
    """How many of the words carry meaning."""
    return sum(token not in GLUE for token in TOKEN.findall(text.lower()))


def without_repeats(text: str) -> str:
    """The text without each later clause that says a word again, as a gloss's second wording may."""
    kept: list[str] = []
    for clause in text.split("; "):
        said = set(TOKEN.findall(" ".join(kept).lower())) - GLUE
        if said.isdisjoint(TOKEN.findall(clause.lower())):
            kept.append(clause)
    return "; ".join(kept)


def without_details(clause: str) -> Iterator[str]:
    """The clause up to each example or detail, as "a pillar" is of "a pillar, as in a temple"."""
    for stop in _DETAIL.finditer(clause):
        yield from _if_whole(clause[: stop.start()], 1 if stop[0].startswith(",") else 2)


def without_phrases(clause: str) -> Iterator[str]:
    """The clause up to each later phrase, which leaves it vaguer."""
    for stop in _PHRASE.finditer(clause):
        yield from _if_whole(clause[: stop.start()], 3)


def without_barred_choice(clause: str, barred: Barred) -> str:
    """The clause with one side of an "or" left out, if that side is a lone barred word."""
    if clause.count(" or ") != 1 or "," in clause.partition(" or ")[0] or "either" in clause:
        return clause
    first = _FIRST_CHOICE.match(clause)
    for choice in (first, _LAST_CHOICE.search(clause), _NEXT_TO_LAST_CHOICE.search(clause)):
        if choice and has_barred(choice[choice.lastindex or 0], barred):
            return with_fitting_articles(clause[: choice.start()] + clause[choice.end() :], clause)
    return clause


def with_fitting_articles(text: str, before: str) -> str:
    """The text with "a" or "an" to suit each word that was swapped or moved since it read as `before`."""
    unchanged = {pair[0] for pair in _ARTICLE.finditer(before)}

    def fitting(pair: re.Match[str]) -> str:
        return pair[0] if pair[0] in unchanged else f"{'an' if pair[2] else 'a'} {pair[1]}"

    return _ARTICLE.sub(fitting, text)


def _if_whole(start: str, fewest_words: int) -> Iterator[str]:
    last = start.rpartition(" ")[2]
    is_open = start.count("(") + start.count("“") > start.count(")") + start.count("”")
    dangles = is_open or last in _UNFINISHED or last.endswith(("ed", "ing", "ly"))
    if content(start) >= fewest_words and not dangles:
        yield start
