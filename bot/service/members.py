"""What the use cases ask about the members of servers. Only Discord knows, so the client answers."""

from bot.translation import tr


class MembersUnknown(Exception):
    def __init__(self) -> None:
        super().__init__(
            tr("I can't ask Discord who is in the server just now. Please try again in a moment.")
        )


class Members:
    """The answers where there is no Discord, as in `pangram play`."""

    async def is_member(self, guild_id: int, user_id: int) -> bool:
        """Whether the user is in the server. Raises MembersUnknown."""
        return False

    async def sees(self, guild_id: int, channel_id: int, user_id: int, *, afresh: bool = False) -> bool:
        """Whether the user is in the server and can view the channel. Raises MembersUnknown.

        Unless asked for `afresh`, the answer may be some minutes old.
        """
        return True
