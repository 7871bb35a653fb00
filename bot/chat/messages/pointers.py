"""Advice for a player whose typed guess came at the wrong time or in the wrong way."""

from bot.chat.messages.buttons import GuessButton
from bot.chat.messages.message import Message
from bot.translation import mark, tr

CLOSED = mark("⌛ That puzzle has closed. `/yesterday` has its answers.")
UNKNOWN_BUTTON = mark(
    "Sorry, that is from an older version of me. Please run its command again, or see `/help`."
)
EDITS_DONT_SCORE = mark("✏️ Edits don't score. Send it as a new message.")
HAS_ATTACHMENT = mark("🤫 Your message stays, as I can't copy its picture, file or sticker.")
HAS_BLOCKED_WORD = mark("🤫 Your message stays, as it has a word that I don't repeat.")
COPY_REFUSED = mark("🤫 Your message stays, as Discord refused my copy of it.")
TOO_LONG = mark("🤫 Your message stays, as it is too long for me to copy.")
TODAY_IS_A_RACE = mark(
    "🤫 Today is a race, so words typed here don't score and may spoil it. Guess in private:"
)
MATCH_IS_A_RACE = mark(
    "🤫 This match is a race, so words typed here don't score and may spoil it. Guess in private:"
)


def stays(why: str) -> Message:
    return Message(tr(why) + " " + tr("Please edit it to hide the answer, `||like this||`."))


def in_race(round_id: int, advice: str) -> Message:
    return Message(tr(advice), buttons=[GuessButton(round_id)])


def may_not_remove(round_id: int) -> Message:
    return Message(
        tr(
            "🤫 Your words score, but others can read them, as I may not remove messages here. "
            "Use spoiler tags, `||like this||`, or press **Guess**."
        ),
        buttons=[GuessButton(round_id)],
    )
