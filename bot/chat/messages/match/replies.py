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
from bot.translation import tr

_WORDS_ROOM = 600


def joined(match: Match, seat: Seat, channel_id: int | None) -> Message:
    is_late = match.stage is not Stage.LOBBY and seat.first_round > 1
    where = (" " + tr("It is played in {channel}.", channel=f"<#{match.place_id}>")) * (
        match.place_id != channel_id
    )
    if seat.side is None:
        welcome = (
            tr("You're in from round {first_round}!", first_round=seat.first_round)
            if is_late
            else tr("You're in!")
        )
    else:
        side = tr(SIDES[seat.side])
        welcome = (
            tr("You're in from round {first_round}, for {side}!", first_round=seat.first_round, side=side)
            if is_late
            else tr("You're in, for {side}!", side=side)
        )
    return Message(welcome + where)


def not_playing(match_id: int) -> Message:
    return Message(
        tr("👀 You aren't in this round, so your words don't score."), buttons=[JoinButton(match_id)]
    )


def panel(view: RoundView, table: Table, abilities: Abilities, order: str, verdict: str | None) -> Message:
    """A player's private view of a match's round, open or over. It is short, since the clock is running."""
    round_, puzzle = view.round, view.round.puzzle
    order, own = (
        board.arranged(puzzle.outer, order),
        word_lists.marked((find.word for find in view.printable_finds if find.user_id == view.user_id), view),
    )
    missed = word_lists.marked(view.printable_answers & view.progress.left, view) if view.is_over else []
    from_now = discord.utils.format_dt(round_.closes_at, "R")
    place = next((line for line in table.lines if line.seat.user_id == view.user_id), None)
    is_below_leaders = place is not None and place not in table.lines[:BRIEF_LINES]
    lines = [
        tr("Round {number} is over.", number=round_.number)
        if view.is_over
        else tr("Round {number} ends {from_now}.", number=round_.number, from_now=from_now),
        *brief(table),
        *[tr("You: **{points}**", points=place and place.points)] * is_below_leaders,
    ]
    title = f"{puzzle.kind.emoji} {text.letters(puzzle.center, order, puzzle.language)}".replace("*", "")
    card = embed(text.in_language(title, puzzle.language), "\n".join(lines))
    for name, words in (tr("Your words"), own), (tr("Missed"), missed):
        if words:
            card.add_field(name=name, value=text.clip(words, _WORDS_ROOM), inline=False)
    if verdict:
        card.add_field(name=tr("Your guess"), value=verdict, inline=False)
    offered = {
        GuessButton(round_.id, order): True,  # which goes on to the next round, once that is open
        ShuffleButton(round_.id, order): not view.is_over,
        PlayMatchButton(round_.match_id): abilities.has_web_board and not round_.traits.takes_typed,
    }
    return Message(None, card, in_rows(offered), panel_of=round_.id)
