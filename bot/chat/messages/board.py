"""The post that shows a server's round, and the pieces of it that a player's panel shares."""

import re
from dataclasses import replace
from functools import partial

import discord

from bot.chat.messages import honors, ranks, text
from bot.chat.messages.buttons import (
    GuessButton,
    HelpButton,
    HintsButton,
    PanelButton,
    PingButton,
    PlayButton,
    SeasonButton,
    StandingsButton,
    in_rows,
)
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Abilities, Attachment, Message, embed
from bot.chat.messages.standings import BOARD_LINES, standings
from bot.game.modes import Mode
from bot.game.puzzle import Puzzle
from bot.game.rounds import Round
from bot.pictures.board import draw_board
from bot.service.play.views import RoundView
from bot.service.scores.honors import Honors
from bot.translation import tr

_CONTENT_LIMIT = 2000
_LATEST_WORDS_ROOM = 110  # three lines on a phone


def is_board_of(message: discord.Message, round_id: int) -> bool:
    """Whether a message of the bot's is that round's board, which alone has its Help and My words buttons."""
    has_panel = any(button.round_id == round_id for button in PanelButton.on_message(message))
    return has_panel and bool(HelpButton.on_message(message))


def board(view: RoundView, abilities: Abilities) -> Message:
    """The way to play comes last, so that it is next to the picture and the buttons whatever is above."""
    round_, puzzle = view.round, view.round.puzzle
    lines = [letters_and_difficulty(puzzle, puzzle.outer), totals(puzzle, view.barred), *about(round_)]
    card, fields = embed(title(round_), "\n".join(lines)), []
    if round_.traits.shares_words:
        fields.append(ranks.of_team(view))
        if found := [text.word(find.word, puzzle) for find in reversed(view.printable_finds)]:
            fields.append((tr("Latest words (My words has all)"), text.clip(found, _LATEST_WORDS_ROOM)))
    if round_.traits.has_meter:
        fields.append(ranks.of_server(view))
    if view.standings:
        fields.append((tr("Standings"), standings(view)))
    if not round_.closed:
        how = how_to_guess(round_.traits, abilities, is_private=bool(view.user_id))
        fields.append((mode_in_brief(round_.traits), f"{rules(round_)} {how}{_word_limit(round_)}"))
    for name, value in fields:
        card.add_field(name=name, value=value, inline=False)
    buttons = [] if round_.closed else _buttons(view, abilities)
    return Message(None, card, buttons, show_picture(card, puzzle, puzzle.outer))


def with_news(board: Message, ping_role_id: int | None, crowns: Honors) -> Message:
    """The board with a ping and any crowns in its content, which later edits leave alone."""
    news = [f"<@&{ping_role_id}> " + tr("A new puzzle is up!")] if ping_role_id else []
    news += [f"{heading}{text.colon()} {who}" for heading, who in honors.of_periods(crowns)]
    return replace(board, content="\n".join(text.pages(news, _CONTENT_LIMIT, "\n")[0]) or None)


def _buttons(view: RoundView, abilities: Abilities) -> list[Button]:
    round_id = view.round.id
    offered = {
        GuessButton(round_id): True,
        PlayButton(round_id): abilities.has_web_board,
        PanelButton(round_id): True,
        HintsButton(round_id): True,
        HelpButton(): True,
        StandingsButton(round_id): view.player_count > BOARD_LINES,
        SeasonButton(): bool(view.server and view.server.has_season),
        PingButton(): bool(view.server and view.server.ping_role_id),
    }
    return in_rows(offered)


def title(round_: Round) -> str:
    return f"{round_.puzzle.kind.emoji} {text.round_name(round_)}"


def letters_and_difficulty(puzzle: Puzzle, outer: str) -> str:
    return f"{text.letters(puzzle.center, outer, puzzle.language)} · {text.difficulty(puzzle)}"


def totals(puzzle: Puzzle, barred: frozenset[str] = frozenset()) -> str:
    """What there is to find, less the words that were blocked after the round opened."""
    answers = puzzle.required - barred
    words, points = text.word_count(len(answers)), text.point_count(sum(map(puzzle.points, answers)))
    pangrams = puzzle.kind.count_pangrams(len(puzzle.pangrams - barred))
    return f"**{words}** · **{points}** · {pangrams}"


def about(round_: Round) -> list[str]:
    """Lines on who set the round and when it closes. A player's own round has no closing time."""
    lines = (
        [tr("Set by **{name}**", name=text.player(round_.setter_name))] if round_.format.has_setter else []
    )
    if round_.closed:
        return [*lines, tr("Finished.") if round_.format.is_solo else tr("Closed.")]
    return lines if round_.format.is_solo else [*lines, tr("Closes {when}", when=text.when(round_.closes_at))]


def rules(round_: Round) -> str:
    center = round_.puzzle.center.upper()
    ties = " " + tr("Rare words only break ties.") if round_.bonus == "tiebreak" and round_.guild_id else ""
    return (
        tr("Make words of 4+ letters that use **{center}**.", center=center)
        + f" {round_.puzzle.kind.rule}{ties}"
    )


def mode_in_brief(mode: Mode) -> str:
    if mode.shares_words:
        return tr("Hive: the first finder scores a word")
    return (
        tr("Together: all can score every word") if mode.has_meter else tr("Race: everyone plays in private")
    )


def how_to_guess(mode: Mode, abilities: Abilities, *, is_private: bool) -> str:
    """A private message may be in any channel, and replies to it never reach the bot."""
    if not mode.takes_typed:
        return tr("Press **Guess** to play.")
    if abilities.reads_messages and is_private:
        how = tr("**Type words in the puzzle channel**, or press **Guess**.")
    elif abilities.reads_messages:
        how = tr("**Type words here**, or press **Guess**.")
    elif is_private:
        how = tr("Press **Guess**, or @mention me with your words in the puzzle channel.")
    else:
        how = tr("Press **Guess**, or reply to this message with its @ ping left on.")
    return how + (" " + tr("I remove right words, and keep yours under **My words**.")) * mode.removes_answers


def _word_limit(round_: Round) -> str:
    if not (round_.word_limit and round_.traits.shares_words):
        return ""
    until = discord.utils.format_dt(round_.word_limit_ends, "t")
    return " " + tr(
        "Up to {words} each until {until}.", words=text.word_count(round_.word_limit), until=until
    )


def arranged(outer: str, order: str) -> str:
    """The outer letters as a player last shuffled them, unless those were another day's."""
    return order if sorted(order) == sorted(outer) else outer


def show_picture(card: discord.Embed, puzzle: Puzzle, outer: str) -> Attachment:
    alt_text = tr(
        "Center letter: {center}. Outer letters: {outer}.",
        center=puzzle.center.upper(),
        outer=", ".join(outer.upper()),
    )
    name = f"{puzzle.kind.name}-{puzzle.center}-{outer}.png"
    picture = Attachment(
        re.sub(r"[^ -~]", lambda letter: str(ord(letter[0])), name),  # Discord would drop an Ñ from a name
        partial(draw_board, puzzle.kind, puzzle.center, outer),
        alt_text,
    )
    card.set_image(url=f"attachment://{picture.name}")
    return picture
