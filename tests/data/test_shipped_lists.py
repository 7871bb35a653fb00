import re
from datetime import date, timedelta
from itertools import combinations, pairwise
from pathlib import Path

import pytest

from bot.engine import wordlists
from bot.engine.selection import SIZE_BANDS, pick_honeycomb, pick_wheel
from scripts import build_words

DATA = Path(build_words.ROOT, "bot", "languages", "en")
TIER_FILES = ["required", "required-us", "required-uk", "bonus", "blocked"]


def words(name):
    return set((DATA / f"{name}.txt").read_text("ascii").split())


@pytest.mark.parametrize("name", [*TIER_FILES, "familiar", "crude"])
def test_a_list_is_sorted_lowercase_words_one_a_line(name):
    text = (DATA / f"{name}.txt").read_bytes().decode("ascii")
    assert re.fullmatch(r"([a-z]{3,}\n)+", text)
    assert text.split() == sorted(set(text.split()))


def test_a_word_has_one_tier():
    for first, second in combinations(map(words, TIER_FILES), 2):
        assert not first & second


def test_familiar_words_are_required_and_can_headline():
    assert words("familiar") <= words("required") | words("required-us") | words("required-uk")
    assert all(map(build_words.can_headline, words("familiar")))


@pytest.mark.parametrize(
    ("name", "examples"),
    [
        ("required", "darn award arid drawing ward draw game amalgam going noting address dress redress"),
        ("required", "emoji selfie podcast podcasts ramen kimchi admin tech upload uploaded"),
        ("required-us", "color center traveled realize sanitizer"),
        ("required-uk", "colour centre travelled realise sanitiser"),
        ("bonus", "aardwolf hath eviler inhere gochujang doomscrolling"),
        ("blocked", "nigger niggers faggot kike wetbacks fuck fucking motherfuckers shitty cunts"),
        ("blocked", "fuckwit towelhead shemale"),
        ("familiar", "drawing education nightgown chocolate"),
    ],
)
def test_examples_are_in_their_list(name, examples):
    assert set(examples.split()) - words(name) == set()


def missing(examples, *names):
    return set(examples.split()).difference(*map(words, names))


def kinds(**examples):
    return pytest.mark.parametrize("examples", examples.values(), ids=examples)


@kinds(
    other_spellings="shicksa poufter bosche hunkie",
    inflections="dikier chinkiest wopped shylocked",
    compounds="squawfish blackfellow nonpapist",
    regional="backra binghi muntu nitchie reffo rooinek",
    caribbean="bakra bakras buckra quashee cuffy redleg dougla",
    africa="mzungu umlungu moorman tottie jaapie kwerekwere",
    asia="baboo chokra jungli harijan lascar gaijin keling",
    pacific="myall jacky lubra boonga hori",
    dated_ethnic_terms="kanaka mongol eskimo paleface",
    religion_and_disability="papist goyim harelip schizo",
)
def test_slurs_are_blocked(examples):
    assert not missing(examples, "blocked")


@kinds(
    sexual="orgasm orgasms porn brothel dildo",
    toilet="crap crapped turd farting",
    sexual_violence="rape raped rapes raping rapist incest molested",
    self_harm="suicide suicides suicidal",
    atrocity="genocide holocaust lynching pogrom",
    insults="bastard moron bitchy",
    innocent_sense_too="ass bitch chink cock dike gypsy pussy tit",
)
def test_crude_words_are_marked(examples):
    assert not missing(examples, "crude")


def test_crude_words_score_but_are_never_required():
    assert wordlists.crude() <= words("bonus")


def test_no_plain_inflection_of_an_offensive_word_is_left_unmarked():
    innocent = """
        assess assessed assesses assessing boobed boobing bustiers cocked cocking craped crapes craping
        craps cripes crippling diked diking donged donging japed japes japing less lesses perverting poofed
        poofing poufed pouffed pouffes prated prates prating pricked pricking smutted smutting spiced spices
        spicing spiked spikes spiking vendues willies willying yoked yokes yoking yokked yokking
    """
    marked = words("blocked") | words("crude")
    forms = {word + "s" for word in marked} | {
        stem + ending
        for word in marked
        for stem in (word, word + word[-1], word.removesuffix("e"))
        for ending in ("es", "ed", "ing")
    }
    assert forms.intersection(wordlists.accepted()) - marked <= set(innocent.split())


