"""Stabilization and blasts: what happens to the cells that lie on the grid."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import gcd
from operator import itemgetter
from typing import NamedTuple

from factorcade.core.arithmetic import is_prime
from factorcade.core.cells import Divided, Fell, Spot, Vanished
from factorcade.core.rules import Event
from factorcade.games.divisor_war.rules.events import Broke, Exploded, RowsCleared
from factorcade.games.divisor_war.rules.levels import ALL, Level

DEBRIS = ""
LARGEST_SAFE_PRIME = 10


class Cell(NamedTuple):
    """A number on the grid, with the name of its piece, or `DEBRIS`."""

    number: int
    piece: str = DEBRIS
    origin: str = ""
    """The piece that debris broke from, if it is known. No rule depends on it."""


Grid = Mapping[Spot, Cell]


class Change(NamedTuple):
    """The grid after one step, and what happened in that step."""

    grid: Grid
    events: tuple[Event, ...]


divisor_of = gcd
"""What two touching numbers are divided by; 1 if they do not react."""


def next_change(grid: Grid, width: int, level: Level) -> Change | None:
    """Return one step of stabilization, or None if the grid is stable."""
    return _fall(grid) or _react(grid, width, level) or _clear(grid, width)


def in_blast(spot: Spot, centre: Spot, radius: int) -> bool:
    """Return whether a bomb that explodes at `centre` reaches a cell."""
    return (spot[0] - centre[0]) ** 2 + (spot[1] - centre[1]) ** 2 <= radius * (radius + 1)


def explode(grid: Grid, centre: Spot, radius: int) -> Change:
    """Return what a bomb does to the grid."""
    hit = sorted(spot for spot in grid if in_blast(spot, centre, radius))
    rest, lost_in_row = _without(grid, hit)
    primes = sorted(
        spot
        for spot, (number, piece, _) in rest.items()
        if piece == DEBRIS and number > LARGEST_SAFE_PRIME and is_prime(number)
    )
    exploded = Exploded(centre, radius, len(hit), tuple(rest[spot].number for spot in primes))
    broken = [Broke(piece, row, 0) for piece, row in lost_in_row.items()]
    return Change(_without(rest, primes)[0], (exploded, Vanished((*hit, *primes)), *broken))


def on_touch(grid: Grid, arriving: Grid, level: Level) -> list[Divided]:
    """Return how arriving cells react with their neighbours, before anything falls."""
    pairs = [pair for spot in sorted(arriving) for pair in _pairs_around(spot, level.contacts)]
    near = {spot: grid[spot] for pair in pairs for spot in pair if spot in grid}
    return _divide_pairs({**near, **arriving}, pairs, level.scoring.per_divisor)


def _pairs_around(spot: Spot, contacts: str) -> list[tuple[Spot, Spot]]:
    x, y = spot
    upright = [(spot, (x, y - 1)), ((x, y + 1), spot)]
    return [*upright, ((x - 1, y), spot), (spot, (x + 1, y))] if contacts == ALL else upright


def _fall(grid: Grid) -> Change | None:
    """Let everything fall as far as it can, in one step.

    A body is an intact piece or one cell of debris. It falls by its gap to whatever is under it,
    plus however far that falls.
    """
    stacks = _stacks_under_gaps(grid)
    if not stacks:
        return None
    # A cell with no gap anywhere under it stays, and so does the rest of its piece.
    loose = sorted([(x, y) for x, y in grid if x in stacks and y > stacks[x]])
    held = {grid[spot].piece for spot in grid.keys() - loose}
    drop: dict[Spot | str, int] = dict.fromkeys(held, 0)
    supports: list[tuple[int, Spot | str, Spot | str, int]] = []
    under: Spot | str = ""
    last_x = last_y = -1
    for spot in loose:
        x, y = spot
        body = grid[spot].piece or spot
        if body not in drop or y - stacks[x] < drop[body]:
            drop[body] = y - stacks[x]
        if x == last_x and body != under:
            supports.append((y, body, under, y - last_y - 1))
        last_x, last_y, under = x, y, body
    supports.sort(key=itemgetter(0))
    # Pieces can hook into each other, so one pass from the floor up is not always enough.
    settled = False
    while not settled:
        settled = True
        for _, body, under, gap in supports:
            if drop[under] + gap < drop[body]:
                drop[body] = drop[under] + gap
                settled = False
    if not any(drop.values()):
        return None
    drops = [(spot, rows) for spot in loose if (rows := drop[grid[spot].piece or spot])]
    fallen = dict(grid)
    for (x, y), rows in drops:  # Up each column, so that the place below is free by then.
        fallen[x, y - rows] = fallen.pop((x, y))
    return Change(fallen, (Fell(tuple(drops)),))


def _stacks_under_gaps(grid: Grid) -> dict[int, int]:
    """Return, for each column with a gap, how many cells lie under its lowest gap."""
    stacks = {x: 0 for x, y in grid if y and (x, y - 1) not in grid}
    for x in stacks:
        while (x, stacks[x]) in grid:
            stacks[x] += 1
    return stacks


def _react(grid: Grid, width: int, level: Level) -> Change | None:
    cells, contacts, scoring = dict(grid), level.contacts, level.scoring
    for y in range(max(map(itemgetter(1), grid), default=-1) + 1):
        if reactions := _divide_pairs(
            cells, _pairs_in_row(y, width, contacts), scoring.per_divisor
        ):
            ones = sorted({s for each in reactions for s in each.spots if cells[s].number == 1})
            rest, lost_in_row = _without(cells, ones)
            broken = [
                Broke(piece, row, scoring.per_break + scoring.per_row * row)
                for piece, row in lost_in_row.items()
            ]
            vanished = [Vanished(tuple(ones))] if ones else []
            return Change(rest, (*reactions, *vanished, *broken))
    return None


@lru_cache(maxsize=128)
def _pairs_in_row(y: int, width: int, contacts: str) -> list[tuple[Spot, Spot]]:
    sideways = [((x, y), (x + 1, y)) for x in range(width - 1)] if contacts == ALL else []
    return [((x, y), (x, y - 1)) for x in range(width)] + sideways


def _divide_pairs(
    cells: dict[Spot, Cell], pairs: list[tuple[Spot, Spot]], per_divisor: int
) -> list[Divided]:
    """Divide in place, so that each pair sees the numbers as the pairs before it left them."""
    reactions = []
    for here, there in pairs:
        first, second = cells.get(here), cells.get(there)
        if not first or not second or (first.piece and first.piece == second.piece):
            continue
        if (divisor := divisor_of(first.number, second.number)) > 1:
            numbers = first.number, second.number
            reactions.append(Divided((here, there), numbers, divisor, per_divisor * divisor))
            cells[here] = Cell(first.number // divisor, first.piece, first.origin)
            cells[there] = Cell(second.number // divisor, second.piece, second.origin)
    return reactions


def _clear(grid: Grid, width: int) -> Change | None:
    debris_in_row = Counter(y for (_, y), cell in grid.items() if cell.piece == DEBRIS)
    rows = tuple(sorted(y for y, count in debris_in_row.items() if count == width))
    if not rows:
        return None
    gone = tuple((x, y) for y in rows for x in range(width))
    return Change(_without(grid, gone)[0], (RowsCleared(rows), Vanished(gone)))


def _without(grid: Grid, gone: Iterable[Spot]) -> tuple[Grid, dict[str, int]]:
    """Remove cells and turn their pieces to debris. Also return each piece's highest lost row."""
    rest = dict(grid)
    lost_in_row: dict[str, int] = {}
    for spot in gone:
        if piece := rest.pop(spot).piece:
            lost_in_row[piece] = max(spot[1], lost_in_row.get(piece, 0))
    if lost_in_row:
        rest.update(
            {
                s: Cell(cell.number, DEBRIS, cell.piece)
                for s, cell in rest.items()
                if cell.piece in lost_in_row
            }
        )
    return rest, lost_in_row
