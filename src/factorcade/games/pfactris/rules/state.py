"""A game of Pfactris at one moment, and how a setup becomes one."""

from enum import StrEnum
from typing import NamedTuple

from factorcade.core.arithmetic import from_digits
from factorcade.core.cells import SIDES, Spot, read_cells, read_number
from factorcade.core.drill import DrillProgress
from factorcade.core.errors import BadInput
from factorcade.core.messages import PluralMessage
from factorcade.core.rules import Score
from factorcade.core.setup import Setup
from factorcade.games.pfactris.rules import modes
from factorcade.games.pfactris.rules.board import DIVISIONS, Columns, stacked
from factorcade.games.pfactris.rules.tables import ENDLESS, MARATHON, ROUND, SPRINT

WIDTH, HEIGHT = 7, 12
MAXES = (9, *range(20, 201, 10))
SPEEDS = range(1, 11)
ROUND_TILES = 60
CLASSIC = "classic"


class Phase(StrEnum):
    """What the game is doing."""

    FALLING = "falling"
    RESOLVING = "resolving"
    BONUS_PAID = "bonus paid"
    LOST = "lost"
    WON = "won"


class Tile(NamedTuple):
    """The falling tile."""

    x: int
    y: int
    number: int


class State(NamedTuple):
    """A game of Pfactris at one moment. `active` is the place of the tile that may divide next."""

    setup: Setup
    columns: Columns
    height: int
    max_number: int
    division: str
    speed: int
    score: Score
    lowest_max: int
    slowest_speed: int
    used_common: bool = False
    phase: Phase = Phase.FALLING
    tile: Tile | None = None
    active: Spot | None = None
    fast: bool = False
    clock: int = 0
    fell_at: int = 0
    landed: int = 0
    cancels: int = 0
    emptied: int = 0
    drill: DrillProgress | None = None
    added_mode: str = ""
    """`MARATHON` or `SPRINT`, or an empty string in the classic game."""
    cancels_in_drop: int = 0
    """This and the next three are counted only in those two modes."""
    streak: int = 1
    """What the next drop's cancellations are multiplied by."""
    hits: int = 0
    """The drops that cancelled."""
    misses: int = 0

    @property
    def locked(self) -> bool:
        """Whether the settings cannot change. They can only in an endless game."""
        return self.mode != ENDLESS

    @property
    def mode(self) -> str:
        """Whether this is an endless game, a round, a Marathon or a Sprint."""
        return self.added_mode or (ROUND if self.setup.pieces else ENDLESS)

    @property
    def level(self) -> int:
        """The level of a Marathon, as its last tile was dealt."""
        return modes.level_of(self.dealt - 1)

    @property
    def dealt(self) -> int:
        """How many tiles have appeared."""
        return self.landed + (self.tile is not None)

    def number_of(self, nth: int) -> int:
        """Return the number on a tile, counted from 0, if the settings stay as they are."""
        is_rising = self.added_mode == MARATHON
        most = modes.marathon_max(modes.level_of(nth)) if is_rising else self.max_number
        return self.setup.deal(nth, range(2, most + 1))

    @property
    def settings(self) -> dict[str, int | str]:
        """The options with which a new game would start where this one's settings are now."""
        return {"max": self.max_number, "division": self.division, "speed": self.speed}


def read_setup(setup: Setup) -> State:
    """Return the starting state. It has a falling tile only if the setup's board marks one."""
    setup.check(("max", "division", "speed", "width", "height", "score", "mode"))
    mode = _read_mode(setup)
    height = setup.int_option("height", SIDES, HEIGHT)
    columns, tile = _read_board(setup.board, setup.int_option("width", SIDES, WIDTH), height)
    max_number = setup.int_option("max", MAXES, MAXES[0])
    speed = setup.int_option("speed", SPEEDS, SPEEDS[0])
    return State(
        setup,
        columns,
        height,
        max_number,
        setup.text_option("division", DIVISIONS),
        speed,
        from_digits(str(setup.options.get("score", 0))),
        lowest_max=max_number,
        slowest_speed=speed,
        tile=tile,
        added_mode=mode,
    )


def _read_mode(setup: Setup) -> str:
    mode = setup.text_option("mode", (CLASSIC, MARATHON, SPRINT))
    if mode == CLASSIC:
        return ""
    if not setup.gravity:
        raise BadInput("{mode} cannot be played without gravity", mode=mode)
    for option in ("speed", "max") if mode == MARATHON else ("speed",):
        if option in setup.options:
            raise BadInput("{mode} sets its own {option}", mode=mode, option=option)
    return mode


def _read_board(rows: tuple[str, ...], width: int, height: int) -> tuple[Columns, Tile | None]:
    columns: Columns = ((),) * width
    falling = []
    for (x, y), word in sorted(read_cells(rows, width, height).items()):
        if word.startswith("*"):
            falling.append(Tile(x, y, read_number(word[1:])))
            continue
        number = read_number(word)
        if y != len(columns[x]):
            raise BadInput(
                "the {number} in row {row} from the top is floating",
                number=number,
                row=len(rows) - y,
            )
        columns = stacked(columns, x, number)
    if len(falling) > 1:
        raise BadInput(
            PluralMessage(
                "the board has {count} falling tile (*), not one",
                "the board has {count} falling tiles (*), not one",
                len(falling),
            )
        )
    return columns, falling[0] if falling else None
