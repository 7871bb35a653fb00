"""What admins see of their server's own words."""

from bot.chat.messages import text
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Message, embed, page_buttons
from bot.service.scores.reranking import NewQueenBees
from bot.service.servers.house_words import Changed, Listing


class AllowButton(Button, action="allow"):
    word: str


class WordsPageButton(Button, action="words"):
    page: int


def changed(changes: Changed) -> str:
    counts = {"allowed": changes.allowed, "blocked": changes.blocked, "reset": changes.reset}
    done = ", ".join(f"{text.count(count, 'word')} {verb}" for verb, count in counts.items() if count)
    lines = [f"✅ {done}. Points already scored stay."] if done else []
    if changes.never_listed:
        lines.append(
            f"Nothing to reset for {text.count(changes.never_listed, 'word')}, never allowed or blocked here."
        )
    return "\n".join(lines)


def queen_bee_news(new: NewQueenBees) -> str | None:
    """What the channel hears when blocking the last word left makes a Queen Bee."""
    who = ["the whole server"] * new.is_the_server + [text.player(name) for name in new.names]
    return (
        f"👑 **Queen Bee** for {text.clip(who, 600)}! The last word left was taken off the list."
        if who
        else None
    )


def page_of(listing: Listing, page: int, lead: str | None) -> Message:
    house = listing.house
    groups = [
        (f"**Allowed ({len(house.allowed)})**", sorted(house.allowed)),
        (f"**Blocked ({len(house.blocked)})**", [f"||{word}||" for word in sorted(house.blocked)]),
    ]
    pages = text.sections(groups, 1500)
    page = min(max(page, 0), len(pages) - 1)
    card = embed(
        "📝 This server's words",
        lead,
        pages[page] or "No changes yet.",
    )
    if listing.refused:
        card.add_field(name="Tried most, and refused", value="Press one below to allow it.")
    card.set_footer(text="Use the allow, block and reset options of /words.")
    allow = [AllowButton(word).labeled(f"{word} ×{tries}") for word, tries in listing.refused]
    return Message(None, card, [*allow, *page_buttons(page, len(pages), WordsPageButton, row=2)])
