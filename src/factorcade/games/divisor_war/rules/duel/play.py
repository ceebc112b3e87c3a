"""A duel from the first piece to the last. This module is its `Rules`.

The clock never stands still. Each step of a chain takes its own ticks, during which the other
player goes on, so one record holds the whole duel and plays the same at any animation speed.
"""

from factorcade.core.cells import Divided, Fell, Landed
from factorcade.core.errors import BadInput, quoted
from factorcade.core.match import BoardStep, Step
from factorcade.core.rules import SECOND_SEAT, TICKS_PER_SECOND, Ended, Event, Outcome, Result
from factorcade.core.setup import Setup
from factorcade.games.divisor_war.rules import play as grid_rules
from factorcade.games.divisor_war.rules.duel import attacks
from factorcade.games.divisor_war.rules.duel.state import RELEASE_TICKS, Duel, Side, read_duel
from factorcade.games.divisor_war.rules.duel.tables import table_of
from factorcade.games.divisor_war.rules.events import Attacked, DebrisArrived, RowsCleared
from factorcade.games.divisor_war.rules.state import SUBTICKS, Phase, State

SIDE_ACTIONS = (*grid_rules.STEERING, "release", "drop", "fast", "slow")
_PREFIXES = ("", "rival-")
_MEANINGS = {
    prefix + action: (place, action)
    for place, prefix in enumerate(_PREFIXES)
    for action in SIDE_ACTIONS
}
ACTIONS = tuple(_MEANINGS)

_FIRST_TICKS_PER_ROW = 75
SPEED_UP_TICKS = 15 * TICKS_PER_SECOND
_PERCENT_LEFT_PER_SPEED_UP = 95
_MOST_SPEED_UPS = 100
_STEP_TICKS: dict[type[Event], int] = {Landed: 4, Divided: 24, Fell: 10, RowsCleared: 24}
_STEPS_TO_FULL_SPEED, _LEAST_PERCENT = 12, 30
"""A chain's steps get shorter, down to this part of their usual length."""
_EXTRA_GUARD_TICKS = 18
"""A press that was meant to release a piece must not drop one that has just released itself."""
_POWER_PER_SCORE_POINT = 10


def action_of(place: int, action: str) -> str:
    """Return the duel's action for one of `SIDE_ACTIONS` on a side."""
    return _PREFIXES[place] + action


def start(setup: Setup) -> Duel:
    """Return the first state, in which both grids wait for their first piece."""
    return read_duel(setup)


def due(duel: Duel) -> int | None:
    """Return the tick of the next step on either side."""
    if duel.over:
        return None
    if any(side.is_out for side in duel.sides):
        return duel.clock
    return min(map(_due_on, duel.sides))


def advance(duel: Duel) -> Outcome[Duel]:
    """Take the next step on a side. It ends once a grid is full and that tick is played out."""
    duel = duel._replace(clock=due(duel) or 0)
    for place, side in enumerate(duel.sides):
        if not side.is_out and _due_on(side) <= duel.clock:
            return _advance_side(duel, place)
    duel = duel._replace(over=True)
    return Outcome(duel, (Ended(won=duel.winner == duel.seat),))


def act(duel: Duel, tick: int, action: str) -> Outcome[Duel] | None:
    """Make one of `ACTIONS`, or return None if it does nothing now."""
    if action not in _MEANINGS:
        raise BadInput("a duel has no action {action}", action=quoted(action))
    place, action = _MEANINGS[action]
    outcome = None if duel.over else grid_rules.act(duel.sides[place].board, tick, action)
    return _take(duel._replace(clock=tick), place, outcome, action) if outcome else None


def result(duel: Duel) -> Result:
    """Return the result for the player in `seat`. A duel is won or lost, and sets no record."""
    own = duel.sides[duel.seat]
    tally = dict(grid_rules.result(own.board).tally)
    if duel.over and duel.winner is None:
        tally["drawn"] = 1
    if duel.seat:
        tally[SECOND_SEAT] = 1
    won = duel.winner == duel.seat
    return Result(
        own.attacks // _POWER_PER_SCORE_POINT, table_of(duel), duel.over, won, False, tally
    )


