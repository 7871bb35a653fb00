"""Chooses the page for a solver's solution."""

from collections.abc import Sequence

from bot.chat.messages.message import Message
from bot.chat.messages.solvers import combination_pages, word_pages
from bot.chat.messages.solvers.controls import Place
from bot.chat.messages.solvers.frame import framed
from bot.game.rounds import Round
from bot.game.verdicts import HouseWords
from bot.service.solvers.queries import (
    AnagramQuery,
    BoxedQuery,
    GridQuery,
    HoneycombQuery,
    PatternQuery,
    WheelQuery,
)
from bot.service.solvers.solving import Combined, Solution


def page(place: Place, solved: Solution | Combined, house: HouseWords, spoiled: Sequence[Round]) -> Message:
    """`spoiled` has the contests in which showing it has ended the player's scoring."""
    match place.query, solved:
        case HoneycombQuery(tiles=honeycomb), Solution() as words:
            drawn = word_pages.honeycomb(honeycomb, words, place)
        case WheelQuery(tiles=wheel), Solution() as words:
            drawn = word_pages.wheel(wheel, words, place)
        case PatternQuery() as pattern, Solution() as words:
            drawn = word_pages.pattern(pattern, words, place, house)
        case GridQuery(tiles=grid), Solution() as words:
            drawn = word_pages.grid(grid, words, place, house)
        case AnagramQuery() as anagram, Combined() as combined:
            drawn = combination_pages.anagram(anagram, combined, place)
        case BoxedQuery(tiles=box), Combined() as combined:
            drawn = combination_pages.boxed(box, combined, place)
    return framed(drawn, place, spoiled, may_hold_back=solved.may_hold_back)
