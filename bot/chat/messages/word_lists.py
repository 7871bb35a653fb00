"""A round's words in full, in pages: those found so far, and a player's look back once it has closed."""

import re
from collections.abc import Iterable
from functools import partial

import discord

from bot.chat.messages import featured, ranks, standings, text
from bot.chat.messages.buttons import AllWordsButton, MissedButton, PanelButton
from bot.chat.messages.menus import Menu, word_menus
from bot.chat.messages.message import Message, embed, page_buttons
from bot.engine import wordlists
from bot.engine.letters import LETTER
from bot.game.ranks import RANKS
from bot.game.verdicts import HouseWords
from bot.languages import ENGLISH, Language
from bot.service.play import meanings
from bot.service.play.views import RoundView
from bot.translation import mark, tr, trn

Group = tuple[str, list[str]]  # a heading and its words

_PAGE = 600  # at most 100 words, which four menus hold
_SO_FAR_PAGE = 1500
_FORM_OF = re.compile(r"[\w -]+ of \w+: ")  # such as "past tense of draw: "


class LookUpMenu(Menu, action="look-up"):
    """Words, to pick one and be told what it means."""

    number: int = 0  # tells a message's menus apart
    language: str = ENGLISH.code


def look_up_menus(words: Iterable[str], language: Language) -> list[Menu]:
    numbered = partial(LookUpMenu, language=language.code)
    return word_menus(numbered, mark("Look up a word"), mark("Look up: {first} to {last}"), words, language)


def looked_up(word: str, house: HouseWords, as_typed: str = "") -> Message:
    """A word's senses. A run of them says only once which form of which word it is."""
    if not house.language.has_dictionary:
        # Péché and pêche are one word of the list, but have a page each.
        spelled, typed = wordlists.spelled(word, house.language), "".join(filter(str.isalpha, as_typed))
        if not typed.isascii() and typed.lower() != spelled.lower():
            spelled = typed
        page = discord.ui.Button[discord.ui.View](
            label=tr("Look it up in Wiktionary"), url=house.language.page_about(spelled)
        )
        return Message(f"📖 **{spelled}**", buttons=[page])
    lines, said = [], ""
    for sense in meanings.senses(word, house):
        lines.append(f"_{sense.part}_ · {text.escaped(sense.text.removeprefix(said))}")
        said = form[0] if (form := _FORM_OF.match(sense.text)) else ""
    return Message(
        embed=embed(f"📖 {word}", "\n".join(lines) or tr("My dictionary has no meaning for this one."))
    )


def found_so_far(view: RoundView) -> list[Group]:
    """The player's words, the revealed ones, and in a hive those of the others."""
    finds = view.printable_finds
    groups = {
        tr("Found by others"): [each for each in finds if not each.revealed and each.user_id != view.user_id],
        tr("Revealed, for no points"): [each for each in finds if each.revealed],
        tr("Your words"): [each for each in finds if not each.revealed and each.user_id == view.user_id],
    }
    return [
        (f"**{name}**", marked((each.word for each in some), view)) for name, some in groups.items() if some
    ]


def so_far(view: RoundView, page: int) -> Message:
    """An open round's words, for when the panel has no room for them all."""
    pages = text.sections(reversed(found_so_far(view)), _SO_FAR_PAGE)
    page, round_id = min(max(page, 0), len(pages) - 1), view.round.id
    back = PanelButton(round_id).labeled(tr("Back to the puzzle"))
    buttons = [*page_buttons(page, len(pages), partial(AllWordsButton, round_id)), back]
    card = embed(f"📝 {text.round_name(view.round)}", pages[page] or tr("You have no words yet."))
    return Message(None, card, buttons, panel_of=round_id)


