"""Plain, obviously right solvers. The tests check the engine against them, and the benchmark times them."""

import re
from collections import Counter
from itertools import combinations_with_replacement, pairwise


def pattern(words, text, has="", without=""):
    regex = re.compile(text.replace("?", ".").replace("*", ".*"))
    found = list(filter(regex.fullmatch, words))
    for letter in set(has + without):
        called_for = max(text.count(letter), has.count(letter))
        found = [word for word in found if word.count(letter) >= called_for]
        if letter in without:
            found = [word for word in found if word.count(letter) == called_for]
    return found


def anagrams(words, letters, max_words):
    usable = sorted(word for word in words if Counter(word) <= Counter(letters))
    return [
        chosen
        for count in range(1, max_words + 1)
        for chosen in combinations_with_replacement(usable, count)
        if sorted("".join(chosen)) == sorted(letters)
    ]


def boxed(words, sides):
    """The words that can be played, and the shortest solutions."""
    side_of = {letter: side for side in sides for letter in side}
    letters = set(side_of)
    playable = [
        word
        for word in words
        if letters.issuperset(word)
        and len(word) >= 3
        and all(side_of[first] != side_of[second] for first, second in pairwise(word))
    ]
    starting = {letter: [word for word in playable if word[0] == letter] for letter in letters}
    chains = [(word,) for word in playable]
    for _ in range(4):
        if solutions := [chain for chain in chains if letters.issubset("".join(chain))]:
            return playable, solutions
        chains = [(*chain, word) for chain in chains for word in starting[chain[-1][-1]]]
    return playable, [chain for chain in chains if letters.issubset("".join(chain))]


def grid(words, rows, min_length=3, qu=True):
    tiles = {
        (row, column): "qu" if qu and letter == "q" else letter
        for row, letters in enumerate(rows)
        for column, letter in enumerate(letters)
        if letter != "."
    }
    near = {cell: [other for other in tiles if touch(cell, other)] for cell in tiles}
    letters = set("".join(tiles.values()))

    def can_trace(rest, choices, used):
        return not rest or any(
            can_trace(rest[len(tiles[cell]) :], near[cell], {*used, cell})
            for cell in choices
            if rest.startswith(tiles[cell]) and cell not in used
        )

    return [
        word
        for word in words
        if letters.issuperset(word) and len(word) >= min_length and can_trace(word, tiles, ())
    ]


def touch(cell, other):
    return max(abs(cell[0] - other[0]), abs(cell[1] - other[1])) == 1
