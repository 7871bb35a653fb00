"""The language of a page: that of the replies to its requests, and the messages that it words for itself."""

import json

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.languages import language_of_locale
from bot.translation import catalog_path, load_catalog, speaking


@web.middleware
async def speak_language_asked_for(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Answers in the first language of the request's Accept-Language."""
    first = request.headers.get("Accept-Language", "").replace(";", ",").partition(",")[0]
    code = language_of_locale(first.strip()).code
    await load_catalog(code)
    with speaking(code):
        return await handler(request)


def page_messages(package: str, code: str) -> bytes:
    """As JSON, the forms of each message that the package's page has."""
    from babel.messages import pofile

    folders = "pages/shared/", f"{package.removeprefix('bot.')}/page/"
    with catalog_path(code).open("rb") as file:
        used = [
            message
            for message in pofile.read_po(file)
            if any(path.startswith(folders) for path, _ in message.locations)
        ]
    forms = {
        (each.id[0] if each.pluralizable else each.id): each.string if each.pluralizable else [each.string]
        for each in used
    }
    return json.dumps(forms, ensure_ascii=False).encode()
