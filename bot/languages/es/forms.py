"""How Spanish words are made from one another. Everything here is folded."""

import re
from collections.abc import Iterator
from functools import cache

from bot.languages.language import words

PREFIXES = words("""
    ante anti archi auto bi co com con contra de des em en entre ex extra hiper im in inter macro mal mega
    micro mini multi pos post pre re requete semi sobre sub super tele trans tras ultra vice
""")
_AR = """
    o as a amos ais an e es emos eis en aste asteis aron aba abas abamos abais aban ara aras aramos arais aran
    ase ases asemos aseis asen are ares aremos areis aren aria arias ariamos ariais arian ado ada ados adas
"""
_ER_IR = """
    i is imos iste io isteis ieron ia ias iamos iais ian iera ieras ieramos ierais ieran iese ieses iesemos
    ieseis iesen iere ieres ieremos iereis ieren ere eras era eremos ereis eran eria erias eriamos eriais
    erian ire iras ira iremos ireis iran iria irias iriamos iriais irian ido ida idos idas
"""
# These may take pronouns: cantarlo, cántamela, comiéndose.
_HOSTS = "ar er ir ando iendo a e i an en ad ed id amos emos amo emo"
_PERSONS, _OBJECTS = ("", "me", "te", "se", "nos", "os"), ("", "lo", "la", "los", "las", "le", "les")
_WITH_GENDER = "it cit ecit ill cill isim az ot os er ist ic ad id iv"
_WITH_NUMBER = "ador adora edor edora idor idora on ona acion icion al ante iente able ible idad dad"
_PLAIN = "s os mente amente amiento amientos imiento imientos ismo ismos aje ajes eria erias ura uras eza ez"

# What an inflection does to the end of a stem, and how to undo it.
_RESPELLINGS = (
    ("qu(?=[ei])", "c"),  # toqué, poquito
    ("gu(?=[ei])", "g"),  # pagué, amiguito
    ("(?<!z)c(?=[ei])", "z"),  # luces, cacé
    ("zc?(?=[ao])", "c"),  # venzo, nazca
    ("j(?=[ao])", "g"),  # elijo
    ("(?<=[aeiou])y(?=[eo])", "i"),  # leyó
    ("(?<=u)y(?=[aeo])", ""),  # construyo
    ("(?<=[nl])g(?=[ao])", ""),  # pongo, salga
    ("(?<=[nl])dr", "er"),  # pondré
)
# What stress does to its vowel: pienso, cuento, juego, pido.
_VOWELS = (("ie", "e"), ("ue", "o"), ("(?<=j)ue", "u"), ("i(?=[^aeiou]+(?:[aeo]|i[eo]))", "e"))

# The endings that go with tú and vos, each with those of the infinitives that take it.
_SECOND_PERSON = {
    **dict.fromkeys(("as", "es"), ("ar", "er", "ir")),
    **dict.fromkeys(("abas", "aras", "ases", "ares", "arias"), ("ar",)),
    **dict.fromkeys(("is", "ias", "ieras", "ieses", "ieres", "eras", "erias", "iras", "irias"), ("er", "ir")),
}


@cache
def suffixes() -> frozenset[str]:
    return words(f"{_AR} {_ER_IR} {_PLAIN}").union(
        (host + person + thing for host in _HOSTS.split() for person in _PERSONS for thing in _OBJECTS),
        (start + end for start in _WITH_GENDER.split() for end in ("o", "a", "os", "as")),
        (start + end for start in _WITH_NUMBER.split() for end in ("", "s", "es")),
    )


def singulars(word: str) -> list[str]:
    """A vowel takes S and a consonant ES, as do stressed I and U. Loanwords take S: robots."""
    if not word.endswith("s"):
        return []
    found = [word[:-1]]
    if re.search("[^aeo]es$", word):
        found.append(re.sub("c$", "z", word[:-2]))
    return found


def infinitives(word: str) -> Iterator[str]:
    """Each spelling of which the word would be the second person: cantas, tienes, vivías."""
    for each in (word, *plainer_forms(word)):
        for ending, of_verbs in _SECOND_PERSON.items():
            if each.endswith(ending):
                yield from (each.removesuffix(ending) + other for other in of_verbs)


def plainer_forms(word: str) -> Iterator[str]:
    """The word with its stem respelled or its stressed vowel undone, or both, as for empiece."""
    respelled = list(_undone(word, _RESPELLINGS, 2))
    yield from respelled
    for each in (word, *respelled):
        yield from _undone(each, _VOWELS, 1)


def _undone(word: str, changes: tuple[tuple[str, str], ...], start: int) -> Iterator[str]:
    for pattern, plain in _compiled(changes):
        for match in pattern.finditer(word, start):
            yield word[: match.start()] + plain + word[match.end() :]


@cache
def _compiled(changes: tuple[tuple[str, str], ...]) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(changed), plain) for changed, plain in changes]
