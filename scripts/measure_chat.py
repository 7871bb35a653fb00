"""Measures what together mode does with real chat, and with excited answers, over a year of puzzles.

python -m scripts.measure_chat chat-lines.tsv
"""

import random
import sys
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

from bot.engine import selection
from bot.game.chatter import is_small_talk
from bot.game.puzzle import Puzzle
from bot.game.sorting import Sort, sort_message
from bot.game.verdicts import HouseWords, shows_answer

EXCITEMENT = [
    "{} lol", "omg {}", "finally {}", "pangram: {}", "the {}", "{}!!! yes", "ha, {}", "got {} finally",
    "{}, at last", "oh wow {}", "{} 🎉", "is it {}?", "YESSS {} haha", "found {}!", "{} :D", "ooh, {} works",
]  # fmt: skip


def puzzles(days=365):
    """As many honeycombs and as many wheels as a server would get in so many days."""
    for pick in selection.pick_honeycomb, selection.pick_wheel:
        history = {}
        for day in (date(2027, 1, 1) + timedelta(number) for number in range(days)):
            tiles = pick("measure", day, history)
            history[day] = tiles.letters
            yield Puzzle.of(tiles, "us")


def read_lines(path):
    """How many times each line was typed."""
    rows = (row.split("\t", 1) for row in Path(path).read_text("utf-8").splitlines())
    return {line: int(count) for count, line in rows}


def fate(line, puzzle):
    """What becomes of a line: removed, copied, scored (and it stays) or ignored."""
    read = sort_message(line, puzzle.tiles)
    if not shows_answer(read.words, puzzle, HouseWords()):
        return "ignored"
    return {Sort.GUESSES: "removed", Sort.REMARK: "copied", Sort.SMALL_TALK: "scored"}[read.sort]


def fates(lines, some_puzzles):
    """For each fate, the lines that met it, each counted as often as it was typed on each day."""
    met = {name: Counter() for name in ("removed", "copied", "scored", "ignored")}
    for puzzle in some_puzzles:
        for line, count in lines.items():
            met[fate(line, puzzle)][line] += count
    return met


def excited_answers(some_puzzles):
    """Each answer that is no small talk, in a line of excitement, and whether it scores and is hidden."""
    chance = random.Random(0)
    for puzzle in some_puzzles:
        for answer in sorted(puzzle.required | puzzle.bonus):
            if not is_small_talk(answer):
                line = chance.choice(EXCITEMENT).format(answer)
                read = sort_message(line, puzzle.tiles)
                is_going = read.sort in (Sort.REMARK, Sort.GUESSES)
                yield line, is_going and answer in read.words and answer in read.secrets


def main(path):
    year = list(puzzles())
    met = fates(read_lines(path), year)
    total = sum(each.total() for each in met.values())
    for name, lines in met.items():
        print(f"{name}: {1000 * lines.total() / total:.2f} in a thousand")
    print("Lines that were removed:", ", ".join(sorted(met["removed"])))
    print("Copied most:", ", ".join(line for line, _ in met["copied"].most_common(30)))
    tried = list(excited_answers(year))
    missed = [line for line, is_hidden in tried if not is_hidden]
    print(f"Excited answers that scored and were hidden: {len(tried) - len(missed):,} of {len(tried):,}")
    print(*missed, sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
