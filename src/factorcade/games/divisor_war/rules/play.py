"""Divisor War from the first release to the end of the level. This module is its `Rules`."""

from factorcade.core.cells import Divided, Landed, Moved
from factorcade.core.errors import BadInput, quoted
from factorcade.core.rules import Ended, Event, Outcome, Result
from factorcade.core.setup import Setup
from factorcade.games.divisor_war.rules import pause
from factorcade.games.divisor_war.rules.events import BombEarned, Broke, Released, Shifted, Turned
from factorcade.games.divisor_war.rules.grid import Cell, Change, explode, next_change
from factorcade.games.divisor_war.rules.levels import OPEN
from factorcade.games.divisor_war.rules.pieces import BOMB, Piece, spawned
from factorcade.games.divisor_war.rules.state import (
    LOCK_TICKS,
    SUBTICKS,
    Flight,
    Phase,
    State,
    read_setup,
)

SOFT_ROW_TIME = 3 * SUBTICKS
MAX_LOCK_RESTARTS = 15
DROP_GUARD_TICKS = 12
STEERING = ("left", "right", "turn", "unturn", "shift")
ACTIONS = (*STEERING, "release", "bomb", "drop", "fast", "slow")


def start(setup: Setup) -> State:
    """Return the first state of a level."""
    return read_setup(setup)


