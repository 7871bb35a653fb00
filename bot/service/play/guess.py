"""What a player sends in to be judged."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.game.sorting import Sort


@dataclass(frozen=True, slots=True)
class Guess:
    """The words of one message, command, form or web request."""

    round_id: int
    guild_id: int  # where the player is acting; 0 outside any server
    user_id: int
    name: str
    words: Sequence[str]
    source_id: int  # of the message, interaction or request; the same one twice scores once
    sent_at: datetime
    channel_id: int | None = None  # set if it was typed in a channel
    renames: bool = True  # the name is the one that the server shows now, so it replaces any that is stored
    # The rest tell of a message in a channel.
    sort: Sort = Sort.GUESSES
    in_spoilers: bool = False  # it has spoiler tags, and shows no answer outside them
    has_attachment: bool = False  # a file, a sticker or a poll, which no copy could hold
    quote: str = ""  # a remark's text as its copy shows it; never stored
    replies_to: int = 0  # the id of a member's message
