"""Discord's limits on the size and shape of what a bot sends."""

from urllib.parse import urlsplit

from .errors import ApiError
from .message import (
    ACTION_ROW,
    BUTTON,
    COMPONENTS_V2,
    LABEL,
    TEXT_DISPLAY,
    TEXT_INPUT,
    components_of_type,
    embed_texts,
    menus_in,
    nodes,
)


def invalid(reason):
    return ApiError(50035, text=f"Invalid Form Body: {reason}")


def at_most(limit, what, value):
    if value and len(value) > limit:
        raise invalid(f"{what} has length {len(value)}, over the limit of {limit}")


def check_message(message):
    if not (
        message.content or message.embeds or message.components or message.attachments or message.sticker
    ):
        raise ApiError(50006)
    at_most(2000, "content", message.content)
    at_most(25, "nonce", message.nonce)
    at_most(10, "attachments", message.attachments)
    for alt_text in message.alt_texts:
        at_most(1024, "alt text", alt_text)
    _check_embeds(message.embeds)
    _check_components(message.components)
    if message.flags & COMPONENTS_V2:
        _check_layout(message)
    else:
        at_most(5, "action rows", message.components)


def check_modal(modal):
    at_most(45, "modal title", modal["title"])
    at_most(100, "custom id", modal["custom_id"])
    at_most(5, "modal components", modal["components"])
    _check_components(modal["components"])
    for node in nodes(modal["components"]):
        if node.get("type") in (LABEL, TEXT_INPUT):
            at_most(45, "label", node.get("label"))
            at_most(100, "placeholder", node.get("placeholder"))


def check_choices(choices):
    at_most(25, "choices", choices)
    for choice in choices:
        at_most(100, "choice name", choice["name"])
        at_most(100, "choice value", str(choice["value"]))


def _check_embeds(embeds):
    at_most(10, "embeds", embeds)
    at_most(6000, "embed text", "".join(embed_texts(embeds)))
    for embed in embeds:
        at_most(256, "embed title", embed.get("title"))
        at_most(4096, "embed description", embed.get("description"))
        at_most(256, "embed author", embed.get("author", {}).get("name"))
        at_most(2048, "embed footer", embed.get("footer", {}).get("text"))
        at_most(25, "embed fields", embed.get("fields"))
        for field in embed.get("fields", []):
            at_most(256, "field name", field["name"])
            at_most(1024, "field value", field["value"])


def _check_components(components):
    custom_ids = [node["custom_id"] for node in nodes(components) if node.get("custom_id")]
    if len(set(custom_ids)) < len(custom_ids):
        raise invalid("a custom id is used twice")
    for custom_id in custom_ids:
        at_most(100, "custom id", custom_id)
    for row in components_of_type(ACTION_ROW, components):
        at_most(5, "action row", row["components"])
    for button in components_of_type(BUTTON, components):
        at_most(80, "button label", button.get("label"))
        if "url" in button:
            _check_link(button["url"])
    for menu in menus_in(components):
        at_most(150, "menu placeholder", menu.get("placeholder"))
        at_most(25, "menu options", menu.get("options"))
        for option in menu.get("options", []):
            for part in ("label", "value", "description"):
                at_most(100, f"option {part}", option.get(part))


def _check_link(url):
    at_most(512, "button URL", url)
    try:
        parts = urlsplit(url)
    except ValueError:
        raise invalid(f"{url} is not a well formed URL") from None
    is_web_address = parts.scheme in ("http", "https") and "." in (parts.hostname or "").strip(".")
    if not is_web_address and parts.scheme != "discord":
        raise invalid(f"{url} is not a well formed URL")


def _check_layout(message):
    if message.content or message.embeds:
        raise invalid("content and embeds cannot stand beside Components V2")
    at_most(40, "components", [node for node in nodes(message.components) if "type" in node])
    displays = components_of_type(TEXT_DISPLAY, message.components)
    at_most(4000, "component text", "".join(display["content"] for display in displays))
