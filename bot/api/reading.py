"""Turns a request into a query, or into one sentence that says what is wrong with it."""

import asyncio
import inspect

from aiohttp import web
from aiohttp.http import HttpProcessingError
from pydantic import ValidationError

from bot.api.query import Query
from bot.errors import InputError

# Enough for the longest hints and words found, even with every character escaped.
MAX_BODY_BYTES = 256 * 1024


async def read_query(kind: type[Query], request: web.Request, seconds: float) -> Query:
    """The request's parameters: a GET's query string, or a POST's JSON body, which must arrive in time."""
    try:
        if kind.method == "POST":
            return kind.model_validate_json(await _body(request, seconds))
        return kind.model_validate(_parameters(kind, request))
    except ValidationError as error:
        raise InputError(_explain(kind, error)) from None


async def _body(request: web.Request, seconds: float) -> bytes:
    if request.query:
        raise InputError(f"{request.path} takes its parameters in a JSON body, not in the query string.")
    try:
        async with asyncio.timeout(seconds):
            return await request.read()
    except TimeoutError:
        raise web.HTTPRequestTimeout from None
    except (web.RequestPayloadError, HttpProcessingError):
        raise InputError("The body is cut short, or is not encoded as its headers say.") from None


def _parameters(kind: type[Query], request: web.Request) -> dict[str, str]:
    """The parameters that have a value. An empty one counts as left out, since forms send those."""
    for name in request.query:
        if name not in kind.model_fields:
            raise InputError(_unknown_parameter(kind))
        if len(request.query.getall(name)) > 1:
            raise InputError(f"The parameter {name} is given more than once.")
    return {name: text.strip() for name, text in request.query.items() if text.strip()}


def _explain(kind: type[Query], error: ValidationError) -> str:
    fault = error.errors()[0]
    if not fault["loc"]:
        return f"The body must be a JSON object in UTF-8, with any of {', '.join(kind.model_fields)}."
    name = fault["loc"][0]
    if name not in kind.model_fields:
        return _unknown_parameter(kind)
    if fault["type"] == "missing":
        return f"The parameter {name} is missing."
    schema = kind.model_json_schema()["properties"][name]
    match schema.get("anyOf", [schema]):
        case [{"type": "boolean"}, *_]:
            wanted = "true or false"
        case [{"minimum": least, "maximum": most}, *_]:
            wanted = f"a whole number from {least} to {most}"
        case [{"enum": choices}, *_]:
            wanted = " or ".join(choices)
        case [_, {"type": "array"}, *_]:
            wanted = "text, or an array of words"
        case _:
            wanted = "text"
    return f"The parameter {name} must be {wanted}."


def _unknown_parameter(kind: type[Query]) -> str:
    own_first = sorted(kind.model_fields, key=lambda name: name not in inspect.get_annotations(kind))
    return f"There is an unknown parameter: {kind.path} takes {', '.join(own_first)}."
