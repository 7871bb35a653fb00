"""The solver commands. They run in this process, unless a test is about the process itself."""

import csv
import io
import json
import os
import re
import socket
import subprocess
import sys
import urllib.request
from contextlib import chdir, redirect_stderr, redirect_stdout
from unittest.mock import patch

import pytest
from PIL import Image

from bot.cli.main import main
from bot.engine import wordlists

PANGRAM = [sys.executable, "-m", "bot"]


HINTS = """D A G I N R W
WORDS: 6, POINTS: 36, PANGRAMS: 2 (2 Perfect)
     4  5  7  Σ
A:   1  1  -  2
D:   2  -  1  3
W:   -  -  1  1
Σ:   3  1  2  6
Two letter list:
AR-1 AW-1
DA-1 DR-2
WA-1
"""


def run(*arguments):
    command = ["pangram", *map(str, arguments)]
    with (
        patch.object(sys, "argv", command),
        redirect_stdout(io.StringIO()) as out,
        redirect_stderr(io.StringIO()) as err,
        pytest.raises(SystemExit) as stop,
    ):
        main()
    return subprocess.CompletedProcess(command, stop.value.code, out.getvalue(), err.getvalue())


def run_process(*arguments, **environment):
    command = [*PANGRAM, *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", env=os.environ | environment, timeout=120
    )


def as_json(*arguments):
    result = run(*arguments, "--json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("darn\naward\nawards\ndrawing\nrain\nretains\nx-ray\ndon't\n")
    return path


def test_solve_as_json(words):
    report = as_json("solve", "D", "AGINRW", "--words", words)
    assert (report["center"], report["letters"], report["points"]) == ("d", "adginrw", 20)
    assert report["words"][-1] == {"word": "drawing", "points": 14, "pangram": True}


@pytest.mark.parametrize(
    "form",
    [
        ["d", "a", "g", "i", "n", "r", "w"],
        ["agi", "-c", "d", "nrw"],
        ["aginrw", "-cd"],
        ["aginrw", "-c=d"],
        ["--center=D", "aginrw", "--spelling", "UK"],
        ["- d a g i n r w"],
        ["--", "-d-a-g-i-n-r-w"],
    ],
)
def test_every_form_of_the_arguments_gives_the_same_solution(words, form):
    result = run("solve", "--json", f"--words={words}", *form)
    assert json.loads(result.stdout) == as_json("solve", "daginrw", "--words", words)


def test_a_list_in_another_shape_says_how_it_was_read(words):
    words.write_text("arid/Y\naward/SM\ndarn\ndrawing/M\n")
    result = run("solve", "daginrw", "--words", words)
    assert "4 words, 21 points" in result.stdout
    assert "4 words, read as a Hunspell dictionary; its affixes are not expanded" in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="reads the process's size from /proc")
def test_a_list_too_big_for_memory_is_one_line(words):
    words.write_text("ba\nab\n" * 3_000_000)
    program = """if True:
        import resource
        import bot.cli.main, bot.cli.solvers, pydantic.main
        size = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (size + 80 * 2**20,) * 2)
        bot.cli.main.main()
    """
    command = [sys.executable, "-c", program, "solve", "daginrw", "--words", words]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert "too large for the memory" in result.stderr


def test_solve_for_reading(words):
    result = run("solve", "aginrw", "--center", "d", "--words", words)
    assert result.stdout.splitlines()[:6] == [
        "A D G I N R W, center D",
        "3 words, 20 points, 1 pangram",
        "Place 3 of 7 valid honeycombs",
        "",
        "Pangrams (1)",
        "  drawing",
    ]
    assert "skipped 2 entries" in result.stderr


def test_solve_says_when_a_honeycomb_is_not_valid(words):
    result = run("solve", "eainrst", "--words", words)
    assert result.returncode == 0
    assert "not a valid honeycomb: it has an S" in result.stdout


