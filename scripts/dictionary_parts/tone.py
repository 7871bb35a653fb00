"""Sorts WordNet's meanings into clean, coarse, sexual and insulting ones. When in doubt, it is not clean."""

import re
from functools import cache
from typing import Literal

from bot.dictionary.store import Tone
from scripts.dictionary_parts.wordnet import ANIMALS, PEOPLE, PLANTS, Key, Synset, WordNet


def _any_of(patterns: str) -> re.Pattern[str]:
    """Matches at the start of a word. In the patterns, _ is a space and $ the end of the word."""
    choices = "|".join(patterns.split()).replace("_", " ").replace("$", r"\b")
    return re.compile(rf"\b(?:{choices})", re.IGNORECASE)


_INSULTING = _any_of(r"""
    ethnic_slur slut slattern derogat(?:ory|ive) pejorative racial_slur disparaging_(?:term|name|word)
    term_of_(?:abuse|contempt) offensive(?:ly)?_(?:term|name|word|slang|way|and_insulting|used)
    (?:considered|now|sometimes|often|usually)_offensive offensive\) insulting_(?:term|name|word)
    terms?_of_disparagement used_(?:disparagingly|contemptuously) negro mentally_irregular termagant
    colou?red_(?:person|people) subnormal mentally_(?:retarded|deficient|defective) retarded$ feebleminded
    mental_(?:retardation|deficiency|defect) half-breed mixed_(?:blood|breed_person) effemina
    unman(?:ly|liness) womanish (?:primitive|uncivilized|savage)_(?:people|person|tribe) gyps(?:y|ies)
    oriental_person yellow_race
    (?:person|someone)_who_is_(?:crippled|deformed|markedly_small|abnormally_small)
    illegitimate_(?:offspring|child)
""")
_SLIGHT = _any_of("""
    unpleasant unattractive ugly fat$ dirty untidy slovenly spiteful malicious scolding nagging ill-tempered
    bad-tempered evil-looking shrewish coarse stupid silly foolish empty-headed domineering frumpish dowdy
    disreputable immoral loose$ brazen impudent mannish masculine elderly_unmarried attractive gossip
""")
_NAME_CALLING = _any_of("""
    stupid ugly fat$ obese insane worthless contemptible despicable vulgar idiot unintelligent
    not_very_(?:bright|intelligent) slovenly obnoxious deformed cripple deranged disreputable
    low_intelligence uncouth
""")
_WOMAN = _any_of("wom[ae]n girls?$ wife$")
_SEXUAL = _any_of(r"""
    sex(?!t) (?:a|uni|inter|homo|hetero|bi|trans|psycho)sex erotic copulat coit(?:us|al)
    (?<!social_)intercourse genital penis penile phall vagin vulva clitor testicle testis testes scrot
    semen$ seminal_fluid ejaculat(?!ion_of_surprise) orgasm masturbat prostitut whore brothel harlot pimps?$
    porn lust(?:s|ful\w*)?$ lewd lascivious lecher libid promiscu adulter(?:y|er|ess|ous) fornicat incest
    rap(?:e|ed|es|ing|ist)$ sodom seduc aphrodis venereal striptease strip-?teaser? make_love lovemaking
    carnal(?!lite) salacious prurien bawdy ribald obscen indecen licentious wanton_woman concubin mistress$
    extramarital virginity unchaste foreskin condom$ erection_of_the pubic orgy orgies fetish pederast
    pedophil lesbian smutty risque debauch fondl(?:e|ing) fellat (?:fe)?male_reproductive_(?:gland|tract)
    cunniling a_virgin$ amorous_caress castrat nipple woman's_breast
""")
_COARSE = _any_of("""
    excrement fuck shit breasts$ feces fecal faeces faecal defecat urinat anus$ anal$ rectum flatulen
    intestinal_gas vulgar_(?:slang|term) menstrua suicide kill_oneself genocide
""")
_SEXUAL_KINDS = frozenset(
    """sexual_activity sexual_desire sexual_arousal sex_crime sexual_assault genitalia prostitute libertine
    paraphilia pornography make_love roll_in_the_hay adulteress adulterer sex_offender
    sex_object sexual_intercourse sleep_together fancy_woman""".split()  # noqa: SIM905
)
# A synset with one of these among its words is a set of slurs, or of obscenities, whatever it says.
_SLURS = frozenset(
    """nigger coon faggot fag dyke retard half-wit cripple gimp spastic squaw redskin coolie paddy mick wop
    spic honky kike gook chink mongolism negro negroid blackamoor piccaninny mulatto half-caste half-breed
    gyp gypsy jew hunchback midget slut trollop bitch hussy wench sissy pansy""".split()  # noqa: SIM905
)
_OBSCENITIES = frozenset({"shit", "bullshit", "piss", "asshole", "arse", "fuck", "crap", "fart"})


def tone_of_text(text: str) -> Tone | Literal["insulting"]:
    if _INSULTING.search(text):
        return "insulting"
    if _SEXUAL.search(text):
        return "sexual"
    return "coarse" if _COARSE.search(text) else "clean"


class Tones:
    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet = wordnet
        self.of = cache(self._of)
        self._is_sexual_kind = cache(self._find_sexual_kind)

    def _of(self, key: Key) -> Tone | Literal["insulting"]:
        synset = self._wordnet.synsets[key]
        labels = self._wordnet.labels(synset)
        tone = tone_of_text(synset.definition)
        if (
            labels & {"ethnic_slur", "disparagement"}
            or tone == "insulting"
            or _insults_people(synset, labels)
        ):
            return "insulting"
        if tone == "sexual" or self._is_sexual_kind(key):
            return "sexual"
        calls_names = synset.subject == PEOPLE and _NAME_CALLING.search(synset.definition)
        is_obscene = "obscenity" in labels or _OBSCENITIES.intersection(synset.words)
        return "coarse" if calls_names or is_obscene else tone

    def _find_sexual_kind(self, key: Key) -> bool:
        synset = self._wordnet.synsets[key]
        if synset.subject in (ANIMALS, PLANTS) or synset.part not in ("noun", "verb"):
            return False
        named = _SEXUAL_KINDS.intersection(synset.words)
        # WordNet's verbs have a cycle, so only nouns are followed all the way up.
        parents = synset.targets("@")
        if synset.part == "verb":
            return any("make_love" in self._wordnet.synsets[each].words for each in [key, *parents])
        return bool(named) or any(map(self._is_sexual_kind, parents))


def _insults_people(synset: Synset, labels: set[str]) -> bool:
    if synset.subject != PEOPLE:
        return False
    slights_women = _WOMAN.search(synset.definition) and (
        _SLIGHT.search(synset.definition)
        or "slang term" in synset.definition
        or "informal" in synset.definition
    )
    return bool(slights_women or "obscenity" in labels or _SLURS.intersection(map(str.lower, synset.words)))
