"""The copy that replaces a member's remark, with its answers in spoiler tags."""

import re
from collections.abc import Set
from itertools import groupby

import discord

from bot.chat.messages import text
from bot.game.typed import SPOILER, words_in
from bot.languages import Language
from bot.service.play.guess import Guess

_LIMIT = 2000
_LINK_OR_TAG = r"https?://[^\s|<>`]+|<(?:a?:\w+:|@[!&]?|#|t:)\d+(?::\w)?>"
_PIECE = re.compile(rf"{_LINK_OR_TAG}|\s+|[^\s<]+|<")
_MARKUP = re.compile(rf"({_LINK_OR_TAG})|[\\*_~`|<>\[\]#]")
_EDGES = re.compile(r"(\W*)(.*?)(\W*)", re.DOTALL)


def quote(content: str, secrets: Set[str], language: Language) -> str:
    """The whole message as a block quote of plain text. It hides the secrets, and what its author hid."""
    parts = SPOILER.split(content.strip())  # the author's own spoilers are at the odd places
    shown = (
        f"||{_plain(part)}||" if n % 2 else _hiding(part, secrets, language) for n, part in enumerate(parts)
    )
    return "> " + "".join(shown).replace("\n", "\n> ")


def fits(guess: Guess) -> bool:
    """Whether one message has room for the whole copy."""
    return text.length(copy(guess)) <= _LIMIT


def copy(guess: Guess, verdict: str = "") -> str:
    """The quote under its author's name, with the verdict between them if there is room."""
    with_verdict = f"{_author(guess)} · {verdict}\n{guess.quote}"
    return (
        with_verdict
        if verdict and text.length(with_verdict) <= _LIMIT
        else f"{_author(guess)}\n{guess.quote}"
    )


def is_copy_of(content: str, guess: Guess) -> bool:
    """Whether a message of the bot's quotes that remark, under the same name."""
    return content.startswith(_author(guess)) and content.endswith(f"\n{guess.quote}")


def _author(guess: Guess) -> str:
    return f"**{text.plain(guess.name)}**"


def _hiding(part: str, secrets: Set[str], language: Language) -> str:
    """The text with each run of secrets in one pair of tags, so that a long list still fits."""
    pieces = _PIECE.findall(part)
    is_secret = [not secrets.isdisjoint(words_in(piece, language)) for piece in pieces]
    for place in range(1, len(pieces) - 1):
        is_secret[place] |= pieces[place].isspace() and is_secret[place - 1] and is_secret[place + 1]
    shown = []
    for is_hidden, run in groupby(zip(pieces, is_secret, strict=True), key=lambda pair: pair[1]):
        typed = "".join(piece for piece, _ in run)
        if is_hidden and (edges := _EDGES.fullmatch(typed)):
            shown.append("{}||{}||{}".format(*map(_plain, edges.groups())))
        else:
            shown.append(_plain(typed))
    return "".join(shown)


def _plain(typed: str) -> str:
    """The text without Markdown's effects. Links, mentions and emoji show as they did, and ping nobody."""
    escaped = _MARKUP.sub(lambda match: match[1] or f"\\{match[0]}", typed)
    return re.sub("@(everyone|here)", lambda match: discord.utils.escape_mentions(match[0]), escaped)