def test_solve_loads_no_heavy_library():
    imports = run_process("solve", "raegint", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "numpy" in imports
    assert not re.search("discord|sqlalchemy|aiohttp|matplotlib", imports)


def test_wheel_shows_the_added_center_and_marks_common_words():
    output = run("wheel", "trianles", "--center", "g").stdout
    assert output.startswith("A E G I L N R S T, center G\n")
    assert re.search(r"\n9 letters \(\d+\)\n  common .*triangles", output)
    assert "\n  rare " in output


def test_wheel_notes_follow_the_words_and_stay_out_of_the_json():
    assert "type another I" in run("wheel", "ailnoost", "--center", "i").stdout.splitlines()[-1]
    result = run("wheel", "G TRIANLES", "--json")
    assert json.loads(result.stdout)["center"] is None
    assert "brackets: [G]" in result.stderr


def test_define():
    blocked = min(wordlists.blocked())
    darn, *others = as_json("define", "Darn,", "xyzzyx", blocked)
    assert darn["word"] == "darn" and darn["clue"] and set(darn["senses"][0]) == {"part", "text"}
    assert others == [{"word": word, "senses": [], "clue": None} for word in ("xyzzyx", blocked)]
    text = run("define", "darn", "xyzzyx").stdout
    assert text.startswith(f"darn\n  1. ({darn['senses'][0]['part']}) ")
    assert text.endswith("\n\nxyzzyx\n  The dictionary has no definition of this.\n")


def test_hints(tmp_path):
    (tmp_path / "grid.txt").write_text(HINTS, "utf-8-sig", newline="\r\n")
    (tmp_path / "found.txt").write_text("Darn\nDrawing\n")
    files = ["--grid", tmp_path / "grid.txt", "--found", tmp_path / "found.txt"]
    left = as_json("hints", "daginrw", *files)
    assert (left["words_left"], left["points_left"], left["pangrams_left"]) == (4, 21, 1)
    assert left["grid"] == {"a": {"4": 1, "5": 1}, "d": {"4": 1}, "w": {"7": 1}}
    assert left["pairs"] == {"ar": 1, "aw": 1, "dr": 1, "wa": 1}
    assert run("hints", *files).stdout.splitlines()[2:] == [
        "Left: 4 words, 21 points, 1 pangram",
        "",
        "By first letter and length",
        "     4  5  7  All",
        "  A  1  1  -    2",
        "  D  1  -  -    1",
        "  W  -  -  1    1",
        "All  2  1  1    4",
        "",
        "By first two letters",
        "AR-1  AW-1",
        "DR-1",
        "WA-1",
    ]


@pytest.mark.parametrize("content", ["", " \r\n\t\n", "\ufeff", ",,\n,,\n"])
def test_an_empty_file_is_said_to_be_empty(tmp_path, content):
    (empty := tmp_path / "empty.txt").write_text(content, "utf-8")
    for letters in [], ["daginrw"]:
        refused = run("hints", *letters, "--grid", empty)
        assert (refused.returncode, "empty.txt” is empty" in refused.stderr) == (2, True)
    no_words = run("hints", "daginrw", "--found", empty)
    assert (no_words.returncode, no_words.stdout) == (0, run("hints", "daginrw").stdout)
    assert "empty.txt” is empty" in no_words.stderr


def test_hints_without_a_grid_say_where_they_come_from_and_show_no_answer():
    output = run("hints", "daginrw").stdout
    assert "our own word list" in output
    answers = {entry["word"] for entry in as_json("solve", "daginrw")["words"]}
    assert not answers.intersection(re.findall("[a-z]+", output.lower()))


def test_wheel_options(words):
    report = as_json(
        "wheel", "awards?", "--words", words, "--no-plurals", "--min-length", 5, "--pattern", "a*"
    )
    assert [entry["word"] for entry in report["words"]] == ["award"]


def test_best_writes_every_honeycomb_to_the_csv(words, tmp_path):
    report = as_json("best", "--top", 2, "--allow-s", "--csv", tmp_path / "all.csv", "--words", words)
    with (tmp_path / "all.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert (report["count"], len(report["top"]), len(rows)) == (14, 2, 14)
    assert rows[0] == {name: str(value) for name, value in report["top"][0].items()}


def test_best_shares_places_between_ties(words):
    lines = run("best", "--top", 3, "--words", words).stdout.splitlines()
    assert [line.split()[0] for line in lines[2:]] == ["1", "1", "3"]


def test_best_does_not_overwrite_the_word_list(words):
    before = words.read_text()
    assert run("best", "--words", words, "--csv", words).returncode == 2
    assert words.read_text() == before


def test_analyze_writes_what_its_report_shows(tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(list(wordlists.required())[::9]))
    out = tmp_path / "new" / "folder"
    summary = as_json("analyze", "--out", out, "--words", tmp_path / "words.txt")
    names = [model["name"] for model in summary["models"]]
    assert names == ["combined_frequency", "center_frequency", "rarest_frequency"]
    pictures = re.findall(r"\((\w+\.png)\)", (out / "report.md").read_text("utf-8"))
    assert sorted(pictures) == sorted(path.name for path in out.glob("*.png"))
    for name in pictures:
        with Image.open(out / name) as picture:
            assert picture.width > 600


@pytest.mark.parametrize("puzzle", ["honeycomb", "wheel"])
def test_preview_is_the_same_in_every_process(puzzle):
    options = ["--days", 5, "--seed", "x", "--start", "2030-12-30", "--size", "small", "--spelling", "uk"]
    arguments = ["preview", *options, "--puzzle", puzzle]
    first, second = (
        as_json(*arguments),
        json.loads(run_process(*arguments, "--json", PYTHONHASHSEED="1").stdout),
    )
    assert first == second
    assert (first[0]["date"], first[-1]["date"]) == ("2030-12-30", "2031-01-03")
    assert all(15 <= day["word_count"] <= 30 and day["center"] in day["letters"] for day in first)


def test_words():
    assert run("words", "--tier", "required").stdout.splitlines() == list(wordlists.required())
    assert run("words", "--tier", "accepted").stdout.splitlines() == list(wordlists.accepted())


def test_family_words_leave_out_only_the_crude_ones():
    left_out = set(as_json("words")) - set(as_json("words", "--family"))
    assert left_out and left_out == wordlists.crude().intersection(wordlists.accepted())


@pytest.mark.parametrize("arguments", [["words"], ["wheel", "abcdefghijklmnopqrstuvwxyz"]])
def test_a_reader_that_stops_early_causes_no_complaint(arguments):
    with subprocess.Popen([*PANGRAM, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "raegin"], "six"),
        (["solve"], "LETTERS"),
        (["solve", "raegint", "--words", "missing.txt"], "missing.txt"),
        (["wheel", "game", "--min-length", "x"], "--min-length"),
        (["best", "--top", "-1"], "--top"),
        (["best", "--csv", "no/such/folder.csv"], "no/such/folder.csv"),
        (["preview", "--size", "huge"], "classic"),
        (["preview", "--start", "9999-12-31"], "9999"),
        (["analyze"], "--out"),
        (["solve", "raegint", "--cent", "r"], "--cent"),
        (["define"], "WORD"),
        (["define", "?"], "Give a word"),
        (["hints"], "seven letters"),
        (["hints", "daginrw", "--grid", "missing.txt"], "missing.txt"),
        (["api", "--cors", "example.com"], "https://example.com"),
        (["slove"], "slove"),
    ],
)
def test_bad_input_is_one_line_and_status_2(arguments, cause):
    result = run(*arguments)
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)
    assert cause in result.stderr


