"""Serves a page's files, compressed once and kept in memory."""

import asyncio
import gzip
import hashlib
import re
from dataclasses import dataclass
from functools import cache, partial
from importlib.resources import files
from pathlib import PurePath

from aiohttp import web

from bot.languages import LANGUAGES
from bot.pages.headers import HEADERS
from bot.pages.speech import page_messages
from bot.translation import SOURCE

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_PARTS = "head.html", "sheet.html"  # each replaces the comment that names it in index.html
_COMMENT = re.compile(rb"^ *(?://.*|/\*\*(?:[^*]|\*(?!/))*\*/)\n", re.MULTILINE)  # a fifth of the scripts
_FONTS = {"regular.ttf": "AtkinsonHyperlegible-Regular.ttf", "bold.ttf": "AtkinsonHyperlegible-Bold.ttf"}


@dataclass(frozen=True)
class File:
    content: bytes
    compressed: bytes
    content_type: str
    etag: str

    @classmethod
    def of(cls, content: bytes, content_type: str) -> "File":
        return cls(content, gzip.compress(content), content_type, hashlib.sha256(content).hexdigest()[:16])

    async def serve(self, request: web.Request) -> web.Response:
        # A browser asks each time whether a file has changed, so an upgrade never mixes old and new.
        caching = {"Cache-Control": "no-cache", "ETag": f'W/"{self.etag}"', "Vary": "Accept-Encoding"}
        headers = HEADERS | caching
        if any(tag.value == self.etag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        headers["Content-Type"] = self.content_type
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=self.compressed, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=self.content, headers=headers)


@cache
def files_of(package: str) -> dict[str, File]:
    """Every file that a browser loads for the page in a package's `page` folder, by name.

    The shared files are served beside the page's own, so a module imports both kinds from `./`.
    """
    folders = files("bot.pages") / "shared", files(package) / "page"
    contents = {
        file.name: file.read_bytes()
        for folder in folders
        for file in folder.iterdir()
        if PurePath(file.name).suffix in _TYPES and file.name != "types.js"
    }
    contents = {
        name: _COMMENT.sub(b"", content) if name.endswith(".js") else content
        for name, content in contents.items()
    }
    fonts = files("fontpkg_atkinson_hyperlegible") / "files"
    contents |= {name: (fonts / source).read_bytes() for name, source in _FONTS.items()}
    # Named up front, the modules load side by side and not one import after another.
    preloads = [
        f'<link rel="modulepreload" href="{name}">' for name in sorted(contents) if name.endswith(".js")
    ]
    parts = {name: contents.pop(name) for name in _PARTS} | {"modules": "\n".join(preloads).encode()}
    for name, part in parts.items():
        contents["index.html"] = contents["index.html"].replace(f"<!-- {name} -->".encode(), part)
    return {name: File.of(content, _TYPES[PurePath(name).suffix]) for name, content in contents.items()}


@cache
def _messages(package: str, code: str) -> File:
    return File.of(page_messages(package, code), "application/json")


def page_routes(package: str, prefix: str = "") -> list[web.RouteDef]:
    """A route for each of a page's files and catalogs, with the page itself at the prefix's root."""

    async def serve_messages(code: str, request: web.Request) -> web.Response:
        return await (await asyncio.to_thread(_messages, package, code)).serve(request)

    return [
        web.get(f"{prefix}/{name.removesuffix('index.html')}", file.serve)
        for name, file in files_of(package).items()
    ] + [
        web.get(f"{prefix}/messages/{code}.json", partial(serve_messages, code))
        for code in LANGUAGES.keys() - {SOURCE}
    ]
