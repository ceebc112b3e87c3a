"""A tiny fourth game, which shows all that a new game has to bring.

Take 1, 2 or 3 from a number until exactly 0 is left, in as few moves as you can.
"""

from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from factorcade.core.errors import BadInput, quoted
from factorcade.core.match import Record
from factorcade.core.messages import Message
from factorcade.core.rng import pick
from factorcade.core.rules import Ended, Outcome, Result
from factorcade.core.setup import Setup
from factorcade.games import registry as specs
from factorcade.games.spec import ChallengeSettings, GameSpec, Option
from factorcade.play import registry as presentations
from factorcade.play.layout import PanelSizes
from factorcade.play.presentation import BoardRenderer, Presentation
from factorcade.play.readings import Reading
from factorcade.play.view import GameView
from factorcade.ui import widgets
from factorcade.ui.input.bindings import Binding
from factorcade.ui.widgets import Button

TAKES = ("1", "2", "3")


class Countdown(NamedTuple):
    left: int
    moves: int = 0


class CountdownRules:
    def start(self, setup):
        setup.check(["size"])
        return Countdown(setup.int_option("size", (10, 20), 10) + pick(range(3), setup.seed))

    def due(self, state):
        return None

    def advance(self, state):
        raise AssertionError("nothing is ever due")

    def act(self, state, tick, action):
        if action not in TAKES:
            raise BadInput("Countdown has no action {action}", action=quoted(action))
        left = state.left - int(action)
        if left < 0:
            return None
        return Outcome(Countdown(left, state.moves + 1), () if left else (Ended(won=True),))

    def result(self, state):
        done = state.left == 0
        return Result(state.moves, "all", over=done, won=done, ranked=done, tally={})


class CountdownView(GameView):
    def command(self, command):
        self.controller.act(command)

    def draw(self, page, area):
        sizes = PanelSizes(landscape_width=180, portrait_height=50)
        layout = self.hud.draw(
            page, area, sizes, [Reading("Moves", str(self.match.state.moves))], ""
        )
        self.hud.draw_board(page)
        buttons = [Button(f"take {n}", f"Take {n}", partial(self.command, n)) for n in TAKES]
        widgets.draw_buttons(page, layout.panel.cut_top(50)[0].split(3, gap=6), buttons)


def draw_board(page, board, scene):
    page.write(str(scene.after.left), board.rect, 60)


SPEC = GameSpec(
    id="countdown",
    title=Message("Countdown"),
    blurb=Message("Get down to nothing."),
    rules={1: CountdownRules()},
    actions=TAKES,
    board_size=lambda state: (4, 4),
    describe_state=lambda state: f"{state.left} left.",
    describe_event=lambda event: "Nothing is left.",
    describe_table=lambda table: "All sizes",
    read_position=lambda position: Record(Setup("countdown"), position.get("moves", "")),
    report=lambda state: {"board": [str(state.left)], "moves": state.moves},
    options=[Option("size", Message("Size"), (10, 20))],
    fewest_wins=True,
    challenges=[ChallengeSettings(slot=31, choices={"size": (10, 20)}, usual={"size": 20})],
)
PRESENTATION = Presentation(
    SPEC,
    BoardRenderer(draw_board, durations_ms={}, notes={}),
    CountdownView,
    draw_cover=lambda page, rect: page.write("10", rect, 60, "#ffffff"),
    bindings=[Binding(n, (n,), Message("Take")) for n in TAKES],
)


@contextmanager
def registered():
    specs.register(SPEC)
    presentations.register(PRESENTATION)
    try:
        yield
    finally:
        del specs.GAMES[SPEC.id], presentations.PRESENTATIONS[SPEC.id]
