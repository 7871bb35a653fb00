"""Knows the words that people chat with, which a puzzle's letters may happen to spell."""

import re

_WORDS = """
    ack agree ahh amazing and argh aww awesome bah brb bro bruh btw but bye congrats cool cute damn did doh
    done dude duh eek err eww finally fine gah geez gosh good gotcha gratz great grr hard hello hey hiya hmm
    hooray how huh idk imo indeed jeez later lmao lmfao lol lolz maybe meh mhm morning nah neat nice night
    nope not nvm odd ohh okay omg ooh oof oops ouch pfft phew please pls really right rip rofl same sheesh
    sigh smh sorry sure tbh thank thanks that the this thx too tough true ugh uhh umm wait welp well what
    whew who whoa whoops why woah woo woohoo woot wow wtf yay yea yeah yep yes yikes you yup
"""
_REPEATS = re.compile(r"(.)\1+")
_LAUGHTER = re.compile(r"[ab]?(?:h[ae]){2,}h?|(?:lo)+l|(?:ja){2,}")


def _unstretched(word: str) -> str:
    return _REPEATS.sub(r"\1", word)


_CHATTER = frozenset(map(_unstretched, _WORDS.split())) | {"no", "oh", "ok", "ha", "aha", "hah", "heh"}


def is_chatter(word: str) -> bool:
    """Whether a word is laughter, an interjection or small talk, however far it is stretched: "nooo"."""
    short = _unstretched(word)
    return short in _CHATTER or is_laughter(short)


def is_laughter(word: str) -> bool:
    return _LAUGHTER.fullmatch(word) is not None