def due(state: State) -> int | None:
    """Return the tick of the next fall, landing or step of stabilization, if there is one."""
    flight = state.flight
    if flight is None:
        return state.clock if state.phase is Phase.STABILIZING else None
    if _hovers(state, flight):
        # Time must still pass until a hard drop is allowed.
        guard_ends = flight.released_at + DROP_GUARD_TICKS
        return guard_ends if state.clock < guard_ends else None
    if _rests(state, flight.piece):
        return state.clock + flight.rest_left
    return max(state.clock + 1, -(-_next_fall(state, flight) // SUBTICKS))


def advance(state: State) -> Outcome[State]:
    """Let the piece fall or land, or take one step of stabilization."""
    flight = state.flight
    if flight is None:
        change = next_change(state.grid, state.width, state.level)
        return _apply(state, change) if change else _end_or_wait(state)
    state = state._replace(clock=due(state) or 0)
    if _hovers(state, flight):
        return Outcome(state)
    if _rests(state, flight.piece):
        return _land(state, flight.piece)
    piece = flight.piece.moved(0, -1)
    fallen = flight._replace(
        piece=piece,
        fell_at=max(_next_fall(state, flight), (state.clock - 1) * SUBTICKS + 1),
        lowest_y=min(piece.y, flight.lowest_y),
        rest_left=LOCK_TICKS if piece.y < flight.lowest_y else flight.rest_left,
    )
    return Outcome(state._replace(flight=fallen), (Moved(),))


def act(state: State, tick: int, action: str) -> Outcome[State] | None:
    """Make one of `ACTIONS`, or pay for a pause. Return None if it does nothing now."""
    pause_ms = pause.read_action(action)
    if pause_ms is None and action not in ACTIONS:
        raise BadInput("Divisor War has no action {action}", action=quoted(action))
    if state.phase is Phase.WAITING and action in ("release", "bomb"):
        return _release(state._replace(clock=tick), bomb=action == "bomb")
    flight = state.flight
    if flight is None:
        return None
    if _rests(state, flight.piece) and not _hovers(state, flight):
        flight = flight._replace(rest_left=flight.rest_left - (tick - state.clock))
    state = state._replace(clock=tick, flight=flight)
    if pause_ms is not None:
        return Outcome(pause.charge(state, pause_ms))
    if action in STEERING:
        return _steer(state, flight, action)
    if action == "drop" and tick >= flight.released_at + DROP_GUARD_TICKS:
        return _land(state, state.dropped(flight.piece))
    if action == ("slow" if flight.soft else "fast"):
        return Outcome(state._replace(flight=flight._replace(soft=not flight.soft)))
    return None


def result(state: State) -> Result:
    """Return the result. Only a completed level keeps its score."""
    won = state.phase is Phase.WON
    return Result(
        0 if state.phase is Phase.LOST else state.score,
        state.level.table,
        over=won or state.phase is Phase.LOST,
        won=won,
        ranked=won and can_be_ranked(state.setup),
        tally=_tally(state),
    )


def can_be_ranked(setup: Setup) -> bool:
    """Return whether a game is one of the usual levels, with nothing changed."""
    has_usual_options = setup.options.keys() <= {"max", "target", "contacts"}
    return has_usual_options and not (setup.is_custom or setup.pieces)


def _tally(state: State) -> dict[str, int]:
    return {"pieces": state.released, "cancels": state.cancels, "broken": state.broken}


def _rests(state: State, piece: Piece) -> bool:
    return not state.fits(piece.moved(0, -1))


def _hovers(state: State, flight: Flight) -> bool:
    return not (state.setup.gravity or flight.soft)


def _next_fall(state: State, flight: Flight) -> int:
    return flight.fell_at + (SOFT_ROW_TIME if flight.soft else state.row_time)


def _release(state: State, bomb: bool) -> Outcome[State] | None:
    if bomb and not state.bombs:
        return None
    if bomb:
        piece = spawned(BOMB, (), state.width, state.height)
        state = state._replace(bombs_used=state.bombs_used + 1)
    else:
        piece = state.next_piece
        if state.level.target == OPEN and state.released and state.setup.goal is None:
            state = state._replace(row_time=max(SOFT_ROW_TIME, state.row_time * 98 // 100))
        state = state._replace(released=state.released + 1)
    flight = Flight(piece, state.clock, state.clock * SUBTICKS, piece.y)
    released = Released(piece.shape, piece.numbers)
    return Outcome(state._replace(phase=Phase.FALLING, flight=flight), (released,))


def _steer(state: State, flight: Flight, action: str) -> Outcome[State] | None:
    old = flight.piece
    event: Event
    if action in ("left", "right"):
        places, event = [old.moved(-1 if action == "left" else 1, 0)], Moved()
    elif old.shape == BOMB:
        return None
    elif action == "shift":
        places, event = [old.shifted()], Shifted()
    else:
        places, event = list(old.turnings(clockwise=action == "turn")), Turned()
    piece = next(filter(state.fits, places), None)
    if piece is None:
        return None
    if _rests(state, old):
        flight = flight._replace(fell_at=state.clock * SUBTICKS)
        if flight.restarts < MAX_LOCK_RESTARTS:
            flight = flight._replace(rest_left=LOCK_TICKS, restarts=flight.restarts + 1)
    return Outcome(state._replace(flight=flight._replace(piece=piece)), (event,))


def _land(state: State, piece: Piece) -> Outcome[State]:
    state = state._replace(flight=None, phase=Phase.STABILIZING)
    if piece.shape == BOMB:
        return _apply(state, explode(state.grid, piece.spots[0], state.radius))
    name = f"{piece.shape}{state.released}"
    cells = {spot: Cell(n, name) for spot, n in zip(piece.spots, piece.numbers, strict=True)}
    landed = Landed(piece.spots, piece.numbers)
    return Outcome(state._replace(grid={**state.grid, **cells}), (landed,))


def _apply(state: State, change: Change) -> Outcome[State]:
    divisions = [event for event in change.events if isinstance(event, Divided)]
    breaks = [event.points for event in change.events if isinstance(event, Broke)]
    changed = state._replace(
        grid=change.grid,
        points=state.points + sum(each.points for each in divisions) + sum(breaks),
        broken=state.broken + len(breaks),
        cancels=state.cancels + sum(state.setup.counts_divisor(each.divisor) for each in divisions),
    )
    earned = (BombEarned(),) if changed.bombs > state.bombs else ()
    return Outcome(changed, change.events + earned)


def _end_or_wait(state: State) -> Outcome[State]:
    """On a stable grid, end the level or wait for the next release."""
    setup, target = state.setup, state.level.target
    if setup.goal:
        won = setup.reached({**_tally(state), "emptied": not state.grid}, state.score)
    else:
        won = state.saturated if target == OPEN else state.broken >= target
    if won or state.saturated or 0 < setup.pieces <= state.released:
        return Outcome(state._replace(phase=Phase.WON if won else Phase.LOST), (Ended(won),))
    return Outcome(state._replace(phase=Phase.WAITING))
