"""What a tablet keeps for a player who has joined a live classroom. It is never exported."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from factorcade.store.codec import codec_for
from factorcade.store.document import Document, checksum
from factorcade.store.formats import Summary


class Membership(NamedTuple):
    """A pupil's key, and how far this tablet and the server have got with each other."""

    key: str
    name: str = ""
    """As the server last gave it, so that a new one is noticed."""
    fetched: int = 0
    """How many of the changes on the server have been taken in."""
    confirmed: Mapping[str, str] = MappingProxyType({})
    """The `fingerprint` of each game that the server has, by id. All others wait to be sent."""
    belongings: str = ""
    """A checksum of the settings and the unfinished game that were last sent."""
    card: str = ""
    """The code of the card that this key came with, so that the same card needs no second key."""
    removals: int = 0
    """How often the teacher had removed the pupil's results when they joined."""
    is_settled: bool = False
    """Nothing was waiting when the player left, so their games need not be read at each start."""

    def is_confirmed(self, game: Summary) -> bool:
        """Return whether the server has a game, as far as it has been played."""
        return self.confirmed.get(game.id) == fingerprint(game)


def fingerprint(game: Summary) -> str:
    """Return a short text that changes when a game is played further."""
    undated = game._replace(id="", when=0, order=0, assignment=None)
    return checksum(codec_for(Summary).write(undated))


MEMBERSHIP = Document("membership", Membership)
