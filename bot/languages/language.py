"""What a language settles about words. Other code asks a language, and never goes by its code."""

from bot.languages.alphabet import Alphabet


class Language:
    code: str  # as it is stored, and as commands take it; its folder has this name
    name: str  # in itself
    english_name: str  # marked, so that it can be said in any language
    alphabet: Alphabet

    def __repr__(self) -> str:
        return f"<Language {self.code}>"
