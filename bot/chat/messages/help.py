"""How to play."""

from bot.chat.messages.message import Abilities, Message, embed
from bot.chat.messages.verdicts import BONUS, EMOJI, PANGRAM
from bot.game.verdicts import Verdict


def how_to_play(abilities: Abilities, *, is_admin: bool) -> Message:
    typing = "Type words in the channel" if abilities.reads_messages else "Reply to the puzzle"
    card = embed(
        "🐝 How to play",
        "Make words of **4 or more letters** that use the **center letter**. "
        "In a honeycomb, letters may repeat. In a wheel, each tile counts once, and plurals don't.",
    )
    sections = {
        "Points": "Four letters score 1, and longer words 1 a letter. A **pangram** uses every letter, "
        "for 7 more. Rare words score as a **bonus**, outside the total.",
        "Hive or race": f"In a **hive**, a word's first finder scores it. {typing}, or press Guess. "
        "In a **race**, everyone plays the whole puzzle in private, with Guess.",
        "Reactions": f"{EMOJI[Verdict.SCORED]} scored · {PANGRAM} pangram · {BONUS} bonus\n"
        f"{EMOJI[Verdict.ALREADY_FOUND]} already found · {EMOJI[Verdict.NOT_A_WORD]} not in the list\n"
        f"{EMOJI[Verdict.NO_CENTER]} no center · {EMOJI[Verdict.WRONG_LETTERS]} a tile used twice\n"
        f"{EMOJI[Verdict.PLURAL]} plural · {EMOJI[Verdict.OVER_LIMIT]} at your word limit",
        "Commands": "/puzzle /guess /progress /hints\n/yesterday /leaderboard /stats\n"
        "/solve /wheel /best /my-data",
    }
    if is_admin:
        sections["For admins"] = "/setup /settings /words /scores /status"
    for name, value in sections.items():
        card.add_field(name=name, value=value, inline=False)
    return Message(embed=card)