def test_everyday_words_are_not_crude():
    assert not missing("kill dead death naked breast darn damn hell poop sex idiot grape drape", "required")


@kinds(
    crossword="rill epee ewer ecru tyro",
    textbook="dyad cation anneal",
    forms_nobody_says="tauter ashiest ogler wedder leerier",
)
def test_little_known_words_are_bonus(examples):
    assert not missing(examples, "bonus")


def test_well_known_words_that_scowl_ranks_low_are_required():
    assert not missing("zookeeper paperless dinnertime unclog drumroll rollercoaster", "required")


def test_each_spelling_requires_its_own_vocabulary():
    assert not missing("telly cuppa rota courgette", "required-uk")
    assert not missing("popover barrette arugula crosswalk", "required-us")


def test_a_form_that_nobody_says_is_never_the_days_pangram():
    assert not {"receipted", "mugginess", "mutinying", "yellowest", "stomached"} & words("familiar")


@kinds(
    compounds="toymaker datasheet beatdown waterslide",
    recent_compounds="placemat placemats moodboard moodboards bunkbed glowstick boxcutter pricetag",
    plain_prefixed="redownload untoasted despawn unskippable misclick prebook",
    prefixed="unstaffed reupload unfixable",
    regular_forms="umming swappable snuggly",
)
def test_everyday_words_that_scowl_lacks_are_accepted(examples):
    assert not missing(examples, "bonus", "required")


@kinds(names="paul spain fulham canada oliver", fragments="ment aswell hahah facto hander")
def test_names_and_fragments_are_refused(examples):
    assert missing(examples, *TIER_FILES) == set(examples.split())


def test_a_name_that_is_also_a_word_is_accepted():
    assert not missing("china turkey bill rose john jersey brazil", "bonus", "required")


def test_innocent_words_that_contain_a_blocked_one_are_required():
    assert {"raccoon", "spice", "homogeneous", "swanky", "shiitake", "cumin"} <= words("required")


def test_grim_words_are_required_but_never_the_days_pangram():
    grim = {"abortion", "homicide", "murdering", "slaughter", "terrorism"}
    assert all(map(build_words.can_headline, grim))
    assert grim <= words("required") - words("familiar")


def test_scowls_notice_is_shipped():
    assert "Kevin Atkinson" in (DATA / "LICENSE-SCOWL.txt").read_text("utf-8")


@pytest.mark.parametrize("spelling", ["us", "uk"])
@pytest.mark.parametrize("size", SIZE_BANDS)
@pytest.mark.exhaustive
def test_there_are_puzzles_for_a_year_that_keeps_every_rule(size, spelling):
    history = {}
    fewest, most = SIZE_BANDS[size]
    for offset in range(366):
        day = date(2030, 1, 1) + timedelta(offset)
        puzzle = pick_honeycomb("a year", day, history, size=size, spelling=spelling)
        history[day] = puzzle.center + puzzle.outer
        assert fewest <= len(puzzle.solve(wordlists.required(spelling))) <= most
    letter_sets = [frozenset(letters) for letters in history.values()]
    suffix_days = [
        day for day, letters in enumerate(letter_sets) if letters >= set("ing") or letters >= set("ed")
    ]
    assert len(set(letter_sets)) == 366
    assert all(len(first & second) <= 5 for first, second in pairwise(letter_sets))
    assert all(second - first >= 7 for first, second in pairwise(suffix_days))


@pytest.mark.parametrize("spelling", ["us", "uk"])
@pytest.mark.exhaustive
def test_large_wheels_which_are_the_scarcest_last_a_year_without_a_repeat(spelling):
    history = {}
    for offset in range(366):
        day = date(2030, 1, 1) + timedelta(offset)
        history[day] = pick_wheel("a year", day, history, size="large", spelling=spelling).letters
    assert len(set(map(frozenset, history.values()))) == 366
