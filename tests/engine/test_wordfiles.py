"""Word lists in the shapes that people keep them in."""

import bz2
import gzip
import io
import json
import lzma
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine import Honeycomb, InputError, Lexicon, wordlists

WORDS = ["arid", "award", "darn", "drawing"]
PUZZLE = {
    "weekday": "Monday", "centerLetter": "d", "outerLetters": list("aginrw"), "pangrams": ["drawing"],
    "answers": WORDS, "id": 7, "editor": "x",
}  # fmt: skip
MEANINGS = ["lacking rain, dry", "a prize for merit", "to mend with thread", "a picture in pencil"]
SYNONYMS = ["parched", "grant", "mend", "sketch"]


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "words.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return Lexicon.from_file(path)

    return load


def lines(form, words=WORDS):
    return "".join(
        form.format(word=word, WORD=word.upper(), n=n + 11, meaning=MEANINGS[n % 4], like=SYNONYMS[n % 4])
        + "\n"
        for n, word in enumerate(words)
    )


LINE_FORMS = {
    '"{word}"': "quotes",
    "'{word}',": "commas",
    "“{word}”": "quotes",
    "{word},{n}": "commas, with the words in column 1",
    '"{word}","{meaning}"': "column 1",
    "{word};{n},5": "semicolons",
    "{word}\t{n}": "tabs",
    "{word}\t{meaning}": "tabs",
    "{n},noun,{word}": "column 3",
    "| {word} | {n} |": "bars",
    "{word} {n}": "numbers",
    "   {n} {word}": "numbers",
    "{n}. {word}": "numbers",
    "- {word}": "a word on each line",
    "{word}: {meaning}": "notes",
    "{word} - {meaning}": "notes",
    "{word} (n.) {meaning}": "notes",
    "{WORD} {meaning} [adj]": "definition",
    "{word} {meaning}": "definition",
    "{word}: dry, {like}": "notes",
    "{word}:dry,{like}": "notes",
    "{word} - lacking rain; {like}": "notes",
    "{word}—dry; {like}, sere": "notes",
    "{word} = dry | {like}": "notes",
    "{word} (adj.) dry, {like}": "notes",
    "{word} /x/ dry, {like}": "notes",
    "{n}. **{word}**: dry, {like}": "notes",
    "{WORD} lacking rain, {like}, sere [adj]": "definition",
    "{WORD}: dry, {like}": "definition",
    "{word} lacking rain, {like}": "definition",
    "Chapter {n}: Deserts, {word}": "column 2",
    "{like} or so,{word}": "column 2",
    "{n}, {word}": "column 2",
    "{word}: ['{like}', 'dry']": "notes",
    "{word}/Y": "affixes are not expanded",
    '{{"id": {n}, "word": "{word}"}}': "JSON",
}
WHOLE_FILES = {
    json.dumps(WORDS): "a JSON array",
    json.dumps(WORDS, indent=2): "a JSON array",
    json.dumps(dict.fromkeys(WORDS, 1)): "keys",
    json.dumps({word: ["dry"] for word in WORDS}): "keys",
    json.dumps({word: {"count": 3} for word in WORDS}): "keys",
    json.dumps({"version": 2, "words": WORDS}): "a JSON array",
    json.dumps({"a": WORDS[:2], "d": WORDS[2:]}): "lists of words",
    json.dumps([[3, word] for word in WORDS]): "place 2",
    json.dumps([{"part": "noun", "text": word} for word in WORDS]): '"text"',
    json.dumps({"meta": {"v": 1}, "list": WORDS}): "a JSON array",
    json.dumps({"name": "mine", "data": WORDS, "tags": ["english"]}): "a JSON array",
    json.dumps({"tags": ["english"], "animals": WORDS}): "a JSON array",
    json.dumps({"info": {"by": "me"}, "result": {"page": {"n": 1}, "items": WORDS}}): "a JSON array",
    json.dumps({"meta": {"v": 1}, "data": dict.fromkeys(WORDS, 1)}): "keys",
    json.dumps({"version": 1, "a": WORDS[:2], "d": WORDS[2:]}): "lists of words",
    json.dumps({"editor": "x", "letters": ["d"], "answers": WORDS}): "a puzzle’s answers",
    json.dumps({"editor": "x", "letters": ["d"], "mine": WORDS}): "a JSON array",
    json.dumps(PUZZLE): "a puzzle’s answers",
    json.dumps(
        {"day": "Monday", "setter": "x", "center": "d", "outer": ["a"], "validWords": WORDS}
    ): "answers",
    json.dumps({"today": {**PUZZLE, "answers": WORDS[:2]}, "yesterday": PUZZLE}): "answers",
    json.dumps({"status": "ok", "game": PUZZLE}): "answers",
    json.dumps([{**PUZZLE, "answers": WORDS[:2]}, {**PUZZLE, "answers": WORDS[2:]}]): "answers",
    json.dumps({"arid": "dry", "award": ["prize", "grant"], "darn": ["mend"], "drawing": "art"}): "keys",
    "arid: retort, answer\n" + lines("{word}: dry, {like}", WORDS[1:]): "notes",
    "Clue,Word\n" + lines("{like}: a hint,{word}"): "column 2",
    lines("{word},{n}") + "Total,50\n": "leaving out the totals",
    lines("{word}\t{n}") + "\ntotal\t50\nAverage\t12.5\n": "leaving out the totals",
    "Word;Count\nTOTAL;50\n" + lines("{WORD};{n}"): "leaving out the totals",
    lines("{word},{meaning}") + "Total,4\n": "leaving out the totals",
    lines("{n} {word}") + "50 total\n": "leaving out the totals",
    lines("{word}: {n}") + "Total: 1,050\n": "leaving out the totals",
    "4\narid/Y\naward\ndarn\ndrawing\n": "Hunspell",
    "arid/Y\naward/SM\ndarn/SDG\ndrawing\n": "Hunspell",
    "ARID lacking rain [adj]\nAWARD to grant [v]\nDARN\nDRAWING a picture [n]\n": "definition",
    "word,count\n" + lines("{word},{n}"): "under a heading",
    "token,count\n" + lines("{word},{n}"): "under a heading",
    "My list\n\nSource,Word\n" + lines("book,{word}"): "column 2, under a heading",
    'arid,"lacking rain,\nvery dry"\naward,a prize\ndarn,to mend\ndrawing,a picture\n': "column 1",
    "Details,Values\nword,count\n" + lines("{word},{n}"): "under a heading",
    "arid\tn/a\n" + lines("{word}\t{n}", WORDS[1:]): "column 1",
    "\tarid\n" + lines("{n}\t{word}", WORDS[1:]): "column 2",
    "drawing, arid, award, darn\n": "words separated by commas",
    "arid, award,\ndarn, drawing\n": "words separated by commas",
    "arid award darn drawing": "words separated by spaces",
}


