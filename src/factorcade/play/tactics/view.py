"""Playing TACTICS: the panel of icons, and the box that places a move."""

from functools import partial

from factorcade.core.setup import CHALLENGE, Setup
from factorcade.games.tactics.rules.moves import (
    OTHER_DIRECTION,
    SPANS,
    Move,
    Moves,
    nearest,
    places,
)
from factorcade.games.tactics.rules.play import HINT, SEEN, State, hint_action
from factorcade.games.tactics.stars import hints_reveal_solution, stars_of
from factorcade.games.tactics.text import describe_hint, move_name
from factorcade.i18n import tr
from factorcade.play.end_card import record_sentence, send_buttons
from factorcade.play.ghost import ghost_reading
from factorcade.play.readings import Reading
from factorcade.play.tactics.chooser import BoardChooser
from factorcade.play.tactics.drag import corner_at, drag_of
from factorcade.play.tactics.end_card import SolvedCard, par_text
from factorcade.play.tactics.next_board import next_board_buttons
from factorcade.play.tactics.panel import PANEL_SIZES, describe_kind, draw_panel
from factorcade.play.tactics.renderer import box_of, draw_knobs, draw_mark, draw_pieces
from factorcade.play.tactics.seen_solutions import best_text, has_seen
from factorcade.play.tactics.solutions import Solutions
from factorcade.play.tactics.solver_queue import SolverQueue
from factorcade.play.tactics.stopwatch import Stopwatch
from factorcade.play.view import GameView, ViewContext
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Action, Page
from factorcade.ui.input.events import Pointer
from factorcade.ui.input.focus import DIRECTIONS
from factorcade.ui.input.gestures import Stroke, track
from factorcade.ui.view import Control
from factorcade.ui.widgets import Button


def _place_id(move: Move) -> str:
    return f"place {move.row} {move.column}"


