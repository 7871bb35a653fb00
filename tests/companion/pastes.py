"""Writes the hints for a list of answers, in the forms in which people paste them."""

import re
from collections import Counter

PROSE_BEFORE = """Spelling Bee Forum
Feeling stuck on today's puzzle? We can help. Dec. 26, 2026, 3:00 a.m. ET
SATURDAY — Hi busy bees! This is puzzle No. 3154, out at 3 a.m. I found 12 words in 5 a 10-minute break.
Center letter is in bold.
"""
PROSE_AFTER = """
Further Reading
Genius points: 25. Check off up to 3 clues a day, or write to us. A version of this ran in mid-2020.
214 comments
"""


def points(word):
    return (len(word) if len(word) > 4 else 1) + 7 * (len(set(word)) == 7)


def counts(words):
    """The report's counts for these words, worked out the obvious way."""
    grid = {}
    for (letter, length), count in Counter((word[0], len(word)) for word in words).items():
        grid.setdefault(letter, {})[str(length)] = count
    return {
        "words_left": len(words),
        "points_left": sum(map(points, words)),
        "pangrams_left": sum(len(set(word)) == 7 for word in words),
        "grid": grid,
        "pairs": dict(Counter(word[:2] for word in words)),
    }


def parts(center, letters, answers):
    """The letters, totals, grid and two-letter list, as the Times prints them."""
    whole = counts(answers)
    totals = f"WORDS: {len(answers)}, POINTS: {whole['points_left']}, PANGRAMS: {whole['pangrams_left']}"
    if perfect := sum(len(word) == len(set(word)) == 7 for word in answers):
        totals += f" ({perfect} Perfect)"
    if len(whole["grid"]) == 7:
        totals += ", BINGO"
    lengths = Counter(sorted(map(len, answers)))
    rows = [["", *lengths, "Σ"]]
    for letter, row in sorted(whole["grid"].items()):
        rows.append([f"{letter.upper()}:", *(row.get(str(n), "-") for n in lengths), sum(row.values())])
    rows.append(["Σ:", *lengths.values(), len(answers)])
    pairs = [
        " ".join(f"{pair.upper()}-{n}" for pair, n in sorted(whole["pairs"].items()) if pair[0] == letter)
        for letter in sorted(whole["grid"])
    ]
    return (
        " ".join(center + "".join(sorted(set(letters) - {center}))).upper(),
        totals,
        "\n".join("\t".join(map(str, row)) for row in rows),
        "\n".join(["Two letter list:", *pairs]),
    )


def _markdown(text):
    text = re.sub(r"(?m)^(.*\t.*)$", lambda row: "| " + row[1].replace("\t", " | ") + " |", text)
    return text.replace("Σ |\n", "Σ |\n|:--|--:|--:|\n").replace("WORDS:", "**WORDS:**")


FORMS = {
    "tabs": lambda text: text,
    "spaces": lambda text: text.replace("\t", "   "),
    "lowercase, in prose": lambda text: PROSE_BEFORE + text.lower().replace("σ", "Σ") + PROSE_AFTER,
    "TOT, saved on Windows": lambda text: "\ufeff" + text.replace("Σ", "TOT").replace("\n", "\r\n"),
    "typographic": lambda text: re.sub("[ \t]", "\xa0", text).replace("-", "–").replace("Σ", "∑\u200b"),
    "blank lines": lambda text: text.replace("\n", " \n\n").replace("-", "\u2011"),
    "one line": lambda text: " ".join((PROSE_BEFORE + text + PROSE_AFTER).split()),
    "a cell to a line": lambda text: text.replace("\t", "\n") + PROSE_AFTER,
    "no tabs": lambda text: text.replace("\t", ""),
    "no whitespace": lambda text: "".join(text.split()),
    "no whitespace, TOT": lambda text: "".join(text.split()).replace("Σ", "TOT"),
    "empty cells": lambda text: text.replace("\t-", "\t"),
    "zeros, no colons": lambda text: re.sub(r":\t", "\t", text).replace("\t-", "\t0").replace("Σ", "Total"),
    "fan site": lambda text: re.sub(r"([A-Z]{2})-(\d+)", r"\1 × \2,", text),
    "markdown": _markdown,
}
