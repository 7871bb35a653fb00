"""A member's challenge: its preview, its board and its recap."""

from dataclasses import replace

import discord

from bot.chat.messages import board, text
from bot.chat.messages.buttons import GuessButton, PanelButton, PlayButton
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Abilities, Message, embed
from bot.chat.messages.side_rounds import AnswersButton
from bot.engine import Honeycomb, Wheel
from bot.engine.wheel import WHEEL_SIZE
from bot.game.own_letters import Tiles
from bot.game.puzzle import Puzzle
from bot.game.rounds import Round
from bot.service.challenges import Preview
from bot.service.views import RoundView
from bot.storage.boards import Board


class PostChallengeButton(Button, action="challenge", label="Post", style=discord.ButtonStyle.primary):
    center: str
    outer: str

    @property
    def tiles(self) -> Tiles:
        letters = self.center + self.outer
        return (
            Wheel(letters, self.center) if len(letters) == WHEEL_SIZE else Honeycomb(self.center, self.outer)
        )


def preview(previewed: Preview) -> Message:
    puzzle = previewed.puzzle
    card = embed(
        f"⚔️ Your {_kind(puzzle)} challenge",
        _summary(puzzle),
        f"**Post** puts it in <#{previewed.server.channel_id}> for 24 hours. You can play, but not win.",
    )
    picture = board.show_picture(card, puzzle, puzzle.outer)
    return Message(None, card, [PostChallengeButton(puzzle.center, puzzle.outer)], picture)


def posted(round_: Round, placed: Board | None) -> Message:
    if placed and placed.message_id:
        return Message(
            f"Your challenge is up in <#{placed.channel_id}>. It closes {text.when(round_.closes_at)}."
        )
    return Message("Your challenge is saved, but I couldn't post it just now. I'll keep trying.")


def board_of(view: RoundView, abilities: Abilities) -> Message:
    round_, puzzle = view.round, view.round.puzzle
    reuse = "Each tile once, no plurals." if puzzle.kind == "wheel" else "Letters may repeat."
    closing = "Closed." if round_.closed else f"Closes {text.when(round_.closes_at)}"
    card = embed(
        f"⚔️ Challenge · {_kind(puzzle)}",
        f"Set by **{text.player(round_.setter_name)}**\n{_summary(puzzle)}\n{closing}",
        None
        if round_.closed
        else f"Make words of 4+ letters that use **{puzzle.center.upper()}**. {reuse} "
        "Use the buttons: words typed here don't count for it.",
    )
    if (rivals := _without_setter(view)).standings:
        card.add_field(name="Standings", value=board.standings(rivals, 10), inline=False)
    buttons: list[Button] = [GuessButton(round_.id), PanelButton(round_.id).labeled("Play in private")]
    if abilities.has_web_board:
        buttons.append(PlayButton(round_.id).labeled("Play on the web"))
    picture = board.show_picture(card, puzzle, puzzle.outer)
    return Message(None, card, [] if round_.closed else buttons, picture)


def recap(view: RoundView) -> Message:
    """It names no word, since a daily with much the same letters may have opened a moment ago."""
    round_, rivals = view.round, _without_setter(view)
    turnout = f"{text.count(rivals.player_count, 'player') if rivals.standings else 'Nobody'} took it on."
    card = embed(
        "🏁 Challenge results",
        f"Set by **{text.player(round_.setter_name)}**\n{_summary(round_.puzzle)}\n{turnout}",
    )
    if rivals.standings:
        card.add_field(name="Winners", value=board.standings(rivals, 3), inline=False)
    return Message(None, card, [AnswersButton(round_.id)])


def is_board_of(message: discord.Message, round_id: int) -> bool:
    return any(button.round_id == round_id for button in PanelButton.on_message(message))


def is_recap_of(message: discord.Message, round_id: int) -> bool:
    return any(button.round_id == round_id for button in AnswersButton.on_message(message))


def _kind(puzzle: Puzzle) -> str:
    return text.kind_name(puzzle).lower()


def _summary(puzzle: Puzzle) -> str:
    words, points = text.count(len(puzzle.required), "word"), text.count(puzzle.total, "point")
    return (
        f"{text.letters(puzzle.center, puzzle.outer)}\n"
        f"**{words}** · **{points}** · {text.count(len(puzzle.pangrams), 'pangram')}"
    )


def _without_setter(view: RoundView) -> RoundView:
    """The view with only those in its standings who can win. The setter is the one assisted player."""
    rivals = [standing for standing in view.standings if not standing.assisted]
    setters = len(view.standings) - len(rivals)
    return replace(view, standings=[each._replace(players=each.players - setters) for each in rivals])
