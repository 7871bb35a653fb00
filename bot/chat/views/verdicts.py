"""What the bot says about guesses."""

from collections import defaultdict

import discord

from bot.chat.views import text
from bot.chat.views.message import Message, button
from bot.game.puzzle import Puzzle
from bot.game.ranks import QUEEN_BEE, RANKS
from bot.game.typed import MAX_WORDS, MIN_LENGTH
from bot.game.verdicts import Judgment, Verdict
from bot.service.play import MAX_WORD_LENGTH, Outcome, Submission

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
_FIRST_ANNOUNCED_RANK = RANKS.index("Nice")
_MOST_LINES = 6
_MOST_ITEMIZED = 5


def emoji(judgment: Judgment, puzzle: Puzzle) -> str:
    if judgment.verdict is Verdict.SCORED and puzzle.is_pangram(judgment.word):
        return PANGRAM
    if judgment.verdict is Verdict.SCORED and judgment.word not in puzzle.required:
        return BONUS
    return EMOJI[judgment.verdict]


def summary(submission: Submission, outcome: Outcome) -> str:
    """A line for what scored and one for each kind of miss, short enough for an embed field."""
    puzzle, lines = outcome.round.puzzle, []
    if scored := [judgment for judgment in outcome.judgments if judgment.points]:
        lines.append(_gains(scored, puzzle))
    misses: defaultdict[tuple[Verdict, str], list[str]] = defaultdict(list)
    for judgment in outcome.judgments:
        if not judgment.points:
            unfit = len(judgment.word) > MAX_WORD_LENGTH or outcome.house.taints(judgment.word)
            shown = "•••" if unfit else text.plain(judgment.word)
            misses[judgment.verdict, _reason(judgment, outcome)].append(shown)
    for (verdict, reason), words in misses.items():
        lines.append(f"{EMOJI[verdict]} {text.clip(words, 60)}: {reason}")
    if len(lines) > _MOST_LINES + 1:
        lines[_MOST_LINES:] = ["…and other misses."]
    if len(submission.words) > MAX_WORDS:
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
    round_, word = outcome.round, judgment.word
    puzzle = round_.puzzle
    if judgment.verdict is Verdict.WRONG_LETTERS:
        if strange := next((letter for letter in word if letter not in puzzle.letters), None):
            return f"no {strange.upper()} in this puzzle" if strange.isalpha() else "letters only, please"
        overused = next(letter for letter in word if word.count(letter) > puzzle.letters.count(letter))
        return f"the wheel has only {puzzle.letters.count(overused)} {overused.upper()}"
    return {
        Verdict.TOO_SHORT: f"too short, {MIN_LENGTH} letters or more",
        Verdict.NO_CENTER: f"needs the center letter, {puzzle.center.upper()}",
        Verdict.NOT_A_WORD: "not in the word list",
        Verdict.PLURAL: "the wheel takes no plurals",
        Verdict.ALREADY_FOUND: "already found",
        Verdict.OVER_LIMIT: f"you have your {round_.word_limit} for now; more "
        + discord.utils.format_dt(round_.word_limit_ends, "R"),
    }[judgment.verdict]


def news(name: str, outcome: Outcome) -> str | None:
    """What the channel hears of a guess. Never a word."""
    rank = outcome.progress.rank if outcome.progress.rank > outcome.rank_before else 0
    if outcome.round.mode == "hive":
        return f"👑 **Queen Bee!** {text.plain(name)} found the last word." if rank == QUEEN_BEE else None
    pangrams = sum(map(outcome.round.puzzle.is_pangram, outcome.new_words))
    deeds = [f"found {'a pangram' if pangrams == 1 else f'{pangrams} pangrams'}"] if pangrams else []
    if rank >= _FIRST_ANNOUNCED_RANK:
        deeds.append(f"reached **{RANKS[rank]}**")
    mark = "👑" if rank == QUEEN_BEE else PANGRAM if pangrams else "🐝"
    return f"{mark} {text.plain(name)} {' and '.join(deeds)}!" if deeds else None


def bulletin(lines: list[str]) -> str:
    return text.clip(lines, 800, "\n")


def race_pointer() -> Message:
    return Message(
        "🤫 Today is a race, so words typed here don't score and may spoil it. Guess in private:",
        buttons=[button("Guess", "guess", style=discord.ButtonStyle.primary)],
    )


def too_fast() -> Message:
    return Message("⏳ That's too many guesses for one minute, so I skipped some. Send them again shortly.")
