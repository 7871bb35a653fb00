"""Turns a word's meaning into a clue that gives no answer away."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache

from bot.dictionary.definitions import clean_readings
from bot.dictionary.leaks import GLUE, Answer, OtherAnswers
from bot.dictionary.readings import Reading, plain_word
from bot.dictionary.store import Form, entry
from bot.engine import wordlists

BLANK = "___"

Leaks = Callable[[str], bool]

_TOKEN = re.compile("[A-Za-z]+")
_ASIDE = re.compile(r"\s*\([^()]*\)")
# Where a definition can stop and still be one.
_BREAK = re.compile(
    r",? (?=(?:especially|usually|often|typically|such as|as in|as by|as if|as of|e\.g\.|used|that|which|with"
    r"|having|in order|so as|for|by|from|and|or|in) )|[,:] "
)
# A later clause that starts like this only adds to the first one.
_AFTERTHOUGHT = re.compile(
    r"(?:used|often|usually|especially|esp|sometimes|typically|found|native|widely|has|have|is|are|was|can|may"
    r"|it|its|also|as|e\.g|i\.e|of|in|from|some|most|now|formerly|originally|common|includes?|for|and|or)\b"
)
# Each form has several names, since a name can be an answer too.
_FORM_NAMES: Mapping[Form, tuple[str, ...]] = {
    "plural": ("plural", "more than one", "several"),
    "present": ("-s form", "-s"),
    "past": ("past tense", "in the past", "yesterday"),
    "participle": ("past participle", "participle", "after “has”"),
    "ing": ("-ing form", "-ing", "participle"),
    "comparative": ("comparative", "more so"),
    "superlative": ("superlative", "most so"),
}
# Stand-ins for small words that are often answers, where a blank would spoil the clue for nothing.
_STAND_INS = {
    "the": "",
    "and": "&",
    "that": "which",
    "who": "that",
    "very": "really",
    "often": "commonly",
    "into": "to",
    "one": "1",
    "two": "2",
    "ten": "10",
    "little": "small",
    "tiny": "very small",
    "small": "little",
    "large": "big",
    "big": "large",
    "person": "human",
    "someone": "somebody",
    "animal": "creature",
    "thing": "item",
}

# What makes one clue worse than another. A cost of 1 is about that of a sense that is second best.
_COST_OF_LATER_SENSE = 0.6
_COST_OF_RARE_SENSE = 1.0
_COST_OF_CUT = 0.4
_COST_OF_ALL_BLANK = 5.0


def clue(word: str, avoid: Iterable[str] = ()) -> str | None:
    """A clean meaning of the word that gives away neither it nor a word in `avoid`; None if there is none.

    The same arguments always give the same clue, whatever the order of `avoid`.
    """
    word = plain_word(word)
    found = clean_readings(word)
    if not found:
        return None
    spellings = list(dict.fromkeys([word, *(reading.base for reading in found)]))
    answer = Answer(spellings, (relative for each in spellings for relative in entry(each).relatives))
    others = OtherAnswers(map(plain_word, avoid))

    @cache
    def leaks(token: str) -> bool:
        token = token.lower()
        return answer.shown_by(token) or others.shown_by(token) or _is_unfit(token)

    best: tuple[float, str, Reading] | None = None
    for place, reading in enumerate(found):
        is_rare = place > 0 and not reading.gloss.uses and not reading.gloss.ours
        sense_cost = place * _COST_OF_LATER_SENSE + is_rare * _COST_OF_RARE_SENSE
        if best and best[0] <= sense_cost:
            continue
        for cost, text in _wordings(reading, leaks):
            if best is None or sense_cost + cost < best[0]:
                best = sense_cost + cost, text, reading
            if not cost:
                break
    return _finished(*best[1:], leaks) if best else None


def _is_unfit(token: str) -> bool:
    return token in wordlists.crude() or token in wordlists.blocked()


def _wordings(reading: Reading, leaks: Leaks) -> Iterator[tuple[float, str]]:
    """Each way to say this sense without a leak, with its cost."""
    for text in filter(None, (reading.gloss.text, reading.gloss.paraphrase)):
        if not _has_leak(text, leaks):
            yield 0, text
            return
        text = _ASIDE.sub(lambda aside: "" if _has_leak(aside[0], leaks) else aside[0], text)
        first, *later = _with_stand_ins(text, leaks).split("; ")
        if not _has_leak(first, leaks) and _content(first):
            yield 0, "; ".join([first, *(clause for clause in later if not _has_leak(clause, leaks))])
            return
        yield from _repaired(first, leaks)
        whole = [clause for clause in later if not _has_leak(clause, leaks) and _content(clause)]
        if whole and not _AFTERTHOUGHT.match(whole[0]):
            yield _COST_OF_CUT, "; ".join(whole)
        elif whole and _content(masked := _masked(first, leaks)):
            yield _COST_OF_CUT * 2, "; ".join([masked, *whole])


def _repaired(clause: str, leaks: Leaks) -> Iterator[tuple[float, str]]:
    """The clause cut short before its leak, and the clause with blanks, where enough of it is left."""
    size = _content(clause)
    for stop in _BREAK.finditer(clause):
        start = clause[: stop.start()]
        if _content(start) >= 3 and start.count("(") == start.count(")") and not _has_leak(start, leaks):
            yield _COST_OF_CUT + 1 - _content(start) / size, start
    masked = _masked(clause, leaks)
    if left := _content(masked):
        yield _COST_OF_CUT + _COST_OF_ALL_BLANK * (size - left) / size / min(left, 2), masked


def _with_stand_ins(text: str, leaks: Leaks) -> str:
    def replace(token: re.Match[str]) -> str:
        stand_in = _STAND_INS.get(token[0])
        usable = stand_in is not None and leaks(token[0]) and not _has_leak(stand_in, leaks)
        return stand_in or "" if usable else token[0]

    return " ".join(_TOKEN.sub(replace, text).split())


def _masked(text: str, leaks: Leaks) -> str:
    masked = _TOKEN.sub(lambda token: BLANK if leaks(token[0]) else token[0], text)
    return masked.replace(f" or {BLANK} or ", " or ").replace(f"{BLANK} or {BLANK}", BLANK)


def _has_leak(text: str, leaks: Leaks) -> bool:
    return any(map(leaks, _TOKEN.findall(text)))


def _content(text: str) -> int:
    """How many of the words carry meaning."""
    return sum(token not in GLUE for token in _TOKEN.findall(text.lower()))


def _finished(text: str, reading: Reading, leaks: Leaks) -> str:
    """The wording as a sentence, which tells a verb by "To" and an inflection by its name."""
    if reading.gloss.part == "verb" and not text.startswith(("to ", "(")) and not leaks("to"):
        text = f"to {text}"
    if reading.form:
        name = next((name for name in _FORM_NAMES[reading.form] if not _has_leak(name, leaks)), None)
        text += f" ({name})" if name else ""
    return text[0].upper() + text[1:]
