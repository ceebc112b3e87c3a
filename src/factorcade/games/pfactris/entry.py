"""Pfactris as the app sees it."""

from factorcade.core.arithmetic import to_digits
from factorcade.core.cells import write_cells
from factorcade.core.errors import BadInput
from factorcade.core.match import Record
from factorcade.core.setup import Setup
from factorcade.games.common.game import Game, Position
from factorcade.games.pfactris import words
from factorcade.games.pfactris.planner import PLANNER
from factorcade.games.pfactris.rules import play
from factorcade.games.pfactris.rules.board import tiles
from factorcade.games.pfactris.rules.state import State, read_setup
from factorcade.games.positions import FOR_EVER, read_grid
from factorcade.play.pfactris.help import TOPICS
from factorcade.play.pfactris.renderer import RENDERER
from factorcade.play.pfactris.view import BINDINGS, PfactrisScreen, open_game


def read_position(position: Position) -> Record:
    rows, options = read_grid(position, ("division", "score"))
    score = options.get("score", 0)
    if isinstance(score, int) and score < 0:
        raise BadInput("the score cannot be negative")
    options["score"] = to_digits(score) if isinstance(score, int) else score.strip()
    setup = Setup("pfactris", options=options, board=rows, pieces=1)
    if read_setup(setup).tile is None:
        raise BadInput("the board has no falling tile; mark exactly one, as in *6")
    return Record(setup, ticks=FOR_EVER)


def report(state: State) -> dict[str, object]:
    cells = {spot: str(number) for spot, number in tiles(state.columns).items()}
    return {"board": write_cells(cells, len(state.columns)), "score": to_digits(state.score)}


GAME = Game[State](
    id="pfactris",
    title=words.TITLE,
    blurb=words.BLURB,
    rules={1: play},
    renderer=RENDERER,
    open=open_game,
    play=PfactrisScreen,
    bindings=BINDINGS,
    gestures=words.GESTURES,
    help=TOPICS,
    cover={"board": [". . *6 . .", ". . . . .", "5 . . . .", "8 7 . 5 .", "3 4 9 2 7"]},
    read_position=read_position,
    report=report,
    table_name=words.table_name,
    planner=PLANNER,
)
