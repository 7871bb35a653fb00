"""A player's private view of a round, the form for guesses, and the result that they can share."""

import discord

from bot.chat.messages import board, ranks, side_rounds, standings, text, word_lists
from bot.chat.messages.buttons import (
    AllWordsButton,
    ClueButton,
    GiveUpButton,
    GuessButton,
    GuessForm,
    HintsButton,
    PlayButton,
    ShareButton,
    ShuffleButton,
    UnfinishedButton,
    in_rows,
)
from bot.chat.messages.controls import Button
from bot.chat.messages.match import replies as match_replies
from bot.chat.messages.message import Abilities, Message, embed
from bot.game.kinds.kind import Tiles
from bot.game.ranks import RANKS
from bot.service.play.views import RoundView
from bot.translation import tr

_WORDS_ROOM = 900  # for each list
_FORM_ROOM = 3600  # for all of them


def panel(view: RoundView, abilities: Abilities, order: str = "", verdict: str | None = None) -> Message:
    if view.match_table:
        return match_replies.panel(view, view.match_table, abilities, order, verdict)
    round_, puzzle = view.round, view.round.puzzle
    order, groups = board.arranged(puzzle.outer, order), word_lists.found_so_far(view)
    lists = [f"{heading}\n{text.clip(words, _WORDS_ROOM)}" for heading, words in groups]
    allowance = [tr("It counts {allowance}% extra for score and par.", allowance=round_.allowance)] * bool(
        round_.allowance
    )
    card = embed(
        board.title(round_),
        "\n".join([board.letters_and_difficulty(puzzle, order), *allowance, *board.about(round_)]),
        *lists,
        tr(text.HELD_BACK) if view.holds_back else None,
        None
        if view.standing or view.has_stopped or round_.closed
        else tr("You have no words yet.") + " " + board.rules(round_),
    )
    heading, climb = ranks.of_team(view)
    card.add_field(
        name=heading,
        value="\n".join(filter(None, [climb, ranks.against_par(view), *_among_others(view)])),
        inline=False,
    )
    if verdict:  # last, where a phone shows it beside the buttons
        card.add_field(name=tr("Your guess"), value=verdict, inline=False)
    is_clipped = any(text.length(", ".join(words)) > _WORDS_ROOM for _, words in groups)
    buttons = _buttons(view, abilities, order, is_clipped=is_clipped)
    return Message(None, card, buttons, board.show_picture(card, puzzle, order), panel_of=round_.id)


def _among_others(view: RoundView) -> list[str]:
    """Lines on the player's place, and on the shared meter."""
    round_, lines = view.round, []
    if (standing := view.standing) and round_.guild_id:
        place = [standings.place_of(standing, view)] if standing.place else []
        if place and round_.traits.shares_words:
            place = [tr("{place}, with {points}", place=place[0], points=text.point_count(standing.points))]
        lines.append(
            tr("You:")
            + " "
            + " · ".join(place + standings.notes(standing._replace(bonus_words=0, has_stopped=False), round_))
        )
    if round_.traits.has_meter:
        found = len(view.meter.found & view.answers)
        lines.append(
            tr(
                "Server: {rank}, with {found} of {total} words",
                rank=tr(RANKS[view.meter.rank]),
                found=found,
                total=len(view.answers),
            )
        )
        lines += [ranks.next_goal(view.goal)] if view.goal else []
    return lines


def _buttons(view: RoundView, abilities: Abilities, order: str, *, is_clipped: bool) -> list[Button]:
    round_id, is_open, is_solo = view.round.id, not view.round.closed, view.round.format.is_solo
    offered = {
        GuessButton(round_id, order): is_open,
        PlayButton(round_id): is_open and abilities.has_web_board,
        ShuffleButton(round_id, order): is_open,
        HintsButton(round_id, order): is_open,
        ClueButton(round_id, order): is_open and view.offers_clues and bool(view.progress.left),
        AllWordsButton(round_id): is_clipped and is_open,
        ShareButton(round_id): view.standing is not None,
        GiveUpButton(round_id): is_solo and is_open,
        side_rounds.next_puzzle(view): is_solo,
        UnfinishedButton(): view.other_solo_rounds > 0,
    }
    return in_rows(offered)


def guess_form(round_id: int, tiles: Tiles, order: str, view: RoundView | None) -> discord.ui.Modal:
    """The form for guesses. It covers the board, so it repeats the letters and, given a view, the words.

    The words come last, so that a long list leaves the letters and the field above a phone's keyboard.
    """
    field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="words",
        style=discord.TextStyle.paragraph,
        placeholder=tr("One word, or many"),
        max_length=2000,
    )
    outer = board.arranged(tiles.outer, order)
    label = tr("Words with the center letter, {letter}", letter=(tiles.center or "").upper())
    so_far = [_so_far(view)] if view else []
    return GuessForm(round_id, order).modal(
        tr("Guess"),
        discord.ui.TextDisplay(f"# {text.letters(tiles.center, outer, tiles.language)}"),
        discord.ui.Label(text=label, component=field),
        *map(discord.ui.TextDisplay, so_far),
    )


def _so_far(view: RoundView) -> str:
    groups = word_lists.found_so_far(view)[::-1]
    lists = (f"{heading}\n{text.clip(words, _FORM_ROOM // len(groups))}" for heading, words in groups)
    left = f"-# {text.point_count(view.progress.points)} · {text.words_left(len(view.progress.left))}"
    return "\n".join([left, *lists])


def shared_result(view: RoundView) -> Message | None:
    """The player's result, for the channel: no letters and no words."""
    if (standing := view.standing) is None:
        return None
    rank = view.progress.rank
    tally = [text.point_count(standing.points), text.word_count(standing.words)]
    if standing.pangrams:
        tally.append(view.round.puzzle.kind.count_pangrams(standing.pangrams))
    tally += standings.notes(standing, view.round)
    tally += ["⛳\u00a0" + tr("above par")] * bool(view.par and view.par.is_beaten_by(standing.points))
    reached = f"**{tr(RANKS[rank])}**"
    if view.round.traits.shares_words:
        reached = tr("The hive is at {rank}", rank=reached)
    return Message(
        f"{board.title(view.round)}\n**{text.player(standing.name)}**\n{' · '.join(tally)}\n"
        f"{ranks.rank_bar(rank)} {reached}"
    )
