"""Runs a Starlette application in uvicorn, with limits on its connections."""

import asyncio
import errno
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.applications import Starlette
from uvicorn.protocols.http.h11_impl import H11Protocol

from factorcade.core.errors import BadInput
from factorcade.i18n import translate_reason

MOST_CONNECTIONS = 4000
STALL_SECONDS = 60
"""A connection is cut when no answer has been finished, and no piece taken, for this long."""
_KEEP_ALIVE_SECONDS = 15
_SPARE_FILES = 100


def listen(host: str, port: int) -> socket.socket:
    """Return a socket that listens on a port. Raises BadInput if that is not possible."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        # On Unix this can take a port again at once, as a server that is restarted must.
        listener = socket.create_server((host, port), family=family, backlog=MOST_CONNECTIONS)
    except (OSError, TypeError) as error:  # TypeError is for a name that cannot be encoded.
        reason = translate_reason(str(getattr(error, "strerror", error)).partition(" (while")[0])
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise BadInput(
                "cannot serve on port {port}: {reason}; stop what uses it, or give --port",
                port=port,
                reason=reason,
            ) from None
        raise BadInput(
            "cannot serve at {host} on port {port}: {reason}", host=host, port=port, reason=reason
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _allow_many_connections() -> None:
    """Each connection counts as an open file, and some systems allow only 256 unless asked."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_CONNECTIONS + _SPARE_FILES
        wanted = wanted if most == resource.RLIM_INFINITY else min(most, wanted)
        if 0 <= allowed < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


class _LimitedConnection(H11Protocol):
    """uvicorn by itself takes any number of connections, and waits for ever for a slow one."""

    _cut_off: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._note_progress()
        if len(self.connections) > MOST_CONNECTIONS:
            transport.abort()

    def on_response_complete(self) -> None:
        self._note_progress()
        super().on_response_complete()

    def resume_writing(self) -> None:
        self._note_progress()
        super().resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._unset_keepalive_if_required()
        if self._cut_off:
            self._cut_off.cancel()

    def _note_progress(self) -> None:
        if self._cut_off:
            self._cut_off.cancel()
        self._cut_off = self.loop.call_later(STALL_SECONDS, self.transport.abort)


class WebServer(uvicorn.Server):
    """Serves an application until Ctrl-C. It logs errors only, and never who asked for what."""

    def __init__(self, app: Starlette, on_stop: Callable[[], None] = lambda: None) -> None:
        """`on_stop` should end any requests that are waiting for news."""
        _allow_many_connections()
        config = uvicorn.Config(
            app,
            http=_LimitedConnection,
            ws="none",
            loop="asyncio",
            lifespan="on",
            log_level="error",
            access_log=False,
            server_header=False,
            backlog=MOST_CONNECTIONS,
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        )
        super().__init__(config)
        self._on_stop = on_stop

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Stop at once. Downloads are cut off, and tablets send again what was not confirmed."""
        self._on_stop()
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)
