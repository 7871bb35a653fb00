"""Tells a player's words from the game's page, which they often copy along with them.

The page's own words, such as Good and Enter, can be answers too, so they are told apart by where they stand.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from bot.engine import Honeycomb, fold, wordlists
from bot.engine.scoring import MIN_WORD_LENGTH

_RUN_TOGETHER = re.compile(r"(?<=[a-z]{3})(?=[A-Z][a-z]{3})")  # as in "DarnDrawing"
_MONTH = r"""(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?
    |sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"""
_DAY = r"[0-9]{1,2}(?:st|nd|rd|th)?"
_PIECES = re.compile(
    rf"""
    (?P<count> (?:(?:you|i)(?:\ have|['’]ve)?\ )?found\ [0-9]{{1,4}}(?:\ of\ [0-9]{{1,4}})?\ words?
        | [0-9]{{1,4}}\ words\ found )
    | (?P<caption> [0-9]\ (?:words|points|letters|pts)\b | \b1\ point\b
        | (?:my|your|found)\ words\ ?(?::|\.\.\.|…) | words\ found\ ?:
        | [(\[]\ ?(?:perfect\ )?pangram!?\ ?[)\]] | [(\[]perfect[)\]] )
    | (?P<rank> good\ start | moving\ up | queen\ bee )
    | (?P<page> spelling\ bee | (?:the\ )?new\ york\ times(?:\ company)?
        | edited\ by\ [a-z]+\ [a-z]+ | type\ or\ click
        | how\ to\ play | (?:to|yester)day['’]s\ [a-z]+ | [0-9]\ (?:points?\ )?to\ (?:next\ rank|[a-z]+)
        | (?:mon|tues|wednes|thurs|fri|satur|sun)day(?=,?\ (?:{_MONTH}\ )?[0-9])
        | (?:(?:mon|tue|wed|thu|fri|sat|sun),?\ )?(?:{_MONTH}\ {_DAY}|{_DAY}\ {_MONTH}),?\ [0-9]{{4}}
        | ^(?:[a-z]+day,?\ |[a-z]{{3}},?\ )?{_MONTH}\ {_DAY}$ | https?://\S+ )
    | (?P<word> [^\W\d_]{{2,}} )
    """,
    re.VERBOSE,
)
_ASIDES = frozenset("pangram pangrams perfect words found your my and pt pts point points".split())  # noqa: SIM905
_RANKS = frozenset("beginner good solid nice great amazing genius".split())  # noqa: SIM905
_BUTTONS = frozenset(("delete", "shuffle", "enter"))
_MENUS = frozenset(
    "word show hide more less menu back help hint hints stats rankings share today yesterday".split()  # noqa: SIM905
)
_LABELS = _RANKS | _BUTTONS | _MENUS


class _Piece(NamedTuple):
    """A word, or a phrase of the page."""

    kind: str  # the name of its group in _PIECES
    text: str
    phrase: int  # the same for words with no line break or phrase of the page between them


def own_words(text: str, honeycomb: Honeycomb) -> tuple[list[str], list[str]]:
    """The player's words, slips included; and the possible answers that we only guess are the page's."""
    paste = _Paste(_pieces(text, honeycomb), honeycomb)
    if not paste.is_page():
        return paste.plain_list(), []
    left_out = paste.surroundings()
    doubtful = paste.doubtful(left_out)
    words = paste.words_without(left_out | set(doubtful))
    stated = paste.stated_count()
    for restored in range(len(doubtful) + 1):
        if len(counted := paste.words_without(left_out | set(doubtful[restored:]))) == stated:
            return counted, []
    return words, [word for at in doubtful if (word := paste.pieces[at].text) not in words]


def _pieces(text: str, honeycomb: Honeycomb) -> list[_Piece]:
    pieces: list[_Piece] = []
    phrase = 0
    for line in fold(_RUN_TOGETHER.sub(" ", text)).splitlines():
        for match in _PIECES.finditer(" ".join(line.split())):
            kind, word = str(match.lastgroup), match[0]
            # With no title above it, "March 5" is a word and its points.
            scored = re.fullmatch("([a-z]+) [0-9]+", word)
            if scored and _is_answer(scored[1], honeycomb) and all(each.kind != "page" for each in pieces):
                kind, word = "word", scored[1]
            phrase += kind != "word"
            if kind != "caption" and (word not in _ASIDES or _is_answer(word, honeycomb)):
                pieces.append(_Piece(kind, word, phrase))
        phrase += 1
    return pieces


def _is_answer(word: str, honeycomb: Honeycomb) -> bool:
    return len(word) >= MIN_WORD_LENGTH and honeycomb.center in word and honeycomb.can_spell(word)


@dataclass
class _Paste:
    """The pieces of a paste. Its methods name a piece by its index."""

    pieces: list[_Piece]
    honeycomb: Honeycomb

    def __post_init__(self) -> None:
        self.words = {at: piece.text for at, piece in enumerate(self.pieces) if piece.kind == "word"}
        self.answers = {at for at, word in self.words.items() if _is_answer(word, self.honeycomb)}
        self.labels = {at for at, word in self.words.items() if word in _LABELS}
        self.sure = {at for at in self.answers - self.labels if not self._is_hive(self.words[at])}
        self.counts = [at for at, piece in enumerate(self.pieces) if piece.kind == "count"]

    def is_page(self) -> bool:
        labels = {self.words[at] for at in self.labels - self.answers}
        return len(self.words) < len(self.pieces) or len(labels) + bool(self._buttons()) > 1

    def stated_count(self) -> int | None:
        return int(re.findall("[0-9]+", self.pieces[self.counts[-1]].text)[0]) if self.counts else None

    def words_without(self, left_out: set[int]) -> list[str]:
        return list(dict.fromkeys(word for at, word in self.words.items() if at not in left_out))

    def plain_list(self) -> list[str]:
        """The words of a list that has at most a stray label, or the letters in their usual order."""
        letters = self.honeycomb.center + "".join(sorted(self.honeycomb.outer))
        hive = {at for at, word in self.words.items() if letters.endswith(word) and self._is_hive(word)}
        return self.words_without(hive | self._plain_labels())

    def surroundings(self) -> set[int]:
        """The words that are surely the page's."""
        left_out = self._prose() - self._counted()
        left_out |= {at for at, word in self.words.items() if len(word) < 3 and not self._is_inside(at)}
        left_out |= {at for at, word in self.words.items() if self._is_hive(word)} - self._counted()
        left_out |= self._plain_labels()
        left_out |= self.words.keys() & range(self._end_of_heading())
        return left_out | (self._buttons() - self.answers)

    def doubtful(self, left_out: set[int]) -> list[int]:
        """The possible answers that stand where the page has its rank, menus or buttons. Likeliest first."""
        labels = sorted(self.labels & self.answers - left_out)
        outside = [at for at in labels if not self._is_inside(at)]
        first, last = min(self.sure - left_out, default=0), max(self.sure - left_out, default=0)
        has_rank = any(self.words[at] in _RANKS for at in left_out)
        has_rank |= any(piece.kind == "rank" for piece in self.pieces)
        ranks = [at for at in outside if self.words[at] in _RANKS and not has_rank]
        menus = [at for at in outside if self.words[at] in _MENUS and at < first and not self.counts]
        buttons = self._buttons() or {at for at in outside[-1:] if self.words[at] in _BUTTONS and at >= last}
        return [*ranks[:1], *menus, *sorted(buttons - left_out)]

    def _plain_labels(self) -> set[int]:
        """The labels that can't be answers, less those that look like slips, such as "word" for "ward"."""
        labels = self.labels - self.answers
        near = {at for at in labels if at - 1 in self.answers and not self._is_far(at)}
        return labels - {at for at in near if self._is_inside(at) or self.words[at] == "word"}

    def _end_of_heading(self) -> int:
        """Where the title, the date and the menus end; 0 if the paste doesn't show that."""
        phrases = [at for at, piece in enumerate(self.pieces) if piece.kind in ("page", "count")]
        if self.counts and phrases[0] < self.counts[-1] and len(self._counted()) == self.stated_count():
            return self.counts[-1]  # the list that follows is whole, so nothing above can add to it
        first = min(self.sure, default=max(self.counts, default=0))
        return max((at for at in phrases if at <= first), default=0)

    def _buttons(self) -> set[int]:
        """The last Delete that Enter follows, with it and the Shuffle that may be between them."""
        for at in sorted(self.labels, reverse=True):
            for row in ["delete", "enter"], ["delete", "shuffle", "enter"]:
                if [piece.text for piece in self.pieces[at : at + len(row)]] == row:
                    return set(range(at, at + len(row)))
        return set()

    def _counted(self) -> set[int]:
        """The words that follow "You have found 12 words", as far as the count or the page goes."""
        counted = set()
        if self.counts:
            for at in range(self.counts[-1] + 1, self.counts[-1] + 1 + (self.stated_count() or 0)):
                if at not in self.words or at in self.labels - self.answers:
                    break
                counted.add(at)
        return counted

    def _prose(self) -> set[int]:
        """The words of lines that we don't know, such as another title or a footer."""
        phrases = defaultdict(list)
        for at in sorted(self.words.keys() - self.labels):
            phrases[self.pieces[at].phrase].append(at)
        prose: set[int] = set()
        for phrase in phrases.values():
            if len(phrase) == 1:
                # One word is the player's if it touches their list, or if there is no other list.
                beside = {phrase[0] - 1, phrase[0] + 1} & self.sure
                is_added = phrase[0] == len(self.pieces) - 1 and bool(beside)
                if len(beside) == 2 or is_added or (not self.counts and (beside or not self.sure)):
                    continue
            if any(map(self._is_far, phrase)) and 2 * len(self.sure.intersection(phrase)) <= len(phrase):
                is_beside_list = not self.counts and self.sure.issubset(phrase)
                prose.update(() if is_beside_list and len(phrase) > 1 else phrase)
        return prose

    def _is_inside(self, at: int) -> bool:
        return {at - 1, at + 1} <= self.answers and not {at - 1, at + 1}.isdisjoint(self.sure)

    def _is_far(self, at: int) -> bool:
        """Whether a word has too many wrong letters to be a slip of the hand."""
        return len(set(self.words[at]).difference(self.honeycomb.letters)) > 1

    def _is_hive(self, word: str) -> bool:
        """Whether a word is only the puzzle's letters, with or without the center."""
        is_letters = sorted(word) in (sorted(self.honeycomb.letters), sorted(self.honeycomb.outer))
        return is_letters and word not in wordlists.accepted()