@pytest.mark.parametrize(
    ("text", "read_as"), [*((lines(form), how) for form, how in LINE_FORMS.items()), *WHOLE_FILES.items()]
)
def test_each_shape_gives_the_same_words_and_says_how_it_was_read(load, text, read_as):
    lexicon, honeycomb = load(text), Honeycomb.parse("daginrw")
    assert (list(lexicon), lexicon.skipped) == (WORDS, 0)
    assert sum(map(honeycomb.points, honeycomb.solve(lexicon))) == 21
    assert read_as in lexicon.read_as


@pytest.mark.parametrize("form", LINE_FORMS)
def test_a_long_list_is_read_whole_in_each_shape(load, form):
    words = list(wordlists.required())[::27]
    assert list(load(lines(form, words))) == words


CODE = [
    "[{single}]",
    "const words = [{double}];",
    "# Mine, 'all' of them\n\nWORDS: list[str] = [  # sorted\n    {tall},\n]\n",
    "// it's mine\nexport default new Set([{single}]);",
    "words = frozenset({{{double}}})",
    "words = ({single})",
    "String[] words = {{{double}}};",
    "words <- c({double})",
    "[{bare}]",
]


@pytest.mark.parametrize("form", CODE)
@pytest.mark.parametrize("is_long", [False, True])
def test_a_list_in_a_programs_code_is_read_whole(load, form, is_long):
    words = list(wordlists.required())[::27] if is_long else WORDS
    text = form.format(
        single=repr(words)[1:-1],
        double=json.dumps(words)[1:-1],
        tall=",\n    ".join(map(repr, words)),
        bare=", ".join(words),
    )
    lexicon = load(text)
    assert (list(lexicon), lexicon.skipped, lexicon.read_as) == (words, 0, "a list in a program’s code")


