"""What the bot says about guesses. Where others have yet to find a word, nothing public repeats it."""

from collections import defaultdict
from dataclasses import replace
from itertools import chain

import discord

from bot.chat.messages import text
from bot.game.puzzle import Puzzle
from bot.game.typed import MAX_WORD_LENGTH, MAX_WORDS
from bot.game.verdicts import YOU, Judgment, Verdict, explain
from bot.service.play.scoring import Outcome
from bot.translation import tr, trn

PANGRAM, BONUS, TOO_LATE = "🌟", "💎", "⌛"
EMOJI = {
    Verdict.SCORED: "✅",
    Verdict.ALREADY_FOUND: "🔁",
    Verdict.NOT_A_WORD: "❌",
    Verdict.PLURAL: "👯",
    Verdict.NO_CENTER: "🎯",
    Verdict.WRONG_LETTERS: "🔤",
    Verdict.TOO_SHORT: "🤏",
    Verdict.OVER_LIMIT: "✋",
    Verdict.AFTER_SHOW_ALL: "🙈",
    Verdict.NOT_PLAYING: "👀",
}
_ARE_ANSWERS = (Verdict.SCORED, Verdict.ALREADY_FOUND, Verdict.AFTER_SHOW_ALL)
_MOST_LINES = 6
_MOST_ITEMIZED = 5


def emoji(judgment: Judgment, puzzle: Puzzle) -> str:
    if judgment.scored and judgment.points and puzzle.is_pangram(judgment.word):
        return PANGRAM
    if judgment.scored and judgment.word not in puzzle.required:
        return BONUS
    return EMOJI[judgment.verdict]


def is_single(outcome: Outcome) -> bool:
    """Whether the guess was one word, which a reaction answers in full."""
    return len(outcome.judgments) == 1 and len(outcome.guess.words) <= MAX_WORDS


def best_emoji(outcome: Outcome) -> str:
    """The reaction for the word that did best."""
    return emoji(max(outcome.judgments, key=lambda each: (each.scored, each.points)), outcome.round.puzzle)


def summary(outcome: Outcome) -> str:
    """A line for what scored and one for each kind of miss, short enough for an embed field."""
    puzzle, is_secret, lines = outcome.round.puzzle, _is_secret(outcome), []
    if scored := [judgment for judgment in outcome.judgments if judgment.points]:
        gains = _counted(scored, puzzle) if is_secret else _listed(scored, puzzle)
        points = text.point_count(sum(each.points for each in scored))
        lines.append(f"✅ **{points}**{text.colon()} {gains}")
    if apart := [
        puzzle.spelled(judgment.word)
        for judgment in outcome.judgments
        if judgment.scored and not judgment.points
    ]:
        lines.append(_welcome(apart, is_secret))
    misses: defaultdict[tuple[Verdict, str], list[str]] = defaultdict(list)
    for judgment in outcome.judgments:
        if not judgment.scored:
            misses[judgment.verdict, _reason(judgment, outcome)].append(judgment.word)
    for (verdict, reason), words in misses.items():
        if is_secret and verdict in _ARE_ANSWERS:
            lines.append(f"{EMOJI[verdict]} {text.word_count(len(words))}{text.colon()} {reason}")
        else:
            repeated = text.clip([_repeated(word, outcome) for word in words], 60)
            lines.append(f"{EMOJI[verdict]} {repeated}{text.colon()} {reason}")
    if len(lines) > _MOST_LINES + 1:
        lines[_MOST_LINES:] = [tr("…and other misses.")]
    if outcome.passed_par:
        lines.append(tr("⛳ **You just passed your par!**"))
    if len(outcome.guess.words) > MAX_WORDS:
        lines.append(tr("I read the first {max_words} words. Send the rest again.", max_words=MAX_WORDS))
    return "\n".join(lines)


