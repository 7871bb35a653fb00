"""A second opinion on clues, which shares no code and no lists with the dictionary or its build."""

import re
from functools import cache

WORD = re.compile(r"(?<![a-z0-9])[a-z]+")
ENDING = re.compile(r"(?:ings?|edly|ed|ers?|est|ies|es|s|ly|ness|ment|ful|less|able|ations?|ions?|y|e)$")
# These show nothing by standing at the start or the end of a longer answer: "for" in "forest".
SMALL_WORDS = re.compile(r"the|and|for|not|nor|but|one|who|any|are|was|has|had|its|you|ing|etc")

UNFIT = re.compile(
    r"""\b(?: sex | sex(?:es|ual\w*|y) | \w+sexual\w* | erotic\w* | copulat\w+ | coitus | genital\w* | penis
    | vagina\w* | testicles? | orgasm\w* | masturbat\w+ | prostitut\w+ | whore\w* | slut\w* | brothel\w*
    | porn\w* | lewd\w* | lustful | promiscu\w+ | rap(?:e|ed|ist) | incest\w* | sodom\w+ | fellat\w+
    | obscen(?:e|ely) | derogatory | pejorative | disparaging\ (?:term|name) | ethnic\ slur
    | offensive\ (?:term|name|word) | negro\w* | retarded | subnormal | half-breed | effeminate
    | gyps(?:y|ies)
    | (?:ugly|fat|unattractive|unpleasant)\ (?:old\ )?(?:woman|girl) | fuck\w* | shit\w* | piss\w* )\b""",
    re.VERBOSE | re.IGNORECASE,
)


@cache
def stem(word):
    shorter = ENDING.sub("", word)
    return re.sub(r"(.)\1$", r"\1", shorter) if len(shorter) > 3 else word.removesuffix("s")


def own_leaks(answer, clue):
    """The words of the clue that hold the answer, share its stem, or are a part of it."""
    root = stem(answer)
    return [
        word
        for word in WORD.findall(clue.lower())
        if word == answer
        or (len(answer) > 3 and answer in word)
        or (len(root) > 3 and stem(word) == root)
        or (len(word) > 3 and word in answer)
        or (len(word) == 3 and word in (answer[:3], answer[-3:]) and not SMALL_WORDS.fullmatch(word))
    ]


def other_leaks(answers, clue):
    """The words of the clue that are one of the answers, as it is or with a plain ending."""
    forms = {answer + ending for answer in answers if len(answer) > 3 for ending in ("s", "ed", "ing")}
    return [word for word in WORD.findall(clue.lower()) if word in answers or word in forms]
