"""The buttons of a match."""

from discord import ButtonStyle

from bot.chat.messages.controls import Button


class JoinButton(Button, action="match-join", label="Join", style=ButtonStyle.success):
    match_id: int


class StartMatchButton(Button, action="match-start", label="Start", style=ButtonStyle.primary):
    match_id: int


class LeaveButton(Button, action="match-leave", label="Leave"):
    match_id: int


class PlayMatchButton(Button, action="match-play", label="Play on the web", style=ButtonStyle.success):
    match_id: int


class MatchTableButton(Button, action="match-table", label="All players"):
    match_id: int
    page: int | None = None


class RematchButton(Button, action="rematch", label="Rematch", style=ButtonStyle.primary):
    match_id: int
