"""Serves the site from memory, so that no request can reach a file."""

import gzip
import os
import re
import sys
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from socketserver import ThreadingTCPServer
from typing import Any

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
_PIECE_BYTES = 16 * 1024


@lru_cache(maxsize=64)
def _gzipped(data: bytes) -> bytes:
    return gzip.compress(data, 6)


class SiteServer(ThreadingTCPServer):
    """An HTTP server for the files in `site`, and for nothing else."""

    daemon_threads = True
    allow_reuse_address = os.name != "nt"  # On Windows it would share a port that is in use.
    request_queue_size = 256  # A class opens the page at the same moment.

    def __init__(self, site: Site, host: str, port: int) -> None:
        self.site = site
        super().__init__((host, port), _Handler)

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Report an error, unless it is only a lost connection."""
        if not isinstance(sys.exception(), OSError):  # Tablets leave in mid download.
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    """Answers GET and HEAD, compressed for other computers."""

    server: SiteServer
    protocol_version = "HTTP/1.1"
    timeout = 60
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        # The timeout is for each write, so in pieces only a download that has stalled is cut off.
        body = memoryview(self._begin())
        for start in range(0, len(body), _PIECE_BYTES):
            self.wfile.write(body[start : start + _PIECE_BYTES])

    def do_HEAD(self) -> None:
        self._begin()

    def _begin(self) -> bytes:
        path = self.path.partition("?")[0].removeprefix("/")
        path += "index.html" if path[-1:] in ("", "/") else ""
        data = self.server.site.get(path)
        if data is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        suffix = PurePosixPath(path).suffix
        self.send_response(HTTPStatus.OK)
        remote = self.client_address[0] != "127.0.0.1"
        if remote and suffix in _TYPES and "gzip" in self.headers.get("Accept-Encoding", ""):
            data = _gzipped(data)
            self.send_header("Content-Encoding", "gzip")
        versioned = re.search(r"-[0-9a-f]{12}\b", path)
        self.send_header("Cache-Control", "max-age=31536000" if versioned else "no-cache")
        self.send_header("Content-Type", _TYPES.get(suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(data)))
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        return data

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing: the server does not track who asked for what."""
