"""What admins see of their server's own words."""

from bot.chat.messages import text
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Message, embed, page_buttons
from bot.engine import wordlists
from bot.languages import ENGLISH
from bot.service.scores.reranking import NewQueenBees
from bot.service.servers.house_words import Changed, Listing
from bot.translation import tr, trn


class AllowButton(Button, action="allow"):
    word: str
    language: str = ENGLISH.code


class WordsPageButton(Button, action="words"):
    page: int
    language: str = ENGLISH.code


def changed(changes: Changed) -> str:
    done = ", ".join(
        [trn("{count} word allowed", "{count} words allowed", changes.allowed)] * bool(changes.allowed)
        + [trn("{count} word blocked", "{count} words blocked", changes.blocked)] * bool(changes.blocked)
        + [trn("{count} word reset", "{count} words reset", changes.reset)] * bool(changes.reset)
    )
    lines = [tr("✅ {done}. Points already scored stay.", done=done)] if done else []
    if changes.never_listed:
        lines.append(
            trn(
                "Nothing to reset for {count} word, never allowed or blocked here.",
                "Nothing to reset for {count} words, never allowed or blocked here.",
                changes.never_listed,
            )
        )
    return "\n".join(lines)


def queen_bee_news(new: NewQueenBees) -> str | None:
    """What the channel hears when blocking the last word left makes a Queen Bee."""
    who = [tr("the whole server")] * new.is_the_server + [text.player(name) for name in new.names]
    return (
        tr(
            "👑 **Queen Bee** for {list}! The last word left was taken off the list.",
            list=text.clip(who, 600),
        )
        if who
        else None
    )


def page_of(listing: Listing, page: int, lead: str | None) -> Message:
    house, code = listing.house, listing.house.language.code
    spelled = wordlists.accepted(house.language).spelled
    groups = [
        (tr("**Allowed ({number})**", number=len(house.allowed)), list(map(spelled, sorted(house.allowed)))),
        (
            tr("**Blocked ({number})**", number=len(house.blocked)),
            [f"||{spelled(word)}||" for word in sorted(house.blocked)],
        ),
    ]
    pages = text.sections(groups, 1500)
    page = min(max(page, 0), len(pages) - 1)
    card = embed(
        text.in_language(tr("📝 This server's words"), house.language),
        lead,
        pages[page] or tr("No changes yet."),
    )
    if listing.refused:
        card.add_field(name=tr("Tried most, and refused"), value=tr("Press one below to allow it."))
    card.set_footer(text=tr("Use the allow, block and reset options of /words."))
    allow = [AllowButton(word, code).labeled(f"{spelled(word)} ×{tries}") for word, tries in listing.refused]
    return Message(
        None, card, [*allow, *page_buttons(page, len(pages), lambda to: WordsPageButton(to, code), row=2)]
    )
