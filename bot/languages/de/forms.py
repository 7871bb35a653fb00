"""How German makes one word from another. Words here are folded."""

import re
from collections.abc import Callable, Container
from itertools import product

from bot.languages.language import words

# These part from their verb, so GE or ZU may follow them: angelacht, anzulachen.
PARTICLES = words("""
    ab an auf aus bei da dabei daher dahin dar davon dazu dran drauf durch ein empor entgegen fern fest fort
    frei her herab heran herauf heraus herbei herein herum herunter hervor hin hinab hinauf hinaus hinein
    hinterher hinunter hinweg hinzu hoch los mit nach nieder ran rauf raus rein rüber rum runter über um unter
    vor voran voraus vorbei weg weiter wider wieder zu zurecht zurück zusammen
""")
_INSEPARABLE = words("be emp ent er ge miss ver zer")
_OTHER_PREFIXES = words("aller anti erz ex gegen hinter in mega mini ober re rück super ur voll")
PREFIXES = frozenset(
    first + second
    for first in ("", "un", *PARTICLES, *(f"un{each}" for each in PARTICLES))
    for second in ("", "zu", *_INSEPARABLE)
).union(_OTHER_PREFIXES) - {""}

_DECLENSIONS = "", "e", "em", "en", "er", "es"
_ADJECTIVES = "", "er", "st", "est", "t", "et", "end", "nd", "ig", "lich", "isch", "bar", "sam", "haft", "los"
SUFFIXES = frozenset(
    first + degree + last
    for first, degree, last in product(_ADJECTIVES, ("", "er", "st", "est"), _DECLENSIONS)
) | words("""
    n s ns ens ern ers ien nen se sen ses test tet etest etet in innen erin erinnen chen chens lein leins ung
    ungen heit heiten keit keiten igkeit lichkeit schaft schaften nis nisse nissen ling linge lingen tum ei
    erei eln elt ele le ieren iert ierte ierung
""")

_UMLAUT_OF = {"ae": "ä", "oe": "ö", "ue": "ü"}
_VOWEL_OF = {"ä": "a", "ö": "o", "ü": "u"}
_LAST_UMLAUT = re.compile("[äöü](?=[^äöü]*$)")
_LAST_VOWEL = re.compile("(?:a(?=u)|[aou])(?=u?[^aeiouäöü]*$)")
_AFTER_PARTICLE = re.compile(f"^((?:un)?(?:{'|'.join(sorted(PARTICLES))}))(?:ge|zu)(?=...)")
# Where an ending has pushed out the E of dunkel, teuer or sammeln: dunkle, teure, sammle.
_LOST_E = re.compile("(?<=[^aeioäöülr])(?=[lr](?:(?:er)?e[mnrs]?|ung|ungen)$)")
_LINKS = "s", "n", "e", "en", "es", "er"  # between the parts of a compound, or after the last

# The end of a plural, and what the singular has in its place.
_PLURAL_ENDINGS = (
    *((ending, "") for ending in ("e", "n", "en", "er", "ern", "nen", "se", "sen", "ien", "s")),
    *(("en", ending) for ending in ("a", "o", "um", "us")),
    ("a", "um"),
    ("i", "o"),
)


def plainer_forms(word: str) -> list[str]:
    """The word without an inner GE or ZU, without its last umlaut, and with a lost E put back."""
    forms = [word]
    for undo in _without_infix, _without_umlaut, _with_lost_e:
        forms += [plainer for form in forms if (plainer := undo(form)) != form]
    return forms[1:]


def singulars(word: str) -> list[str]:
    stems = [word.removesuffix(ending) + put for ending, put in _PLURAL_ENDINGS if word.endswith(ending)]
    # An umlaut comes with E or ER, or with no ending at all: Bäume, Häuser, Väter.
    plain = _without_umlaut(word)
    if plain != word:
        stems += [plain.removesuffix(end) for end in ("e", "en", "er", "ern", "n") if plain.endswith(end)]
        stems += [plain] if plain.endswith(("el", "en", "er")) else []
    return list(dict.fromkeys(stems))


def is_case_form(word: str, words: Container[str], is_noun: Callable[[str], bool]) -> bool:
    """Whether a noun's S or E marks a genitive or a dative, since its plural is another: Tages, Walde."""
    stem = word[:-1]
    if word.endswith("e") and is_noun(stem):  # a plural in E has a dative in EN
        return f"{word}n" not in words or any(map(is_noun, _umlaut_plurals(stem)))
    if not word.endswith("s") or re.search("(?:[aoy]|[^a]u|[^e]i)$", stem):
        return False
    if stem.endswith(("el", "er")):  # Lehrern is a word, and Hoteln is not
        return f"{stem}n" in words
    if stem.endswith(("en", "lein", "um")) or (stem.endswith("e") and is_noun(stem[:-1])):
        return True
    return any(map(is_noun, (f"{stem}e", f"{stem}en", *_umlaut_plurals(stem))))


def with_links(is_common: Callable[[str], bool]) -> Callable[[str], bool]:
    """A test for a part of a compound that lets it have a link or an ending: the SONNEN of Sonnenhut."""
    return lambda part: (
        is_common(part)
        or (part.startswith(("s", "n")) and is_common(part[1:]))
        or any(part.endswith(link) and is_common(part.removesuffix(link)) for link in _LINKS)
    )


def _umlaut_plurals(stem: str) -> tuple[str, ...]:
    changed = _LAST_VOWEL.sub(lambda match: _UMLAUT_OF[f"{match[0]}e"], stem, count=1)
    return (f"{changed}e", f"{changed}er") if changed != stem else ()


def _without_infix(word: str) -> str:
    return _AFTER_PARTICLE.sub(r"\1", word)


def _without_umlaut(word: str) -> str:
    return _LAST_UMLAUT.sub(lambda match: _VOWEL_OF[match[0]], word)


def _with_lost_e(word: str) -> str:
    return _LOST_E.sub("e", word)
