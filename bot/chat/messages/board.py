"""The daily post, and the pieces of it that a player's panel shares."""

from functools import partial

import discord

from bot.chat.messages import text
from bot.chat.messages.buttons import GuessButton, HelpButton, HintsButton, PanelButton
from bot.chat.messages.message import Abilities, Attachment, Message, embed
from bot.engine import targets
from bot.game.puzzle import Puzzle
from bot.game.ranks import GENIUS, QUEEN_BEE, RANKS, Progress
from bot.game.rounds import Round
from bot.pictures.board import draw_board
from bot.service.views import RoundView
from bot.storage.standings import Standing


def is_board_of(message: discord.Message, round_id: int) -> bool:
    """Whether a message of the bot's is that round's board, which alone has its Help and My words buttons."""
    has_panel = any(button.round_id == round_id for button in PanelButton.on_message(message))
    return has_panel and bool(HelpButton.on_message(message))


def board(view: RoundView, abilities: Abilities, ping_role_id: int | None = None) -> Message:
    round_, puzzle = view.round, view.round.puzzle
    closing = "Closed." if round_.closed else f"Closes {text.when(round_.closes_at)}"
    card = embed(
        title(round_),
        f"{text.letters(puzzle.center, puzzle.outer)}\n{totals(puzzle)}\n{closing}",
        None if round_.closed else _rules(round_, abilities.reads_messages),
    )
    if round_.traits.shares_words:
        progress = view.progress
        card.add_field(name=f"Hive rank: {RANKS[progress.rank]}", value=climb(progress, puzzle), inline=False)
        if found := [text.word(find.word, puzzle) for find in reversed(view.printable_finds)]:
            card.add_field(name="Found, latest first", value=text.clip(found, 600), inline=False)
    if view.standings:
        card.add_field(
            name="Standings", value=standings(view, 5 if round_.traits.shares_words else 10), inline=False
        )
    buttons = [GuessButton(round_.id), PanelButton(round_.id), HintsButton(round_.id), HelpButton()]
    content = f"<@&{ping_role_id}> A new puzzle is up!" if ping_role_id else None
    return Message(content, card, [] if round_.closed else buttons, show_picture(card, puzzle, puzzle.outer))


def standings(view: RoundView, most: int, limit: int = text.FIELD_LIMIT) -> str:
    """The leaders, or as many of them as their names leave room for."""
    lines = text.pages((standing_line(each, view.round) for each in view.standings[:most]), limit - 20, "\n")[
        0
    ]
    others = view.player_count - len(lines)
    return "\n".join([*lines, f"and {others:,} more"] if others else lines)


def title(round_: Round) -> str:
    race = "" if round_.traits.takes_typed else " race"
    icon = "🎡" if round_.puzzle.kind == "wheel" else "🐝"
    return f"{icon} {text.kind_name(round_.puzzle)}{race} · {text.day_name(round_.day)}"


def totals(puzzle: Puzzle) -> str:
    line = f"**{text.count(len(puzzle.required), 'word')}** · **{text.count(puzzle.total, 'point')}**"
    if puzzle.kind == "honeycomb":
        return f"{line} · {text.count(len(puzzle.pangrams), 'pangram')}"
    good, very_good, excellent = targets(len(puzzle.required))
    return f"{line}\nGood {good} · Very good {very_good} · Excellent {excellent}"


def _rules(round_: Round, reads_messages: bool) -> str:
    reuse = "Each tile once, no plurals." if round_.puzzle.kind == "wheel" else "Letters may repeat."
    rules = f"Make words of 4+ letters that use **{round_.puzzle.center.upper()}**. {reuse} "
    if not round_.traits.takes_typed:
        return rules + "Press **Guess** to play in private."
    rules += "Type them here!" if reads_messages else "Press **Guess**, or reply to this message."
    if round_.word_limit:
        until = discord.utils.format_dt(round_.word_limit_ends, "t")
        rules += f" Up to {text.count(round_.word_limit, 'word')} each until {until}."
    return rules


def arranged(outer: str, order: str) -> str:
    """The outer letters as a player last shuffled them, unless those were another day's."""
    return order if sorted(order) == sorted(outer) else outer


def rank_bar(rank: int) -> str:
    return "🟨" * min(rank, GENIUS) + "⬜" * (GENIUS - rank) + ("👑" if rank == QUEEN_BEE else "")


def climb(progress: Progress, puzzle: Puzzle) -> str:
    required = len(progress.found & puzzle.required)
    bonus = f" + {len(progress.found) - required} bonus" if len(progress.found) > required else ""
    if progress.points_to_next is not None:
        ahead = f"{text.count(progress.points_to_next, 'point')} to {RANKS[progress.rank + 1]}"
    else:
        ahead = (
            f"{text.count(len(progress.left), 'word')} to Queen Bee" if progress.left else "Every word found!"
        )
    found = f"{text.count(progress.points, 'point')} · {required} of {len(puzzle.required)} words{bonus}"
    return f"{rank_bar(progress.rank)}\n{found}\n{ahead}"


def standing_line(standing: Standing, round_: Round) -> str:
    detail = text.count(standing.words, "word") if round_.traits.shares_words else RANKS[standing.rank]
    stars = " " + "🌟" * min(standing.pangrams, 3) if standing.pangrams else ""
    who = f"{text.place(standing.place)} {text.plain(standing.name)}"
    return f"{who} · **{standing.points:,}** · {detail}{stars}"


def show_picture(card: discord.Embed, puzzle: Puzzle, outer: str) -> Attachment:
    alt_text = f"Center letter: {puzzle.center.upper()}. Outer letters: {', '.join(outer.upper())}."
    picture = Attachment(
        f"{puzzle.kind}-{puzzle.center}-{outer}.png", partial(draw_board, puzzle.center, outer), alt_text
    )
    card.set_image(url=f"attachment://{picture.name}")
    return picture
