"""How French words are inflected and derived. Everything here is folded."""

import re
from collections.abc import Container, Iterator

from bot.languages.language import words

PREFIXES = words("anti auto co contre de des em en entre il im in inter ir mal me mini pre r re sou sous sur")
DISPLACED_ENDINGS = "e", "er", "ir", "re", "oir"

_AGREEMENTS = "e es s x"
_CONJUGATIONS = """
    ons ez ent ais ait ions iez aient ai as a ames ates erent asse asses at assions assiez assent ant ante
    ants antes ee ees
"""
_IR_AND_RE_CONJUGATIONS = """
    i ie ies is it imes ites irent isse isses issent issons issez issais issait issions issiez issaient issant
    u ue ues us ut urent t te tes ts
"""
_FUTURES = "ai as a ons ez ont ais ait ions iez aient"  # and conditionals
_DERIVATIONS = "able age ation ement er erie ette eur euse eux ier iere isme issement iste ment"
SUFFIXES = frozenset(
    [
        *words(f"{_AGREEMENTS} {_CONJUGATIONS} {_IR_AND_RE_CONJUGATIONS}"),
        *(link + ending for link in ("r", "er", "ir") for ending in words(_FUTURES)),
        *(suffix + plural for suffix in words(_DERIVATIONS) for plural in ("", "s")),
    ]
)

_MUTE = "(?=(?:e|es|ent|er(?:a|ai|as|ons|ez|ont|ais|ait|ions|iez|aient))$)"  # before which a stem may change
_CHANGES = [
    (re.compile(pattern), plainer)
    for pattern, plainer in [
        ("aux$", "al"),  # chevaux
        ("aux$", "ail"),  # travaux
        ("euses?$", "eur"),  # danseuse
        ("(?<=u)ses?$", "x"),  # heureuse, jalouse
        ("(?:r(?<=[dt]r)ice|eresse)s?$", "eur"),  # actrice
        ("(?<=[eiu])ves?$", "f"),  # vive, neuve
        ("(?<=[ao]u)(?:c|ss)es?$", "x"),  # douce, fausse
        ("elles?$", "eau"),  # jumelle
        ("(?<=[aeinr]c)[hq]u?es?$|esses?$", ""),  # blanche, grecque, hôtesse
        (r"([lnst])\1es?$", r"\1"),  # bonne, grosse
        (rf"(?<=e)([lt])\1{_MUTE}", r"\1"),  # appellera, jettent
        (f"(?<=[aou])i{_MUTE}", "y"),  # nettoie
        ("ge(?=[ao])", "g"),  # mangeons
        ("(?<=pr)enn?", "end"),  # prenons
        ("(?<=[aeo]i)gn", "nd"),  # peignons
        ("(?<=[aeo]in)(?:s|te?s?)$", "dre"),  # peint
        ("(?<=[nr]ai)ss", "t"),  # paraissait
        ("(?<=[adlu]i)s(?=[aeio])|(?<=cri)v", ""),  # cuisait, écrivons
        ("(?<=[tv])ien[dn]?", "en"),  # tiennent, viendra
    ]
]
# Their stems are too short for the usual rule.
_SHORT_VERBS = {
    verb[:2]: verb for verb in words("agir fuir huer lier muer nier oser oter puer ruer suer tuer unir user")
}


def plainer_forms(word: str) -> Iterator[str]:
    for pattern, plainer in _CHANGES:
        if pattern.search(word):
            yield pattern.sub(plainer, word)
    if word[:2] in _SHORT_VERBS and word[2:] in SUFFIXES:
        yield _SHORT_VERBS[word[:2]]


def singulars(word: str) -> list[str]:
    if word.endswith("aux"):
        return [word[:-1], f"{word[:-2]}l", f"{word[:-2]}il"]
    return [word[:-1]] if word.endswith(("s", "eux", "oux")) else []


def is_conjugated(word: str, accepted: Container[str]) -> bool:
    """Whether the S is a verb's, as in parlais and vends. Parles is also parlés, so it is left a plural."""
    if word.endswith(("ais", "as")):
        stem = word[: word.rindex("a")]
        return f"{stem}ait" in accepted and f"{stem}aient" in accepted
    if word.endswith(("asses", "isses", "usses")):
        return f"{word[:-2]}ions" in accepted and f"{word[:-4]}t" in accepted
    return word.endswith(("ds", "ts")) and f"{word[:-1]}re" in accepted and f"{word[:-1]}ront" in accepted
