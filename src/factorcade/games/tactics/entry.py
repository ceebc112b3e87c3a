"""TACTICS as the app sees it."""

from factorcade.core.errors import BadInput
from factorcade.core.match import Record
from factorcade.core.setup import Setup
from factorcade.games.common.game import Game, Position
from factorcade.games.positions import check_keys
from factorcade.games.tactics import words
from factorcade.games.tactics.rules import play
from factorcade.games.tactics.rules.moves import read_move
from factorcade.games.tactics.rules.play import State
from factorcade.play.tactics.chooser import BoardChooser
from factorcade.play.tactics.help import TOPICS
from factorcade.play.tactics.renderer import RENDERER
from factorcade.play.tactics.view import BINDINGS, TacticsScreen


def read_position(position: Position) -> Record:
    check_keys(position, ("moves", "target"))
    board, moves, target = position["board"], position.get("moves", ""), position.get("target", "")
    if not isinstance(board, str) or not isinstance(target, str):
        raise BadInput("a board must be text: a pattern's name or 25 letters")
    if not isinstance(moves, str):
        raise BadInput('the moves must be text, such as "L3 C23"')
    actions = " ".join(f"0:{read_move(text)}" for text in moves.replace(",", " ").split())
    return Record(
        Setup("tactics", 0, {"target": target} if target else {}, board=(board,)), actions
    )


GAME = Game[State](
    id="tactics",
    title=words.TITLE,
    blurb=words.BLURB,
    rules={1: play},
    renderer=RENDERER,
    open=BoardChooser,
    play=TacticsScreen,
    bindings=BINDINGS,
    fixed_keys=words.STEERING_KEYS,
    gestures=words.GESTURES,
    help=TOPICS,
    cover={"board": "Pinwheel", "target": "Spiral"},
    read_position=read_position,
    report=lambda state: {"board": state.board, "points": state.points},
    table_name=words.table_name,
    fewest_wins=True,
)
