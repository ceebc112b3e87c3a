"""What happens on the board after a tile lands."""

from collections.abc import Collection, Iterator
from math import gcd
from typing import NamedTuple

from factorcade.core.arithmetic import is_prime
from factorcade.core.cells import Divided, Fell, Spot, Vanished
from factorcade.core.rules import Event
from factorcade.games.pfactris.rules.events import Matched, PrimeRow

Columns = tuple[tuple[int, ...], ...]
"""The numbers of each column from the floor up, so that no tile can float."""

COMMON, EXACT = DIVISIONS = ("common", "exact")


class Change(NamedTuple):
    """The board after one step, the tile that may divide next, and what the step scored."""

    columns: Columns
    active: Spot | None
    points: int
    events: tuple[Event, ...]


def tiles(columns: Columns) -> dict[Spot, int]:
    """Return the number at each taken place."""
    return {(x, y): number for x, column in enumerate(columns) for y, number in enumerate(column)}


def stacked(columns: Columns, x: int, number: int) -> Columns:
    """Return the board with one more tile on top of a column."""
    return (*columns[:x], (*columns[x], number), *columns[x + 1 :])


def divisor_of(first: int, second: int, division: str) -> int:
    """Return what two tiles cancel by, or 1 if they do not cancel."""
    divisor = gcd(first, second)
    return divisor if division == COMMON or divisor in (first, second) else 1


def next_change(
    columns: Columns, active: Spot | None, division: str, multiplier: int = 1
) -> Change | None:
    """Return the next step after a landing, or None if the board is at rest.

    A cancellation scores its divisor times `multiplier`.
    """
    if active and (divided := _find_partner(columns, active, division, multiplier)):
        return _divide(columns, divided)
    return _match_equals(columns) or _clear_prime_rows(columns)


def first_cancellation(columns: Columns, x: int, number: int, division: str) -> Divided | None:
    """Return how a tile would cancel as it lands in a column, or None if it would not."""
    return _find_partner(stacked(columns, x, number), (x, len(columns[x])), division, 1)


def _number_at(columns: Columns, x: int, y: int) -> int:
    return columns[x][y] if 0 <= x < len(columns) and 0 <= y < len(columns[x]) else 0


def _find_partner(columns: Columns, active: Spot, division: str, multiplier: int) -> Divided | None:
    x, y = active
    number = columns[x][y]
    for partner in ((x, y - 1), (x - 1, y), (x + 1, y)):
        other = _number_at(columns, *partner)
        if other and (divisor := divisor_of(number, other, division)) > 1:
            return Divided((active, partner), (number, other), divisor, multiplier * divisor)
    return None


def _divide(columns: Columns, divided: Divided) -> Change:
    changed = list(columns)
    for (x, y), number in zip(divided.spots, divided.results, strict=True):
        changed[x] = (*changed[x][:y], number, *changed[x][y + 1 :])
    gone = [(x, y) for x, y in divided.spots if changed[x][y] == 1]
    survivors = [(x, y - ((x, y - 1) in gone)) for x, y in divided.spots if (x, y) not in gone]
    closed, events = _remove(tuple(changed), gone)
    return Change(closed, survivors[0] if survivors else None, divided.points, (divided, *events))


def _match_equals(columns: Columns) -> Change | None:
    groups = list(_equal_groups(columns))
    if not groups:
        return None
    closed, events = _remove(columns, {spot for group in groups for spot in group.spots})
    return Change(closed, None, sum(group.points for group in groups), (*groups, *events))


def _equal_groups(columns: Columns) -> Iterator[Matched]:
    unseen = tiles(columns)
    for start in list(unseen):
        number = unseen.pop(start, 0)
        group = [start] if number else []
        for x, y in group:
            for neighbour in ((x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)):
                if unseen.get(neighbour) == number:
                    del unseen[neighbour]
                    group.append(neighbour)
        if len(group) > 1:
            yield Matched(tuple(sorted(group)), number, number * (len(group) - 1))


def _clear_prime_rows(columns: Columns) -> Change | None:
    rows = [
        PrimeRow(y, numbers, sum(numbers))
        for y, numbers in enumerate(zip(*columns, strict=False))  # Only the full rows.
        if all(map(is_prime, numbers))
    ]
    if not rows:
        return None
    closed, events = _remove(columns, {(x, row.row) for row in rows for x in range(len(columns))})
    return Change(closed, None, sum(row.points for row in rows), (*rows, *events))


def _remove(columns: Columns, gone: Collection[Spot]) -> tuple[Columns, list[Event]]:
    """Take tiles out and close up their columns."""
    closed = list(columns)
    drops = []
    for x in sorted({x for x, _ in gone}):
        kept = [y for y in range(len(columns[x])) if (x, y) not in gone]
        closed[x] = tuple(columns[x][y] for y in kept)
        drops += [((x, y), y - new_y) for new_y, y in enumerate(kept) if y != new_y]
    events: list[Event] = [Vanished(tuple(sorted(gone)))] if gone else []
    if drops:
        events.append(Fell(tuple(drops)))
    return tuple(closed), events
