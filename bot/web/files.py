"""The web board's files."""

from bot.pages.files import File, files_of


def page_files() -> dict[str, File]:
    """Every file that a browser loads for the board, by name."""
    return files_of("bot.web")
