"""The words that a closed round puts forward, with their meanings. None is crude or held back."""

from collections.abc import Iterable
from itertools import islice

from bot.chat.messages import text
from bot.engine import wordlists
from bot.service.play.meanings import has_meaning
from bot.service.play.views import RoundView

_MOST_TRIED = 30  # words looked up to fill one line


def finders(view: RoundView) -> dict[str, int]:
    """How many players found each word that may be printed for all to see."""
    return {word: each.finders for word, each in view.found_words.items() if view.may_bring_up(word)}


def may_feature(word: str, view: RoundView) -> bool:
    """Whether a printable word may be singled out: a bonus word needs a clean definition."""
    return word in view.answers or has_meaning(word, view.house)


def defined(word: str, view: RoundView) -> str:
    """A word in bold, with its meaning if that may be shown in this server."""
    return text.defined(word) if has_meaning(word, view.house) else f"**{word}**"


def highlights(view: RoundView) -> str:
    puzzle, counts = view.round.puzzle, finders(view)
    pangrams = sorted(
        filter(puzzle.is_pangram, view.printable_answers | counts.keys()),
        key=lambda word: (word not in view.answers, -counts.get(word, 0), word),
    )
    others = {word: number for word, number in counts.items() if word not in pangrams}
    lines = [*_pangrams(_first(pangrams, view, 8), view), _fewest_found(others, view), _rarest(others, view)]
    return "\n".join(filter(None, lines))


def _pangrams(pangrams: list[str], view: RoundView) -> list[str]:
    if not pangrams:
        return []
    first, *others = pangrams
    label = view.round.puzzle.kind.pangram_name.capitalize()
    also = [f"🌟 Also: {text.clip(others, 100)}"] if others else []
    return [f"🌟 {label}: {defined(first, view)}", *also]


def _fewest_found(counts: dict[str, int], view: RoundView) -> str | None:
    """The word that fewest found. Where all have one finder, that is a bonus word or a long one."""
    compares = view.round.counts_finders and view.player_count > 1 and bool(counts)
    words = sorted(
        counts or view.printable_answers - view.round.puzzle.pangrams,
        key=lambda word: (counts.get(word), (word in view.answers) != compares, -len(word), word),
    )
    for word in words[:_MOST_TRIED]:
        if has_meaning(word, view.house):
            label = (
                f"Fewest found ({counts[word]:,} of {view.player_count:,})" if compares else "Word to know"
            )
            return f"🔎 {label}: {text.defined(word)}"
    return None


def _rarest(counts: dict[str, int], view: RoundView) -> str | None:
    """Bonus words that at most a quarter of the players found."""
    few = max(1, view.player_count // 4)
    bonus = counts.keys() - view.round.puzzle.required
    rare = sorted(
        (word for word in bonus if counts[word] <= few and word not in wordlists.of_one_spelling()),
        key=lambda word: (counts[word], -len(word), word),
    )
    return f"💎 Rarest finds: {', '.join(shown)}" if (shown := _first(rare, view, 3)) else None


def _first(words: Iterable[str], view: RoundView, most: int) -> list[str]:
    return list(islice((word for word in islice(words, _MOST_TRIED) if may_feature(word, view)), most))
