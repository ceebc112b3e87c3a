"""The keys under which duels are filed: the player's own range, and whom they played."""

from typing import NamedTuple

from factorcade.games.divisor_war.rules.duel.state import PERSON, Duel


class DuelTable(NamedTuple):
    """A key, taken apart."""

    max_number: int
    rival: int
    partner: str = ""

    @classmethod
    def from_key(cls, key: str) -> "DuelTable":
        """Read a key such as `20 computer 3` or `10 person ID`. Raises ValueError if it is none."""
        max_number, kind, who = key.split(" ")
        if kind == "computer":
            return cls(int(max_number), int(who))
        return cls(int(max_number), PERSON, "" if who == "-" else who)


def table_of(duel: Duel) -> str:
    """Return the key for a duel."""
    against = f"person {duel.partner or '-'}" if duel.rival == PERSON else f"computer {duel.rival}"
    return f"{duel.sides[duel.seat].board.level.max_number} {against}"
