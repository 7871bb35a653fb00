"""Reads a message as a person would, and holds it to Discord's limits."""

import re
from types import SimpleNamespace

from bot.chat.messages.text import length


def text_of(message):
    parts = [message.content]
    for embed in message.embeds:
        assert length(embed.description or "") <= 4096
        assert all(0 < length(field.value) <= 1024 for field in embed.fields)
        fields = [part for field in embed.fields for part in (field.name, field.value)]
        parts += [embed.title, embed.description, *fields, embed.footer.text]
    assert length(message.content or "") <= 2000
    assert sum(length(part or "") for part in parts[1:]) <= 6000
    return visible("\n".join(filter(None, parts)))


def visible(text):
    """The text without the invisible isolates around names."""
    return re.sub("[\u2068\u2069]", "", text)


def words_of(message):
    return set(re.findall("[a-z]+", text_of(message).replace("_", " ")))


def labels(message):
    rows = getattr(message, "message", message).components
    return [
        each.label for row in rows for each in row.children if hasattr(each, "label") and not each.disabled
    ]


def menus(message):
    rows = getattr(message, "message", message).components
    return [each for row in rows for each in row.children if hasattr(each, "options")]


async def all_pages(member, message):
    """The text of every page, pressing Next until it stops."""
    pages = [text_of(message)]
    while "Next" in labels(message):
        message = (await member.click(message, label="Next")).response
        pages.append(text_of(message))
    return pages


def text_of_draft(message):
    """Like `text_of`, for one of the bot's own messages that has not been sent."""
    return text_of(SimpleNamespace(content=message.content, embeds=[message.embed] if message.embed else []))
