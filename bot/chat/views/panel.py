"""A player's private view of the live round."""

import discord

from bot.chat.views import board, text
from bot.chat.views.message import Message, button, custom_id, embed
from bot.game.ranks import RANKS
from bot.game.rounds import Venue
from bot.service.views import RoundView


def panel(view: RoundView, user_id: int, order: str = "", verdict: str | None = None) -> Message:
    round_, puzzle, progress = view.round, view.round.puzzle, view.progress(user_id)
    order = board.arranged(puzzle.outer, order)
    finds = sorted(view.printable_finds, key=lambda find: find.word)
    own = [text.word(find.word, puzzle) for find in finds if find.user_id == user_id]
    others = [text.word(find.word, puzzle) for find in finds if find.user_id != user_id]
    card = embed(
        board.title(round_),
        f"{text.letters(puzzle.center, order)}\nCloses {text.when(round_.closes_at)}",
        f"**Found by others**\n{text.clip(others, 1600)}" if others else None,
        f"**Your words**\n{text.clip(own, 2200 if others else 3600)}" if own else "You have no words yet.",
    )
    climb = board.climb(progress, puzzle)
    if standing := view.standing(user_id):
        share = f", with {text.count(standing.points, 'point')}" if round_.mode == "hive" else ""
        climb += f"\nYou: place {standing.place} of {len(view.standings)}{share}"
    card.add_field(
        name=f"{'Hive' if round_.mode == 'hive' else 'Your'} rank: {RANKS[progress.rank]}", value=climb
    )
    if verdict:  # last, where a phone shows it beside the buttons
        card.add_field(name="Your guess", value=verdict, inline=False)
    buttons = [
        button("Guess", "guess", order, style=discord.ButtonStyle.primary),
        button("Shuffle", "shuffle", order),
        button("Hints", "hints", order),
    ]
    if standing:
        buttons.append(button("Share", "share"))
    return Message(None, card, buttons, board.show_picture(card, puzzle, order))


def guess_form(venue: Venue, order: str) -> discord.ui.Modal:
    """The form covers the board, so it repeats the letters."""
    outer = board.arranged(venue.outer, order)
    form = discord.ui.Modal(title="Guess", custom_id=custom_id("guessed", order))
    field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="words",
        style=discord.TextStyle.paragraph,
        placeholder="One word, or many",
        max_length=2000,
    )
    label = f"Center {venue.center.upper()}, with {' '.join(outer.upper())}"
    form.add_item(discord.ui.Label(text=label, component=field))
    form.stop()  # discord.py then keeps no copy of it; the answer is routed by its id
    return form


def shared_result(view: RoundView, user_id: int) -> Message | None:
    """No letters and no words."""
    if (standing := view.standing(user_id)) is None:
        return None
    rank = view.progress(user_id).rank
    tally = [text.count(standing.points, "point"), text.count(standing.words, "word")]
    if standing.pangrams:
        tally.append(text.count(standing.pangrams, "pangram"))
    whose = "The hive is at " if view.round.mode == "hive" else ""
    return Message(
        f"{board.title(view.round)}\n**{text.plain(standing.name)}**\n{' · '.join(tally)}\n"
        f"{board.rank_bar(rank)} {whose}**{RANKS[rank]}**"
    )
