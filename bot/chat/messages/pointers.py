"""Advice for a player whose typed guess came at the wrong time or in the wrong way."""

from bot.chat.messages.buttons import GuessButton
from bot.chat.messages.message import Message

CLOSED = Message("⌛ That puzzle has closed. `/yesterday` has its answers.")
UNKNOWN_BUTTON = "Sorry, that is from an older version of me. Please run its command again, or see `/help`."
EDITS_DONT_SCORE = "✏️ Edits don't score. Send it as a new message."
EDITED = Message(EDITS_DONT_SCORE)
_HIDE_IT = "Please edit it to hide the answer, `||like this||`."
HAS_ATTACHMENT = Message(f"🤫 Your message stays, as I can't copy its picture, file or sticker. {_HIDE_IT}")
HAS_BLOCKED_WORD = Message(f"🤫 Your message stays, as it has a word that I don't repeat. {_HIDE_IT}")
COPY_REFUSED = Message(f"🤫 Your message stays, as Discord refused my copy of it. {_HIDE_IT}")
TOO_LONG = Message(f"🤫 Your message stays, as it is too long for me to copy. {_HIDE_IT}")


def in_race(round_id: int, what: str) -> Message:
    return Message(
        f"🤫 {what} is a race, so words typed here don't score and may spoil it. Guess in private:",
        buttons=[GuessButton(round_id)],
    )


def may_not_remove(round_id: int) -> Message:
    return Message(
        "🤫 Your words score, but others can read them, as I may not remove messages here. "
        "Use spoiler tags, `||like this||`, or press **Guess**.",
        buttons=[GuessButton(round_id)],
    )
