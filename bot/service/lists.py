"""Loads a language's word lists when it is first used, without holding up the event loop."""

import asyncio
from datetime import date

from bot.engine import selection, wordlists
from bot.languages import Language

_loaded: set[Language] = set()


def load_now(language: Language) -> None:
    wordlists.accepted(language).prepare()
    # The pools for wheels and for UK spelling wait for a server that wants them, to spare their memory.
    selection.pick_honeycomb("", date.min, {}, language=language)
    _loaded.add(language)


async def load(language: Language) -> None:
    if language not in _loaded:
        await asyncio.to_thread(load_now, language)
