"""Advice for a player whose typed guess came at the wrong time or in the wrong way."""

from bot.chat.messages.buttons import GuessButton
from bot.chat.messages.message import Message

CLOSED = Message("⌛ That puzzle has closed. `/yesterday` has its answers.")
EDITED = Message("✏️ Edits don't score. Send it as a new message.")


def in_race(round_id: int) -> Message:
    return Message(
        "🤫 Today is a race, so words typed here don't score and may spoil it. Guess in private:",
        buttons=[GuessButton(round_id)],
    )


def to_spoilers(round_id: int) -> Message:
    return Message(
        "🤫 Your words score, but others can read them, as I may not remove messages here. "
        "Use spoiler tags, `||like this||`, or press **Guess**.",
        buttons=[GuessButton(round_id)],
    )
