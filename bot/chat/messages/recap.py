"""A closed round: the channel's recap, and a player's own look back."""

from collections import Counter
from functools import partial

import discord

from bot.chat.messages import board, text
from bot.chat.messages.buttons import MissedButton
from bot.chat.messages.message import Message, embed, page_buttons
from bot.chat.messages.scores import LeadersButton
from bot.game.ranks import RANKS
from bot.game.rounds import Round
from bot.service.honors import Honors
from bot.service.views import RoundView

_PAGE = 1200
_WORDS_ROOM = 3500  # of an embed's 6,000; the fields take the rest


def is_recap_of(message: discord.Message, round_: Round) -> bool:
    """Whether a message of the bot's is that round's recap, going by its button."""
    return any((button.day, button.page) == (round_.day, None) for button in MissedButton.on_message(message))


def recap(view: RoundView, honors: Honors | None) -> Message:
    round_ = view.round
    card = embed(
        f"📖 Answers · {text.day_name(round_.day)}", _overview(view), _highlights(view), _all_words(view)
    )
    if view.standings:
        card.add_field(name="Winners", value=board.standings(view, 5, 700), inline=False)
    for period, entries in honors.champions.items() if honors else ():
        if entries:
            names = text.clip([f"**{text.plain(entry.name)}**" for entry in entries], 200)
            heading = f"👑 Champion{'s' if len(entries) > 1 else ''} of the {period}"
            card.add_field(
                name=heading, value=f"{names}, with {text.count(entries[0].value, 'point')}", inline=False
            )
    return Message(None, card, [MissedButton(round_.day), LeadersButton()])


def look_back(view: RoundView, page: int) -> Message:
    puzzle, user_id, is_hive = view.round.puzzle, view.user_id, view.round.traits.shares_words
    own = {find.word for find in view.printable_finds if find.user_id == user_id}
    groups = [(f"**You found ({len(own)})**", _marked(own, view))]
    if is_hive:
        unfound = view.answers - view.progress.found
        groups.append((f"**Missed by all ({len(unfound)})**", _marked(unfound, view)))
        groups += [(f"Found by **{name}**", words) for name, words in _by_finder(view, leave_out=user_id)]
    else:
        groups.append((f"**You missed ({len(view.answers - own)})**", _marked(view.answers - own, view)))
    pages = text.sections(groups, _PAGE)
    page = min(max(page, 0), len(pages) - 1)
    standing = view.standing
    result = (
        standing
        and f"You scored {text.count(standing.points, 'point')}: "
        f"place {standing.place} of {view.player_count}."
    )
    card = embed(
        f"📖 {text.kind_name(puzzle)} · {text.day_name(view.round.day)}",
        f"{_overview(view)}\n{result or 'You sat this one out.'}",
        _highlights(view),
        pages[page],
    )
    return Message(None, card, page_buttons(page, len(pages), partial(MissedButton, view.round.day)))


def _overview(view: RoundView) -> str:
    puzzle = view.round.puzzle
    found = len(view.meter.found)
    letters = text.letters(puzzle.center, puzzle.outer)
    if not view.found_words:
        return f"{letters}\nNobody played."
    line = f"{letters}\n{found} of {len(puzzle.required)} words found"
    if view.round.traits.shares_words:
        return f"{line}\nHive rank: **{RANKS[view.progress.rank]}**"
    return f"{line}, by {text.count(view.player_count, 'player')}"


def _finders(view: RoundView) -> Counter[str]:
    """How many found each word that may be printed."""
    return Counter(
        {word: each.finders for word, each in view.found_words.items() if not view.house.bars(word)}
    )


def _highlights(view: RoundView) -> str:
    puzzle, finders = view.round.puzzle, _finders(view)
    pangrams = sorted(filter(puzzle.is_pangram, view.answers | finders.keys()))
    # Found by the fewest; among those, the ones outside the everyday list, then the longest.
    rarest = sorted(
        finders.keys() - pangrams, key=lambda word: (finders[word], word in view.answers, -len(word), word)
    )
    lines = [("🌟 Pangram" + "s" * (len(pangrams) > 1), pangrams), ("💎 Rarest finds", rarest[:3])]
    return "\n".join(
        f"{label}: {text.clip(list(map(text.defined, words)), 240)}" for label, words in lines if words
    )


def _all_words(view: RoundView) -> str:
    found = set(_finders(view))
    missed = _marked(view.answers - found, view)
    ending = [f"**Nobody found**\n{text.clip(missed, 2400)}"] if missed else []
    room = _WORDS_ROOM - sum(map(text.length, ending))
    named = (
        [f"**{name}**: {', '.join(words)}" for name, words in _by_finder(view)]
        if view.round.traits.shares_words
        else []
    )
    if named and text.length("\n".join(named)) <= room:
        return "\n\n".join(["\n".join(named), *ending])
    # In a race, or with too many finders to name. Bonus words come last, so only they can be cut.
    together = _marked(found & view.answers, view) + _marked(found - view.answers, view)
    return "\n\n".join([f"**Found**\n{text.clip(together, room - 12)}"] * bool(together) + ending)


def _by_finder(view: RoundView, leave_out: int = 0) -> list[tuple[str, list[str]]]:
    names: dict[int | None, str] = {each.user_id: text.plain(each.name) for each in view.standings}
    words: dict[int | None, set[str]] = {user_id: set() for user_id in [*names, None]}
    for find in view.printable_finds:
        words.setdefault(find.user_id, set()).add(find.word)
    return [
        (names.get(id_, "Others"), _marked(own, view))
        for id_, own in words.items()
        if own and id_ != leave_out
    ]


def _marked(words: set[str] | frozenset[str], view: RoundView) -> list[str]:
    return [text.word(word, view.round.puzzle) for word in sorted(words)]
