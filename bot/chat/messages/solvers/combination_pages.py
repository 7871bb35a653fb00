"""The pages of the solvers whose answers have several words."""

from dataclasses import replace

import discord

from bot.chat.messages import text
from bot.chat.messages.solvers.controls import Place
from bot.chat.messages.solvers.frame import CUT_SHORT, Page, marked, nudge_buttons, openings
from bot.engine import Boxed
from bot.engine.anagram import MAX_WORDS
from bot.engine.boxed import MAX_CHAIN
from bot.service.solvers.queries import AnagramQuery
from bot.service.solvers.solving import Combined

_LINES = 15  # on a page


def anagram(query: AnagramQuery, solved: Combined, place: Place) -> Page:
    size = "one word" if query.max_words == 1 else f"up to {query.max_words} words"
    if solved.count is None:
        totals = f"Anagrams in {size}, the best first." if solved.best else f"I have none to show in {size}."
    elif solved.count:
        totals = f"{text.count(solved.count, 'anagram')} in {size}{_how_many_listed(solved)}."
    else:
        totals = f"No anagram in {size}."
    heading = [text.letters(None, query.tiles.letters), totals, CUT_SHORT * solved.is_cut_short]
    longer = replace(place.start(showing="safe"), query=replace(query, max_words=query.max_words + 1))
    has_room = query.max_words < min(MAX_WORDS, len(query.tiles.letters) // 2)
    page = _listed("🔀 Anagram solver", heading, " ", solved, place)
    return replace(page, buttons=[longer.button(f"Up to {query.max_words + 1} words")] * has_room)


def boxed(box: Boxed, solved: Combined, place: Place) -> Page:
    title, best = "🔲 Letter Boxed solver", next(iter(solved.best), ())
    heading = [" · ".join(text.letters(None, side) for side in box.sides)]
    if solved.word_count is not None:
        heading.append(f"{text.count(solved.word_count, 'word')} can be played.")
    if not solved.is_solvable:
        heading.append(f"No chain of up to {MAX_CHAIN} words uses every letter.")
    elif not best:
        heading.append("Every shortest solution has a word that is held back.")
    else:
        ways = f", in {text.count(solved.count, 'way')}" if solved.count else ""
        listed = "" if place.nudge else _how_many_listed(solved)
        heading.append(f"It takes **{text.count(len(best), 'word')}**{ways}{listed}.")
    heading.append(CUT_SHORT * solved.is_cut_short)
    if best and place.nudge:
        name = "The best solution" + ("" if solved.common.issuperset(best) else ", which has a rare word")
        return Page(
            title, heading, f"**{name}**\n{openings(place, best)}", buttons=nudge_buttons(place, best)
        )
    return _listed(title, heading, " → ", solved, place)


def _how_many_listed(solved: Combined) -> str:
    is_clipped = not solved.may_hold_back and len(solved.best) < (solved.count or 0)
    return f"; here are the best {len(solved.best):,}" * is_clipped


def _listed(title: str, heading: list[str], between: str, solved: Combined, place: Place) -> Page:
    pages = list(discord.utils.as_chunks(solved.best, _LINES)) or [[]]
    number = min(max(place.page, 0), len(pages) - 1)
    lines = (between.join(marked(word, solved.common) for word in each) for each in pages[number])
    return Page(title, heading, "\n".join(lines), number, len(pages))
