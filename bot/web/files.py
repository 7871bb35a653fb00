"""Serves the page's own files, compressed once and kept in memory."""

import gzip
import hashlib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import PurePath

from aiohttp import web

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_FONTS = {"regular.ttf": "AtkinsonHyperlegible-Regular.ttf", "bold.ttf": "AtkinsonHyperlegible-Bold.ttf"}


@dataclass(frozen=True)
class File:
    content: bytes
    compressed: bytes
    content_type: str
    etag: str

    async def serve(self, request: web.Request) -> web.Response:
        # A browser asks each time whether a file has changed, so an upgrade never mixes old and new.
        headers = {"Cache-Control": "no-cache", "ETag": f'W/"{self.etag}"', "Vary": "Accept-Encoding"}
        if any(tag.value == self.etag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        headers["Content-Type"] = self.content_type
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=self.compressed, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=self.content, headers=headers)


@cache
def page_files() -> dict[str, File]:
    """Every file that a browser loads, by name."""
    folder, fonts = files("bot.web") / "page", files("fontpkg_atkinson_hyperlegible") / "files"
    own = [
        file for file in folder.iterdir() if PurePath(file.name).suffix in _TYPES and file.name != "types.js"
    ]
    contents = {file.name: file.read_bytes() for file in own}
    contents |= {name: (fonts / source).read_bytes() for name, source in _FONTS.items()}
    # Named up front, the modules load side by side and not one import after another.
    preloads = [
        f'<link rel="modulepreload" href="{name}">' for name in sorted(contents) if name.endswith(".js")
    ]
    contents["index.html"] = contents["index.html"].replace(b"<!-- modules -->", "\n".join(preloads).encode())
    return {
        name: File(
            content,
            gzip.compress(content),
            _TYPES[PurePath(name).suffix],
            hashlib.sha256(content).hexdigest()[:16],
        )
        for name, content in contents.items()
    }
