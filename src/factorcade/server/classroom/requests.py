"""What all routes share: reading a message within a limit, answering, and refusing."""

import sqlite3
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from factorcade.core.errors import BadInput
from factorcade.core.tasks import Refused
from factorcade.server.classroom.game_table import SignedOut
from factorcade.server.classroom.workers import Busy
from factorcade.teach.live.messages import read_message, write_message

T = TypeVar("T")

SMALL_BODY = 4096
"""In bytes. It is the limit of every request but a pupil's games and the teacher's writes."""
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


def key_of(request: Request) -> str:
    """Return the key that a request shows. It is never in an address, which proxies log."""
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


async def read_body(request: Request, largest: int) -> bytes:
    """Return a request's body. Reading stops as soon as it proves too large."""
    body = bytearray()
    async for piece in request.stream():
        body += piece
        if len(body) > largest:
            raise HTTPException(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    return bytes(body)


async def message_in(request: Request, kind: type[T]) -> T:
    """Return the small message that a request brings."""
    return read_message(kind, await read_body(request, SMALL_BODY))


def route(path: str, handle: Callable[[Request], Awaitable[object]]) -> Route:
    """Return a route under `api/`, whose handler returns a message or the bytes of one."""

    async def endpoint(request: Request) -> Response:
        try:
            answer = await handle(request)
        except BadInput as error:
            return _refusal(HTTPStatus.BAD_REQUEST, str(error))
        except ClientDisconnect:
            return _refusal(HTTPStatus.BAD_REQUEST, "")
        except SignedOut:
            return _refusal(HTTPStatus.UNAUTHORIZED, "")
        except (Busy, Refused, sqlite3.Error) as error:
            return _refusal(HTTPStatus.SERVICE_UNAVAILABLE, str(error))
        except HTTPException as error:
            return _refusal(error.status_code, "")
        body = answer if isinstance(answer, bytes) else write_message(answer)
        return Response(body, media_type="application/json", headers=_HEADERS)

    return Route(f"/api/{path}", endpoint, methods=["POST"])


def _refusal(status: int, reason: str) -> Response:
    return PlainTextResponse(reason.encode(errors="replace"), status, _HEADERS)
