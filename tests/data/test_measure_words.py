import json

import pytest

from scripts import measure_words
from scripts.measure_words import Puzzle


def test_a_word_counts_once_for_each_puzzle_that_it_fits():
    puzzles = [
        Puzzle("2020-01-01", "d", frozenset("adginrw"), frozenset({"darn", "award", "drawing"})),
        Puzzle("2020-01-02", "r", frozenset("adginrw"), frozenset({"darn", "award"})),
    ]
    result = measure_words.compare(["darn", "drawing", "wing", "dig", "dress"], puzzles)
    assert (result.agreed, result.extra, result.missing) == (3, {"drawing": 1}, {"award": 2})
    assert (result.precision, result.recall) == (75, 60)


def test_errors_of_held_out_puzzles_are_never_listed(tmp_path, capsys):
    path = tmp_path / "puzzles.jsonl"
    rows = [
        {"date": day, "center": "d", "letters": "adginrw", "answers": ["darn", nonword]}
        for day, nonword in [("2022-12-31", "dddra"), ("2023-01-01", "dddwi")]
    ]
    path.write_text("\n".join(map(json.dumps, rows)))
    assert measure_words.main([str(path), "--errors", "5"]) == 0
    output = capsys.readouterr().out
    assert "refused: dddra 1" in output
    assert "dddwi" not in output
    assert output.count("50.00%   target 99.9% MISSED") == 2


@pytest.mark.parametrize("text", [None, "", "date,center\n", '{"date": "2020-01-01"}\n'])
def test_an_unusable_file_is_named(tmp_path, capsys, text):
    path = tmp_path / "puzzles.jsonl"
    if text is not None:
        path.write_text(text)
    with pytest.raises(SystemExit, match="2"):
        measure_words.main([str(path)])
    assert f"{path}: " in capsys.readouterr().err


def test_the_held_out_year_meets_the_targets(test_data):
    puzzles = measure_words.read_puzzles(test_data / "published-puzzles.jsonl")
    held_out = [puzzle for puzzle in puzzles if puzzle.date >= measure_words.HELD_OUT_FROM]
    figures = measure_words.figures(*measure_words.compare_shipped(held_out))
    assert {name: figure for name, figure in figures.items() if figure < measure_words.TARGETS[name]} == {}
