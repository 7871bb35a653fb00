"""The web board's HTTP application: its files, its headers and its errors."""

import sys
from contextlib import suppress

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from bot.errors import InputError, StorageError
from bot.pages.files import page_routes
from bot.pages.headers import HEADERS
from bot.pages.speech import speak_language_asked_for
from bot.runtime.throttle import Throttle
from bot.service.board.link_rounds import NoRound, NotBegun
from bot.service.board.links import BadLink
from bot.service.lookup import RoundClosed
from bot.service.members import MembersUnknown
from bot.service.play.guesses import NotStored, TooFast
from bot.service.services import Services
from bot.translation import tr
from bot.web.feeds import MOST_STREAMS, Feeds, TooManyStreams
from bot.web.routes import Routes, TooManyRequests

LARGEST_BODY = 1024

# The first that fits gives the status, and the code by which the page knows what to do.
_REFUSALS: list[tuple[tuple[type[InputError], ...], int, str]] = [
    ((BadLink,), 401, "bad_link"),
    ((NoRound,), 404, "no_round"),
    ((NotBegun,), 404, "not_begun"),
    ((RoundClosed,), 409, "closed"),
    ((TooFast, TooManyRequests, TooManyStreams), 429, "too_fast"),
    ((InputError,), 400, "refused"),
]
_HTTP_ERRORS = {
    404: "There is no such page. To get a link to the board, use /play in Discord.",
    413: f"A request’s body may have at most {LARGEST_BODY} bytes.",
}


def make_app(services: Services, public_url: str = "") -> web.Application:
    _allow_open_files(4 * MOST_STREAMS)
    feeds = Feeds(services)
    routes = Routes(services, feeds)
    logged = Throttle(3, 60)  # in an outage, every open page keeps trying

    @web.middleware
    async def _errors(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            return await handler(request)
        except InputError as error:
            status, code = next(
                (status, code) for kinds, status, code in _REFUSALS if isinstance(error, kinds)
            )
            return _error(status, code, str(error).replace("`", ""))
        except web.HTTPClientError as error:
            code = "busy" if error.status == 408 else "refused"
            return _error(error.status, code, _HTTP_ERRORS.get(error.status, f"{error.reason}."))
        except (NotStored, MembersUnknown) as error:
            return _error(503, "busy", str(error))
        except Exception as error:
            if logged.admit(type(error).__name__, services.runtime.clock()):
                services.runtime.log_failure("A request to the web board", error)
            return _error(
                503 if isinstance(error, StorageError) else 500,
                "busy",
                tr("That failed. Try again in a moment."),
            )

    async def start(_app: web.Application) -> None:
        feeds.start()

    async def stop(_app: web.Application) -> None:
        await feeds.stop()

    app = web.Application(middlewares=[speak_language_asked_for, _errors], client_max_size=LARGEST_BODY)
    # Some proxies strip the public address's path and some don't, so both are served.
    for prefix in {"", URL(public_url).path.rstrip("/")}:
        app.add_routes(routes.table(prefix))
        app.add_routes(page_routes("bot.web", prefix))
        if prefix:
            app.router.add_get(prefix, _add_slash)
    app.on_response_prepare.append(_add_headers)
    app.on_startup.append(start)
    app.on_shutdown.append(stop)
    return app


def _allow_open_files(wanted: int) -> None:
    """Raise the usual limit of 1,024, or open pages could leave none for the database and Discord."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(wanted, hard)), hard))


def _error(status: int, code: str, message: str) -> web.Response:
    headers = {"Retry-After": "2"} if status in (429, 503) else None
    return web.json_response({"code": code, "error": message}, status=status, headers=headers)


async def _add_slash(request: web.Request) -> web.Response:
    """The page names its files relative to its address, which must therefore end in a slash."""
    return web.Response(status=308, headers={"Location": f"{request.rel_url.raw_path}/"})


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
