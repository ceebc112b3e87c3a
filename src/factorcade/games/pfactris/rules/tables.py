"""The score tables of Pfactris: one for each mode, type of division and max."""

from typing import NamedTuple

ENDLESS, ROUND, MARATHON, SPRINT = "endless", "round", "marathon", "sprint"


class ScoreTable(NamedTuple):
    """The settings that a table's scores were made with."""

    mode: str
    division: str
    max_number: int

    @property
    def key(self) -> str:
        """The table as it is stored, such as `endless common 9`."""
        return f"{self.mode} {self.division} {self.max_number}"

    @classmethod
    def from_key(cls, key: str) -> "ScoreTable":
        """Read a stored key. Raises ValueError if it is not one."""
        mode, division, max_number = key.split()
        return cls(mode, division, int(max_number))
