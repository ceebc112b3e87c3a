"""A setup as the part of a link after the #."""

import base64
import zlib

from factorcade.core.errors import BadInput
from factorcade.core.setup import Setup
from factorcade.store.formats import SHARED_SETUP, SharedSetup

PREFIX = "s="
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


def write_link(setup: Setup) -> str:
    """Return the part of a link that holds a setup, compressed."""
    packer = zlib.compressobj(9, zdict=_DICTIONARY)
    packed = packer.compress(SHARED_SETUP.dump(SharedSetup(setup))) + packer.flush()
    return PREFIX + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def read_link(link: str) -> Setup:
    """Return the setup in a link. Raises BadInput if it is damaged or cut short."""
    text = "".join(link.removeprefix(PREFIX).split())
    unpacker = zlib.decompressobj(zdict=_DICTIONARY)
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(text[:_LONGEST] + "=="), _LONGEST)
    except (ValueError, zlib.error):
        data = b""
    if not unpacker.eof:
        if len(data) == _LONGEST:
            raise BadInput("the link is far too long")
        raise BadInput("the link is damaged or cut short")
    return SHARED_SETUP.load(data).setup
