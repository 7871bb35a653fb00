"""Works out what is left of a honeycomb, from its published hints or else from our own word list."""

from collections import Counter
from collections.abc import Collection, Container, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import Any, Literal

from bot.companion.found import Found, read_found
from bot.companion.grid import Cell
from bot.companion.hints import Hints, fewest_points, grid_points, read_hints, room_for_pangrams
from bot.engine import Honeycomb, fold, word_points, wordlists
from bot.engine.scoring import HONEYCOMB_SIZE, PANGRAM_BONUS
from bot.engine.wordlists import Spelling
from bot.errors import InputError
from bot.translation import listed, tr, trn

_TYPICAL_POINTS = 4  # of a word that is no pangram, for when we know no word that fits


@dataclass(frozen=True)
class Left:
    """What a player has still to find."""

    honeycomb: Honeycomb
    source: Literal["published", "our_list"]
    words_left: int
    points_left: int
    pangrams_left: int
    perfect_pangrams_left: int | None  # None if the hints do not say
    grid: Counter[Cell]  # by first letter and length
    pairs: Counter[str]  # by first two letters
    estimated: tuple[str, ...]  # the fields that come from our list and may be wrong for this puzzle
    unknown: tuple[str, ...]  # "grid" or "pairs", if it is empty only because it was not pasted
    found: tuple[str, ...]  # as understood, blocked words too: to store, not to show
    found_to_show: tuple[str, ...]
    notes: tuple[str, ...]  # sentences for the player, with none of their text in them
    _fitting: tuple[str, ...] = field(repr=False)

    def words_for(self, start: str = "", length: int | None = None) -> list[str]:
        """Our words that could still be answers, with this start and length. Required words come first.

        These are spoilers, meant for making a clue. None is blocked, crude or withheld.
        """
        start = fold(start)
        return [word for word in self._fitting if word.startswith(start) and length in (None, len(word))]

    def report(self) -> dict[str, Any]:
        """The counts as JSON, with no zero cells and no answers."""
        grid: dict[str, dict[str, int]] = {}
        for (letter, length), count in sorted(self.grid.items()):
            grid.setdefault(letter, {})[str(length)] = count
        return {
            "center": self.honeycomb.center,
            "letters": self.honeycomb.letters,
            "source": self.source,
            "words_found": len(self.found),
            "words_left": self.words_left,
            "points_left": self.points_left,
            "pangrams_left": self.pangrams_left,
            "grid": grid,
            "pairs": dict(sorted(self.pairs.items())),
            "estimated": list(self.estimated),
            "unknown": list(self.unknown),
            "notes": list(self.notes),
        }


def what_is_left(
    letters: str,
    hints_text: str = "",
    found_text: str = "",
    *,
    center: str | None = None,
    spelling: Spelling = "us",
    withheld: Collection[str] = (),
    hidden: Container[str] = (),
) -> Left:
    """What is left of a honeycomb, given its pasted hints, if any, and the words found so far.

    `letters` may be empty if the hints include them. Words in `withheld`, such as a server's blocked words,
    still count but are never quoted or offered for a clue. Words in `hidden`, such as a live puzzle's
    answers, are taken out of our list altogether. Raises InputError for input that cannot be right.
    """
    published = read_hints(hints_text) if fold(hints_text).strip() else None
    honeycomb, notes = _choose_honeycomb(letters, center, published)
    found = read_found(found_text, honeycomb, withheld)
    notes += [
        tr(
            "I took “{word}” for part of the game's page. If you found it, give your words without the page.",
            word=word,
        )
        for word in filter(found.may_show, found.doubtful)
    ]
    accepted = [word for word in honeycomb.solve(wordlists.accepted()) if word not in hidden]
    everyday = wordlists.required_among(accepted, spelling)
    required = _our_words(everyday, found)

    if published:
        rest = published
        for word in found.words:
            rest = _without(word, rest, honeycomb, found)
        required = [word for word in required if _could_be_left(word, rest, honeycomb)]
        others = set(_our_words(accepted, found)).difference(required)
        fitting = required + [word for word in sorted(others) if _could_be_left(word, rest, honeycomb)]
        estimated = [] if rest.points is not None else ["points_left"]
        estimated += [] if rest.pangrams is not None else ["pangrams_left"]
        estimated = estimated if rest.words else []
        notes += _notes_on_missing_parts(rest, estimated)
    else:
        rest, fitting = _count(required, honeycomb), required
        estimated = ["words_left", "points_left", "pangrams_left", "grid", "pairs"]
        notes += _notes_on_our_list(honeycomb, found, everyday, spelling)

    pangrams = (
        _estimate_pangrams(rest, required, honeycomb, found) if rest.pangrams is None else rest.pangrams
    )
    points = _estimate_points(rest, required, pangrams) if rest.points is None else rest.points
    return Left(
        honeycomb=honeycomb,
        source="published" if published else "our_list",
        words_left=rest.words,
        points_left=points,
        pangrams_left=pangrams,
        perfect_pangrams_left=rest.perfect_pangrams and min(rest.perfect_pangrams, pangrams),
        grid=rest.grid or Counter(),
        pairs=rest.pairs or Counter(),
        estimated=tuple(estimated),
        unknown=tuple(name for name, table in (("grid", rest.grid), ("pairs", rest.pairs)) if table is None),
        found=found.words,
        found_to_show=tuple(filter(found.may_show, found.words)),
        notes=tuple(notes),
        _fitting=tuple(word for word in fitting if word not in withheld),
    )


