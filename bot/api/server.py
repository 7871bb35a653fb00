"""The HTTP server: its routes and its page, its errors as JSON, and the origins whose pages may call it."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial

import aiohttp_cors
from aiohttp import web
from aiohttp.typedefs import Handler

from bot.api.openapi import describe_api
from bot.api.queries import QUERIES
from bot.api.query import Solvers
from bot.api.reading import MAX_BODY_BYTES
from bot.api.replies import Busy, Replier
from bot.engine.reports import Reporter
from bot.errors import InputError
from bot.pages.files import page_routes
from bot.pages.speech import speak_language_asked_for

_ORIGIN = re.compile(r"\*|[a-z][a-z0-9+.-]*://[^/\s*?#]+")


def make_app(reporter: Reporter, *, cors: Sequence[str] = ()) -> web.Application:
    """The whole API. `cors` lists the origins whose pages may call it, or * for all."""
    origins = list(map(_read_origin, cors))
    solvers = Solvers(reporter)
    replier = Replier(solvers)
    description = describe_api()

    async def describe(_request: web.Request) -> web.Response:
        return web.json_response(description)

    async def health(_request: web.Request) -> web.Response:
        return web.json_response({"status": "ok"})

    async def languages(_request: web.Request) -> web.Response:
        return web.json_response(
            [
                {
                    "code": each.code,
                    "name": each.name,
                    "letters": each.alphabet.letters,
                    "dictionary": each.has_dictionary,
                }
                for each in solvers.languages
            ]
        )

    async def stop_workers(_app: web.Application) -> None:
        replier.close()

    app = web.Application(
        middlewares=[speak_language_asked_for, _errors_as_json], client_max_size=MAX_BODY_BYTES
    )
    for kind in QUERIES:
        app.router.add_route(kind.method, kind.path, partial(replier.reply, kind))
    app.add_routes([web.get("/openapi.json", describe), web.get("/healthz", health)])
    app.on_cleanup.append(stop_workers)
    if origins:
        options = {"allow_headers": ["Content-Type"], "expose_headers": ["Retry-After"]}
        config = aiohttp_cors.setup(app, defaults=dict.fromkeys(origins, options))
        for route in list(app.router.routes()):
            config.add(route)
        app.on_response_prepare.append(_vary_by_origin)
    # Added last, since other origins may call the solvers but have no use for the page's files.
    app.add_routes([*page_routes("bot.api"), web.get("/languages.json", languages)])
    return app


def serve(
    reporter: Reporter, host: str, port: int, announce: Callable[[str], None], cors: Sequence[str] = ()
) -> None:
    """Runs until interrupted or terminated."""
    try:
        web.run_app(
            make_app(reporter, cors=cors),
            host=host,
            port=port,
            print=announce,
            access_log=None,
            # A query that is still waiting when its client leaves is dropped.
            handler_cancellation=True,
            shutdown_timeout=5,
        )
    except UnicodeError:
        raise InputError(f"Cannot listen on {host}: that is not a host name.") from None
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else str(error.strerror)
        raise InputError(f"Cannot listen on {host} port {port}: {cause.lower()}.") from None


def _read_origin(text: str) -> str:
    origin = text.strip().lower().removesuffix("/")
    if not _ORIGIN.fullmatch(origin):
        raise InputError(f"{text!r} is not an origin: give one like https://example.com, or * for all.")
    return origin


async def _vary_by_origin(_request: web.Request, response: web.StreamResponse) -> None:
    """Keeps a cache from giving one origin's reply to another. The page's files have a Vary of their own."""
    response.headers.setdefault("Vary", "Origin")


@web.middleware
async def _errors_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except InputError as error:
        return _error(400, str(error))
    except Busy as error:
        return _error(429, str(error), {"Retry-After": "1"})
    except web.HTTPNotFound:
        paths = ", ".join(kind.path for kind in QUERIES)
        return _error(404, f"There is no such path; try {paths} or /openapi.json.")
    except web.HTTPMethodNotAllowed as error:
        if "POST" in error.allowed_methods:
            return _error(405, "Use POST, with the parameters in a JSON body.", {"Allow": "POST"})
        return _error(405, "Use GET, with the parameters in the query string.", {"Allow": "GET"})
    except web.HTTPRequestTimeout:
        return _error(408, "The body took too long to arrive.")
    except web.HTTPRequestEntityTooLarge:
        return _error(413, f"The body is too large: the limit is {MAX_BODY_BYTES:,} bytes.")


def _error(status: int, message: str, headers: Mapping[str, str] | None = None) -> web.Response:
    return web.json_response({"error": message}, status=status, headers=headers)