def brief(outcome: Outcome) -> str:
    """The verdict on a typed guess in one line, with the reactions' emoji in place of reasons."""
    by_emoji: defaultdict[str, list[Judgment]] = defaultdict(list)
    for judgment in outcome.judgments:
        by_emoji[emoji(judgment, outcome.round.puzzle)].append(judgment)
    parts = []
    for mark, alike in by_emoji.items():
        if _is_secret(outcome) and alike[0].verdict in _ARE_ANSWERS:
            words = text.word_count(len(alike)) if len(alike) > 1 else ""
        else:
            words = text.clip([_repeated(each.word, outcome) for each in alike], 60)
        points = sum(each.points for each in alike)
        parts.append("\u00a0".join(filter(None, (mark, words, f"+{points}" if points else ""))))
    if len(outcome.guess.words) > MAX_WORDS:
        parts.append(tr("I read the first {max_words} words", max_words=MAX_WORDS))
    return " · ".join(parts)


def _is_secret(outcome: Outcome) -> bool:
    """Whether the verdict will be read by players who have yet to find its words."""
    return bool(outcome.guess.channel_id) and outcome.round.traits.removes_answers


def _listed(scored: list[Judgment], puzzle: Puzzle) -> str:
    """A few words are itemized. Of many, the special ones come first, since the list may be cut."""
    marks = {PANGRAM: f" {PANGRAM}\u00a0" + tr("pangram"), BONUS: f" {BONUS}\u00a0" + tr("bonus")}
    if len(scored) <= _MOST_ITEMIZED:
        words = [
            f"{puzzle.spelled(each.word)} +{each.points}{marks.get(emoji(each, puzzle), '')}"
            for each in scored
        ]
    else:
        words = [puzzle.spelled(each.word) + marks.get(emoji(each, puzzle), "") for each in scored]
        words.sort(key=str.isalpha)
    return text.clip(words, 220)


def _counted(scored: list[Judgment], puzzle: Puzzle) -> str:
    marks = [emoji(each, puzzle) for each in scored]
    special = [
        f"{mark}\u00a0{counted(marks.count(mark))}"
        for mark, counted in ((PANGRAM, text.pangram_count), (BONUS, _bonus_words))
        if mark in marks
    ]
    return text.word_count(len(scored)) + (f" ({', '.join(special)})" if special else "")


def _welcome(words: list[str], is_secret: bool) -> str:
    """The line for bonus words that only break ties."""
    listed = "" if is_secret else f"{text.colon()} {text.clip(words, 80)}"
    worth = trn("No points, but it breaks ties.", "No points, but they break ties.", len(words))
    news = tr("{news}!", news=f"**{_bonus_words(len(words))}**{listed}")
    return f"{BONUS} {news} {worth}"


def _bonus_words(count: int) -> str:
    return trn("{count} bonus word", "{count} bonus words", count)


def _repeated(word: str, outcome: Outcome) -> str:
    """A typed word as it may be repeated: not at all, in spoiler tags, or as it is."""
    if len(word) > MAX_WORD_LENGTH or outcome.house.contains_blocked(word):
        return "•••"
    puzzle = outcome.round.puzzle
    is_hidden = _is_secret(outcome) and (
        outcome.guess.in_spoilers or any(answer in word for answer in chain(puzzle.required, puzzle.bonus))
    )
    shown = text.plain(puzzle.spelled(word))
    return f"||{shown}||" if is_hidden else shown


def _reason(judgment: Judgment, outcome: Outcome) -> str:
    round_ = outcome.round
    if judgment.verdict is Verdict.OVER_LIMIT:
        lifted = discord.utils.format_dt(round_.word_limit_ends, "R")
        return tr(
            "you have your {word_limit} for now; more {lifted}", word_limit=round_.word_limit, lifted=lifted
        )
    if judgment.finder and judgment.earlier and judgment.earlier.user_id != outcome.guess.user_id:
        judgment = replace(judgment, finder=text.plain(judgment.finder))
    elif judgment.earlier and _is_secret(outcome):  # or it would seem that another player had taken it
        judgment = replace(judgment, finder=YOU)
    return explain(judgment, round_.puzzle)
