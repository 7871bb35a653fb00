"""Turns a word's meaning into a short, plain clue that gives no answer away."""

import re
from collections.abc import Iterable, Iterator, Mapping
from math import inf
from operator import itemgetter

from bot.dictionary.definitions import clean_readings
from bot.dictionary.leaks import Answer, OtherAnswers
from bot.dictionary.readings import Reading, built_readings, plain_word
from bot.dictionary.store import Form, Gloss, entry
from bot.dictionary.trimming import (
    ASIDE,
    TOKEN,
    Barred,
    content,
    has_barred,
    with_fitting_articles,
    without_barred_choice,
    without_details,
    without_phrases,
    without_repeats,
)
from bot.dictionary.vocabulary import is_plain
from bot.engine import wordlists

BLANK = "___"
# Two lines on a phone.
MAX_LENGTH = 70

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
    "part": "piece",
    "piece": "bit",
    "tool": "device",
    "area": "region",
    "tree": "woody plant",
    "boat": "vessel",
    "cloth": "fabric",
    "fabric": "cloth",
    "money": "cash",
    "child": "kid",
    "road": "street",
    "again": "once more",
    "entire": "whole",
    "middle": "center",
    "main": "chief",
    "upon": "on",
    "onto": "on",
    "until": "till",
    "receptacle": "container",
    "characterized": "marked",
    "pertaining": "relating",
    "perceptible": "noticeable",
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
_COST_OF_TRIM = 0.2
_COST_OF_OUR_LATER_SENSE = 0.3
_COST_OF_CUT = 0.6
_COST_OF_LATER_SENSE = 0.85
_COST_OF_SYNONYMS = 0.9
_COST_OF_REWORDING = 1.0
_COST_OF_REPLACED_SENSE = 1.0
_COST_OF_LENGTH = 1.2
_COST_OF_BLANK = 1.7
_COST_OF_RARE_SENSE = 2.0
_COST_OF_ALL_BLANK = 3.0