def _choose_honeycomb(letters: str, center: str | None, hints: Hints | None) -> tuple[Honeycomb, list[str]]:
    """The puzzle that the typed letters and the hints agree on, and a note if its center was corrected."""
    pasted = hints.honeycomb if hints else None
    if letters.strip():
        honeycomb = Honeycomb.parse(letters, center)
    elif pasted:
        honeycomb = Honeycomb.parse(pasted.letters, center or pasted.center)
    else:
        cause = (
            tr("The hints don't name the letters.")
            if hints
            else tr("The letters and the hints are both empty.")
        )
        raise InputError(f"{cause} " + tr("Give the puzzle's seven letters, with the center letter first."))

    notes = []
    if pasted and pasted.letters != honeycomb.letters:
        raise InputError(tr("The letters in the hints are not the ones you gave; are they from another day?"))
    # Hints that start with their alphabetically first letter may just be in order, and not name a center.
    if pasted and not center and pasted.center not in (honeycomb.center, pasted.letters[0]):
        honeycomb = pasted
        notes.append(
            tr("The hints give {letter} as the center letter, so I used that.", letter=pasted.center.upper())
        )
    if hints:
        used = {letter for letter, _ in hints.grid or ()} | set("".join(hints.pairs or ()))
        if strays := used.difference(honeycomb.letters):
            raise InputError(
                tr(
                    "The hints have words with {letter}, which is not one of the letters; are they from "
                    "another day?",
                    letter=min(strays).upper(),
                )
            )
    return honeycomb, notes


def _our_words(solution: Sequence[str], found: Found) -> list[str]:
    """The words of a solution that are not found yet and are fit to hint at."""
    return sorted(set(solution).difference(found.words) - wordlists.crude() - wordlists.blocked())


def _count(words: list[str], honeycomb: Honeycomb) -> Hints:
    """The hints that would be published for these words."""
    pangrams = list(filter(honeycomb.is_pangram, words))
    return Hints(
        honeycomb,
        words=len(words),
        points=sum(map(honeycomb.points, words)),
        pangrams=len(pangrams),
        perfect_pangrams=sum(len(word) == HONEYCOMB_SIZE for word in pangrams),
        grid=Counter((word[0], len(word)) for word in words),
        pairs=Counter(word[:2] for word in words),
    )


