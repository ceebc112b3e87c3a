"""A drill: a series of small generated boards, each of which asks for one drop.

Lessons, practice and chapter tests are drills. `games.drills` generates the boards and judges the
drops, and the game's own rules play them.
"""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

WATCH, TRY, PROVE, PRACTISE, TEST = PARTS = ("watch", "try", "prove", "practise", "test")
"""What a drill is made of. A lesson has the first three, and a practice or a test has just one."""
WHOLE_LESSON = (WATCH, TRY, PROVE)
MOST_STARS = 3
STARS = "stars"
"""The entry of a drill's tally that holds the stars that are left."""


class Exercise(NamedTuple):
    """One kind of board, and the numbers that it is generated from."""

    task: str
    divisor: int = 0
    """The number that the task is about, such as the 7 of "divide by 7"."""
    largest: int = 0
    """How far its numbers go."""
    numbers: tuple[int, ...] = ()
    """A teacher's own numbers."""
    exact: bool = False
    """Whether one of a teacher's numbers must divide the other, for the two to cancel."""


class Drill(NamedTuple):
    """What a setup needs, besides its game and its seed, to be a drill."""

    exercises: tuple[Exercise, ...]
    """The boards come from each of these in turn."""
    drops: int
    """How many right drops pass it. In practice: how many drops there are."""
    parts: tuple[str, ...] = WHOLE_LESSON
    version: int = 1
    """Of the generator and the judging. The same version and seed always give the same boards."""


class Stage(StrEnum):
    """What a drill is doing."""

    ASKING = "asking"
    RESOLVING = "resolving"
    """The drop was right, and the game's rules are playing it out."""
    RIGHT = "right"
    WRONG = "wrong"
    """The piece lies where it landed, until the player has read why that is wrong."""
    OVER = "over"


class DrillProgress(NamedTuple):
    """Where a drill stands. A game's state carries it, and that game's rules never read it."""

    part: str
    counts: Mapping[str, int]
    """The drops so far, and the unaided ones by skill, as they go into the tally."""
    stage: Stage = Stage.ASKING
    board: int = 0
    """How many boards of this part lie behind."""
    right: int = 0
    wrong: int = 0
    hints: int = 0
    """Like `right` and `wrong`, counted from the start of this part."""
    hinted: bool = False
    """Whether the right drop is marked on this board."""
    retrying: bool = False
    """Whether a wrong drop on this board has been taken back."""
    landed: tuple[tuple[tuple[int, int], int], ...] = ()
    """The place and the number of each cell of a wrong drop."""

    @property
    def stars(self) -> int:
        """The stars that are left. Each wrong drop and each hint takes one."""
        return MOST_STARS - self.wrong - self.hints

    @property
    def has_stakes(self) -> bool:
        """Whether this part is lost with its last star."""
        return self.part in (PROVE, TEST)

    @property
    def is_lost(self) -> bool:
        """Whether the last star is gone."""
        return self.has_stakes and self.stars <= 0

    @property
    def allows_hint(self) -> bool:
        """Whether a hint can be had now. The last star cannot be spent on one."""
        may_be_helped = self.stars > 1 if self.part == PROVE else self.part in (TRY, PRACTISE)
        return may_be_helped and self.stage is Stage.ASKING and not self.hinted