def clue(word: str, avoid: Iterable[str] = ()) -> str | None:
    """A clean meaning of the word that gives away neither it nor a word in `avoid`; None if there is none.

    It has no rare or technical word. The same arguments always give the same clue, whatever the order
    of `avoid`.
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

    def barred(token: str) -> bool:
        token = token.lower()
        if token not in verdicts:
            is_unfit = token in crude or token in blocked or not is_plain(token)
            verdicts[token] = is_unfit or answer.shown_by(token) or others.shown_by(token)
        return verdicts[token]

    def options() -> Iterator[tuple[float, str]]:
        cheapest = inf
        for place, reading in enumerate(found):
            sense_cost = _sense_cost(place, reading, found[0])
            if sense_cost >= cheapest:
                continue
            for cost, text in _wordings(reading.gloss, answer, barred):
                text = _finished(text, reading, barred)
                cost += sense_cost + (len(text) > MAX_LENGTH) * (_COST_OF_LENGTH + len(text) / 1000)
                cheapest = min(cheapest, cost)
                yield cost, text
                if cost == sense_cost:
                    break
        # "In a ___ manner" says nothing, but the meaning of the word in the blank may.
        if cheapest > _COST_OF_REWORDING and has_barred(found[0].gloss.text, answer.shown_by):
            for reading in built_readings(word):
                if reading.is_clean and not has_barred(reading.gloss.text, barred):
                    text = _finished(reading.gloss.text, reading, barred)
                    yield _COST_OF_REWORDING + (len(text) > MAX_LENGTH) * _COST_OF_LENGTH, text

    return min(options(), key=itemgetter(0), default=(0, None))[1]


def _sense_cost(place: int, reading: Reading, first: Reading) -> float:
    if reading.gloss.ours:
        return min(place, 1) * _COST_OF_OUR_LATER_SENSE
    # A blank misleads less than "money" does for "kale". And where we wrote a gloss, it was mostly because
    # WordNet's would not do.
    is_rare = reading.gloss.uses < 2 or reading.gloss.part != first.gloss.part
    doubt = is_rare * _COST_OF_RARE_SENSE
    if first.gloss.ours:
        doubt = 2 * doubt + _COST_OF_REPLACED_SENSE
    return place * _COST_OF_LATER_SENSE + doubt if place else 0


def _wordings(gloss: Gloss, answer: Answer, barred: Barred) -> Iterator[tuple[float, str]]:
    """Each way to say this sense without a barred word, with its cost."""
    if not has_barred(gloss.text, barred):
        yield 0, gloss.text
    text = ASIDE.sub(lambda aside: "" if has_barred(aside[0], barred) else aside[0], gloss.text).strip()
    first, *later = _with_stand_ins(text, barred).split("; ")
    later = [clause for clause in later if content(clause) and not has_barred(clause, barred)]
    # Each clause of ours is written to stand alone.
    alone = later if gloss.ours else [each for each in later[:1] if _stands_alone(each)]
    bare = ASIDE.sub("", first).strip()
    shorter = [
        (0.0, "; ".join([first, *later]) if content(first) else ""),
        (0.0, first),
        (_COST_OF_TRIM, bare),
        (_COST_OF_TRIM, without_barred_choice(bare, barred)),
        *((_COST_OF_TRIM, clause) for clause in alone),
        *((_COST_OF_TRIM + _lost(start, bare) / 2, start) for start in without_details(bare)),
        *((_COST_OF_CUT + _lost(start, bare), start) for start in without_phrases(bare)),
    ]
    yield from ((cost, each) for cost, each in shorter if content(each) and not has_barred(each, barred))
    synonyms = [each for each in gloss.synonyms.split(", ") if each and not has_barred(each, barred)]
    if synonyms:
        yield _COST_OF_SYNONYMS / min(len(synonyms), 2), ", ".join(synonyms)
    masked = _masked(first, barred)
    if explanation := _explanation(first, masked, gloss, answer, barred):
        yield _COST_OF_BLANK, f"{masked} ({BLANK} = {explanation})"
    masked = "; ".join([masked, *later])
    if left := content(masked):
        blanks = masked.count(BLANK)
        yield _COST_OF_BLANK + _COST_OF_ALL_BLANK * blanks / (blanks + left) / min(left, 2), masked


def _stands_alone(clause: str) -> bool:
    return content(clause) > 1 and not _AFTERTHOUGHT.match(clause)


def _lost(start: str, clause: str) -> float:
    """The share of the clause's meaning that its start leaves out."""
    return 1 - content(start) / content(clause)


def _explanation(clause: str, masked: str, gloss: Gloss, answer: Answer, barred: Barred) -> str | None:
    """The meaning of the one blanked word, if it is a relative of the answer, as "cage" is of "caged"."""
    token = next((token.lower() for token in TOKEN.findall(clause) if barred(token)), "")
    if masked == BLANK or masked.count(BLANK) != 1 or content(masked) > _MAX_WORDS_TO_EXPLAIN:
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
    for text in ASIDE.sub("", of_part[0].text).strip().split("; "):
        if len(text) <= _MAX_EXPLANATION_LENGTH and content(text) and not has_barred(text, barred):
            return f"to {text}" if of_part[0].part == "verb" and not text.startswith("to ") else text
    return None


def _with_stand_ins(text: str, barred: Barred) -> str:
    def replace(token: re.Match[str]) -> str:
        stand_in = _STAND_INS.get(token[0])
        usable = stand_in is not None and barred(token[0]) and not has_barred(stand_in, barred)
        return stand_in or "" if usable else token[0]

    swapped = TOKEN.sub(replace, text)
    return text if swapped == text else with_fitting_articles(" ".join(swapped.split()), text)


def _masked(text: str, barred: Barred) -> str:
    masked = TOKEN.sub(lambda token: BLANK if barred(token[0]) else token[0], text)
    return masked.replace(f"{BLANK} or {BLANK}", BLANK)


def _finished(text: str, reading: Reading, barred: Barred) -> str:
    """The wording as a sentence, which tells a verb by "To" and an inflection by its name."""
    text = without_repeats(text) if reading.gloss.ours else text
    if reading.gloss.part == "verb" and not text.startswith(("to ", "(")) and not barred("to"):
        text = f"to {text}"
    if reading.form:
        name = next((name for name in _FORM_NAMES[reading.form] if not has_barred(name, barred)), None)
        text += f" ({name})" if name else ""
    return text[0].upper() + text[1:]
