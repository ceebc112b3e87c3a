"""A duel at one moment, and how a setup becomes one."""

from typing import NamedTuple

from factorcade.core.errors import BadInput
from factorcade.core.rules import TICKS_PER_SECOND
from factorcade.core.setup import Goal, Setup
from factorcade.games.divisor_war.rules.duel.attacks import SCALES
from factorcade.games.divisor_war.rules.levels import OPEN
from factorcade.games.divisor_war.rules.state import Phase, State, read_setup

GAME_ID = "duel"
WIDTH, HEIGHT = 10, 16
RANGES = tuple(SCALES)
SPEEDS = range(1, 6)
PERSON = 0
COMPUTERS = (2, 3, 5, 7, 11, 13)
"""The option `rival` is one of these primes, or `PERSON`."""
RELEASE_TICKS = 2 * TICKS_PER_SECOND
_BOARD_RULES = 2
_NEVER = 10**9
_LONGEST_ID = 40


class Side(NamedTuple):
    """One player's half of a duel."""

    board: State
    ready_at: int = RELEASE_TICKS
    """While nothing falls: the tick of the next step of a chain, or of the next release."""
    steps: int = 0
    """How many steps the present chain has had."""
    links: int = 0
    """How many of those were reactions."""
    incoming: int = 0
    """The power of the attacks that wait above the grid."""
    ripe: int = 0
    """How much of that was there as the piece appeared, and so falls after it."""
    attacks: int = 0
    """The power of all this player's reactions."""

    @property
    def is_out(self) -> bool:
        """Whether the grid is saturated."""
        return self.board.phase is Phase.LOST

    @property
    def waiting_debris(self) -> int:
        """How many cells of debris wait above the grid."""
        return self.debris_for(self.incoming)

    def debris_for(self, power: int) -> int:
        """Return how many cells of debris some power makes for this player."""
        return power // SCALES[self.board.level.max_number].power_per_debris


class Duel(NamedTuple):
    """A duel at one moment."""

    setup: Setup
    sides: tuple[Side, Side]
    rival: int
    seat: int
    """The side of the player whose result this is. It is 1 in the second person's copy."""
    clock: int = 0
    over: bool = False

    @property
    def partner(self) -> str:
        """The id of the other person, or an empty string for a guest or the computer."""
        return str(self.setup.options.get("partner", ""))

    @property
    def winner(self) -> int | None:
        """The side that has won, or None if the duel is not over or is a draw."""
        standing = [place for place, side in enumerate(self.sides) if not side.is_out]
        return standing[0] if self.over and standing else None

    def with_side(self, place: int, side: Side) -> "Duel":
        """Return the duel with one of its sides changed."""
        return self._replace(sides=(self.sides[0], side) if place else (side, self.sides[1]))


def read_duel(setup: Setup) -> Duel:
    """Return the starting state. Raises BadInput for a wrong option."""
    setup.check(("max", "speed", "rival", "rival_max", "rival_speed", "partner", "seat"))
    if setup.is_custom or setup.pieces or setup.is_aided or setup.assignment:
        raise BadInput("a duel takes only a seed and its options")
    partner = setup.options.get("partner", "")
    if not isinstance(partner, str) or len(partner) > _LONGEST_ID or " " in partner:
        raise BadInput("partner must be the id of a player")
    return Duel(
        setup,
        (_read_side(setup, "max", "speed"), _read_side(setup, "rival_max", "rival_speed")),
        setup.int_option("rival", (PERSON, *COMPUTERS), PERSON),
        setup.int_option("seat", (0, 1), 0),
    )


def _read_side(setup: Setup, max_option: str, speed_option: str) -> Side:
    options = {
        "max": setup.int_option(max_option, RANGES, RANGES[0]),
        "speed": setup.int_option(speed_option, SPEEDS, SPEEDS[0]),
        "target": OPEN,
        "width": WIDTH,
        "height": HEIGHT,
    }
    # With a goal that is never reached, a grid ends only by saturation, and as lost.
    board = Setup("divisor-war", setup.seed, options, _BOARD_RULES, goal=Goal("broken", _NEVER))
    return Side(read_setup(board)._replace(bombs_used=_NEVER))
