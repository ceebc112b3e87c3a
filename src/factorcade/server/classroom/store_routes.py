"""The data folder as the store of the teacher's browser, so that there is only one gradebook.

`hosts/web/page/server_store.js` is the other end. Bytes travel as Base64.
"""

import binascii
import json
import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from http import HTTPStatus
from typing import Any, NamedTuple, TypeVar, cast

from starlette.exceptions import HTTPException
from starlette.requests import Request

from factorcade.core.errors import BadInput
from factorcade.core.requests import ListEach, Read, Write
from factorcade.server.classroom.classroom import Classroom
from factorcade.server.classroom.requests import read_body, route
from factorcade.store import paths
from factorcade.store.codec import codec_for
from factorcade.store.document import parse
from factorcade.teach.live.messages import StoreChanges

T = TypeVar("T")

LARGEST_WRITE = 64 * 2**20
_FILES = (
    paths.LAST_PLAYER_KEY,
    paths.ADDITIONS_KEY,
    paths.CLASSES_KEY,
    paths.NAMED_CODES_KEY,
    paths.ERROR_REPORT_KEY,
)
_NAME = r"[. ]*[^./\\: \0][^/\\:\0]*"
"""That of any file but `.` and `..`, since erasing a pupil also deletes a stray `.DS_Store`."""
_KEY = re.compile(
    rf"(copies/)?({paths.PLAYERS}(/{_NAME}){{0,3}}"
    rf"|({'|'.join(map(re.escape, _FILES))})(\.damaged-[0-9a-f]{{8}})?)"
)
"""The data folder also holds the key and the database, and may hold files that are not ours."""
_SHOWN_LIVE = ("/player.json", "/results.json", paths.CLASSES_KEY)


class _Keys(NamedTuple):
    keys: tuple[str, ...]


class _Changes(NamedTuple):
    changes: tuple[tuple[str, str | None], ...]
    expect: tuple[tuple[str, str | None], ...]


def _checked(key: str) -> str:
    if not _KEY.fullmatch(key):
        raise HTTPException(HTTPStatus.FORBIDDEN)
    return key


def _decoded(pairs: tuple[tuple[str, str | None], ...]) -> dict[str, bytes | None]:
    try:
        return {_checked(key): None if text is None else b64decode(text) for key, text in pairs}
    except (binascii.Error, ValueError):
        raise BadInput("it is not Base64") from None


class StoreRoutes:
    """Lists, reads and writes entries of the store."""

    def __init__(self, classroom: Classroom, check_key: Callable[[Request], None]) -> None:
        self._classroom = classroom
        self._check_key = check_key
        self.routes = [
            route("store/list", self._list),
            route("store/read", self._read),
            route("store/write", self._write),
            route("store/changes", self._changes),
        ]

    async def _content_of(self, request: Request, kind: type[T]) -> T:
        self._check_key(request)
        body = await read_body(request, LARGEST_WRITE)
        content: T = codec_for(cast("Any", kind)).read(parse(body.decode(errors="replace")))
        return content

    async def _list(self, request: Request) -> bytes:
        folders = ListEach(tuple(map(_checked, (await self._content_of(request, _Keys)).keys)))
        names = await self._classroom.in_folder(self._classroom.folder.serve, folders)
        return json.dumps(names).encode()

    async def _read(self, request: Request) -> bytes:
        read = Read(tuple(map(_checked, (await self._content_of(request, _Keys)).keys)))
        found: list[bytes | None] = await self._classroom.in_folder(
            self._classroom.folder.serve, read
        )
        texts = [None if data is None else b64encode(data).decode() for data in found]
        return json.dumps(texts).encode()

    async def _write(self, request: Request) -> bytes:
        changes, expect = map(_decoded, await self._content_of(request, _Changes))
        classroom = self._classroom
        is_written: bool = await classroom.in_folder(classroom.folder.serve, Write(changes, expect))
        if is_written and any(key.endswith(_SHOWN_LIVE) for key in changes):
            await classroom.read_school_if_possible()
        return json.dumps(is_written).encode()

    async def _changes(self, request: Request) -> StoreChanges:
        self._check_key(request)
        return StoreChanges(self._classroom.school_reads, self._classroom.filings)
