"""The OpenAPI description, derived from the endpoints and the types of their reports."""

from importlib import metadata
from types import NoneType, UnionType
from typing import Any, TypedDict, get_args, get_origin, get_type_hints

from bot.api.endpoints import ENDPOINTS, Endpoint

_JSON_TYPES = {str: "string", int: "integer", bool: "boolean", NoneType: "null"}


class ErrorReport(TypedDict):
    error: str


def describe_api() -> dict[str, Any]:
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Pangram solvers",
            "version": metadata.version("pangram-bot"),
            "description": "Solves Spelling Bee honeycombs and word wheels. "
            "The fields about common words are there only with the built-in word list.",
        },
        "paths": {endpoint.path: {"get": _operation(endpoint)} for endpoint in ENDPOINTS},
    }


def _operation(endpoint: Endpoint) -> dict[str, Any]:
    return {
        "operationId": endpoint.path.lstrip("/"),
        "summary": endpoint.summary,
        "parameters": [{"in": "query", **vars(parameter)} for parameter in endpoint.parameters],
        "responses": {
            "200": _response("The result.", endpoint.report),
            "400": _response("Bad input. The message names the cause.", ErrorReport),
            "429": _response("Too many queries are waiting.", ErrorReport),
        },
    }


def _response(description: str, report: type) -> dict[str, Any]:
    return {"description": description, "content": {"application/json": {"schema": _schema(report)}}}


def _schema(hint: Any) -> dict[str, Any]:
    if hint in _JSON_TYPES:
        return {"type": _JSON_TYPES[hint]}
    if get_origin(hint) is UnionType:
        return {"type": [_JSON_TYPES[choice] for choice in get_args(hint)]}
    if get_origin(hint) is list:
        return {"type": "array", "items": _schema(get_args(hint)[0])}
    return {
        "type": "object",
        "properties": {name: _schema(field) for name, field in get_type_hints(hint).items()},
        "required": sorted(hint.__required_keys__),
    }
