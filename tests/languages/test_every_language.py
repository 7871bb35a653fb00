"""What must hold for each language, and so for the next one too."""

import subprocess
import sys
import zlib
from itertools import product

import pytest

from bot.engine import wordlists
from bot.engine.selection import SIZE_BANDS, band
from bot.game.clues import LETTERS, MEANING, clue_for
from bot.game.kinds import KINDS
from bot.game.reminders import is_stop_word
from bot.game.seasons import parse_teams
from bot.languages import ENGLISH, LANGUAGES
from bot.translation import speaking, tr
from scripts.measure_picks import picks

OTHERS = [each for each in LANGUAGES.values() if each is not ENGLISH]
others = pytest.mark.parametrize("language", OTHERS, ids=lambda each: each.code)


@others
def test_the_lists_agree(language):
    accepted, required = wordlists.accepted(language), wordlists.required_set("us", language)
    blocked, crude = wordlists.blocked(language), wordlists.crude(language)
    assert len(required) > 10_000
    assert all(word in accepted for word in required | crude)
    assert not any(word in accepted for word in blocked)
    assert required.isdisjoint(crude)
    assert language.word_set("familiar") <= required
    assert language.word_set("short").isdisjoint(blocked)


@others
def test_it_adds_at_most_3_mb_and_has_its_notice(language):
    shipped = [file for file in language.folder.iterdir() if file.is_file()]
    assert sum(len(zlib.compress(file.read_bytes())) for file in shipped) < 3_000_000
    assert any(file.name.startswith("LICENSE") for file in shipped)


@pytest.mark.exhaustive
@others
@pytest.mark.parametrize(("kind", "size"), list(product(KINDS, SIZE_BANDS)))
def test_a_year_of_puzzles_has_no_repeat(language, kind, size):
    year = picks(KINDS[kind], size, "us", "test", language=language)
    fewest, most = band(size, len(year[0].letters), language)
    assert len({tuple(sorted(each.letters)) for each in year}) == 365
    assert all(each.pangrams and fewest <= len(each.required) <= most for each in year)


def test_english_reads_nothing_of_another_language():
    script = """if True:
        import sys
        opened = []
        sys.addaudithook(lambda event, details: event == "open" and opened.append(str(details[0])))
        from bot.languages import ENGLISH
        from bot.service import lists
        lists.load_now(ENGLISH)
        print(*opened, sep="\\n")
    """
    opened = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    data = [path for path in opened.splitlines() if path.endswith((".txt", ".po"))]
    assert any(path.startswith(str(ENGLISH.folder)) for path in data)
    assert not any(path.startswith(str(each.folder)) for path in data for each in OTHERS)


@others
def test_clues_go_by_letters_and_each_step_tells_more_but_not_all(language):
    for word in [word for word in wordlists.required("us", language) if len(word) >= 4][::50]:
        first, second = (clue_for(word, step, [], language) for step in (MEANING, LETTERS))
        assert first.meaning is None
        assert first.letters.count("_") > second.letters.count("_") >= max(1, (len(word) - 2) // 2)


@others
def test_teams_and_stop_words_are_read_in_the_language(language):
    with speaking(language.code):
        assert [len(parse_teams(typed)) for typed in (f"3 {tr('teams')}", tr("yes"), tr("no"))] == [3, 2, 0]
    assert all(is_stop_word(word.upper()) for word in language.stop_words)
