from bot.engine import Honeycomb
from bot.game.puzzle import Puzzle
from bot.game.ranks import Progress


def test_blocked_words_leave_the_total():
    puzzle = Puzzle.of(Honeycomb("d", "aginrw"), "us")
    blocked = puzzle.required - {"award", "darn"}
    assert Progress.of(puzzle, [], blocked).total == Progress.of_meter(puzzle, [], blocked).total == 6
