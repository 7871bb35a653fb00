"""What the bot tells one player about a match."""

from bot.chat.messages.match.buttons import JoinButton
from bot.chat.messages.message import Message
from bot.game.formats.match.match import Match, Stage
from bot.game.formats.match.table import SIDES, Seat
from bot.service.matches.lobbies import PLACE_TAKEN


def joined(match: Match, seat: Seat, channel_id: int | None) -> Message:
    is_late = match.stage is not Stage.LOBBY and seat.first_round > 1
    where = f" It is played in <#{match.place_id}>." * (match.place_id != channel_id)
    side = "" if seat.side is None else f", for {SIDES[seat.side]}"
    return Message(f"You're in{f' from round {seat.first_round}' * is_late}{side}!{where}")


def not_playing(match_id: int) -> Message:
    return Message("👀 You aren't in this round, so your words don't score.", buttons=[JoinButton(match_id)])


def place_taken(match: Match) -> Message:
    return Message(PLACE_TAKEN, buttons=[JoinButton(match.id)])
