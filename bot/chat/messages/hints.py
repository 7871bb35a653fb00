"""The hints page."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from bot.chat.messages import board, clue_targets, text
from bot.chat.messages.buttons import ClueButton, GuessButton, PanelButton
from bot.chat.messages.controls import Control
from bot.chat.messages.message import Message, embed
from bot.game.hints import Hints, hints_for
from bot.service.lookup import NoHints
from bot.service.play.views import RoundView
from bot.translation import tr, trn

_MOST_COLUMNS = 7  # with the labels and sums, 27 characters: what a phone shows without wrapping


def hints(view: RoundView, order: str = "") -> Message:
    if not view.round.format.has_hints:
        raise NoHints
    round_id, puzzle, progress = view.round.id, view.round.puzzle, view.progress
    buttons: list[Control] = [GuessButton(round_id, order), PanelButton(round_id, order)]
    if not progress.left:
        done = tr("Every word is found or revealed.") if progress.revealed else tr("👑 Every word is found.")
        card = embed(tr("💡 Hints"), done + " " + tr("Only bonus words can be left."))
        return Message(embed=card, buttons=buttons, panel_of=round_id)
    if view.offers_clues:
        buttons += [ClueButton(round_id, order), *clue_targets.menus(view, order, with_cells=True)]
    left = hints_for(puzzle, progress)
    points = sum(map(puzzle.points, progress.left))
    pangrams = puzzle.kind.count_pangrams(left.pangrams)
    if left.perfect_pangrams and puzzle.kind.reuses_tiles:
        pangrams += " " + trn(
            "({count} perfect, with each letter once)",
            "({count} perfect, with each letter once)",
            left.perfect_pangrams,
        )
    card = embed(
        tr("💡 Hints"),
        text.letters(puzzle.center, board.arranged(puzzle.outer, order), puzzle.language)
        + (
            "\n"
            + tr(
                "Left: **{words}**, {points}, {pangrams}",
                words=text.word_count(len(progress.left)),
                points=text.point_count(points),
                pangrams=pangrams,
            )
            + "\n"
        )
        + f"{_bingo(left)}{_unfound_by_server(view)}",
        "**" + tr("By first letter and length") + f"**\n```\n{grid(left.grid)}\n```",
        "**" + tr("By first two letters") + f"**\n{starts(left.starts)}",
    )
    return Message(embed=card, buttons=buttons, panel_of=round_id)


def _bingo(left: Hints) -> str:
    if left.bingo_needs is None:
        return tr("No bingo in this puzzle: not every letter starts a word.")
    if not left.bingo_needs:
        return tr("Bingo! Every letter has started a word.")
    return tr(
        "Bingo is a word for each first letter. It still needs {list}.",
        list=", ".join(left.bingo_needs.upper()),
    )


def _unfound_by_server(view: RoundView) -> str:
    unfound = len(view.meter.left & view.progress.left) if view.round.traits.has_meter else 0
    return (
        "\n" + tr("Nobody here has found {unfound} of these words yet.", unfound=unfound) if unfound else ""
    )


def grid(counts: Counter[tuple[str, int]]) -> str:
    """Letters down and lengths across, or the other way round when that is too wide."""
    letters, lengths = sorted({letter for letter, _ in counts}), sorted({length for _, length in counts})
    cells = [[counts[letter, length] for length in lengths] for letter in letters]
    down, across = [letter.upper() for letter in letters], list(map(str, lengths))
    if len(lengths) > _MOST_COLUMNS:
        down, across, cells = across, down, [list(column) for column in zip(*cells, strict=True)]

    def row(label: str, values: Sequence[object], total: object) -> str:
        return f"{label:>2}" + "".join(f"{value or '·':>3}" for value in values) + f"{total:>4}"

    body = [row(label, values, sum(values)) for label, values in zip(down, cells, strict=True)]
    sums = [sum(column) for column in zip(*cells, strict=True)]
    return "\n".join([row("", across, "Σ"), *body, row("Σ", sums, sum(sums))])


def starts(starts: Counter[str]) -> str:
    by_letter = groupby(sorted(starts), key=lambda start: start[0])
    return "\n".join(
        " ".join(f"`{start.upper()}-{starts[start]}`" for start in group) for _, group in by_letter
    )
