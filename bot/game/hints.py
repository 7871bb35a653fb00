"""What a team may be told about the words it has left."""

from collections import Counter
from dataclasses import dataclass

from bot.game.puzzle import Puzzle
from bot.game.ranks import Progress


@dataclass(frozen=True)
class Hints:
    grid: Counter[tuple[str, int]]  # by first letter and length
    starts: Counter[str]  # by first two letters
    pangrams: int
    perfect_pangrams: int  # those that use each letter exactly once
    bingo_needs: str | None  # letters that start no required find yet; None if the puzzle has no bingo


def hints_for(puzzle: Puzzle, progress: Progress) -> Hints:
    pangrams = progress.left & puzzle.pangrams
    # Only required words count, so that a bonus word never changes whether the puzzle has a bingo.
    needs = set(puzzle.letters) - {word[0] for word in (progress.found & puzzle.required) | progress.revealed}
    has_bingo = needs <= {word[0] for word in progress.left}
    return Hints(
        grid=Counter((word[0], len(word)) for word in progress.left),
        starts=Counter(word[:2] for word in progress.left),
        pangrams=len(pangrams),
        perfect_pangrams=sum(len(word) == len(puzzle.letters) for word in pangrams),
        bingo_needs="".join(sorted(needs)) if has_bingo else None,
    )
