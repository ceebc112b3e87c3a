"""Downloads one file, with limits on its size and on the wait."""

from collections.abc import Callable
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from factorcade import __version__
from factorcade.i18n import tr
from factorcade.site.programs import Failed

SILENCE_SECONDS = 30
_PIECE = 2**16


def download(address: str, most_bytes: int, tick: Callable[[], None]) -> bytes:
    """Return the file at a web address, and call `tick` after each piece. Raises Failed."""
    if not address.lower().startswith(("https://", "http://")):
        raise Failed(tr("the address must start with https:// or http://"))
    data = bytearray()
    try:
        request = Request(address, headers={"User-Agent": f"factorcade/{__version__}"})
        with urlopen(request, timeout=SILENCE_SECONDS) as response:
            # `read` would wait for a whole piece, however slowly that came.
            while piece := response.read1(_PIECE):
                data += piece
                if len(data) > most_bytes:
                    raise Failed(tr("a file is too large"))
                tick()
            if response.length:
                raise Failed(tr("the connection broke off"))
    except HTTPError as error:
        error.close()
        raise Failed(tr("HTTP status {status}", status=error.code)) from None
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", None) or error
        raise Failed(str(getattr(cause, "strerror", None) or cause).strip()[:200]) from None
    return bytes(data)
