"""Defines a word on a player's board, without giving away one that they have yet to find."""

import re

from bot.dictionary.clues import BLANK
from bot.dictionary.leaks import OtherAnswers
from bot.errors import InputError
from bot.service.play import meanings
from bot.service.play.views import RoundView
from bot.translation import tr
from bot.web.board import Json

_TOKEN = re.compile("[A-Za-z]+")
# Written out, "noun" could be an answer.
_PARTS = {"noun": "n.", "verb": "v.", "adjective": "adj.", "adverb": "adv."}


def define(spelled: str, view: RoundView) -> Json:
    """The word's senses, or else its page. It reads the dictionary from disk, so call it in a thread."""
    is_over, language = view.is_over, view.round.puzzle.language
    word = language.alphabet.fold(spelled)
    found = {find.word for find in view.printable_finds}
    if word not in found and not (is_over and word in view.printable_answers):
        raise InputError(tr("Only the words on your board can be looked up here."))
    senses = [(_PARTS.get(sense.part, sense.part), sense.text) for sense in meanings.senses(word, view.house)]
    note = (
        tr("The dictionary has no entry for this word.") if language.has_dictionary and not senses else None
    )
    if senses and not is_over:
        left, bonus = OtherAnswers(view.progress.left), view.round.puzzle.bonus - found

        def hide(token: re.Match[str]) -> str:
            plain = token[0].lower()
            return BLANK if plain not in found and (plain in bonus or left.shown_by(plain)) else token[0]

        hidden = [(part, _TOKEN.sub(hide, text)) for part, text in senses]
        # A blank is a clue of sorts, so later senses that need one are left out.
        kept = hidden[:1] + [sense for sense in hidden[1:] if sense in senses]
        if hidden[:1] != senses[:1]:
            note = tr("A blank hides something that would give away an answer.")
        senses = kept
    finders = view.found_words[word].finders if word in view.found_words else 0
    compares = is_over and view.round.counts_finders and not view.round.setter_id and view.player_count > 1
    return {
        "senses": [{"part": part, "text": text} for part, text in senses],
        "note": note,
        "page": None if language.has_dictionary else language.page_about(view.round.puzzle.spelled(word)),
        "finders": finders if compares else None,
    }
