"""A player's private view of the live round."""

import discord

from bot.chat.messages import board, text
from bot.chat.messages.buttons import GuessButton, GuessForm, HintsButton, ShareButton, ShuffleButton
from bot.chat.messages.message import Abilities, Message, embed
from bot.game.ranks import RANKS
from bot.service.views import RoundView


def panel(view: RoundView, abilities: Abilities, order: str = "", verdict: str | None = None) -> Message:
    round_, puzzle, progress = view.round, view.round.puzzle, view.progress
    order = board.arranged(puzzle.outer, order)
    finds = sorted(view.printable_finds, key=lambda find: find.word)
    own = [text.word(find.word, puzzle) for find in finds if find.user_id == view.user_id]
    others = [text.word(find.word, puzzle) for find in finds if find.user_id != view.user_id]
    card = embed(
        board.title(round_),
        f"{text.letters(puzzle.center, order)}\nCloses {text.when(round_.closes_at)}",
        f"**Found by others**\n{text.clip(others, 1600)}" if others else None,
        f"**Your words**\n{text.clip(own, 2200 if others else 3600)}" if own else "You have no words yet.",
    )
    climb = board.climb(progress, puzzle)
    if standing := view.standing:
        share = f", with {text.count(standing.points, 'point')}" if round_.traits.shares_words else ""
        climb += f"\nYou: place {standing.place} of {view.player_count}{share}"
    card.add_field(
        name=f"{'Hive' if round_.traits.shares_words else 'Your'} rank: {RANKS[progress.rank]}", value=climb
    )
    if verdict:  # last, where a phone shows it beside the buttons
        card.add_field(name="Your guess", value=verdict, inline=False)
    buttons = [each(round_.id, order) for each in (GuessButton, ShuffleButton, HintsButton)]
    share_buttons = [ShareButton(round_.id)] if standing else []
    return Message(
        None, card, [*buttons, *share_buttons], board.show_picture(card, puzzle, order), panel_of=round_.id
    )


def guess_form(round_id: int, center: str, outer: str, order: str) -> discord.ui.Modal:
    """The form for guesses. It covers the board, so it repeats the letters."""
    field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="words", style=discord.TextStyle.paragraph, placeholder="One word, or many", max_length=2000
    )
    label = f"Center {center.upper()}, with {' '.join(board.arranged(outer, order).upper())}"
    return GuessForm(round_id, order).modal("Guess", discord.ui.Label(text=label, component=field))


def shared_result(view: RoundView) -> Message | None:
    """The player's result, for the channel: no letters and no words."""
    if (standing := view.standing) is None:
        return None
    rank = view.progress.rank
    tally = [text.count(standing.points, "point"), text.count(standing.words, "word")]
    if standing.pangrams:
        tally.append(text.count(standing.pangrams, "pangram"))
    whose = "The hive is at " if view.round.traits.shares_words else ""
    return Message(
        f"{board.title(view.round)}\n**{text.plain(standing.name)}**\n{' · '.join(tally)}\n"
        f"{board.rank_bar(rank)} {whose}**{RANKS[rank]}**"
    )
