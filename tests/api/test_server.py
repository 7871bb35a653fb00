import asyncio
import json
import socket
import threading
from functools import cache
from itertools import islice, product
from string import ascii_lowercase

import pytest
from aiohttp.test_utils import TestClient, TestServer
from pydantic import TypeAdapter

from bot.api import replies
from bot.api.queries import HintsReport
from bot.api.reading import MAX_BODY_BYTES
from bot.api.server import make_app
from bot.engine import Lexicon, Wheel, wordlists
from bot.engine.reports import Reporter

WORDS = ["darn", "award", "awards", "drawing", "rain", "wad"]


def limit(monkeypatch, **limits):
    for name, value in limits.items():
        monkeypatch.setattr(replies, name.upper(), value)


def connect(reporter, **options):
    return TestClient(TestServer(make_app(reporter, **options), host="127.0.0.1"))


@pytest.fixture
async def client():
    async with connect(Reporter(Lexicon(WORDS))) as client:
        yield client


@pytest.fixture
async def built_in():
    async with connect(built_in_reporter()) as client:
        yield client


@cache
def built_in_reporter():
    return Reporter.built_in()


async def get(client, path, **query):
    response = await client.get(path, params=query)
    assert response.status == 200
    return await response.json()


@pytest.mark.parametrize(
    "query",
    [
        {"letters": "daginrw"},
        {"letters": "D, A, G, I, N, R, W"},
        {"letters": "ag[d]inrw", "center": ""},
        {"letters": "aginrw", "center": "D"},
    ],
)
async def test_solve(client, query):
    report = await get(client, "/solve", **query)
    assert (report["center"], report["letters"], report["points"], report["place"]) == ("d", "adginrw", 20, 3)
    assert [entry["word"] for entry in report["words"]] == ["award", "darn", "drawing"]


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({}, ["awards", "award", "darn"]),
        ({"plurals": "False"}, ["award", "darn"]),
        ({"min_length": "3", "pattern": "*d"}, ["award", "wad"]),
        ({"center": "n"}, ["darn", "rain"]),
    ],
)
async def test_wheel(client, query, words):
    report = await get(client, "/wheel", letters="draws a?", **query)
    assert [entry["word"] for entry in report["words"]] == words


async def test_best(client):
    assert await get(client, "/best", top=1) == {
        "count": 7,
        "top": [{"center": "a", "letters": "adginrw", "points": 21, "word_count": 4, "pangram_count": 1}],
    }


@pytest.mark.parametrize(
    ("url", "status", "cause"),
    [
        ("/solve", 400, "letters is missing"),
        ("/solve?letters=raegin", 400, "six"),
        ("/solve?letters=raegintt", 400, "T is there twice"),
        ("/solve?letters=raeg1nt", 400, "“1”"),
        ("/solve?letters=%ff%00", 400, "not a letter"),
        ("/solve?letters=raegint&centre=a", 400, "takes letters, center"),
        ("/solve?letters=raegint&letters=daginrw", 400, "more than once"),
        ("/wheel?letters=" + "a" * 65, 400, "up to 64"),
        ("/wheel?letters=" + "a" * 5000, 400, "too long"),
        ("/wheel?letters=game&min_length=four", 400, "min_length must be a whole number"),
        ("/wheel?letters=game&min_length=" + "9" * 5000, 400, "min_length must be a whole number"),
        ("/wheel?letters=game&plurals=maybe", 400, "true or false"),
        ("/wheel?letters=game&pattern=(a%2B)*", 400, "pattern"),
        ("/best?top=1001", 400, "0 to 1000"),
        ("/wheel?letters=game&limit=-1", 400, "limit must be a whole number from 0"),
        ("/wheel?letters=game&spelling=fr", 400, "us or uk"),
        ("/wheel?letters=game&common=true", 400, "marks no words as common"),
        ("/wheel?letters=game&other=", 400, "unknown parameter"),
        ("/define?word=%20", 400, "word is missing"),
        ("/define?word=" + "a," * 101, 400, "too many words"),
        ("/hints", 405, "Use POST"),
        ("/nowhere", 404, "/solve"),
    ],
    ids=lambda value: str(value)[:40],
)
async def test_bad_input_is_named(client, url, status, cause):
    response = await client.get(url)
    assert response.status == status
    assert cause in (await response.json())["error"]


async def test_only_get_is_allowed(client):
    response = await client.post("/solve", json={"letters": "raegint"})
    assert (response.status, response.headers["Allow"]) == (405, "GET")


async def test_limit_shortens_the_list_but_not_the_totals(client):
    for path in "/solve", "/wheel":
        whole = await get(client, path, letters="daginrw")
        for limit in 0, 2, 1000:
            assert await get(client, path, letters="daginrw", limit=limit) == whole | {
                "words": whole["words"][:limit]
            }


