import asyncio
import threading
from string import ascii_lowercase

import pytest
from aiohttp.test_utils import TestClient, TestServer

from bot.api.server import make_app
from bot.engine import Lexicon, Wheel
from bot.engine.reports import Reporter

WORDS = ["darn", "award", "awards", "drawing", "rain", "wad"]


def connect(reporter, **options):
    return TestClient(TestServer(make_app(reporter, **options), host="127.0.0.1"))


@pytest.fixture
async def client():
    async with connect(Reporter(Lexicon(WORDS))) as client:
        yield client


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


def assert_follows(value, schema):
    names = {
        dict: "object",
        list: "array",
        str: "string",
        int: "integer",
        bool: "boolean",
        type(None): "null",
    }
    assert names[type(value)] in schema["type"]
    if isinstance(value, list):
        for item in value:
            assert_follows(item, schema["items"])
    if isinstance(value, dict):
        assert set(schema["required"]) <= set(value)
        for name, field in value.items():
            assert_follows(field, schema["properties"][name])


async def test_replies_follow_the_openapi_description():
    async with connect(Reporter.built_in()) as client:
        paths = (await get(client, "/openapi.json"))["paths"]
        assert set(paths) == {"/solve", "/wheel", "/best"}
        for path, item in paths.items():
            required = [parameter for parameter in item["get"]["parameters"] if parameter["required"]]
            report = await get(
                client, path, **{each["name"]: each["schema"]["examples"][0] for each in required}
            )
            schema = item["get"]["responses"]["200"]["content"]["application/json"]["schema"]
            assert_follows(report, schema)


async def test_a_long_answer_arrives_whole():
    reporter = Reporter.built_in()
    async with connect(reporter) as client:
        report = await get(client, "/wheel", letters=ascii_lowercase)
    assert report["word_count"] > 10_000
    assert report == reporter.wheel(Wheel(ascii_lowercase))


async def test_a_slow_query_holds_only_its_place_in_the_queue():
    started, finish = threading.Event(), threading.Event()

    class SlowReporter(Reporter):
        def wheel(self, wheel, **options):
            started.set()
            finish.wait(30)
            return super().wheel(wheel, **options)

    async with connect(SlowReporter(Lexicon(WORDS)), max_open_queries=1) as client:
        slow = asyncio.create_task(get(client, "/wheel", letters="darn"))
        await asyncio.to_thread(started.wait, 30)
        refused = await client.get("/best")
        finish.set()
        assert (refused.status, refused.headers["Retry-After"]) == (429, "1")
        assert (await slow)["word_count"] == 1
        assert (await get(client, "/best"))["count"] == 7
