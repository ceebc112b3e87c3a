"""Serves the site from memory, so that no request can reach a file."""

import gzip
import re
from collections.abc import AsyncIterator
from functools import lru_cache
from pathlib import PurePosixPath

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from factorcade.site import Site

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".ttf": "font/ttf",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}
_PIECE_BYTES = 64 * 1024


@lru_cache(maxsize=128)
def _gzipped(data: bytes) -> bytes:
    return gzip.compress(data, 9)


def precompress(site: Site) -> None:
    """Compress the files before they are asked for, so that no tablet has to wait for that."""
    for path, data in site.items():
        if PurePosixPath(path).suffix in _TYPES:
            _gzipped(data)


async def _pieces(data: bytes) -> AsyncIterator[bytes]:
    """Sent in pieces, a large file is not copied whole for each slow tablet."""
    for start in range(0, len(data), _PIECE_BYTES):
        yield data[start : start + _PIECE_BYTES]


class SiteFiles:
    """Answers requests for the files in `site`, compressed for other computers.

    Call `precompress` before serving those: compressing a file holds up all other requests.
    """

    def __init__(self, site: Site) -> None:
        self.site = site
        self.route = Route("/{path:path}", self._serve_path)
        """It takes every path, so it has to be the last route."""

    def app(self) -> Starlette:
        """Return an application that serves the site and nothing else."""
        return Starlette(routes=[self.route])

    async def _serve_path(self, request: Request) -> Response:
        path = request.path_params["path"]
        return await self.serve(request, path + "index.html" if path[-1:] in ("", "/") else path)

    async def serve(self, request: Request, path: str) -> Response:
        """Return one of the files."""
        data = self.site.get(path)
        if data is None:
            raise HTTPException(404)
        suffix, is_versioned = PurePosixPath(path).suffix, re.search(r"-[0-9a-f]{12}\b", path)
        headers = {
            "Cache-Control": "max-age=31536000" if is_versioned else "no-cache",
            "Content-Type": _TYPES.get(suffix, "application/octet-stream"),
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }
        is_remote = request.client and request.client.host != "127.0.0.1"
        if is_remote and suffix in _TYPES and "gzip" in request.headers.get("Accept-Encoding", ""):
            data = _gzipped(data)
            headers["Content-Encoding"] = "gzip"
        headers["Content-Length"] = str(len(data))
        return StreamingResponse(_pieces(b"" if request.method == "HEAD" else data), 200, headers)