def _due_on(side: Side) -> int:
    return (grid_rules.due(side.board) or 0) if side.board.flight else side.ready_at


def _advance_side(duel: Duel, place: int) -> Outcome[Duel]:
    side = duel.sides[place]
    if side.board.flight:
        return _take(duel, place, grid_rules.advance(side.board))
    if side.board.phase is Phase.STABILIZING:
        return _take(duel, place, grid_rules.advance(side.board._replace(clock=duel.clock)))
    if count := _debris_to_fall(side):
        spent = count * attacks.SCALES[side.board.level.max_number].power_per_debris
        duel = duel.with_side(place, side._replace(incoming=side.incoming - spent, ripe=0))
        return _take(
            duel, place, Outcome(attacks.with_debris(side.board, count), (DebrisArrived(count),))
        )
    released = grid_rules.act(side.board, duel.clock, "release")
    assert released
    assert released.state.flight
    guarded = released.state.flight._replace(released_at=duel.clock + _EXTRA_GUARD_TICKS)
    return _take(duel, place, released._replace(state=released.state._replace(flight=guarded)))


def _debris_to_fall(side: Side) -> int:
    return min(attacks.MOST_DEBRIS_AT_ONCE, side.debris_for(min(side.ripe, side.incoming)))


def _take(duel: Duel, place: int, outcome: Outcome[State], action: str = "") -> Outcome[Duel]:
    """Return the duel after a step of one side's grid."""
    before, (board, events) = duel.sides[place], outcome
    events = tuple(event for event in events if not isinstance(event, Ended))
    side, ticks = before._replace(board=board), 0
    if board.phase is Phase.STABILIZING:
        ticks = _ticks_for(events, side.steps)
        side = side._replace(ready_at=duel.clock + ticks, steps=side.steps + 1)
    elif board.phase is Phase.WAITING:
        wait = 0 if _debris_to_fall(side) else RELEASE_TICKS
        side = side._replace(ready_at=duel.clock + wait, steps=0, links=0)
    elif board.flight and not before.board.flight:
        board = board._replace(row_time=_row_time(board, duel.clock))
        side = side._replace(board=board, ripe=side.incoming)
    duel = duel.with_side(place, side)
    if reactions := [event for event in events if isinstance(event, Divided)]:
        duel, attacked = _attack(duel, place, reactions)
        events = (*events, attacked)
    return Outcome(duel, (BoardStep(place, Step(before.board, board, events, action), ticks),))


def _ticks_for(events: tuple[Event, ...], steps_so_far: int) -> int:
    usual = sum(_STEP_TICKS.get(kind, 0) for kind in set(map(type, events)))
    saved = (100 - _LEAST_PERCENT) * min(steps_so_far, _STEPS_TO_FULL_SPEED) // _STEPS_TO_FULL_SPEED
    return usual * (100 - saved) // 100


def _row_time(board: State, clock: int) -> int:
    """Return how long a piece that appears now takes for a row, in thousandths of a tick."""
    time = _FIRST_TICKS_PER_ROW * SUBTICKS // int(board.setup.options["speed"])
    for _ in range(min(clock // SPEED_UP_TICKS, _MOST_SPEED_UPS)):
        time = time * _PERCENT_LEFT_PER_SPEED_UP // 100
    return max(SUBTICKS, time)


def _attack(duel: Duel, place: int, reactions: list[Divided]) -> tuple[Duel, Attacked]:
    """Send the attack of some reactions, and let them cancel debris that waits for their player."""
    own, other = duel.sides[place], duel.sides[1 - place]
    power = attacks.power_of(reactions, own.links + 1, own.board.level.max_number, duel.clock)
    blocked = min(power * attacks.BLOCKING_PERCENT // 100, own.incoming)
    relieved = own._replace(
        links=own.links + 1,
        incoming=own.incoming - blocked,
        ripe=max(0, own.ripe - blocked),
        attacks=own.attacks + power,
    )
    hit = other._replace(incoming=other.incoming + power)
    attacked = Attacked(
        own.waiting_debris - relieved.waiting_debris, hit.waiting_debris - other.waiting_debris
    )
    return duel.with_side(place, relieved).with_side(1 - place, hit), attacked
