"""What the bot says about guesses."""

from collections import defaultdict
from dataclasses import replace

import discord

from bot.chat.messages import text
from bot.chat.messages.buttons import GuessButton
from bot.chat.messages.message import Message
from bot.game.puzzle import Puzzle
from bot.game.typed import MAX_WORD_LENGTH, MAX_WORDS
from bot.game.verdicts import Judgment, Verdict, explain
from bot.service.scoring import Outcome

PANGRAM, BONUS = "🌟", "💎"
EMOJI = {
    Verdict.SCORED: "✅",
    Verdict.ALREADY_FOUND: "🔁",
    Verdict.NOT_A_WORD: "❌",
    Verdict.PLURAL: "👯",
    Verdict.NO_CENTER: "🎯",
    Verdict.WRONG_LETTERS: "🔤",
    Verdict.TOO_SHORT: "🤏",
    Verdict.OVER_LIMIT: "✋",
}
_MOST_LINES = 6
_MOST_ITEMIZED = 5


def emoji(judgment: Judgment, puzzle: Puzzle) -> str:
    if judgment.verdict is Verdict.SCORED and puzzle.is_pangram(judgment.word):
        return PANGRAM
    if judgment.verdict is Verdict.SCORED and judgment.word not in puzzle.required:
        return BONUS
    return EMOJI[judgment.verdict]


def summary(outcome: Outcome) -> str:
    """A line for what scored and one for each kind of miss, short enough for an embed field."""
    puzzle, lines = outcome.round.puzzle, []
    if scored := [judgment for judgment in outcome.judgments if judgment.scored]:
        lines.append(_gains(scored, puzzle))
    misses: defaultdict[tuple[Verdict, str], list[str]] = defaultdict(list)
    for judgment in outcome.judgments:
        if not judgment.scored:
            unfit = len(judgment.word) > MAX_WORD_LENGTH or outcome.house.contains_blocked(judgment.word)
            shown = "•••" if unfit else text.plain(judgment.word)
            misses[judgment.verdict, _reason(judgment, outcome)].append(shown)
    for (verdict, reason), words in misses.items():
        lines.append(f"{EMOJI[verdict]} {text.clip(words, 60)}: {reason}")
    if len(lines) > _MOST_LINES + 1:
        lines[_MOST_LINES:] = ["…and other misses."]
    if len(outcome.guess.words) > MAX_WORDS:
        lines.append(f"I read the first {MAX_WORDS} words. Send the rest again.")
    return "\n".join(lines)


def _gains(scored: list[Judgment], puzzle: Puzzle) -> str:
    """A few words are itemized. Of many, the special ones come first, since the list may be cut."""
    marks = {PANGRAM: f" {PANGRAM}\u00a0pangram", BONUS: f" {BONUS}\u00a0bonus"}
    if len(scored) <= _MOST_ITEMIZED:
        words = [f"{each.word} +{each.points}{marks.get(emoji(each, puzzle), '')}" for each in scored]
    else:
        words = [each.word + marks.get(emoji(each, puzzle), "") for each in scored]
        words.sort(key=str.isalpha)
    return f"✅ **{text.count(sum(each.points for each in scored), 'point')}**: {text.clip(words, 220)}"


def _reason(judgment: Judgment, outcome: Outcome) -> str:
    round_ = outcome.round
    if judgment.verdict is Verdict.OVER_LIMIT:
        lifted = discord.utils.format_dt(round_.word_limit_ends, "R")
        return f"you have your {round_.word_limit} for now; more {lifted}"
    if judgment.finder and judgment.earlier and judgment.earlier.user_id != outcome.guess.user_id:
        judgment = replace(judgment, finder=text.plain(judgment.finder))
    return explain(judgment, round_.puzzle)


def race_pointer(round_id: int) -> Message:
    return Message(
        "🤫 Today is a race, so words typed here don't score and may spoil it. Guess in private:",
        buttons=[GuessButton(round_id)],
    )