def _no_room(word: str, hints: Hints, honeycomb: Honeycomb) -> str | None:
    """Why a word cannot be among those that the hints count, or None if it can."""
    is_pangram = honeycomb.is_pangram(word)
    if hints.grid is not None and not hints.grid[word[0], len(word)]:
        place = f"{word[0].upper()}{len(word)}"
        return tr("the grid has no room for it under {place}", place=place)
    if hints.pairs is not None and not hints.pairs[word[:2]]:
        return tr("the two-letter list has no room for it under {letter}", letter=word[:2].upper())
    if not hints.words:
        return tr("it is one more word than the totals give")
    if is_pangram and hints.pangrams == 0:
        return tr("it is one more pangram than the totals give")
    pangrams = (hints.pangrams or 0) - (is_pangram and bool(hints.pangrams))
    places = hints.words - 1
    if hints.grid is not None:
        places = room_for_pangrams(hints.grid) - (len(word) >= HONEYCOMB_SIZE)
    if pangrams > places:
        return tr("it would leave no room for a pangram")
    if hints.points is not None:
        points = hints.points - honeycomb.points(word)
        if points < fewest_points(hints.words - 1, pangrams) or (points and hints.words == 1):
            return tr("with it, the points don't add up to the total")
    return None


def _could_be_left(word: str, hints: Hints, honeycomb: Honeycomb) -> bool:
    return _no_room(word, hints, honeycomb) is None


def _without(word: str, hints: Hints, honeycomb: Honeycomb, found: Found) -> Hints:
    """The hints less one found word. Raises InputError if they have no room for it."""
    if reason := _no_room(word, hints, honeycomb):
        raise found.refuse(word, tr("doesn't fit the hints: {reason}", reason=reason))
    is_pangram = honeycomb.is_pangram(word)
    is_perfect = is_pangram and len(word) == HONEYCOMB_SIZE
    return replace(
        hints,
        words=hints.words - 1,
        points=hints.points and hints.points - honeycomb.points(word),
        pangrams=hints.pangrams and hints.pangrams - is_pangram,
        perfect_pangrams=hints.perfect_pangrams and hints.perfect_pangrams - is_perfect,
        grid=hints.grid and hints.grid - Counter([(word[0], len(word))]),
        pairs=hints.pairs and hints.pairs - Counter([word[:2]]),
    )


def _estimate_pangrams(rest: Hints, ours: list[str], honeycomb: Honeycomb, found: Found) -> int:
    """How many of our pangrams still fit the hints. Every puzzle has at least one."""
    at_least = 0 if any(map(honeycomb.is_pangram, found.words)) else 1
    at_most = rest.words if rest.grid is None else room_for_pangrams(rest.grid)
    return min(max(sum(map(honeycomb.is_pangram, ours)), at_least), at_most)


def _estimate_points(rest: Hints, ours: list[str], pangrams: int) -> int:
    """The points left, taking a word of unknown length to be worth the mean of ours that start like it."""
    if rest.grid is not None:
        return grid_points(rest.grid) + PANGRAM_BONUS * pangrams
    points = 0.0
    for start, count in (rest.pairs or {"": rest.words}).items():
        alike = [word_points(word, pangram=False) for word in ours if word.startswith(start)]
        points += count * fmean(alike or [_TYPICAL_POINTS])
    return max(round(points) + PANGRAM_BONUS * pangrams, fewest_points(rest.words, pangrams))


def _notes_on_missing_parts(rest: Hints, estimated: list[str]) -> list[str]:
    notes = []
    if estimated:
        names = listed([tr(name.removesuffix("_left")) for name in estimated])
        notes.append(
            tr(
                "The {names} left are estimated from our word list. Paste the line with WORDS, POINTS and "
                "PANGRAMS to make them exact.",
                names=names,
            )
        )
    if rest.words and rest.grid is None:
        notes.append(tr("Paste the grid too, to see the lengths of the words left."))
    if rest.words and rest.pairs is None:
        notes.append(tr("Paste the two-letter list too, to see how the words left begin."))
    return notes


def _notes_on_our_list(
    honeycomb: Honeycomb, found: Found, everyday: list[str], spelling: Spelling
) -> list[str]:
    notes = [
        tr(
            "These counts come from our own word list, so the puzzle's may differ. Paste its published "
            "hints to make them exact."
        )
    ]
    if uncounted := len(set(found.words).difference(everyday)):
        notes.append(
            trn(
                "{count} of your words is not among our everyday words, and changed no count.",
                "{count} of your words are not among our everyday words, and changed no count.",
                uncounted,
            )
        )
    pangrams = filter(honeycomb.is_pangram, honeycomb.solve(wordlists.accepted()))
    if not wordlists.required_among(pangrams, spelling):
        notes.append(tr("We know no everyday pangram for these letters, so check that they are right."))
    return notes
