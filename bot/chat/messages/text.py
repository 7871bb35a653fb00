"""Small pieces of wording that the views share."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from datetime import date, datetime

import discord

from bot import dictionary, translation
from bot.engine import wordlists
from bot.engine.letters import BLANK
from bot.game.difficulty import NAMES
from bot.game.kinds.kind import Tiles
from bot.game.par import WHOLE, in_percent
from bot.game.puzzle import Puzzle
from bot.game.rounds import Round
from bot.languages import Language
from bot.translation import date_text, mark, spoken, tr, trn

FIELD_LIMIT = 1024
HELD_BACK = mark("🤐 Any word that could spoil an open puzzle is held back until that closes.")
_MARKUP = re.compile(r"[\\*_~`|<>\[\]()#:-]")
_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069\n\r]")
# Discord makes a link of an invite, and some clients of any address, even with no https:// before it.
_ADDRESS_DOT, _BROKEN_DOT = re.compile(r"(?<=www)\.|\.(?=\w+/)", re.IGNORECASE), ".\u200b"
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def escaped(words: str) -> str:
    """Text shown as it is: no Markdown, link, emoji code or mention."""
    return _MARKUP.sub(r"\\\g<0>", _DIRECTION_MARKS.sub("", words)).replace("@", "@\u200b")


def plain(typed: str) -> str:
    """A user's name or word, escaped, in Unicode isolates so that Hebrew or Arabic moves nothing near it."""
    return f"\u2068{_ADDRESS_DOT.sub(_BROKEN_DOT, escaped(typed[:32]))}\u2069"


def player(name: str) -> str:
    """A stored name, which is empty once its player has erased their data."""
    return plain(name) if name else tr("A former player")


def length(text: str) -> int:
    """In UTF-16 units, the stricter way to count against Discord's limits."""
    return len(text.encode("utf-16-le")) // 2


def word_count(number: int) -> str:
    return trn("{count} word", "{count} words", number)


def point_count(number: int) -> str:
    return trn("{count} point", "{count} points", number)


def player_count(number: int) -> str:
    return trn("{count} player", "{count} players", number)


def clue_count(number: int) -> str:
    return trn("{count} clue", "{count} clues", number)


def day_count(number: int) -> str:
    return trn("{count} day", "{count} days", number)


def round_count(number: int) -> str:
    return trn("{count} round", "{count} rounds", number)


def minute_count(number: int) -> str:
    return trn("{count} minute", "{count} minutes", number)


def win_count(number: int) -> str:
    return trn("{count} win", "{count} wins", number)


def pangram_count(number: int) -> str:
    return trn("{count} pangram", "{count} pangrams", number)


def letter_count(number: int) -> str:
    return trn("{count} letter", "{count} letters", number)


def score(value: int) -> str:
    return translation.number(in_percent(value), 1)


def rating(value: int, *, is_provisional: bool) -> str:
    return translation.number(value) + "?" * is_provisional


def percent(share: int) -> str:
    return translation.percent(share / WHOLE)


def place(number: int) -> str:
    # Code style, since Markdown would renumber "4." lines, and with them any ties.
    return _MEDALS.get(number, f"`{number}.`" if number else "`–`")


def when(moment: datetime) -> str:
    return tr(
        "{from_now}, at {time}",
        from_now=discord.utils.format_dt(moment, "R"),
        time=discord.utils.format_dt(moment, "t"),
    )


def difficulty(puzzle: Puzzle) -> str:
    return f"{('●' * puzzle.difficulty).ljust(len(NAMES), '○')} {tr(NAMES[puzzle.difficulty])}"


def day_name(day: date) -> str:
    return date_text(day, "MMMEd")


def round_name(round_: Round) -> str:
    """Such as "Honeycomb race · Mon, Feb 1" or "Word wheel practice"."""
    kind, day = round_.puzzle.kind.label, day_name(round_.day)
    if round_.format.is_scheduled and not round_.traits.takes_typed:
        kind = tr("{kind} race", kind=kind)
    return in_language(
        tr(round_.format.title, kind=kind, day=day, number=round_.number), round_.puzzle.language
    )


def in_language(title: str, language: Language) -> str:
    """A title that also names the language of its words, if that is not the one being spoken."""
    return title if language.code == spoken() else f"{title} · {language.name}"


def letters(center: str | None, outer: str, language: Language) -> str:
    if (center or "") + outer.rstrip(BLANK) in wordlists.blocked(language):  # a few are in alphabetical order
        outer = outer[::-1]
    rest = " ".join(outer.upper())
    return f"**[{center.upper()}]** {rest}" if center else rest


def large_letters(tiles: Tiles) -> str:
    """A line of its own, as a heading."""
    return f"## {letters(tiles.center, tiles.outer, tiles.language)}"


def word(text: str, puzzle: Puzzle) -> str:
    """Pangrams in bold, bonus words in italics."""
    shown = f"**{puzzle.spelled(text)}**" if puzzle.is_pangram(text) else puzzle.spelled(text)
    return shown if text in puzzle.required else f"_{shown}_"


def defined(text: str, language: Language) -> str:
    """A word in bold, with its meaning if it has one that is fit to show unasked, or else a link to that."""
    if not language.has_dictionary:
        spelled = wordlists.spelled(text, language)
        return f"**[{spelled}]({language.page_about(spelled)})**"
    sense = dictionary.meaning(text)
    return (
        f"**{text}** ({escaped(textwrap.shorten(sense.text, 160, placeholder='…'))})"
        if sense
        else f"**{text}**"
    )


def clip(items: Sequence[str], limit: int, separator: str = ", ") -> str:
    """As many items as fit, then how many more there are."""
    if length(whole := separator.join(items)) <= limit:
        return whole
    shown = pages(items, limit - length(separator + and_more(len(items))), separator)[0]
    more = len(items) - len(shown)
    if separator == ", ":  # which not every language puts before "and"
        return trn("{list}, and {count} more", "{list}, and {count} more", more, list=separator.join(shown))
    return separator.join([*shown, and_more(more)])


def and_more(count: int) -> str:
    return trn("and {count} more", "and {count} more", count)


def bonus_count(count: int) -> str:
    return trn("{count} bonus", "{count} bonus", count)


def words_of(found: int, total: int) -> str:
    return trn("{found} of {count} word", "{found} of {count} words", total, found=found)


def words_left(count: int) -> str:
    return trn("{count} word left", "{count} words left", count)


def words_found(count: int) -> str:
    return trn("{count} word found", "{count} words found", count)


def colon() -> str:
    # Translators: what follows a label, with any space before it.
    return tr(":")


def unbroken(words: str) -> str:
    return words.replace(" ", "\u00a0")


def pages(items: Iterable[str], limit: int, separator: str = ", ") -> list[list[str]]:
    """The items in runs that each fit the limit once joined."""
    runs: list[list[str]] = [[]]
    used = 0
    for item in items:
        if runs[-1] and used + length(item) > limit:
            runs.append([])
            used = 0
        runs[-1].append(item)
        used += length(item) + len(separator)
    return runs


def sections(groups: Iterable[tuple[str, Sequence[str]]], limit: int) -> list[str]:
    """Pages of headed word lists. A list that runs over has its heading again."""
    blocks = [
        f"{heading}\n{', '.join(run)}"
        for heading, words in groups
        if words
        for run in pages(words, limit - length(heading) - 1)
    ]
    return ["\n\n".join(run) for run in pages(blocks, limit, "\n\n")]