class TacticsView(GameView[State]):
    """Shows one player's board of TACTICS, and turns their input into moves.

    Nothing happens by itself in this game, so it never pauses.
    """

    def __init__(self, context: ViewContext[State]) -> None:
        super().__init__(context)
        self._navigator, self._notices = self.services.navigator, self.services.notices
        self._box = nearest("C", 0, 0)
        self._pointed_corner: Move | None = None
        """The block whose corner the pointer is on. A tap turns it, whichever icon is chosen."""
        self._stopwatch = Stopwatch(self.controller)
        self._hovering = False
        self._stroke: Stroke | None = None
        self._after_solver: Action | None = None
        """What is to happen once the solver has finished."""
        self.cursor.focus = "kind C"
        self.solver = SolverQueue(self._notices, self.services.tasks, self.match.state)
        self._solutions = Solutions(self.services, self.controller, self.solver)
        if not self.match.setup.is_taught:
            self.solver.find_par()
        if self.match.state.hinting:
            self._point_at_hint()

    @property
    def _placing(self) -> bool:
        """Whether the cursor keys move the box, rather than choose an icon."""
        return self.cursor.focus.startswith("place")

    @property
    def _turn(self) -> str:
        """How a tap on a corner turns its block: clockwise, unless the other icon is chosen."""
        return "A" if self._box.kind == "A" else "C"

    @property
    def _offers_hints(self) -> bool:
        """Whether hints may be given. In a challenge everyone plays without."""
        return self.match.setup.kind != CHALLENGE

    def update(self, ms: float) -> None:
        """Run the clock, and do what was waiting for the solver once it has finished."""
        self._stopwatch.update(ms)
        if self._after_solver and not self.solver.busy:
            follow_up, self._after_solver = self._after_solver, None
            follow_up()

    def wake_in(self) -> float | None:
        """Ask for frames while something is waiting for the solver, and for the clock."""
        return 0 if self._after_solver else self._stopwatch.wake_in()

    def next_setup(self) -> Setup:
        """Return the same board for another try, even if it is a shuffle."""
        return self.match.setup

    def close(self) -> None:
        """Stop the solver."""
        self.solver.close()

    # Hints and solutions

    def _give_hint(self) -> None:
        state = self.match.state
        if state.hinting:
            self._place(state.planned_move)
        elif not self._offers_hints:
            self._notices.toast(tr("A challenge has no hints."))
        elif state.plan:
            self._show_hint(HINT)
        elif not (self.match.state.solved or self._after_solver):
            plans: list[Moves] = []
            self._after_solver = follow_up = lambda: self._show_hint(hint_action(plans[0]))
            self.solver.plan(state, lambda: self._after_solver is follow_up, plans.append)
            self._notices.announce(tr("Thinking…"))

    def _show_hint(self, action: str) -> None:
        self._play(action)
        state, par = self.match.state, self.solver.par
        if not state.hinting:
            self._notices.toast(tr("No way on was found."))
            return
        self._point_at_hint()
        if hints_reveal_solution(state, par):
            self._solutions.note_seen()

    def _point_at_hint(self) -> None:
        """Put the box on the hint, so that Enter or a click on it makes the move."""
        self._box = self.match.state.planned_move
        if self.cursor.focus != "hint":
            self.cursor.focus = _place_id(self._box)

    async def _ask_for_solution(self) -> None:
        if await self._solutions.confirm_showing():
            self.solver.find_par()
            self._after_solver = self._solutions.show

    # The end

    def show_end_card(self) -> None:
        """Show the end card as soon as par is known."""
        self.solver.find_par()
        self._after_solver = self._show_card

    def _show_card(self) -> None:
        state, par, pars = self.match.state, self.solver.par, self.solver.pars
        choices = [
            *next_board_buttons(
                self.controller.profile,
                self.services.ids,
                state,
                stars_of(state, par),
                pars,
                self.restart,
            ),
            Button("again", tr("Play again"), self.play_again),
            Button("boards", tr("Boards"), self._show_boards),
        ]
        extras = [
            *send_buttons(self.services, self.match),
            Button("solution", tr("Solution"), self._solutions.show),
        ]
        record = record_sentence(self.controller)
        time = self._stopwatch.text if self._stopwatch.is_on and self.match.clock else ""
        self._navigator.push(SolvedCard(self.services, state, par, record, time, choices, extras))

    def _show_boards(self) -> None:
        """Go back to the chooser as it was left, or open one if the game did not start there."""
        navigator = self._navigator
        if any(isinstance(screen, BoardChooser) for screen in navigator.stack):
            while not isinstance(navigator.top, BoardChooser):
                navigator.pop()
        else:
            navigator.home()
            self.services.routes.open_game(self.match.setup.game)

    # Input

    def command(self, command: str) -> None:
        """Use one of the tools, undo, redo, or reverse the chosen move."""
        self._stopwatch.is_away = False
        if command == "restart":
            self._start_over()
        elif command == "clock":
            self._stopwatch.toggle()
        elif command == "help":
            self.hud.show_help()
        elif command == "quit":
            self._navigator.home()
        elif command == "boards":
            self._show_boards()
        elif command == "hint":
            self._give_hint()
        elif command == "solution":
            if self._solutions.are_offered and self.match.state.over:
                self._solutions.show()
            elif self._solutions.are_offered and not self.match.state.solved:
                self.services.tasks.start(self._ask_for_solution())
            elif not self._solutions.are_offered:
                self._notices.toast(tr("Solve it yourself first."))
        elif command == "reverse":
            self._aim(OTHER_DIRECTION[self._box.kind], self._box.row, self._box.column)
            self.cursor.focus = self.cursor.focus if self._placing else f"kind {self._box.kind}"
            self._notices.announce(move_name(self._box))
        else:
            self._play(command)

    def key(self, name: str, repeat: bool) -> bool:
        """While a move is being placed, move its box with the arrows, or leave it by Tab or Esc."""
        self._stopwatch.is_away = False
        if not self._placing:
            return super().key(name, repeat)
        if name in DIRECTIONS:
            dx, dy = DIRECTIONS[name]
            self._aim(self._box.kind, self._box.row + dy, self._box.column + dx)
        elif name in ("tab", "esc"):
            self.cursor.focus = f"kind {self._box.kind}"
        return name in (*DIRECTIONS, "tab", "esc") or super().key(name, repeat)

    def pointer(self, pointer: Pointer) -> None:
        """Aim the box at the pointer. A tap makes the move, and a drag cycles a line."""
        board, self._stopwatch.is_away = self.hud.board, False
        inside = board.rect.contains(pointer.x, pointer.y) and not self.match.state.over
        self._hovering = inside and not pointer.touch
        if pointer.phase == "down" and not inside:
            return
        stroke = track(self._stroke, pointer)
        self._stroke = None if pointer.phase == "up" else stroke
        if inside and (stroke is None or pointer.phase == "down"):
            rows, columns = SPANS[self._box.kind]
            row = (pointer.y - board.y) / board.cell - rows / 2
            column = (pointer.x - board.x) / board.cell - columns / 2
            self._aim(self._box.kind, round(row), round(column))
            # Anywhere on a hint's mark means that move, though it is nearer another block's middle.
            hinted = self.match.state.planned_move if self.match.state.hinting else None
            on_mark = hinted and box_of(board, hinted).contains(pointer.x, pointer.y)
            if hinted and on_mark and hinted.kind == self._box.kind:
                self._aim(*hinted)
            corner = corner_at(pointer, board, self._turn)
            self._pointed_corner = None if self._box == hinted and on_mark else corner
        if stroke is None or pointer.phase != "up":
            return
        if drag := drag_of(stroke, board):
            for move in drag.moves:
                self._play(str(move), dragged=True)
        else:
            self._play(str(self._pointed_corner or self._box))

    def suspend(self) -> None:
        """Forget a drag that is under way, and stop the clock."""
        self._stroke, self._hovering, self._stopwatch.is_away = None, False, True

    def _start_over(self) -> None:
        """Undo every move, which Redo can bring back. After a hint or the end, start anew."""
        state = self.match.state
        if state.solved or state.hints:
            self.play_again()
        elif state.done:
            self._after_solver = None
            self.controller.act_at_once(["undo"] * len(state.done))
            self._notices.announce(tr("Back at the start. Redo brings your moves back."))

    def _aim(self, kind: str, row: int, column: int) -> None:
        self._box = nearest(kind, row, column)
        if self._placing:
            self.cursor.focus = _place_id(self._box)

    def _choose_kind(self, kind: str) -> None:
        self._aim(kind, self._box.row, self._box.column)
        self.cursor.focus = _place_id(self._box)

    def _place(self, move: Move) -> None:
        self._aim(*move)
        self._play(str(move))

    def _play(self, action: str, dragged: bool = False) -> None:
        """Make an action, cutting short the last animation. A dragged move needs none."""
        if self.match.state.solved:
            return
        self._after_solver, self._stopwatch.is_away = None, False
        self.controller.animator.skip()
        if action not in ("undo", "redo") and has_seen(self.controller.profile, self.match.state):
            self.controller.act(SEEN)
        if self.controller.act(action) and dragged:
            self.controller.animator.skip()
            self.controller.animator.update(0)

    # Drawing

    def draw(self, page: Page, area: Rect) -> None:
        """Draw the board with the box on it, and the panel of icons."""
        state = self.match.state
        layout = self.hud.draw(
            page, area, PANEL_SIZES, self._readings(), self._caption(), help_in_corner=False
        )
        if drag := self._stroke and drag_of(self._stroke, self.hud.board):
            draw_pieces(page, self.hud.board, state.board, state.target, drag.offsets)
        else:
            self.hud.draw_board(page)
            by_key = self._placing and page.surface.device == "keys"
            if not (state.solved or state.hinting or by_key):
                draw_knobs(page, self.hud.board, self._turn)
            if (by_key or self._hovering or self._stroke) and not state.solved:
                pointed = None if by_key else self._pointed_corner
                draw_mark(page, self.hud.board, pointed or self._box)
        if legend := draw_panel(page, layout, self._box.kind, self._choose_kind, self._tools()):
            offered = {"solution": self._solutions.are_offered, "hint": self._offers_hints}
            self.hud.draw_legend(page, legend, [name for name, on in offered.items() if not on])
        for move in () if state.over else places(self._box.kind):
            control = Control(
                _place_id(move), move_name(move), box_of(self.hud.board, move), direct=False
            )
            page.offer(control, partial(self._place, move))

    def _readings(self) -> list[Reading]:
        state, best, par = self.match.state, self.controller.best, self.solver.par
        readings = [
            Reading(tr("Points"), str(state.points)),
            Reading(tr("Par"), "…" if self.solver.busy and not par else par_text(par)),
        ]
        to_beat = ghost_reading(self.controller) or (best and Reading(tr("Best"), best_text(best)))
        if to_beat:
            readings.append(to_beat)
        if self._stopwatch.is_on:
            readings.append(Reading(tr("Time"), self._stopwatch.text))
        elif not to_beat:
            in_place, total = sum(map(str.__eq__, state.board, state.target)), len(state.board)
            count = tr("{done} / {total}", done=in_place, total=total)
            readings.append(Reading(tr("In place"), count, part=in_place / total))
        return readings

    def _caption(self) -> str:
        state = self.match.state
        if self.match.state.solved:
            return tr("Solved!")
        if self._after_solver:
            return tr("Thinking…")
        if state.hinting:
            return describe_hint(state.planned_move)
        if self.match.untouched:
            return tr("Make this pattern. Drag a row or a column, or tap a corner.")
        return describe_kind(self._box.kind)

    def _tools(self) -> list[Button]:
        state, playing = self.match.state, not self.match.state.solved
        tools = [
            ("undo", tr("Undo"), tr("Undo"), "undo", bool(state.done) and playing),
            ("redo", tr("Redo"), tr("Redo"), "redo", bool(state.undone) and playing),
            ("hint", tr("Make the hinted move"), tr("Do it"), "tick", True)
            if state.hinting
            else ("hint", tr("Hint"), tr("Hint"), "bulb", playing and self._offers_hints),
            ("solution", tr("Show the solution"), tr("Solve"), "play", self._solutions.are_offered),
            ("restart", tr("Restart"), tr("Restart"), "restart", bool(state.done or state.hints)),
            ("clock", tr("Clock"), tr("Clock"), "clock", True),
            ("boards", tr("Choose another board"), tr("Boards"), "list", True),
            ("help", tr("Help"), tr("Help"), "help", True),
            ("quit", tr("Quit"), tr("Quit"), "quit", True),
        ]
        buttons = []
        for command, label, caption, icon, enabled in tools:
            press = partial(self.command, command)
            on = self._stopwatch.is_on if command == "clock" else None
            buttons.append(
                Button(
                    command,
                    label,
                    press,
                    icon,
                    caption,
                    enabled=enabled,
                    selected=on,
                    explain=press,
                )
            )
        return buttons
