from bot.engine import wordlists


def tier(word, language):
    """The name of the first list that has the word."""
    lists = {
        "blocked": wordlists.blocked(language),
        "crude": wordlists.crude(language),
        "required": wordlists.required("us", language),
        "bonus": wordlists.accepted(language),
    }
    return next((name for name, words in lists.items() if language.alphabet.fold(word) in words), "refused")
