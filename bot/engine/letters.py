"""What all solvers share about letters."""

from bot.languages import ENGLISH

BLANK = "?"
LETTER = r"[^\W\d_]"  # of any alphabet, in a regular expression


def fold(text: str) -> str:
    """Lowercase text without accents or invisible characters."""
    return ENGLISH.alphabet.fold(text)
