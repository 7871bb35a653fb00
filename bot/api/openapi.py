"""The OpenAPI description, which pydantic derives from the queries and the types of their answers."""

from importlib import metadata
from typing import Any, Literal, get_type_hints

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from bot.api.queries import QUERIES
from bot.api.query import Query
from bot.api.reading import MAX_BODY_BYTES

Json = dict[str, Any]


class ErrorReport(TypedDict):
    error: str


class HealthReport(TypedDict):
    status: Literal["ok"]


def describe_api() -> Json:
    """The whole OpenAPI document."""
    schemas: Json = {}
    paths = {kind.path: {kind.method.lower(): _operation(kind, schemas)} for kind in QUERIES}
    health = {"200": _response("The server is answering.", HealthReport, schemas)}
    paths["/healthz"] = {
        "get": {"operationId": "healthz", "summary": "Check the server", "responses": health}
    }
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Pangram solvers",
            "version": metadata.version("pangram-bot"),
            "description": "Solves honeycombs, wheels, crossword patterns, anagrams, Letter Boxed and grids. "
            "The fields about common words are there only with the built-in word list.",
        },
        "paths": paths,
        "components": {"schemas": schemas},
    }


def _operation(kind: type[Query], schemas: Json) -> Json:
    request = kind.model_json_schema()
    errors = {"400": "Bad input. The message names the cause.", "429": "Too many queries are waiting."}
    operation: Json = {"operationId": kind.path.lstrip("/"), "summary": request["description"]}
    if kind.method == "POST":
        operation["requestBody"] = {"required": True, "content": {"application/json": {"schema": request}}}
        errors |= {"408": "The body came too slowly.", "413": f"The body is over {MAX_BODY_BYTES:,} bytes."}
    else:
        operation["parameters"] = [
            _parameter(name, schema, required=name in request.get("required", ()))
            for name, schema in request["properties"].items()
        ]
    operation["responses"] = {
        "200": _response("The result.", get_type_hints(kind.answer)["return"], schemas),
        **{status: _response(text, ErrorReport, schemas) for status, text in errors.items()},
    }
    return operation


def _parameter(name: str, schema: Json, *, required: bool) -> Json:
    return {
        "name": name,
        "in": "query",
        "description": schema.pop("description"),
        "required": required,
        # A query string has no null: an optional parameter is just left out.
        "schema": schema.get("anyOf", [schema])[0],
    }


def _response(description: str, report: Any, schemas: Json) -> Json:
    """One kind of reply. The types that it refers to are added to `schemas`."""
    schema = TypeAdapter(report).json_schema(ref_template="#/components/schemas/{model}")
    schemas.update(schema.pop("$defs", {}))
    return {"description": description, "content": {"application/json": {"schema": schema}}}
