"""The buttons of a match."""

from discord import ButtonStyle

from bot.chat.messages.controls import Button
from bot.translation import mark


class JoinButton(Button, action="match-join", label=mark("Join"), style=ButtonStyle.success):
    match_id: int


class StartMatchButton(Button, action="match-start", label=mark("Start"), style=ButtonStyle.primary):
    match_id: int


class LeaveButton(Button, action="match-leave", label=mark("Leave")):
    match_id: int


class PlayMatchButton(Button, action="match-play", label=mark("Play on the web"), style=ButtonStyle.success):
    match_id: int


class MatchTableButton(Button, action="match-table", label=mark("All players")):
    match_id: int
    page: int | None = None


class RematchButton(Button, action="rematch", label=mark("Rematch"), style=ButtonStyle.primary):
    match_id: int
