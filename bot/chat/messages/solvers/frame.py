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
from bot.languages import Language
from bot.translation import tr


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
        text.in_language(page.title, place.query.language),
        "\n".join(filter(None, [*page.heading, tr(text.HELD_BACK) * may_hold_back])),
        "🙈 " + tr("This shows answers, so you score no more in {rounds}.", rounds=ended)
        if spoiled
        else None,
        page.body,
    )
    legend = [
        tr("Common words are in bold.") * ("**" in page.body and not place.nudge),
        tr("Crude ones are covered.") * ("||" in page.body),
    ]
    card.set_footer(text=page.caption or " ".join(legend).strip() or None)
    if page.picture:
        card.set_image(url=f"attachment://{page.picture.name}")
    turning = page_buttons(
        page.number, page.count, lambda to: replace(place, page=to).button(), note=place.note
    )
    others = list(page.buttons)
    if may_hold_back and not (place.nudge and others):  # a nudge leads to the words first
        others.append(place.start(showing="ask").button(tr("Show all")))
    buttons = [*(turning or (_note_holder(place) if others else [])), *others]
    for number, button in enumerate(buttons):
        button.row = len(page.menus) + (len(buttons) > 4 and number >= len(buttons) - len(others))
    return Message(None, card, [*page.menus, *buttons], page.picture)


def warning(place: Place) -> Message:
    """What Show all asks first. It is the same for every query, so it tells nothing about this one."""
    confirm = place.start(showing="all").button(tr("Show all anyway"))
    confirm.button.style = discord.ButtonStyle.danger
    keep = place.start(showing="safe").button(tr("Keep them hidden"))
    return Message(
        "⚠️ "
        + tr(
            "The full solution may hold answers to today's puzzle, or to an open challenge or match. "
            "If it has any that you haven't found, **your scoring there ends**: you keep the points you "
            "have, and get no more."
        ),
        buttons=[confirm, keep, *_note_holder(place)],
    )


def _note_holder(place: Place) -> list[Button]:
    return [PageCount(place.note).labeled("1 / 1", disabled=True)] if place.note else []


def openings(place: Place, words: Sequence[str]) -> str:
    return "\n".join(f"`{nudges.opening(word, place.nudge)}` ({len(word)})" for word in words)


def nudge_buttons(place: Place, words: Sequence[str]) -> list[Button]:
    """For a nudge that shows the openings of these words."""
    more = place.start(nudge=place.nudge + 1).button(tr("More letters"))
    has_more = any(len(word) > place.nudge + 1 for word in words)
    return [*[more] * has_more, place.start().button(tr("Show the words"), is_main=True)]


def cut_short(is_cut_short: bool) -> str:
    return "✂️ " + tr("The search was cut short, so there may be more.") if is_cut_short else ""


def marked(word: str, common: frozenset[str], language: Language) -> str:
    """The word as it is spelled: in bold if it is common, and covered until it is tapped if it is crude."""
    shown = wordlists.spelled(word, language)
    return (
        f"**{shown}**" if word in common else f"||{shown}||" if word in wordlists.crude(language) else shown
    )
