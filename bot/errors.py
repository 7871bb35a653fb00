"""The errors that cross layers."""


class InputError(ValueError):
    """Bad input. The message is one sentence that names the cause, fit to show to whoever typed it.

    It quotes at most one character of typed letters, since they could spell a slur or be Markdown.
    """


class StorageError(Exception):
    """The database cannot be reached or written just now: locked, full, down."""


def describe(character: str) -> str:
    """One character as an error message may show it."""
    return f"“{character}”" if character.isprintable() else f"U+{ord(character):04X}"
