"""What every solver's page has around it: its buttons, and the notes on spoilers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import discord

from bot.chat.messages import text
from bot.chat.messages.controls import Button, Control
from bot.chat.messages.message import Attachment, Message, PageCount, embed, page_buttons
from bot.chat.messages.solvers.controls import Place
from bot.engine import nudges, wordlists
from bot.game.rounds import Round

CUT_SHORT = "✂️ The search was cut short, so there may be more."


@dataclass(frozen=True)
class Page:
    title: str
    heading: list[str]
    body: str = ""
    number: int = 0
    count: int = 1  # of pages
    menus: Sequence[Control] = ()
    buttons: Sequence[Button] = ()
    picture: Attachment | None = None
    caption: str = ""


def framed(page: Page, place: Place, spoiled: Sequence[Round], *, may_hold_back: bool) -> Message:
    ended = text.clip([f"**{text.round_name(each)}**" for each in spoiled], 200)
    card = embed(
        page.title,
        "\n".join(filter(None, [*page.heading, text.HELD_BACK * may_hold_back])),
        f"🙈 This shows answers, so you score no more in {ended}." if spoiled else None,
        page.body,
    )
    if not place.nudge:
        legend = [
            "Common words are in bold." * ("**" in page.body),
            "Crude ones are covered." * ("||" in page.body),
        ]
        card.set_footer(text=page.caption or " ".join(legend).strip() or None)
    if page.picture:
        card.set_image(url=f"attachment://{page.picture.name}")
    turning = page_buttons(
        page.number, page.count, lambda to: replace(place, page=to).button(), note=place.note
    )
    others = list(page.buttons)
    if may_hold_back and not (place.nudge and others):  # a nudge leads to the words first
        others.append(place.start(showing="ask").button("Show all"))
    buttons = [*(turning or (_note_holder(place) if others else [])), *others]
    for number, button in enumerate(buttons):
        button.row = len(page.menus) + (len(buttons) > 4 and number >= len(buttons) - len(others))
    return Message(None, card, [*page.menus, *buttons], page.picture)


def warning(place: Place) -> Message:
    """What Show all asks first. It is the same for every query, so it tells nothing about this one."""
    confirm = place.start(showing="all").button("Show all anyway")
    confirm.button.style = discord.ButtonStyle.danger
    keep = place.start(showing="safe").button("Keep them hidden")
    return Message(
        "⚠️ The full solution may hold answers to today's puzzle, or to an open challenge or match. If it has "
        "any that you haven't found, **your scoring there ends**: you keep the points you have, and "
        "get no more.",
        buttons=[confirm, keep, *_note_holder(place)],
    )


def _note_holder(place: Place) -> list[Button]:
    return [PageCount(place.note).labeled("1 / 1", disabled=True)] if place.note else []


def openings(place: Place, words: Sequence[str]) -> str:
    return "\n".join(f"`{nudges.opening(word, place.nudge)}` ({len(word)})" for word in words)


def nudge_buttons(place: Place, words: Sequence[str]) -> list[Button]:
    """For a nudge that shows the openings of these words."""
    more = place.start(nudge=place.nudge + 1).button("More letters")
    has_more = any(len(word) > place.nudge + 1 for word in words)
    return [*[more] * has_more, place.start().button("Show the words", is_main=True)]


def marked(word: str, common: frozenset[str]) -> str:
    """A common word in bold, and a crude one covered until it is tapped."""
    return f"**{word}**" if word in common else f"||{word}||" if word in wordlists.crude() else word
