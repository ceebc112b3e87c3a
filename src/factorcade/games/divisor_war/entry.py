"""Divisor War as the app sees it."""

from factorcade.core.cells import write_cells
from factorcade.core.match import Record
from factorcade.core.setup import Setup
from factorcade.games.common.game import Game, Position
from factorcade.games.divisor_war import words
from factorcade.games.divisor_war.planner import PLANNER
from factorcade.games.divisor_war.rules import play
from factorcade.games.divisor_war.rules.state import State
from factorcade.games.positions import FOR_EVER, read_grid
from factorcade.play.divisor_war.chooser import LevelChooser
from factorcade.play.divisor_war.help import TOPICS
from factorcade.play.divisor_war.renderer import RENDERER
from factorcade.play.divisor_war.view import BINDINGS, DivisorWarScreen


def read_position(position: Position) -> Record:
    rows, options = read_grid(position, ("contacts", "radius"))
    return Record(Setup("divisor-war", options=options, board=rows), ticks=FOR_EVER)


def report(state: State) -> dict[str, object]:
    cells = {spot: f"{number}{piece}" for spot, (number, piece) in state.grid.items()}
    return {
        "board": write_cells(cells, state.width),
        "points": state.points,
        "broken": state.broken,
    }


GAME = Game[State](
    id="divisor-war",
    title=words.TITLE,
    blurb=words.BLURB,
    rules={1: play},
    renderer=RENDERER,
    open=LevelChooser,
    play=DivisorWarScreen,
    bindings=BINDINGS,
    gestures=words.GESTURES,
    help=TOPICS,
    cover={"board": [". 6c 4c 9c .", ". . 10c . .", "5g . . . .", "8g . . 3b 4b", "9g 2g 5 8b 9b"]},
    read_position=read_position,
    report=report,
    table_name=words.table_name,
    planner=PLANNER,
)
