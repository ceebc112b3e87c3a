"""The drops that a tile of Pfactris can reach."""

from collections.abc import Iterator

from factorcade.core.cells import Divided, Spot
from factorcade.games.falling.planner import Drop, DropPlanner, sideways_positions
from factorcade.games.pfactris.rules import play
from factorcade.games.pfactris.rules.board import tiles
from factorcade.games.pfactris.rules.state import State


def _land(state: State) -> State:
    assert state.tile
    return play.land(state, state.tile).state


def _drop(state: State, actions: tuple[str, ...] = ()) -> Drop[State]:
    landed = _land(state)
    assert state.tile
    assert landed.active
    touches = tuple(event for event in play.advance(landed).events if isinstance(event, Divided))
    return Drop(state, actions, (landed.active,), (state.tile.number,), touches)


def _drops(state: State) -> Iterator[list[Drop[State]]]:
    yield [_drop(*slide) for slide in sideways_positions(play, state, state.clock)]


def _taken(state: State) -> list[Spot]:
    falling = [(state.tile.x, state.tile.y)] if state.tile else []
    return [*tiles(state.columns), *falling]


PLANNER = DropPlanner[State](
    rules=play,
    falling=lambda state: state.tile is not None,
    current_drop=_drop,
    drops=_drops,
    land=_land,
    cells=lambda state: sum(map(len, state.columns)),
    taken=_taken,
    steering_actions=play.STEERING,
    drop_action="fast",
    end_soft_drop_action="slow",
)
