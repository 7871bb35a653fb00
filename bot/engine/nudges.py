"""What a solver tells before it shows any word: counts and first letters."""

from collections import Counter
from collections.abc import Sequence

_LAST_COLUMN = 8  # letters or more, which in a grid all score alike


def opening(word: str, shown: int) -> str:
    """The word's first letters and a blank for each other one. The last is never shown."""
    return " ".join(word[: min(shown, len(word) - 1)].upper().ljust(len(word), "_"))


def count_table(words: Sequence[str]) -> str:
    """How many words there are by first letter and length, in lines that are narrow enough for a phone."""
    counts = Counter((word[0], min(len(word), _LAST_COLUMN)) for word in words)
    lengths = sorted({length for _, length in counts})
    lines = [" " + "".join(f"{length}{'+' * (length == _LAST_COLUMN)}".rjust(4) for length in lengths)]
    for letter in sorted({letter for letter, _ in counts}):
        lines.append(letter.upper() + "".join(f" {counts[letter, length] or '·':>3}" for length in lengths))
    return "\n".join(lines)
