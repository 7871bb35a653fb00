import pytest

from scripts import build_words

EDITING_FILES = ["additions", "demotions", "crude", "blocked"]
SMALL_SCOWL = {
    "english-words.10": "drawing\ngame\ngame's\nMonday\nox\ngenocide\n",
    "english-words.50": "café\nhath\nheck\nheadlamp\n",
    "english-words.80": "aardwolf\nramen\n",
    "english-words.95": "zzzs\n",
    "english-upper.10": "paris\n",
    "american-words.10": "color\namong\n",
    "british-words.10": "colour\namong\n",
    "variant_1-words.10": "nite\n",
}


@pytest.fixture
def run(tmp_path):
    """Builds from a small SCOWL; gives the words of each list, or None if the build is refused."""
    for name, text in SMALL_SCOWL.items():
        (tmp_path / name).write_text(text, "utf-8")

    def run(encoding="utf-8", **edits):
        for name in EDITING_FILES:
            (tmp_path / f"{name}.txt").write_bytes(edits.get(name, "").encode(encoding))
        out = tmp_path / "out"
        status = build_words.main(["--scowl", str(tmp_path), "--edits", str(tmp_path), "--out", str(out)])
        if status:
            assert status == 2
            assert not out.exists()
            return None
        return {path.stem: path.read_text().split() for path in out.iterdir()}

    return run


def test_scowls_size_and_spelling_give_the_tier(run):
    assert run() == {
        "required": ["among", "cafe", "drawing", "game", "genocide", "hath", "headlamp", "heck"],
        "required-us": ["color"],
        "required-uk": ["colour"],
        "bonus": ["aardwolf", "nite", "ramen"],
        "familiar": ["drawing", "genocide"],
        "crude": [],
        "blocked": [],
    }


def test_each_kind_of_edit_moves_its_word(run):
    assert run(
        additions="headlamp familiar\nmaths uk\nramen required\nyeet bonus\n",
        demotions="among us\ngenocide required\nhath bonus\nnite none\n",
        blocked="frak\nheck\n",
    ) == {
        "required": ["cafe", "drawing", "game", "genocide", "headlamp", "ramen"],
        "required-us": ["among", "color"],
        "required-uk": ["colour", "maths"],
        "bonus": ["aardwolf", "hath", "yeet"],
        "familiar": ["drawing", "headlamp"],
        "crude": [],
        "blocked": ["frak", "heck"],
    }


def test_a_crude_word_is_bonus_whatever_scowl_says(run):
    lists = run(crude="colour\nfrak\ngenocide  # atrocity\nramen\n")
    crude = ["colour", "frak", "genocide", "ramen"]
    assert [name for name, words in sorted(lists.items()) if set(crude) & set(words)] == ["bonus", "crude"]
    assert lists["crude"] == crude
    assert set(crude) <= set(lists["bonus"])


@pytest.mark.parametrize(
    "text",
    [
        "acai bonus\r\nramen required\r\n",
        "\ufeffacai bonus\nramen required",
        "Açaí BONUS\nRamen Required\n",
        "# food\n\n  ramen\trequired  # noodles\nacai   bonus \n",
    ],
    ids=["crlf", "bom", "capitals-and-accents", "comments-spaces-and-order"],
)
def test_a_file_as_people_save_it_gives_the_same_lists(run, text):
    assert run(additions=text) == run(additions="acai bonus\nramen required\n")


@pytest.mark.parametrize(
    ("edits", "parts"),
    [
        ({"additions": "# food\nramen\n"}, ["additions.txt:2:", "one tier"]),
        ({"additions": "ramen requierd\n"}, ["additions.txt:1:", "one tier"]),
        ({"additions": "x-ray bonus\n"}, ["additions.txt:1:", "'x-ray' is not a word"]),
        ({"additions": "game bonus\n"}, ["additions.txt:1:", "already ranks 'game'"]),
        ({"additions": "ramen familiar\n"}, ["additions.txt:1:", "cannot be a pangram"]),
        ({"demotions": "\r\nhaht bonus\r\n"}, ["demotions.txt:2:", "does not rank 'haht'"]),
        ({"demotions": "ramen required\n"}, ["demotions.txt:1:", "does not rank 'ramen'"]),
        ({"blocked": "heck hecks\n"}, ["blocked.txt:1:", "one word a line"]),
        ({"demotions": "heck bonus\n", "blocked": "frak\nHeck\n"}, ["blocked.txt:2:", "demotions.txt:1"]),
        ({"additions": "ramen required\n", "crude": "ramen\n"}, ["crude.txt:1:", "additions.txt:1"]),
        ({"blocked": "heck\n", "crude": "heck\n"}, ["crude.txt:1:", "blocked.txt:1"]),
        ({"additions": "açaí bonus\n", "encoding": "cp1252"}, ["additions.txt:", "not UTF-8"]),
    ],
)
def test_a_bad_line_is_named_and_nothing_is_written(run, capsys, edits, parts):
    assert run(**edits) is None
    (message,) = capsys.readouterr().err.splitlines()
    assert all(part in message for part in parts), message


def test_missing_scowl_says_what_to_install(tmp_path, capsys):
    assert build_words.main(["--scowl", str(tmp_path), "--out", str(tmp_path)]) == 2
    assert "install Debian's scowl" in capsys.readouterr().err


@pytest.mark.parametrize("name", EDITING_FILES)
def test_the_editing_files_are_sorted(name):
    lines = (build_words.ROOT / "wordlists" / f"{name}.txt").read_text("utf-8-sig").lower().splitlines()
    words = [line.split()[0] for line in lines if line.partition("#")[0].strip()]
    assert words == sorted(words)


@pytest.mark.skipif(not build_words.SCOWL.is_dir(), reason="Debian's scowl package is not installed")
def test_the_shipped_lists_equal_a_fresh_build(tmp_path):
    assert build_words.main(["--out", str(tmp_path)]) == 0
    shipped = build_words.ROOT / "bot" / "languages" / "en"
    stale = [
        path.name for path in tmp_path.iterdir() if path.read_bytes() != (shipped / path.name).read_bytes()
    ]
    assert stale == [], "run `make words`"
