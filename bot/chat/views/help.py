"""How to play."""

from bot.chat.views.message import Message, embed
from bot.chat.views.verdicts import BONUS, EMOJI, PANGRAM
from bot.game.verdicts import Verdict


def how_to_play(*, reads_messages: bool, is_admin: bool) -> Message:
    typing = "Type words in the puzzle channel" if reads_messages else "Reply to the puzzle with your words"
    card = embed(
        "🐝 How to play",
        "Make words of **4 or more letters** that use the **center letter**. "
        "In a honeycomb, letters may repeat. In a wheel, each tile counts once, and plurals don't.",
        "Four letters score 1 point, and longer words a point a letter. "
        "A **pangram** uses every letter, for 7 more. "
        "Rare words score too, as a **bonus** outside the total.",
        f"**Hive:** the first to find a word scores it, and all climb the ranks together. "
        f"{typing}, or press Guess.\n"
        "**Race:** everyone plays the whole puzzle in private, with Guess or `/guess`.",
    )
    card.add_field(
        name="Reactions",
        value=f"{EMOJI[Verdict.SCORED]} scored · {PANGRAM} pangram · {BONUS} bonus\n"
        f"{EMOJI[Verdict.ALREADY_FOUND]} already found · {EMOJI[Verdict.NOT_A_WORD]} not in the list\n"
        f"{EMOJI[Verdict.NO_CENTER]} no center · {EMOJI[Verdict.WRONG_LETTERS]} a tile used twice\n"
        f"{EMOJI[Verdict.PLURAL]} plural · {EMOJI[Verdict.OVER_LIMIT]} at your word limit",
        inline=False,
    )
    commands = (
        "Play: `/puzzle` `/guess` `/progress` `/hints`\n"
        "Look back: `/yesterday` `/leaderboard` `/stats`\n"
        "Solve: `/solve` `/wheel` `/best`\n"
        "Privacy: `/my-data`"
    )
    if is_admin:
        commands += "\nAdmin: `/setup` `/settings` `/words` `/scores` `/status`"
    card.add_field(name="Commands", value=commands, inline=False)
    return Message(embed=card)