async def test_common_and_spelling(built_in):
    async def common(**query):
        report = await get(built_in, "/wheel", letters="colour", common="true", **query)
        assert len(report["words"]) == report["common_count"] < report["word_count"]
        return {entry["word"] for entry in report["words"]} & {"color", "colour"}

    assert (await common(), await common(spelling="UK")) == ({"color"}, {"colour"})


async def test_define(client):
    blocked = min(wordlists.blocked())
    darn, refused = await get(client, "/define", word=f"Darn, {blocked}")
    assert darn["word"] == "darn" and darn["senses"] and darn["clue"]
    assert (refused["senses"], refused["clue"]) == ([], None)


@pytest.mark.parametrize("found", ["darn, Drawing", ["darn", "drawing"]])
async def test_hints(client, found):
    grid = "WORDS: 6, POINTS: 36, PANGRAMS: 2\n4 5 7 Σ\nA: 1 1 - 2\nD: 2 - 1 3\nW: - - 1 1\nΣ: 3 1 2 6"
    response = await client.post("/hints", json={"letters": "daginrw", "grid": grid, "found": found})
    left = await response.json()
    assert (left["words_left"], left["points_left"], left["pangrams_left"]) == (4, 21, 1)
    assert left["grid"] == {"a": {"4": 1, "5": 1}, "d": {"4": 1}, "w": {"7": 1}}
    assert TypeAdapter(HintsReport).validate_python(left, strict=True) == left


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"", 400, "JSON object"),
        (b"letters=daginrw", 400, "JSON object"),
        (b'["daginrw"]', 400, "JSON object"),
        (b'{"letters": "\xff"}', 400, "JSON object"),
        (b"[" * 10_000, 400, "JSON object"),
        (b"{}", 400, "seven letters"),
        (b'{"letters": 7}', 400, "letters must be text"),
        (b'{"letters": "daginrw", "found": [1]}', 400, "array of words"),
        (b'{"letters": "daginrw", "hints": ""}', 400, "takes letters, grid, found"),
        (b" " * (MAX_BODY_BYTES + 1), 413, "262,144 bytes"),
    ],
    ids=lambda value: str(value)[:30],
)
async def test_a_bad_body_is_named(client, body, status, cause):
    response = await client.post("/hints", data=body)
    assert response.status == status
    assert cause in (await response.json())["error"]


async def test_a_body_that_never_comes_is_given_up_on(monkeypatch):
    limit(monkeypatch, stall_seconds=0.01)
    async with connect(Reporter(Lexicon(WORDS))) as client:
        reader, writer = await asyncio.open_connection(client.host, client.port)
        writer.write(b"POST /hints HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")
        assert b" 408 " in await reader.readline()
        writer.close()


async def test_health(client):
    assert await get(client, "/healthz") == {"status": "ok"}


@pytest.mark.parametrize(
    ("cors", "allowed"),
    [([], False), (["https://other.test"], False), (["https://Game.test/"], True), (["*"], True)],
)
async def test_only_the_named_origins_may_call_from_a_page(cors, allowed):
    origin = {"Origin": "https://game.test"}
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "content-type"}
    async with connect(Reporter(Lexicon(WORDS)), cors=cors) as client:
        for response in (
            await client.get("/solve?letters=daginrw", headers=origin),
            await client.get("/solve", headers=origin),
            await client.options("/hints", headers=origin | asking),
        ):
            assert response.headers.get("Access-Control-Allow-Origin") == (
                origin["Origin"] if allowed else None
            )


