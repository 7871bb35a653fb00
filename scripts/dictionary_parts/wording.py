"""Shortens WordNet's definitions, and rewords those that would make a circular clue."""

import re

from bot.dictionary.leaks import Answer
from scripts.dictionary_parts.tone import PEOPLE, Tones
from scripts.dictionary_parts.wordnet import Synset, WordNet

MAX_LENGTH = 130
# Later clauses are added only while the whole stays this short.
SHORT = 90

_TOKEN = re.compile("[a-z]+")
_ASIDE = re.compile(r"\s*\([^()]*\)")
_BREAK = re.compile(
    r",? (?=(?:especially|usually|often|typically|such as|used|that|which|with|having|and|but|in order|so as"
    r"|because|including|when|where|while|by|for|from|in) )|[,:] "
)
_TIDYING = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"\([^)]*$", ""),
        (r"(?:[;:,\s]|e\.g\.|as in(?: the \w+)?|for example|such as)+$", ""),
        (r"`([^`]*?)'(?![a-z])", r"“\1”"),
        (r"[`*_]", ""),
        (r"^\((?:usually |often )?(?:followed by|used with|plural|usually plural)[^)]*\)\s*", ""),
        (r"^(?:any|one) of (?:various|several|numerous|many) ", "one of various "),
        (
            r"(?<!member) of the (?:genus|family|order|genera) [A-Z]\w+(?: (?:and|or) [A-Z]\w+)?",
            "",
        ),
        (r"of or (?:relating|pertaining) to", "relating to"),
        (r" or (?:characteristic of|involving|pertaining to)(?= )", ""),
        (r"\s*--\s*", ", "),
        (r"\s+", " "),
    ]
]


def shortened(definition: str) -> str:
    """A definition that fits a line or two of a phone."""
    for pattern, replacement in _TIDYING:
        definition = pattern.sub(replacement, definition)
    definition = _ASIDE.sub(lambda aside: aside[0].replace(";", ","), definition)
    text, *later = [clause.strip() for clause in definition.split(";") if clause.strip()] or [""]
    if len(text) > MAX_LENGTH:
        text = _ASIDE.sub("", text).strip()
    if len(text) > MAX_LENGTH:
        stops = [stop.start() for stop in _BREAK.finditer(text) if 40 < stop.start() <= MAX_LENGTH]
        text = text[: stops[-1]] if stops else text[:MAX_LENGTH].rpartition(" ")[0] + "…"
        return re.sub(r"(?:,| and| or| that| which| is| are| used| usually| especially)+$", "", text)
    for clause in later:
        if len(text) + len(clause) > SHORT or clause.startswith("-"):
            break
        text += f"; {clause}"
    return text


def is_circular(text: str, answer: Answer) -> bool:
    return any(map(answer.shown_by, _TOKEN.findall(text.lower())))


class Paraphraser:
    def __init__(self, wordnet: WordNet, tones: Tones) -> None:
        self._wordnet, self._tones = wordnet, tones

    def paraphrase(self, word: str, synset: Synset, answer: Answer) -> str:
        """The meaning by its synonyms and by the meaning of the word that it is built on; may be empty."""
        ways = [self._by_base(word, synset, answer), ", ".join(self._synonyms(synset, answer)[:3])]
        return "; ".join(filter(None, ways))

    def _synonyms(self, synset: Synset, answer: Answer) -> list[str]:
        """The synset's other words, if they are in real use and mostly have this meaning."""
        known = [
            word
            for word in synset.words
            if word.islower()
            and not is_circular(word, answer)
            and self._wordnet.uses(word, synset)
            and all(self._tones.of(each.key) != "insulting" for each in self._wordnet.senses[word])
        ]
        known.sort(key=lambda word: -self._wordnet.uses(word, synset))
        return [word.replace("_", " ") for word in known]

    def _by_base(self, word: str, synset: Synset, answer: Answer) -> str:
        for base, meaning in self._wordnet.linked(word, synset, "\\", "+", "<", "!"):
            frame = _frame(word, synset, base, meaning)
            if not frame or self._tones.of(meaning.key) != "clean":
                continue
            first = _ASIDE.sub("", shortened(meaning.definition).partition(";")[0]).strip()
            for text in [first.removeprefix("to "), " or ".join(self._synonyms(meaning, answer)[:2])]:
                if text and len(text) <= SHORT and not is_circular(text, answer):
                    return frame.format(text)
        return ""


def _frame(word: str, synset: Synset, base: str, meaning: Synset) -> str:
    """How to say a word in terms of the meaning of its base; empty if it is not plainly built on it."""
    if len(base) >= len(word) + 2 or not base.islower():
        return ""
    if synset.part == meaning.part == "adjective":
        return "the opposite of: {}" if re.fullmatch(f"(?:un|in|im|il|ir|non|dis){base}", word) else ""
    if len(base) > len(word) or base == word or base[:2] != word[:2]:
        return ""
    match synset.part, meaning.part:
        case "adverb", "adjective":
            return "in a way that is {}"
        case "noun", "adjective":
            return "one who is {}" if synset.subject == PEOPLE else "the quality of being {}"
        case "noun", "verb" if word.endswith(("er", "or")) or synset.subject == PEOPLE:
            if word.endswith("ee"):
                return ""
            return "one whose role is to {}" if synset.subject == PEOPLE else "something used to {}"
        case "noun", "verb":
            return "the act or result when you {}"
        case "noun", "noun" if synset.subject == PEOPLE != meaning.subject:
            return "a person concerned with {}"
        case "adjective", "noun":
            return "without {}" if word.endswith("less") else "having to do with {}"
        case "adjective", "verb":
            return "possible to {}" if word.endswith("ble") else "tending to {}" if word[-2:] != "ed" else ""
        case "verb", "adjective":
            return "make or become {}"
    return ""
