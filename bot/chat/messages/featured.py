"""The words that a closed round puts forward, with their meanings. None is crude or held back."""

from collections.abc import Iterable
from itertools import islice

from bot import dictionary
from bot.chat.messages import text
from bot.engine import wordlists
from bot.service.play.meanings import has_meaning
from bot.service.play.views import RoundView
from bot.translation import tr

_MOST_TRIED = 30  # words looked up to fill one line
_RARE = 5


def finders(view: RoundView) -> dict[str, int]:
    """How many players found each word that may be printed for all to see."""
    return {word: each.finders for word, each in view.found_words.items() if view.may_bring_up(word)}


def may_feature(word: str, view: RoundView) -> bool:
    """Whether a printable word may be singled out: a bonus word needs a clean definition."""
    return word in view.answers or _is_explained(word, view)


def _is_explained(word: str, view: RoundView) -> bool:
    """By a clean definition or, where there is no dictionary, by a link."""
    return not view.house.language.has_dictionary or has_meaning(word, view.house)


def defined(word: str, view: RoundView) -> str:
    """A word in bold, with its meaning if that may be shown in this server."""
    return text.defined(word, view.house.language) if _is_explained(word, view) else f"**{word}**"


def highlights(view: RoundView) -> str:
    others = list(map(view.round.puzzle.spelled, _pangrams(view)[1:]))
    also = tr("🌟 Also: {list}", list=text.clip(others, 100)) if others else None
    return "\n".join(filter(None, [pangram(view), also, fewest_found(view), _rarest(view)]))


def _pangrams(view: RoundView) -> list[str]:
    """Those that may be shown, the best known first."""
    counts = finders(view)
    pangrams = sorted(
        filter(view.round.puzzle.is_pangram, view.printable_answers | counts.keys()),
        key=lambda word: (word not in view.answers, -counts.get(word, 0), word),
    )
    return _first(pangrams, view, 8)


def pangram(view: RoundView) -> str:
    """A line on the main pangram, with its finder in a hive. It says so if that is held back."""
    label = tr(view.round.puzzle.kind.wording.pangram)
    if not (pangrams := _pangrams(view)):
        return (
            f"🌟 {label}{text.colon()} " + tr("🤐 held back, since it could spoil an open puzzle")
        ) * view.holds_back
    found = view.found_words.get(pangrams[0]) if view.round.traits.shares_words else None
    names = [each.name for each in view.standings if found and each.user_id == found.first_finder_id]
    return f"🌟 {label}{text.colon()} {defined(pangrams[0], view)}" + "".join(
        ", " + tr("found by {name}", name=text.player(name)) for name in names
    )


def _others_found(view: RoundView) -> dict[str, int]:
    return {word: number for word, number in finders(view).items() if not view.round.puzzle.is_pangram(word)}


def fewest_found(view: RoundView) -> str | None:
    """The word that fewest found or, where finders are not compared, a word to know."""
    counts = _others_found(view)
    if not (view.round.counts_finders and view.player_count > 1 and counts):
        word = _word_to_know(counts, view) or _word_to_know(view.printable_answers, view)
        return word and tr("🔎 Word to know: {word}", word=defined(word, view))
    words = sorted(counts, key=lambda word: (counts[word], word not in view.answers, -len(word), word))
    # Among equals, a word of its own is more worth telling than an inflection.
    tried = sorted(words[:_MOST_TRIED], key=lambda word: (counts[word], not _is_own_word(word, view)))
    word = next((word for word in tried if _is_explained(word, view)), None)
    return word and tr(
        "🔎 Fewest found ({finders} of {players}): {word}",
        finders=counts[word],
        players=view.player_count,
        word=defined(word, view),
    )


def _word_to_know(words: Iterable[str], view: RoundView) -> str | None:
    """Never a mere inflection. A bonus word is best, then one too uncommon for a clue, then a long one."""
    ranked = sorted(
        (word for word in words if not view.round.puzzle.is_pangram(word)),
        key=lambda word: (word in view.answers, _is_plain(word, view), -len(word), word),
    )
    own = islice((word for word in ranked if _is_own_word(word, view)), _MOST_TRIED)
    return next((word for word in own if _is_explained(word, view)), None)


def _is_own_word(word: str, view: RoundView) -> bool:
    """Without a dictionary, only the required words are known to be no inflections."""
    return dictionary.is_own_word(word) if view.house.language.has_dictionary else word in view.answers


def _is_plain(word: str, view: RoundView) -> bool:
    language = view.house.language
    return dictionary.is_plain(word) if language.has_dictionary else wordlists.rarity(word, language) < _RARE


def _rarest(view: RoundView) -> str | None:
    """Bonus words that at most a quarter of the players found."""
    counts, few = _others_found(view), max(1, view.player_count // 4)
    bonus = counts.keys() - view.round.puzzle.required
    rare = sorted(
        (
            word
            for word in bonus
            if counts[word] <= few and word not in wordlists.of_one_spelling(view.house.language)
        ),
        key=lambda word: (counts[word], -len(word), word),
    )
    return (
        tr("💎 Rarest finds: {list}", list=", ".join(map(view.round.puzzle.spelled, shown)))
        if (shown := _first(rare, view, 3))
        else None
    )


def _first(words: Iterable[str], view: RoundView, most: int) -> list[str]:
    return list(islice((word for word in islice(words, _MOST_TRIED) if may_feature(word, view)), most))
