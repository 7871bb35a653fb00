"""A member's challenge: its preview, its board and its recap."""

from dataclasses import replace
from typing import cast

import discord

from bot.chat.messages import board, text
from bot.chat.messages.buttons import GuessButton, PanelButton, PlayButton, StandingsButton
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Abilities, Message, embed
from bot.chat.messages.side_rounds import AnswersButton
from bot.chat.messages.standings import BOARD_LINES, standings
from bot.game.kinds import KindName
from bot.game.puzzle import Puzzle
from bot.game.rounds import Round
from bot.languages import ENGLISH
from bot.service.play.views import RoundView
from bot.service.rounds.challenges import Preview
from bot.service.scores.honors import Honors
from bot.storage.boards import Board
from bot.translation import mark, tr, trn


class PostChallengeButton(Button, action="challenge", label=mark("Post"), style=discord.ButtonStyle.primary):
    kind: KindName
    center: str
    outer: str
    language: str = ENGLISH.code


def preview(previewed: Preview) -> Message:
    puzzle = previewed.puzzle
    card = embed(
        text.in_language(tr("⚔️ Your challenge") + f" · {puzzle.kind.label}", puzzle.language),
        _summary(puzzle),
    )
    return Message(
        tr(
            "**Post** puts this in {channel} for 24 hours. You can play it, unranked.",
            channel=f"<#{previewed.server.channel_id}>",
        ),
        card,
        [
            PostChallengeButton(
                cast(KindName, puzzle.kind.name), puzzle.center, puzzle.outer, puzzle.language.code
            )
        ],
        board.show_picture(card, puzzle, puzzle.outer),
    )


def posted(round_: Round, placed: Board | None) -> Message:
    if placed and placed.message_id:
        return Message(
            tr(
                "Your challenge is up in {channel}. It closes {when}.",
                channel=f"<#{placed.channel_id}>",
                when=text.when(round_.closes_at),
            )
        )
    return Message(tr("Your challenge is saved, but I couldn't post it just now. I'll keep trying."))


def board_of(view: RoundView, abilities: Abilities) -> Message:
    round_, puzzle, rivals = view.round, view.round.puzzle, _without_setter(view)
    card = embed(
        text.in_language("⚔️ " + tr("Challenge") + f" · {puzzle.kind.label}", puzzle.language),
        "\n".join([_summary(puzzle, view.barred), *board.about(round_)]),
    )
    if rivals.standings:
        card.add_field(name=tr("Standings"), value=standings(rivals), inline=False)
    picture = board.show_picture(card, puzzle, puzzle.outer)
    if round_.closed:
        return Message(None, card, [], picture)
    how = board.rules(round_) + " " + tr("Use the buttons, since words typed here don't count for it.")
    card.add_field(name=tr("Everyone plays in private"), value=how, inline=False)
    buttons: list[Button] = [PanelButton(round_.id).labeled(tr("Play in private")), GuessButton(round_.id)]
    if abilities.has_web_board:
        buttons.append(PlayButton(round_.id).labeled(tr("Play on the web")))
    return Message(None, card, buttons + _all_standings(rivals), picture)


def recap(view: RoundView, _earned: Honors) -> Message:
    """A closed challenge's results. They name no word, since a daily with like letters may have opened."""
    round_, rivals = view.round, _without_setter(view)
    turnout = (
        trn("{count} player took it on.", "{count} players took it on.", rivals.player_count)
        if rivals.standings
        else tr("Nobody took it on.")
    )
    card = embed(
        tr("🏁 Challenge results"),
        _summary(round_.puzzle, view.barred)
        + ("\n" + tr("Set by **{name}**", name=text.player(round_.setter_name)) + "\n")
        + turnout,
    )
    if rivals.standings:
        card.add_field(name=tr("Standings"), value=standings(rivals), inline=False)
    return Message(None, card, [AnswersButton(round_.id), *_all_standings(rivals)])


def is_board_of(message: discord.Message, round_id: int) -> bool:
    return any(button.round_id == round_id for button in PanelButton.on_message(message))


def is_recap_of(message: discord.Message, round_: Round) -> bool:
    return any(button.round_id == round_.id for button in AnswersButton.on_message(message))


def _summary(puzzle: Puzzle, barred: frozenset[str] = frozenset()) -> str:
    return f"{text.letters(puzzle.center, puzzle.outer, puzzle.language)}\n{board.totals(puzzle, barred)}"


def _all_standings(rivals: RoundView) -> list[Button]:
    return [StandingsButton(rivals.round.id)] if rivals.player_count > BOARD_LINES else []


def _without_setter(view: RoundView) -> RoundView:
    return replace(view, standings=[each for each in view.standings if each.user_id != view.round.setter_id])
