"""The languages. Each is a folder here, which loads its lists and its messages only when they are used."""

import pkgutil
from importlib import import_module

from bot.errors import InputError
from bot.languages.en import LANGUAGE as ENGLISH
from bot.languages.language import Language
from bot.translation import listed, tr

__all__ = ["ENGLISH", "LANGUAGES", "Language", "language_named", "language_of_locale"]

LANGUAGES: dict[str, Language] = {ENGLISH.code: ENGLISH} | {
    module.name: import_module(f"{__name__}.{module.name}").LANGUAGE
    for module in pkgutil.iter_modules(__path__)
    if module.ispkg
}


def language_of_locale(locale: object) -> Language:
    """The language of a locale such as es-419, or English if we don't have it."""
    return LANGUAGES.get(str(locale).lower().replace("_", "-").partition("-")[0], ENGLISH)


def language_named(typed: str) -> Language:
    """By its code, a locale, or its name in itself or in English."""
    name = ENGLISH.alphabet.fold(typed).strip()
    for language in LANGUAGES.values():
        names = language.code, ENGLISH.alphabet.fold(language.name), language.english_name.lower()
        if name.replace("_", "-").partition("-")[0] in names:
            return language
    raise InputError(tr("The language must be {codes}.", codes=listed(list(LANGUAGES), "or")))
