"""What the bot tells one player about a match."""

import discord

from bot.chat.messages import board, text, word_lists
from bot.chat.messages.buttons import GuessButton, ShuffleButton, in_rows
from bot.chat.messages.match.buttons import JoinButton, PlayMatchButton
from bot.chat.messages.match.table import BRIEF_LINES, brief
from bot.chat.messages.message import Abilities, Message, embed
from bot.game.formats.match.match import Match, Stage
from bot.game.formats.match.table import SIDES, Seat, Table
from bot.service.play.views import RoundView

_WORDS_ROOM = 600


def joined(match: Match, seat: Seat, channel_id: int | None) -> Message:
    is_late = match.stage is not Stage.LOBBY and seat.first_round > 1
    where = f" It is played in <#{match.place_id}>." * (match.place_id != channel_id)
    side = "" if seat.side is None else f", for {SIDES[seat.side]}"
    return Message(f"You're in{f' from round {seat.first_round}' * is_late}{side}!{where}")


def not_playing(match_id: int) -> Message:
    return Message("👀 You aren't in this round, so your words don't score.", buttons=[JoinButton(match_id)])


def panel(view: RoundView, table: Table, abilities: Abilities, order: str, verdict: str | None) -> Message:
    """A player's private view of a match's round, open or over. It is short, since the clock is running."""
    round_, puzzle = view.round, view.round.puzzle
    order, own = (
        board.arranged(puzzle.outer, order),
        word_lists.marked((find.word for find in view.printable_finds if find.user_id == view.user_id), view),
    )
    missed = word_lists.marked(view.printable_answers & view.progress.left, view) if view.is_over else []
    ends = "is over" if view.is_over else f"ends {discord.utils.format_dt(round_.closes_at, 'R')}"
    place = next((line for line in table.lines if line.seat.user_id == view.user_id), None)
    is_below_leaders = place is not None and place not in table.lines[:BRIEF_LINES]
    lines = [
        f"Round {round_.number} {ends}.",
        *brief(table),
        *[f"You: **{place and place.points}**"] * is_below_leaders,
    ]
    card = embed(
        f"{puzzle.kind.emoji} {text.letters(puzzle.center, order)}".replace("*", ""), "\n".join(lines)
    )
    for name, words in ("Your words", own), ("Missed", missed):
        if words:
            card.add_field(name=name, value=text.clip(words, _WORDS_ROOM), inline=False)
    if verdict:
        card.add_field(name="Your guess", value=verdict, inline=False)
    offered = {
        GuessButton(round_.id, order): True,  # which goes on to the next round, once that is open
        ShuffleButton(round_.id, order): not view.is_over,
        PlayMatchButton(round_.match_id): abilities.has_web_board and not round_.traits.takes_typed,
    }
    return Message(None, card, in_rows(offered), panel_of=round_.id)
