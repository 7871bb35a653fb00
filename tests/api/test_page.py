"""The solvers' page as it is served."""

from aiohttp.test_utils import TestClient, TestServer

from bot.api.server import make_app
from bot.engine import Lexicon
from bot.engine.reports import Reporter
from bot.pages.files import files_of
from bot.pages.headers import HEADERS


async def test_the_page_has_strict_headers_and_other_origins_may_still_call_the_solvers():
    app = make_app(Reporter(Lexicon(["darn"])), cors=["*"])
    origin = {"Origin": "https://example.com"}
    async with TestClient(TestServer(app, host="127.0.0.1"), headers=origin) as client:
        for path in "/", "/main.js", "/base.css":
            headers = (await client.get(path)).headers
            assert headers["Content-Security-Policy"] == HEADERS["Content-Security-Policy"]
            assert headers["Vary"] == "Accept-Encoding"
            assert "Access-Control-Allow-Origin" not in headers
        for path in "/solve?letters=daginrw", "/openapi.json":
            headers = (await client.get(path)).headers
            assert (headers["Access-Control-Allow-Origin"], headers["Vary"]) == (origin["Origin"], "Origin")
            assert "Cross-Origin-Resource-Policy" not in headers


def test_the_page_is_under_25_kb_without_its_font():
    sizes = [len(file.compressed) for name, file in files_of("bot.api").items() if not name.endswith(".ttf")]
    assert sum(sizes) < 25_000
