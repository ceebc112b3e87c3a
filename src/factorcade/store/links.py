"""A setup, an assignment or a ghost as the part of a link after the #."""

import base64
import zlib

from factorcade.core.errors import BadInput
from factorcade.core.setup import Setup
from factorcade.store.formats import GHOST, SHARED_SETUP, Ghost, SharedSetup
from factorcade.store.gradebook_formats import ASSIGNMENT, ClassAssignment

PREFIX, ASSIGNMENT_PREFIX, GHOST_PREFIX = "s=", "a=", "g="
_LONGEST = 64_000
# zlib's preset dictionary: text that most links contain, which keeps their QR codes small.
# Released links depend on every byte of it, so it never changes, not even for a new game.
_DICTIONARY = (
    b'"tactics","depth":"target":"board":["divisor-war","contacts":"stacked""all""max":"broken"'
    b'"emptied""exact""gravity":false,"aids":["factors","preview","hints"],"brief":{"kind":"lesson",'
    b'"id":"own-","title":"","text":"Cancel times.","stars":[]}}}\n"pieces":"goal":{"measure":'
    b'"cancels","amount":},"numbers":[2,3,4,5,6,7,8,9,10,11,12],"options":{"division":"common",'
    b'"speed":1},{"format":"factorcade-setup","version":1,"setup":{"game":"pfactris","seed":'
)
# Likewise, for the links of assignments.
_ASSIGNMENT_DICTIONARY = _DICTIONARY + (
    b'"drill":{"exercises":[{"task":"own","divisor":"numbers":[],"drops":8}}},{"id":'
    b'"lesson-"}]}\n{"format":"factorcade-assignment","version":1,"id":"","made":1,"items":[{"id":"'
)
_GHOST_DICTIONARY = (
    b"0:unturn 0:turn 0:shift 0:drop 0:release 0:slow 0:fast 0:left 0:right "
    b'","ticks":{"format":"factorcade-ghost","version":1,"code":"","name":"","actions":"'
)


def write_link(setup: Setup) -> str:
    """Return the part of a link that holds a setup, compressed."""
    return PREFIX + _pack(SHARED_SETUP.dump(SharedSetup(setup)), _DICTIONARY)


def read_link(link: str) -> Setup:
    """Return the setup in a link. Raises BadInput if it is damaged or cut short."""
    return SHARED_SETUP.load(_unpack(link.removeprefix(PREFIX), _DICTIONARY)).setup


def write_assignment_link(assignment: ClassAssignment) -> str:
    """Like `write_link`, for an assignment."""
    data = ASSIGNMENT.dump(assignment.for_pupils)
    return ASSIGNMENT_PREFIX + _pack(data, _ASSIGNMENT_DICTIONARY)


def read_assignment_link(link: str) -> ClassAssignment:
    """Like `read_link`, for an assignment."""
    return ASSIGNMENT.load(_unpack(link.removeprefix(ASSIGNMENT_PREFIX), _ASSIGNMENT_DICTIONARY))


def write_ghost_link(ghost: Ghost) -> str:
    """Like `write_link`, for a ghost. Raises BadInput if its game has too many moves."""
    data = GHOST.dump(ghost)
    if len(data) >= _LONGEST:
        raise BadInput("this game has too many moves for a link")
    return GHOST_PREFIX + _pack(data, _GHOST_DICTIONARY)


def read_ghost_link(link: str) -> Ghost:
    """Like `read_link`, for a ghost."""
    return GHOST.load(_unpack(link.removeprefix(GHOST_PREFIX), _GHOST_DICTIONARY))


def _pack(data: bytes, dictionary: bytes) -> str:
    packer = zlib.compressobj(9, zdict=dictionary)
    return base64.urlsafe_b64encode(packer.compress(data) + packer.flush()).decode().rstrip("=")


def _unpack(link: str, dictionary: bytes) -> bytes:
    text = "".join(link.split())
    unpacker = zlib.decompressobj(zdict=dictionary)
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(text[:_LONGEST] + "=="), _LONGEST)
    except (ValueError, zlib.error):
        data = b""
    if not unpacker.eof:
        if len(data) == _LONGEST:
            raise BadInput("the link is far too long")
        raise BadInput("the link is damaged or cut short")
    return data