@pytest.mark.parametrize(
    "text", ["words = ['arid', 'award'", "words = {'arid': 1}", "[('arid', 1), ('darn', 2)]"]
)
def test_other_code_is_refused(load, text):
    with pytest.raises(InputError, match="line 1"):
        load(text)


def test_a_long_list_is_found_in_json_under_any_name(load):
    words = list(wordlists.required())[::500]
    for others in {"made": {"by": "me"}}, {"tags": ["english"]}, {"owner": "me", "meta": {"v": 1}}:
        assert list(load(json.dumps({**others, "mine": words}))) == words


@pytest.mark.parametrize("form", ["{word},{n}", "{WORD},{n}", "{n} {word}", "{word}\t{meaning}"])
def test_the_word_total_is_not_taken_for_a_total(load, form):
    assert list(load(lines(form, [*WORDS, "sum", "total"]))) == [*WORDS, "sum", "total"]
    assert list(load("1,arid\n2,darn\n3,total")) == ["arid", "darn", "total"]


@pytest.mark.parametrize(
    "stray",
    [
        "x = ['ice']",
        "('ice",
        "[ice, snow]",
        "ice cream",
        "ice,12",
        "and/or",
        "[animals]",
        "# my list",
        "ICE frozen water",
    ],
)
def test_a_plain_list_stays_plain_whatever_one_line_looks_like(load, stray):
    lexicon = load(f"{stray}\n{lines('{word}')}")
    assert (list(lexicon), lexicon.skipped, lexicon.read_as) == (WORDS, 1, None)


@pytest.mark.parametrize("form", ["{word},{n}", "{word} {n}", "{n} {word}", '"{word}"', "{word}/M"])
def test_a_phrase_is_skipped_in_other_shapes_too(load, form):
    lexicon = load(lines(form, [*WORDS, "ice cream"]))
    assert (list(lexicon), lexicon.skipped) == (WORDS, 1)


def test_the_word_word_is_not_taken_for_a_heading(load):
    assert list(load("word,12\narid,3\n")) == list(load("arid,dry\nword,term\n")) == ["arid", "word"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("arid\n\nice cream\nhot dog\nnew york\n", "line 3, “ice cream”"),
        ("It was the best of times\nit was the worst\nand so on\narid\n", "line 1, “It was"),
        ("ice cream,noun\nhot dog,noun\n", "line 1"),
        ("<ul>\n<li>arid</li>\n<li>award</li>\ndarn\n", "line 1, “<ul>”"),
        ("\x1b[31m" + "x " * 100, "“ \\[31mx x .*…”"),
        ('["arid",\n"award",]', "JSON, but has a fault at line 2"),
        ('{"1": 2, "3": 4}', "JSON, but neither"),
        ("[" * 100_000, "nested too deeply"),
        ("[]", "is empty"),
        ("word,count\n", "is empty"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_is_mostly_unusable_is_refused(load, text, cause):
    with pytest.raises(InputError, match=cause):
        load(text)


def zipped(content):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("words.txt", content)
    return buffer.getvalue()


@pytest.mark.parametrize("compress", [gzip.compress, bz2.compress, lzma.compress, zipped])
def test_a_compressed_file_is_named_as_such(load, compress):
    with pytest.raises(InputError, match="is compressed"):
        load(compress(b"arid\naward\n"))


@given(st.text("ab A1,;\t\"'/[]{}()=:\n\n", max_size=30))
def test_any_text_gives_words_or_one_printable_sentence(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "any.txt"
    path.write_text(text)
    try:
        assert all(word.isalpha() for word in Lexicon.from_file(path))
    except InputError as error:
        assert str(error).isprintable()
