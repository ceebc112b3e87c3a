"""A game of Divisor War at one moment, what follows from it, and how a setup becomes one."""

import re
from enum import StrEnum
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from factorcade.core.cells import SIDES, read_cells, read_number
from factorcade.core.drill import DrillProgress
from factorcade.core.errors import BadInput, quoted
from factorcade.core.messages import PluralMessage
from factorcade.core.rng import shuffled
from factorcade.core.rules import TICKS_PER_SECOND
from factorcade.core.setup import Setup
from factorcade.games.divisor_war.rules.grid import Cell, Grid
from factorcade.games.divisor_war.rules.levels import (
    CONTACTS,
    RANGES,
    TARGET_FACTORS_IN_HALVES,
    Level,
    numbers_up_to,
)
from factorcade.games.divisor_war.rules.pieces import BOMB, SHAPES, Piece, spawned

WIDTH, HEIGHT = 10, 20
SPEEDS = range(1, 11)
POINTS_PER_BOMB = 2000
UNUSED_BOMB_POINTS = 1000
LOCK_TICKS = 30
SUBTICKS = 1000
"""Falling is timed in thousandths of a tick, so that 2 % faster is not lost to rounding."""
_ROW = itemgetter(1)


class Phase(StrEnum):
    """What the game is doing."""

    WAITING = "waiting"
    FALLING = "falling"
    STABILIZING = "stabilizing"
    LOST = "lost"
    WON = "won"


class Flight(NamedTuple):
    """A piece or bomb on its way down."""

    piece: Piece
    released_at: int
    fell_at: int
    """When it last fell a row, in thousandths of a tick."""
    lowest_y: int
    rest_left: int = LOCK_TICKS
    """Ticks, counted from the state's clock, for which it may still rest before it lands."""
    restarts: int = 0
    soft: bool = False


class State(NamedTuple):
    """A game of Divisor War at one moment. `points` are base points, before the level's factors."""

    setup: Setup
    level: Level
    width: int
    height: int
    radius: int
    grid: Grid
    phase: Phase
    flight: Flight | None = None
    clock: int = 0
    row_time: int = TICKS_PER_SECOND * SUBTICKS
    released: int = 0
    points: int = 0
    broken: int = 0
    cancels: int = 0
    bombs_used: int = 0
    """Starts below 0 if the setup grants bombs."""
    penalty: int = 0
    unpaid_pause_ms: int = 0
    drill: DrillProgress | None = None

    @property
    def earned(self) -> int:
        """The base points times the level's factors."""
        return self.level.earned(self.points)

    @property
    def bombs(self) -> int:
        """How many bombs the player has in hand."""
        return max(0, self.earned // POINTS_PER_BOMB - self.bombs_used)

    @property
    def points_to_next_bomb(self) -> int:
        """How many more points have to be earned for another bomb."""
        return POINTS_PER_BOMB - self.earned % POINTS_PER_BOMB

    @property
    def bomb_bonus(self) -> int:
        """The points for unused bombs, which only a completed level pays."""
        return self.bombs * UNUSED_BOMB_POINTS if self.phase is Phase.WON else 0

    @property
    def score(self) -> int:
        """The points earned, less the cost of pauses, plus the bonus for bombs."""
        return self.earned - self.penalty + self.bomb_bonus

    @property
    def centre(self) -> range:
        """The columns in which pieces appear."""
        return range((self.width - 4) // 2, (self.width - 4) // 2 + 4)

    @property
    def centre_height(self) -> int:
        """The height of the highest of the columns in which pieces appear."""
        centre = self.centre
        return max([y + 1 for x, y in self.grid if x in centre], default=0)

    @property
    def saturated(self) -> bool:
        """Whether a cell lies where pieces appear, or above the grid."""
        return self.centre_height > self.height - 2 or any(y >= self.height for _, y in self.grid)

    @property
    def smart_preview(self) -> bool:
        """Whether the preview may show the next piece's numbers."""
        return not self.bombs and self.centre_height >= RANGES[self.level.max_number].preview_height

    @property
    def next_piece(self) -> Piece:
        """The piece that the next release brings."""
        bag, place = divmod(self.released, len(SHAPES))
        shape = _shapes_in_bag(self.setup.seed, bag)[place]
        usual = numbers_up_to(self.level.max_number)
        numbers = tuple(self.setup.deal(4 * self.released + cell, usual) for cell in range(4))
        return spawned(shape, numbers, self.width, self.height)

    def fits(self, piece: Piece) -> bool:
        """Return whether a piece is within the walls and the floor, and overlaps no cell."""
        spots = piece.spots
        inside = min(spots)[0] >= 0 and max(spots)[0] < self.width and min(map(_ROW, spots)) >= 0
        return inside and self.grid.keys().isdisjoint(spots)

    def dropped(self, piece: Piece) -> Piece:
        """Return the piece where it would land if it fell straight down."""
        grid, rows = self.grid, min(map(_ROW, piece.spots))
        for x, y in piece.spots:
            free = 0
            while free < rows and (x, y - free - 1) not in grid:
                free += 1
            rows = free
        return piece.moved(0, -rows)


@lru_cache(maxsize=4)
def _shapes_in_bag(seed: int, bag: int) -> tuple[str, ...]:
    return tuple(shuffled(SHAPES, seed, 1, bag))


def read_setup(setup: Setup) -> State:
    """Return the starting state. Raises BadInput for a wrong option or board."""
    setup.check(("max", "target", "contacts", "radius", "width", "height", "bombs", "speed"))
    level = Level(
        setup.int_option("max", tuple(RANGES), 10),
        setup.int_option("target", tuple(TARGET_FACTORS_IN_HALVES), 20),
        setup.text_option("contacts", CONTACTS),
        setup.version,
    )
    radius = setup.int_option("radius", range(1001), RANGES[level.max_number].blast_radius)
    width, height = (
        setup.int_option("width", SIDES, WIDTH),
        setup.int_option("height", SIDES, HEIGHT),
    )
    words = read_cells(setup.board, width, height)
    grid = {spot: _read_cell(word) for spot, word in words.items() if word != BOMB}
    bombs = [Piece(BOMB, (), x, y) for (x, y), word in words.items() if word == BOMB]
    if len(bombs) > 1:
        raise BadInput(
            PluralMessage(
                "the board has {count} bomb (*); only one can fall at a time",
                "the board has {count} bombs (*); only one can fall at a time",
                len(bombs),
            )
        )
    flight = Flight(bombs[0], 0, 0, bombs[0].y) if bombs else None
    phase = Phase.FALLING if flight else Phase.STABILIZING if grid else Phase.WAITING
    granted = setup.int_option("bombs", range(10), 0)
    row_time = TICKS_PER_SECOND * SUBTICKS // setup.int_option("speed", SPEEDS, 1)
    state = State(setup, level, width, height, radius, grid, phase, flight)
    return state._replace(bombs_used=-granted, row_time=row_time)


def _read_cell(word: str) -> Cell:
    parts = re.fullmatch(r"(-?[0-9]+)([A-Za-z]*)", word)
    if not parts:
        raise BadInput("{word} is not a cell: write 6, 6a, * or a full stop", word=quoted(word))
    return Cell(read_number(parts[1]), parts[2])
