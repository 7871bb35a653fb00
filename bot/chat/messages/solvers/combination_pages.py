"""The pages of the solvers whose answers have several words."""

from dataclasses import replace

import discord

from bot.chat.messages import text
from bot.chat.messages.solvers.controls import Place
from bot.chat.messages.solvers.frame import Page, cut_short, marked, nudge_buttons, openings
from bot.engine import Boxed
from bot.engine.anagram import MAX_WORDS
from bot.engine.boxed import MAX_CHAIN
from bot.service.solvers.queries import AnagramQuery
from bot.service.solvers.solving import Combined
from bot.translation import tr, trn

_LINES = 15  # on a page


def anagram(query: AnagramQuery, solved: Combined, place: Place) -> Page:
    size = trn("At most {count} word", "At most {count} words", query.max_words)
    if solved.count is None:
        totals = tr("The best come first.") if solved.best else tr("I have none to show.")
    else:
        totals = trn("{count} anagram", "{count} anagrams", solved.count)
    letters = text.letters(None, query.tiles.letters, query.language)
    heading = [letters, f"{size} · {totals}", _how_many_listed(solved), cut_short(solved.is_cut_short)]
    longer = replace(place.start(showing="safe"), query=replace(query, max_words=query.max_words + 1))
    has_room = query.max_words < min(MAX_WORDS, len(query.tiles.letters) // 2)
    page = _listed("🔀 " + tr("Anagram solver"), heading, " ", solved, place)
    return replace(
        page, buttons=[longer.button(tr("Up to {count} words", count=query.max_words + 1))] * has_room
    )


def boxed(box: Boxed, solved: Combined, place: Place) -> Page:
    title, best = "🔲 " + tr("Letter Boxed solver"), next(iter(solved.best), ())
    heading = [" · ".join(text.letters(None, side, box.language) for side in box.sides)]
    if solved.word_count is not None:
        heading.append(trn("{count} word can be played.", "{count} words can be played.", solved.word_count))
    if not solved.is_solvable:
        heading.append(tr("No chain of up to {limit} words uses every letter.", limit=MAX_CHAIN))
    elif not best:
        heading.append(tr("Every shortest solution has a word that is held back."))
    else:
        length = trn("It takes **{count} word**", "It takes **{count} words**", len(best))
        ways = [trn("{count} solution", "{count} solutions", solved.count)] if solved.count else []
        heading += [" · ".join([length, *ways]), "" if place.nudge else _how_many_listed(solved)]
    heading.append(cut_short(solved.is_cut_short))
    if best and place.nudge:
        is_common = solved.common.issuperset(best)
        name = tr("The best solution") if is_common else tr("The best solution, which has a rare word")
        return Page(
            title, heading, f"**{name}**\n{openings(place, best)}", buttons=nudge_buttons(place, best)
        )
    return _listed(title, heading, " → ", solved, place)


def _how_many_listed(solved: Combined) -> str:
    is_clipped = not solved.may_hold_back and len(solved.best) < (solved.count or 0)
    return tr("These are the best {count}.", count=len(solved.best)) if is_clipped else ""


def _listed(title: str, heading: list[str], between: str, solved: Combined, place: Place) -> Page:
    pages = list(discord.utils.as_chunks(solved.best, _LINES)) or [[]]
    number = min(max(place.page, 0), len(pages) - 1)
    lines = (
        between.join(marked(word, solved.common, place.query.language) for word in each)
        for each in pages[number]
    )
    return Page(title, heading, "\n".join(lines), number, len(pages))
