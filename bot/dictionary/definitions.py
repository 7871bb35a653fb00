"""What a word means, for a player who asked and for one who did not."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.dictionary.readings import Reading, plain_word, readings
from bot.dictionary.store import Form, entry
from bot.dictionary.trimming import without_repeats
from bot.engine import wordlists

MAX_SENSES = 5

_FORM_NAMES: Mapping[Form, str] = {
    "plural": "plural",
    "present": "present tense",
    "past": "past tense",
    "participle": "past participle",
    "ing": "-ing form",
    "comparative": "comparative",
    "superlative": "superlative",
}


@dataclass(frozen=True)
class Sense:
    """A part of speech, such as "noun", and a definition in plain text."""

    part: str
    text: str


def senses(word: str) -> list[Sense]:
    """A few senses, the everyday one first; none for an unknown or blocked word.

    A sexual sense is given only for a word that has no other.
    """
    found = readings(plain_word(word))
    shown = [reading for reading in found if reading.gloss.tone != "sexual"] or found
    return list(dict.fromkeys(map(_sense, shown)))[:MAX_SENSES]


def meaning(word: str) -> Sense | None:
    """The one everyday sense that is fit to show unasked; None for a crude word or one with no such sense."""
    return next(map(_sense, clean_readings(plain_word(word))), None)


def is_own_word(word: str) -> bool:
    """Whether the word has senses of its own, and is not chiefly a form of another, as "remoter" is."""
    word = plain_word(word)
    return bool(entry(word).glosses) and not any(reading.form for reading in readings(word)[:1])


def clean_readings(word: str) -> list[Reading]:
    """The readings of a plain word that are fit to show unasked."""
    return [] if word in wordlists.crude() else [reading for reading in readings(word) if reading.is_clean]


def _sense(reading: Reading) -> Sense:
    gloss = reading.gloss
    said = f"{_FORM_NAMES[reading.form]} of {reading.base}: " if reading.form else ""
    return Sense(gloss.part, said + (without_repeats(gloss.text) if gloss.ours else gloss.text))
