"""The drops that a piece of Divisor War can reach: each turn, column and shift of its numbers."""

from collections.abc import Iterator

from factorcade.core.cells import Spot
from factorcade.games.divisor_war.rules import play
from factorcade.games.divisor_war.rules.grid import Cell, on_touch
from factorcade.games.divisor_war.rules.pieces import BOMB
from factorcade.games.divisor_war.rules.state import State
from factorcade.games.falling.planner import Drop, DropPlanner, sideways_positions

_TURNS = ((), ("turn",), ("unturn",), ("turn", "turn"))


def _after(state: State, *actions: str, wait: int = 0) -> State:
    for action in actions:
        if outcome := play.act(state, state.clock + wait, action):
            state = outcome.state
    return state


def _rest(state: State) -> tuple[Spot, ...]:
    assert state.flight
    return state.dropped(state.flight.piece).spots


def _drop(state: State, actions: tuple[str, ...], spots: tuple[Spot, ...]) -> Drop[State]:
    assert state.flight
    if state.flight.piece.shape == BOMB:
        return Drop(state, actions, spots, numbers=(), touches=())
    numbers = state.flight.piece.numbers
    cells = {spot: Cell(number, "falling") for spot, number in zip(spots, numbers, strict=True)}
    return Drop(state, actions, spots, numbers, tuple(on_touch(state.grid, cells, state.level)))


def _drops(state: State) -> Iterator[list[Drop[State]]]:
    for turns in _TURNS:
        for steered, moves in sideways_positions(play, _after(state, *turns), state.clock):
            spots, drops = _rest(steered), []
            for shifts in range(len(spots)):
                drops.append(_drop(steered, (*turns, *moves, *["shift"] * shifts), spots))
                steered = _after(steered, "shift")
            yield drops


def _taken(state: State) -> list[Spot]:
    falling = [*state.flight.piece.spots, *_rest(state)] if state.flight else []
    return [*state.grid, *falling]


PLANNER = DropPlanner[State](
    rules=play,
    falling=lambda state: state.flight is not None and state.flight.piece.shape != BOMB,
    current_drop=lambda state: _drop(state, (), _rest(state)),
    drops=_drops,
    land=lambda state: _after(state, "drop", wait=play.DROP_GUARD_TICKS),
    cells=lambda state: len(state.grid),
    taken=_taken,
    steering_actions=(*play.STEERING, "fast", "slow"),
    drop_action="drop",
    end_soft_drop_action="slow",
    release_actions=("release", "bomb"),
)
