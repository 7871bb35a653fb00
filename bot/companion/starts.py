"""Reads the list of how words start. A list of three-letter starts is added up into pairs."""

import re
from collections import Counter

from bot.companion.paste import blank, line_at
from bot.errors import InputError
from bot.translation import tr

# A grid's last row and a date begin as an entry does.
_BEGIN = r"(?<![a-z])(?!(?:tot|sum|all)[\s:,]{0,4}[0-9]+[\s,]+[-0-9]|[a-z]{3} [0-9]{1,2},? [0-9]{4})"
_COUNT = r"(?:[0-9]{1,3} ?/ ?)?(?P<count>[0-9]{1,3})(?![0-9])"  # a tracker writes found/all
_TIMES = r"\s{0,3}(?:[-:=(\[]\s{0,3}x?|x)\s{0,3}"
# Each form, with the fewest entries that tell it from prose.
_FORMS = [
    (re.compile(form), fewest)
    for form, fewest in (
        (rf"{_BEGIN}(?P<start>[a-z]{{2,3}}?){_TIMES}{_COUNT}(?: words?\b)?", 2),
        (rf"(?<![a-z0-9]){_COUNT} ?x ?(?P<start>[a-z]{{2,3}})(?![a-z])", 2),
        (rf"{_BEGIN}(?P<start>[a-z]{{2}})[\s,]{{0,3}}{_COUNT}(?: words?\b)?", 3),
        (rf"{_BEGIN}(?P<start>[a-z]{{3}})[\s,]{{0,3}}{_COUNT}(?: words?\b)?", 3),
        (rf"(?<!\S){_COUNT}[ \t](?P<start>[a-z]{{2,3}})(?![a-z])", 4),
    )
]


def take_pairs(text: str) -> tuple[str, Counter[str] | None]:
    """A plain paste without its list, and the words that the list gives for each first two letters."""
    lists = [
        run
        for pattern, fewest in _FORMS
        for run in _runs(text, pattern)
        if len(run) >= fewest or ("-" in run[0][0] and len(run[0]["start"]) == 2 and "letter list" in text)
    ]
    if not lists:
        return text, None
    run = max(lists, key=len)
    return blank(text, run[0].start(), run[-1].end()), _add_up(text, run)


def _runs(text: str, pattern: re.Pattern[str]) -> list[list[re.Match[str]]]:
    """The entries of one form, split wherever prose comes between them."""
    runs: list[list[re.Match[str]]] = []
    for match in pattern.finditer(text):
        if not runs or re.search("[a-z]{2}", text[runs[-1][-1].end() : match.start()]):
            runs.append([])
        runs[-1].append(match)
    return runs


def _add_up(text: str, run: list[re.Match[str]]) -> Counter[str]:
    counts: dict[str, int] = {}
    for match in run:
        if counts.setdefault(match["start"], int(match["count"])) != int(match["count"]):
            raise InputError(
                tr(
                    "Line {line} of the hints gives a second, different count for {letter}.",
                    line=line_at(text, match.start()),
                    letter=match["start"][:2].upper(),
                )
            )
    pairs: Counter[str] = Counter()
    for start, count in counts.items():
        if len(start) == 2 or start[:2] not in counts:  # where both are listed, the pair has them all
            pairs[start[:2]] += count
    return +pairs
