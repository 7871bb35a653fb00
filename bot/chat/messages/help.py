"""How to play."""

from bot.chat.messages import policy
from bot.chat.messages.message import Abilities, Message, embed
from bot.chat.messages.verdicts import BONUS, EMOJI, PANGRAM
from bot.game.verdicts import Verdict

_RULES = (
    "Make words of **4 or more letters** that use the **center letter**. "
    "In a honeycomb, letters may repeat. In a wheel, each tile counts once, and plurals don't."
)
_POINTS = (
    "Four letters score 1, and longer words 1 a letter. A **pangram** uses every letter, for 7 more. "
    "Rare words are a **bonus**.\n"
    "**Queen Bee**: all the words found.\n"
    "**Bingo**: a word for each first letter.\n"
    "**Good, Very good, Excellent**: the targets in /wheel, at 50, 70 and 90% of the words."
)
_MODES = (
    "**Together**: all can score every word, so I hide typed answers.\n"
    "**Hive**: the first finder scores a word.\n"
    "**Race**: everyone plays in private."
)
_REACTIONS = [
    [(EMOJI[Verdict.SCORED], "scored"), (PANGRAM, "pangram"), (BONUS, "bonus")],
    [(EMOJI[Verdict.ALREADY_FOUND], "already found"), (EMOJI[Verdict.NOT_A_WORD], "not in the list")],
    [(EMOJI[Verdict.NO_CENTER], "no center letter"), (EMOJI[Verdict.TOO_SHORT], "too short")],
    [(EMOJI[Verdict.WRONG_LETTERS], "a wrong letter, or a tile twice")],
    [(EMOJI[Verdict.PLURAL], "plural"), (EMOJI[Verdict.OVER_LIMIT], "at your word limit")],
    [(EMOJI[Verdict.AFTER_SHOW_ALL], "right, but after Show all")],
]


def how_to_play(abilities: Abilities, host: policy.Host, *, in_server: bool, is_admin: bool) -> Message:
    """`in_server` is False in a direct message, and wherever only the user has installed the app."""
    more = {
        "/practice": "a puzzle of your own" if in_server else "",
        "/challenge": "set one for the others" if in_server else "",
        "/companion": "newspaper hints",
        "/define": "what a word means",
        "/clue": "a nudge toward a word",
        "/play": "tap the letters on a web page" if abilities.has_web_board else "",
    }
    if in_server:
        typing = "type words in its channel" if abilities.reads_messages else "@mention me in its channel"
        start = f"**/puzzle** shows today's. Press **Guess**, or {typing}.\n{_MODES}"
        others = "/guess /progress /hints /yesterday /leaderboard /stats"
    else:
        start = (
            "**/practice** starts one. Press **Guess**, or type words in a direct message to me. "
            "A server that adds me gets a daily puzzle too."
        )
        others = "/guess /progress /hints /stats"
    sections = {
        "Today's puzzle" if in_server else "Your puzzle": start,
        "More to do": "\n".join(f"**{name}** · {what}" for name, what in more.items() if what),
        "Points": _POINTS,
        "Reactions": "\n".join(" · ".join(map(" ".join, line)) for line in _REACTIONS),
        "Other commands": f"{others} /solve /wheel /best /my-data\n{policy.contact_line(host)}",
    }
    if in_server and is_admin:
        sections["For admins"] = "/setup /settings /words /scores /status"
    card = embed("🐝 How to play", _RULES)
    for name, value in sections.items():
        card.add_field(name=name, value=value, inline=False)
    return Message(embed=card, buttons=[policy.button(host)])