def test_the_help_lists_every_solver_command():
    listed = re.findall(r"^  (\w+) ", run("--help").stdout, re.MULTILINE)
    assert {"solve", "wheel", "best", "analyze", "preview", "words", "define", "hints", "api"} <= set(listed)


def test_api_serves_on_loopback_at_the_port_from_the_environment(words):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        refused = run_process("api", "--words", words, PORT=port)
    assert refused.returncode == 2
    assert f"port {port}: address already in use" in refused.stderr

    command = [*PANGRAM, "api", "--words", str(words)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=os.environ | {"PORT": port}
    ) as server:
        try:
            assert f"http://127.0.0.1:{port}" in server.stdout.readline()
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(f"http://127.0.0.1:{port}/solve?letters=daginrw") as response:
                assert json.load(response)["points"] == 20
        finally:
            server.terminate()
    assert server.returncode == 0


def test_the_other_solvers_as_json(words):
    pattern = as_json("pattern", "?A??", "--without", "i", "--words", words)
    assert (pattern["word_count"], pattern["words"]) == (1, [{"word": "darn"}])
    anagrams = as_json("anagram", "Iran", "ward", "a", "--words", words)
    assert anagrams == {"count": 1, "cut_short": False, "anagrams": [["award", "rain"]]}
    assert as_json("anagram", "clint eastwood", "--limit", 0)["anagrams"] == []
    assert as_json("boxed", "vrq-wue-isl-dmo")["solutions"][0] == ["wolves", "squirmed"]
    grid = as_json("grid", "d a", "n r", "--words", words)
    assert (grid["word_count"], grid["points"]) == (1, 1)
    assert grid["words"] == [{"word": "darn", "points": 1, "path": [[0, 0], [0, 1], [1, 1], [1, 0]]}]
    assert as_json("grid", *"streaedlp") == as_json("grid", "str", "eae", "dlp")


