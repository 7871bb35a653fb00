"""Turns a word's meaning into a clue that gives no answer away."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping

from bot.dictionary.definitions import clean_readings
from bot.dictionary.leaks import GLUE, Answer, OtherAnswers
from bot.dictionary.readings import Reading, built_readings, plain_word
from bot.dictionary.store import Form, Gloss, entry
from bot.engine import wordlists

BLANK = "___"

Leaks = Callable[[str], bool]

# The letters of "8th" are no word.
_TOKEN = re.compile(r"(?<![A-Za-z0-9])[A-Za-z]+")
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
    "past": ("past tense", "in the past", "-ed form", "-ed"),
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

# What the word in a blank is, judging by the words before or after it.
_PART_OF_BLANK = [
    (re.compile(rf"in an? .*{BLANK}.* (?:manner|way)|{BLANK} (?:degree|extent)"), "adjective"),
    (re.compile(rf"\b(?:be|being|not|become|make|more|very|somewhat) {BLANK}"), "adjective"),
    (re.compile(rf"\b(?:who|that|act of|process of|for|used to) {BLANK}|^to (?:.* or )?{BLANK}"), "verb"),
    (re.compile(""), "noun"),
    (re.compile(""), "verb"),
]
_MAX_EXPLANATION_LENGTH = 80
# A longer clue is fair enough with a blank in it.
_MAX_WORDS_TO_EXPLAIN = 4

# What makes one clue worse than another. The first sense, as it stands, costs nothing.
_COST_OF_LATER_SENSE = 0.85
_COST_OF_RARE_SENSE = 1.0
_COST_OF_CUT = 0.4
_COST_OF_EXPLAINED_BLANK = 0.55
_COST_OF_SYNONYMS = 0.9
_COST_OF_REWORDING = 2.0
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
    crude, blocked = wordlists.crude(), wordlists.blocked()
    verdicts: dict[str, bool] = {}

    def leaks(token: str) -> bool:
        token = token.lower()
        if token not in verdicts:
            is_unfit = token in crude or token in blocked
            verdicts[token] = is_unfit or answer.shown_by(token) or others.shown_by(token)
        return verdicts[token]

    best: tuple[float, str, Reading] | None = None
    for place, reading in enumerate(found):
        # Where we wrote a gloss, it was mostly because WordNet's would not do.
        is_rare = place > 0 and not reading.gloss.ours and (found[0].gloss.ours or not reading.gloss.uses)
        sense_cost = place * _COST_OF_LATER_SENSE + is_rare * _COST_OF_RARE_SENSE
        if best and best[0] <= sense_cost:
            continue
        for cost, text in _wordings(reading.gloss, answer, leaks):
            if best is None or sense_cost + cost < best[0]:
                best = sense_cost + cost, text, reading
            if not cost:
                break
    # "In a ___ manner" says nothing, but the meaning of the word in the blank may.
    if (best is None or best[0] > _COST_OF_REWORDING) and _has_leak(found[0].gloss.text, answer.shown_by):
        for reading in built_readings(word):
            if reading.is_clean and not _has_leak(reading.gloss.text, leaks):
                return _finished(reading.gloss.text, reading, leaks)
    return _finished(*best[1:], leaks) if best else None


def _wordings(gloss: Gloss, answer: Answer, leaks: Leaks) -> Iterator[tuple[float, str]]:
    """Each way to say this sense without a leak, with its cost."""
    if not _has_leak(gloss.text, leaks):
        yield 0, gloss.text
        return
    text = _ASIDE.sub(lambda aside: "" if _has_leak(aside[0], leaks) else aside[0], gloss.text)
    first, *later = _with_stand_ins(text, leaks).split("; ")
    later = [clause for clause in later if _content(clause) and not _has_leak(clause, leaks)]
    if _content(first) and not _has_leak(first, leaks):
        yield 0, "; ".join([first, *later])
        return
    if later and (gloss.ours or not _AFTERTHOUGHT.match(later[0])) and _content(" ".join(later)) > 1:
        yield _COST_OF_CUT, "; ".join(later)
    yield from _cut_short(first, leaks)
    masked = _masked(first, leaks)
    if explanation := _explanation(first, masked, gloss, answer, leaks):
        yield _COST_OF_EXPLAINED_BLANK, f"{masked} ({BLANK} = {explanation})"
    synonyms = [
        synonym for synonym in gloss.synonyms.split(", ") if synonym and not _has_leak(synonym, leaks)
    ]
    if synonyms:
        yield _COST_OF_SYNONYMS / min(len(synonyms), 2), ", ".join(synonyms)
    masked = "; ".join([masked, *later])
    if left := _content(masked):
        blanks = masked.count(BLANK)
        yield _COST_OF_CUT + _COST_OF_ALL_BLANK * blanks / (blanks + left) / min(left, 2), masked


def _cut_short(clause: str, leaks: Leaks) -> Iterator[tuple[float, str]]:
    """The clause up to each place before its leak where it can stop."""
    for stop in _BREAK.finditer(clause):
        start = clause[: stop.start()]
        last = start.rpartition(" ")[2]
        is_open = start.count("(") + start.count("“") > start.count(")") + start.count("”")
        dangles = is_open or last in GLUE or last.endswith(("ed", "ing", "ly"))
        if _content(start) >= 3 and not dangles and not _has_leak(start, leaks):
            yield _COST_OF_CUT + 1 - _content(start) / _content(clause), start


def _explanation(clause: str, masked: str, gloss: Gloss, answer: Answer, leaks: Leaks) -> str | None:
    """The meaning of the one blanked word, if it is a relative of the answer, as "cage" is of "caged"."""
    token = next((token.lower() for token in _TOKEN.findall(clause) if leaks(token)), "")
    if masked == BLANK or masked.count(BLANK) != 1 or _content(masked) > _MAX_WORDS_TO_EXPLAIN:
        return None
    if not answer.shown_by(token):
        return None
    found = [reading.gloss for reading in clean_readings(token) if reading.gloss != gloss]
    sentence = f"to {masked}" if gloss.part == "verb" else masked
    parts = (part for pattern, part in _PART_OF_BLANK if pattern.search(sentence))
    of_part = next(filter(None, ([other for other in found if other.part == part] for part in parts)), [])
    # Among several nouns or verbs whose uses nobody counted, the first is too often the wrong one.
    if not of_part or not (of_part[0].uses or len(of_part) <= 2 or of_part[0].part == "adjective"):
        return None
    for text in _ASIDE.sub("", of_part[0].text).strip().split("; "):
        if len(text) <= _MAX_EXPLANATION_LENGTH and _content(text) and not _has_leak(text, leaks):
            return f"to {text}" if of_part[0].part == "verb" and not text.startswith("to ") else text
    return None


def _with_stand_ins(text: str, leaks: Leaks) -> str:
    def replace(token: re.Match[str]) -> str:
        stand_in = _STAND_INS.get(token[0])
        usable = stand_in is not None and leaks(token[0]) and not _has_leak(stand_in, leaks)
        return stand_in or "" if usable else token[0]

    return " ".join(_TOKEN.sub(replace, text).split())


def _masked(text: str, leaks: Leaks) -> str:
    masked = _TOKEN.sub(lambda token: BLANK if leaks(token[0]) else token[0], text)
    return masked.replace(f"{BLANK} or {BLANK}", BLANK)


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
