"""Shortens and tidies WordNet's definitions."""

import re

from scripts.dictionary_parts.names import with_current_names

MAX_LENGTH = 130
# Later clauses are added only while the whole stays this short.
SHORT = 90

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
        (r"^\((?:usually |often |sometimes )?(?:followed by|used with|plural|postpositive)[^)]*\)\s*", ""),
        (r"^any of (?:various|several|numerous|many) ", "one of various "),
        (r"^(?:an? )?(?:informal|colloquial)(?: or slang)? terms? for ", "(informal) "),
        (r"^\((?:the )?(?:comparative|superlative) (?:and superlative )?of [^)]*\)\s*", ""),
        (r"; (?:-|see |compare ).*", ""),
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
    definition = with_current_names(definition)
    definition = _ASIDE.sub(lambda aside: aside[0].replace(";", ","), definition)
    text, *later = [clause.strip() for clause in definition.split(";") if clause.strip()] or [""]
    if len(text) > MAX_LENGTH:
        text = _ASIDE.sub("", text).strip()
    if len(text) > MAX_LENGTH:
        stops = [stop.start() for stop in _BREAK.finditer(text) if 40 < stop.start() <= MAX_LENGTH]
        text = text[: stops[-1]] if stops else text[:MAX_LENGTH].rpartition(" ")[0] + "…"
        return re.sub(r"(?:,| and| or| that| which| is| are| used| usually| especially)+$", "", text)
    for clause in later:
        if len(text) + len(clause) > SHORT:
            break
        text += f"; {clause}"
    return text
