"""Serves a page's files, compressed once and kept in memory."""

import gzip
import hashlib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import PurePath

from aiohttp import web

from bot.pages.headers import HEADERS

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_PARTS = "head.html", "sheet.html"  # each replaces the comment that names it in index.html
_FONTS = {"regular.ttf": "AtkinsonHyperlegible-Regular.ttf", "bold.ttf": "AtkinsonHyperlegible-Bold.ttf"}


@dataclass(frozen=True)
class File:
    content: bytes
    compressed: bytes
    content_type: str
    etag: str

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
    fonts = files("fontpkg_atkinson_hyperlegible") / "files"
    contents |= {name: (fonts / source).read_bytes() for name, source in _FONTS.items()}
    # Named up front, the modules load side by side and not one import after another.
    preloads = [
        f'<link rel="modulepreload" href="{name}">' for name in sorted(contents) if name.endswith(".js")
    ]
    parts = {name: contents.pop(name) for name in _PARTS} | {"modules": "\n".join(preloads).encode()}
    for name, part in parts.items():
        contents["index.html"] = contents["index.html"].replace(f"<!-- {name} -->".encode(), part)
    return {
        name: File(
            content,
            gzip.compress(content),
            _TYPES[PurePath(name).suffix],
            hashlib.sha256(content).hexdigest()[:16],
        )
        for name, content in contents.items()
    }


def page_routes(page: dict[str, File], prefix: str = "") -> list[web.RouteDef]:
    """A route for each of a page's files, with the page itself at the prefix's root."""
    return [web.get(f"{prefix}/{name.removesuffix('index.html')}", file.serve) for name, file in page.items()]