def assert_follows(value, schema, named):
    schema = named[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    names = {
        dict: "object",
        list: "array",
        str: "string",
        int: "integer",
        bool: "boolean",
        type(None): "null",
    }
    assert names[type(value)] in [choice["type"] for choice in schema.get("anyOf", [schema])]
    if isinstance(value, list):
        for item in value:
            assert_follows(item, schema["items"], named)
    if isinstance(value, dict):
        assert set(schema["required"]) <= set(value)
        for name, field in value.items():
            assert_follows(field, schema["properties"][name], named)


async def test_replies_follow_the_openapi_description(built_in):
    description = await get(built_in, "/openapi.json")
    paths = description["paths"]
    assert set(paths.pop("/hints")) == {"post"}
    solvers = {"/solve", "/wheel", "/pattern", "/anagram", "/boxed", "/grid"}
    assert set(paths) == {*solvers, "/best", "/define", "/healthz"}
    for path, item in paths.items():
        required = [parameter for parameter in item["get"].get("parameters", []) if parameter["required"]]
        report = await get(
            built_in, path, **{each["name"]: each["schema"]["examples"][0] for each in required}
        )
        schema = item["get"]["responses"]["200"]["content"]["application/json"]["schema"]
        assert_follows(report, schema, description["components"]["schemas"])


async def test_the_other_solvers_take_their_options(built_in):
    pattern = await get(
        built_in, "/pattern", pattern="c_o__e_", has="t", without="r", clue="garments", limit=1
    )
    assert (pattern["clue_count"], pattern["words"]) == (1, [{"word": "clothes", "common": True}])
    assert pattern["word_count"] > 1
    anagram = await get(built_in, "/anagram", letters="dormitory", max_words=2, include="room")
    assert anagram["anagrams"] == [["dirty", "room"]]
    boxed = await get(built_in, "/boxed", sides="vrq wue isl dmo", limit=1)
    assert (boxed["solution_count"], boxed["solutions"]) == (10, [["wolves", "squirmed"]])
    grid = await get(built_in, "/grid", rows="qu.\nti.", qu="false", min_length=4, common="true")
    assert grid["words"] == [
        {"word": "quit", "common": True, "points": 1, "path": [[0, 0], [0, 1], [1, 1], [1, 0]]}
    ]


async def test_notes_come_only_when_asked_for(client):
    assert "notes" not in await get(client, "/solve", letters="aegRint")
    assert "make R the center" in (await get(client, "/solve", letters="aegRint", notes="true"))["notes"][0]
    assert "use /pattern" in (await (await client.get("/wheel?letters=c_t")).json())["error"]


async def test_a_long_answer_arrives_whole(built_in):
    response = await built_in.get("/wheel", params={"letters": ascii_lowercase})
    report = built_in_reporter().wheel(Wheel(ascii_lowercase))
    assert report["word_count"] > 10_000
    assert await response.text() == json.dumps(report)


class CountingReporter(Reporter):
    """Has a wheel whose reply is too long for the sockets' buffers, and counts how often it is made."""

    LONG = "/wheel?letters=" + "abcdefgh" * 4
    made = 0

    def __init__(self):
        super().__init__(Lexicon(map("".join, product("abcdefgh", repeat=4))))

    def wheel(self, wheel, **options):
        object.__setattr__(self, "made", self.made + (len(wheel.letters) > 9))
        return super().wheel(wheel, **options)


@pytest.fixture
def ask_and_never_read():
    async def ask(client, path):
        for listener in client.server.runner.sites:
            listener._server.sockets[0].setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        sockets.append(connection := socket.socket())
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        connection.setblocking(False)
        await asyncio.get_running_loop().sock_connect(connection, (client.host, client.port))
        connection.send(f"GET {path} HTTP/1.1\r\nHost: x\r\n\r\n".encode())
        return connection

    sockets = []
    yield ask
    for connection in sockets:
        connection.close()


async def first_bytes(connections, count):
    """Waits until so many of the connections have the start of a reply, and returns those starts."""
    reads = [asyncio.create_task(asyncio.get_running_loop().sock_recv(each, 12)) for each in connections]
    starts = [await read for read in islice(asyncio.as_completed(reads, timeout=60), count)]
    for read in reads:
        read.cancel()
    return sorted(starts)


async def test_clients_that_never_read_hold_only_a_few_replies_and_delay_no_short_one(
    ask_and_never_read, monkeypatch
):
    limit(monkeypatch, open_long_queries=24, stall_seconds=60)
    reporter = CountingReporter()
    async with connect(reporter) as client:
        idle = [await ask_and_never_read(client, reporter.LONG) for _ in range(25)]
        assert await first_bytes(idle, 4) == [b"HTTP/1.1 200"] * 3 + [b"HTTP/1.1 429"]
        assert (await get(client, "/wheel", letters="abcd"))["word_count"] == 24
        assert reporter.made == 3
        for connection in idle:
            connection.close()


@pytest.mark.parametrize("timeout", ["stall_seconds", "reply_seconds"])
async def test_a_client_that_stops_reading_is_dropped(ask_and_never_read, timeout, monkeypatch):
    reporter = CountingReporter()
    limit(monkeypatch, **{"long_replies_in_memory": 1, "stall_seconds": 600, timeout: 0.05})
    async with connect(reporter) as client:
        await first_bytes([await ask_and_never_read(client, reporter.LONG)], 1)
        assert await first_bytes([await ask_and_never_read(client, reporter.LONG)], 1) == [b"HTTP/1.1 200"]


async def test_a_slow_query_holds_only_its_place_in_the_queue(monkeypatch):
    limit(monkeypatch, open_queries=1)
    started, finish = threading.Event(), threading.Event()

    class SlowReporter(Reporter):
        def wheel(self, wheel, **options):
            started.set()
            finish.wait(30)
            return super().wheel(wheel, **options)

    async with connect(SlowReporter(Lexicon(WORDS))) as client:
        slow = asyncio.create_task(get(client, "/wheel", letters="darn"))
        await asyncio.to_thread(started.wait, 30)
        refused = await client.get("/best")
        finish.set()
        assert (refused.status, refused.headers["Retry-After"]) == (429, "1")
        assert (await slow)["word_count"] == 1
        assert (await get(client, "/best"))["count"] == 7