def look_back(view: RoundView, page: int) -> Message:
    """A closed daily's answers, as one player did."""
    round_, finds = view.round, [find for find in view.printable_finds if not find.revealed]
    own = {find.word for find in finds if find.user_id == view.user_id}
    by_anyone = set(featured.finders(view))
    missed = view.printable_answers - {find.word for find in finds}
    is_hive = round_.traits.shares_words
    groups = [
        (_counted(tr("Missed by all") if is_hive else tr("You missed"), missed), with_finders(missed, view)),
        (_counted(tr("You found"), own), with_finders(own, view)),
    ]
    if is_hive:
        groups += [
            (tr("Found by **{name}**", name=name), words)
            for name, words in by_finder(view, leave_out=view.user_id)
        ]
    else:
        groups.append(
            (tr("**Bonus words that others found**"), with_finders(by_anyone - own - view.answers, view))
        )
    pages = text.sections(groups, _PAGE)
    page = min(max(page, 0), len(pages) - 1)
    card = embed(
        f"📖 {text.round_name(round_)}",
        "\n".join(filter(None, [overview(view), _result(view), view.standing and ranks.against_par(view)])),
        featured.highlights(view) if page == 0 else None,
        pages[page],
        tr(text.HELD_BACK) if view.holds_back else None,
    )
    if _compares(view):
        card.set_footer(text=tr("× is how many players found the word."))
    buttons = page_buttons(page, len(pages), partial(MissedButton, round_.day))
    on_page = " ".join(block.partition("\n")[2] for block in pages[page].split("\n\n"))
    language = round_.puzzle.language
    menus = look_up_menus(
        missed.intersection(re.findall(f"{LETTER}+", language.alphabet.fold(on_page))), language
    )
    return Message(None, card, [*menus, *buttons])


def _counted(heading: str, words: set[str] | frozenset[str]) -> str:
    return f"**{heading} ({len(words)})**"


def _result(view: RoundView) -> str:
    if (standing := view.standing) is None:
        return tr("You sat this one out.")
    parts = [tr("You scored {points}", points=text.point_count(standing.points))]
    if not view.round.traits.shares_words:
        parts.append(f"**{tr(RANKS[view.progress.rank])}**")
    if standing.place:
        parts.append(standings.place_of(standing, view))
    return " · ".join(parts + standings.notes(standing, view.round))


def overview(view: RoundView) -> str:
    """A closed round's letters, and how much of it was found."""
    round_, puzzle = view.round, view.round.puzzle
    letters = text.letters(puzzle.center, puzzle.outer, puzzle.language)
    if not view.found_words:
        return letters + "\n" + tr("Nobody played.")
    found = len(view.meter.found & view.answers)
    lines = f"{letters}\n" + tr("{found} of {total} words found", found=found, total=len(view.answers))
    if round_.traits.shares_words:
        return f"{lines}\n" + tr("Hive rank: {rank}", rank=f"**{tr(RANKS[view.progress.rank])}**")
    lines += ", " + trn("by {count} player", "by {count} players", view.player_count)
    rank = tr("Server rank: {rank}", rank=f"**{tr(RANKS[view.meter.rank])}**")
    return f"{lines}\n{rank}" if round_.traits.has_meter else lines


def by_finder(view: RoundView, leave_out: int = 0) -> list[Group]:
    """A hive's words under their finders' names, best player first."""
    names: dict[int | None, str] = {each.user_id: text.player(each.name) for each in view.standings}
    words: dict[int | None, set[str]] = {user_id: set() for user_id in names}
    for find in view.printable_finds:
        if not find.revealed and find.user_id != leave_out:
            words.setdefault(find.user_id if find.user_id in names else None, set()).add(find.word)
    return [(names.get(id_, tr("Others")), marked(own, view)) for id_, own in words.items() if own]


def marked(words: Iterable[str], view: RoundView) -> list[str]:
    return [text.word(word, view.round.puzzle) for word in sorted(words)]


def with_finders(words: Iterable[str], view: RoundView) -> list[str]:
    """Like `marked`, with how many found each word, if there were several who could."""
    if not _compares(view):
        return marked(words, view)
    counts = {word: each.finders for word, each in view.found_words.items()}
    return [f"{text.word(word, view.round.puzzle)}\u00a0×{counts.get(word, 0)}" for word in sorted(words)]


def _compares(view: RoundView) -> bool:
    return view.round.counts_finders and view.player_count > 1