def test_the_other_solvers_in_words():
    assert re.search(
        r"for the clue\n  clothes +clothing", run("pattern", "c?o??e?", "--clue", "garments").stdout
    )
    assert "\n  dirty room\n" in run("anagram", "dormitory").stdout
    assert "cut short" in run("anagram", "william shakespeare", "--max-words", 4).stdout
    refusal = run("wheel", "c?o??e?")
    assert (refusal.returncode, refusal.stderr.endswith("use pangram pattern.\n")) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "nudge", "word"),
    [
        (["boxed", "vrq-wue-isl-dmo"], "W _ _ _ _ _", "wolves"),
        (["grid", "streaedlp"], "first letter", "plaster"),
    ],
)
def test_a_nudge_comes_before_the_words(arguments, nudge, word):
    whole, only_nudge = run(*arguments).stdout, run(*arguments, "--nudge").stdout
    assert (nudge in only_nudge, word in only_nudge, word in whole) == (True, False, True)
    assert whole.startswith(only_nudge)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_in_a_terminal_the_words_wait_for_enter():
    ours, theirs = os.openpty()
    with subprocess.Popen([*PANGRAM, "boxed", "vrq-wue-isl-dmo"], stdin=theirs, stdout=theirs) as process:
        shown = b""
        while b"Press Enter" not in shown:
            shown += os.read(ours, 1000)
        assert b"wolves" not in shown
        os.write(ours, b"\n")
        while b"wolves" not in shown:
            shown += os.read(ours, 1000)
    os.close(ours)
    os.close(theirs)
    assert process.returncode == 0


def test_a_path_is_saved_as_a_picture(tmp_path):
    plain, other = tmp_path / "plaster.png", tmp_path / "other.png"
    with chdir(tmp_path):
        assert run("grid", "streaedlp", "--draw", "plaster").returncode == 0
    run("grid", "streaedlp", "--draw", "stapler", "--out", other)
    assert Image.open(plain).size == Image.open(other).size == (720, 360)
    assert plain.read_bytes() != other.read_bytes()
    assert "cannot be written" in run("grid", "streaedlp", "--draw", "set", "--out", tmp_path).stderr


def test_no_solver_prints_a_blocked_word():
    word = min(each for each in wordlists.blocked() if len(each) == 6)
    for arguments in ["pattern", f"{word[:-1]}?"], ["anagram", word], ["grid", word, "xxxxxx"]:
        assert word not in run(*arguments).stdout + run(*arguments, "--json").stdout


def test_the_solvers_take_a_language_and_print_words_as_they_are_spelled(tmp_path):
    def found(*arguments):
        return [each["word"] for each in as_json(*arguments)["words"]]

    assert found("pattern", "canci?n", "--language", "es") == ["canción"]
    assert found("pattern", "?s? (3)", "--language", "de")[0] == "ist"
    assert "Hügel" in found("solve", "eghlnrü", "--language", "de")
    assert ["cœur"] in as_json("anagram", "écrou", "--language", "fr")["anagrams"]
    (words := tmp_path / "words.txt").write_text("año\nano\nAÑOS\n", "utf-8")
    assert found("pattern", "añ*", "--words", words, "--language", "es") == ["año", "años"]
    words.write_text("rang;catégorie;mot\n1;nom;cœur\n2;nom;élève\n3;verbe;être\n", "utf-8")
    assert set(found("pattern", "*", "--words", words, "--language", "fr")) == {"cœur", "élève", "être"}
