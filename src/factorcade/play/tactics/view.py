"""Playing TACTICS: the panel of icons, and the box that places a move."""

from functools import partial

from factorcade.core.match import Match
from factorcade.core.setup import Setup
from factorcade.games.common import words as common
from factorcade.games.common.play import HELP_KEY, PlayScreen
from factorcade.games.tactics import words
from factorcade.games.tactics.rules.moves import (
    OTHER_DIRECTION,
    SPANS,
    Move,
    Moves,
    nearest,
    places,
)
from factorcade.games.tactics.rules.play import HINT, SEEN, State, hint_action
from factorcade.play.tactics.drag import drag_of
from factorcade.play.tactics.end_card import EndCard, stars_of
from factorcade.play.tactics.next_board import onward
from factorcade.play.tactics.panel import NEEDS, draw_panel
from factorcade.play.tactics.renderer import box_of, draw_mark, draw_pieces
from factorcade.play.tactics.seen_solutions import has_seen, note_seen
from factorcade.play.tactics.shortcut_list import ShortcutList
from factorcade.play.tactics.solution_player import MoveSequence, SolutionPlayer
from factorcade.play.tactics.solver_queue import SolverQueue
from factorcade.ui.draw.page import Action, Page
from factorcade.ui.input.events import Pointer
from factorcade.ui.input.focus import DIRECTIONS
from factorcade.ui.input.gestures import Stroke, track
from factorcade.ui.screen import Binding
from factorcade.ui.view import Control
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.dialog import confirm

BINDINGS = (
    Binding("reverse", ("space", "padx"), words.OTHER_WAY),
    Binding("undo", ("x", "backspace", "padl"), words.UNDO),
    Binding("redo", ("y", "padr"), words.REDO),
    Binding("hint", ("i", "pady"), common.HINT),
    Binding("solution", ("s",), words.SOLUTION),
    Binding("boards", ("b", "padstart"), words.BOARDS),
    Binding("quit", ("q",), words.QUIT),
    HELP_KEY,
)


def _place_id(move: Move) -> str:
    return f"place {move.row} {move.column}"


class TacticsScreen(PlayScreen[State]):
    needs = NEEDS
    help_in_corner = False

    def begin(self, match: Match[State]) -> None:
        super().begin(match)
        self._box = nearest("C", 0, 0)
        self._hovering = False
        self._stroke: Stroke | None = None
        self._awaited: Action | None = None
        """What is to happen once the adviser has finished thinking."""
        self.cursor.focus = "kind C"
        self.solver = SolverQueue(self.shell, match.state)
        if not self.taught:
            self.solver.find_par()
        if match.state.hinting:
            self._point_at_hint()

    @property
    def _placing(self) -> bool:
        """Whether the cursor keys move the box, rather than choose an icon."""
        return self.cursor.focus.startswith("place")

    def offers(self, command: str) -> bool:
        return command != "solution" or self.match.state.solved or not self.match.setup.assignment

    def update(self, ms: float) -> None:
        super().update(ms)
        if self._awaited and not self.solver.busy:
            awaited, self._awaited = self._awaited, None
            awaited()

    def wake_in(self) -> float | None:
        return 0 if self._awaited else super().wake_in()

    def next_setup(self) -> Setup:
        """Another try is on the same board, shuffle or not."""
        return self.match.setup

    def close(self) -> None:
        super().close()
        self.solver.close()

    # Hints and solutions

    def give_hint(self) -> None:
        state = self.match.state
        if state.hinting:
            self._place(state.plan[0])
        elif state.plan:
            self._show_hint(HINT)
        elif not (self.match.state.solved or self._awaited):
            plans: list[Moves] = []
            self._awaited = awaited = lambda: self._show_hint(hint_action(plans[0]))
            self.solver.plan(state, lambda: self._awaited is awaited, plans.append)
            self.shell.announce(words.THINKING)

    def _show_hint(self, action: str) -> None:
        self._play(action)
        state, par = self.match.state, self.solver.par
        if not state.hinting:
            self.shell.toast(words.NO_HINT)
            return
        self._point_at_hint()
        if par and 2 * state.hints > par.points:
            self._note_seen()

    def _point_at_hint(self) -> None:
        """So that Enter, or a click on the mark, makes the move."""
        self._box = self.match.state.plan[0]
        if self.cursor.focus != "hint":
            self.cursor.focus = _place_id(self._box)

    def _note_seen(self) -> None:
        note_seen(self.context, self.match.state)
        if self.at_stake:  # An untouched game gets the mark with its first move.
            self.act(SEEN)

    def _ask_for_solution(self) -> None:
        def go_ahead() -> None:
            self.solver.find_par()
            self._awaited = self._show_solution

        state = self.match.state
        if state.is_classic and not has_seen(self.context, state):
            title, text = words.SOLUTION_TITLE, words.SOLUTION_TEXT
            confirm(self.shell, title, text, words.KEEP_THINKING, words.SHOW_IT, go_ahead)
        else:
            go_ahead()

    def _show_solution(self) -> None:
        state, par = self.match.state, self.solver.par
        if not par:
            self.shell.toast(words.NO_HINT)
            return
        self._note_seen()
        lines = [MoveSequence("par", words.PAR, par.moves)]
        lines += [MoveSequence("own", words.YOURS, state.done)] if state.over else []
        opening = state._replace(board=state.start)
        self.shell.push(SolutionPlayer(self.shell, words.SOLUTION, opening, lines))

    def _show_shortcuts(self) -> None:
        self.shell.push(ShortcutList(self.shell, self.match.state, self.solver, self._note_seen))

    # The end

    def show_end(self) -> None:
        self.solver.find_par()
        self._awaited = self._show_card

    def _show_card(self) -> None:
        state, par, pars = self.match.state, self.solver.par, self.solver.pars
        choices = [
            *onward(self.context, state, stars_of(state, par), pars, self._go_on),
            Button("again", common.AGAIN, self.again),
            Button("boards", words.BOARDS, self.shell.pop),
            Button("menu", common.MENU, self.shell.home),
        ]
        asides = [Button("solution", words.SOLUTION, self._show_solution)]
        if not par or state.points > par.points:
            asides.append(Button("shortcuts", words.SHORTCUTS, self._show_shortcuts))
        asides.append(Button("replay", common.REPLAY, partial(self.context.watch, self.match)))
        asides.append(Button("share", words.SHARE, partial(self.context.share, state.setup)))
        self.shell.push(EndCard(self.shell, state, par, self.record_line(), choices, asides))

    def _go_on(self, setup: Setup) -> None:
        self.close()
        self.begin(self.game.start(setup))

    # Input

    def command(self, command: str) -> None:
        if command == "help":
            self.show_help()
        elif command == "quit":
            self.shell.home()
        elif command == "boards":
            self.back()
        elif command == "hint":
            self.give_hint()
        elif command == "solution":
            if self.offers(command) and self.match.state.over:
                self._show_solution()
            elif self.offers(command) and not self.match.state.solved:
                self._ask_for_solution()
        elif command == "reverse":
            self._aim(OTHER_DIRECTION[self._box.kind], self._box.row, self._box.column)
            self.cursor.focus = self.cursor.focus if self._placing else f"kind {self._box.kind}"
            self.shell.announce(words.move_name(self._box))
        else:
            self._play(command)

    def key(self, name: str, repeat: bool) -> bool:
        if not self._placing:
            return False
        if name in DIRECTIONS:
            dx, dy = DIRECTIONS[name]
            self._aim(self._box.kind, self._box.row + dy, self._box.column + dx)
        elif name in ("tab", "esc"):
            self.cursor.focus = f"kind {self._box.kind}"
        return name in (*DIRECTIONS, "tab", "esc")

    def pointer(self, pointer: Pointer) -> None:
        board = self.board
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
            hinted = self.match.state.plan[0] if self.match.state.hinting else None
            on_mark = hinted and box_of(board, hinted).contains(pointer.x, pointer.y)
            if hinted and on_mark and hinted.kind == self._box.kind:
                self._aim(*hinted)
        if stroke is None or pointer.phase != "up":
            return
        if drag := drag_of(stroke, board):
            for move in drag.moves:
                self._play(str(move), dragged=True)
        else:
            self._play(str(self._box))

    def suspend(self) -> None:
        self._stroke, self._hovering = None, False

    def _aim(self, kind: str, row: int, column: int) -> None:
        self._box = nearest(kind, row, column)
        if self._placing:
            self.cursor.focus = _place_id(self._box)

    def _take(self, kind: str) -> None:
        self._aim(kind, self._box.row, self._box.column)
        self.cursor.focus = _place_id(self._box)

    def _place(self, move: Move) -> None:
        self._aim(*move)
        self._play(str(move))

    def _play(self, action: str, dragged: bool = False) -> None:
        """A new move cuts short the last one's animation. A dragged one needs none."""
        if self.match.state.solved:
            return
        self._awaited = None
        self.animator.skip()
        if action not in ("undo", "redo") and has_seen(self.context, self.match.state):
            self.act(SEEN)
        if self.act(action) and dragged:
            self.animator.skip()
            self.animator.update(0)

    # Drawing

    def draw(self, page: Page) -> None:
        state = self.match.state
        layout = self.draw_frame(page, self._readings(), self._caption())
        if drag := self._stroke and drag_of(self._stroke, self.board):
            draw_pieces(page, self.board, state.board, state.target, drag.offsets)
        else:
            self.draw_board(page)
            by_key = self._placing and page.surface.device == "keys"
            if (by_key or self._hovering or self._stroke) and not self.match.state.solved:
                draw_mark(page, self.board, self._box)
        if legend := draw_panel(page, layout, self._box.kind, self._take, self._tools()):
            self.draw_legend(page, legend)
        for move in places(self._box.kind):
            control = Control(
                _place_id(move), words.move_name(move), box_of(self.board, move), direct=False
            )
            page.offer(control, partial(self._place, move))

    def _readings(self) -> list[tuple[str, str]]:
        state, best, par = self.match.state, self.best, self.solver.par
        in_place = sum(map(str.__eq__, state.board, state.target))
        return [
            (words.POINTS, str(state.points)),
            (words.PAR, words.PENDING if self.solver.busy and not par else words.par_value(par)),
            (common.BEST, self.best_text + words.SEEN_MARK * bool(best.tally.get("seen")))
            if best
            else (words.IN_PLACE, common.OF.format(done=in_place, count=len(state.board))),
        ]

    def _caption(self) -> str:
        state = self.match.state
        if self.match.state.solved:
            return words.SOLVED
        if self._awaited:
            return words.THINKING
        if state.hinting:
            return words.hint(state.plan[0])
        return words.priced(words.KINDS[self._box.kind], self._box)

    def _tools(self) -> list[Button]:
        state, playing = self.match.state, not self.match.state.solved
        specs = [
            ("undo", words.UNDO, words.UNDO, "undo", bool(state.done) and playing),
            ("redo", words.REDO, words.REDO, "redo", bool(state.undone) and playing),
            ("hint", words.FOLLOW_HINT, words.FOLLOW, "tick", True)
            if state.hinting
            else ("hint", common.HINT, common.HINT, "bulb", playing),
            ("solution", words.SHOW_SOLUTION, words.SOLVE, "play", self.offers("solution")),
            ("boards", words.CHOOSE_BOARD, words.BOARDS, "list", True),
            ("help", common.HELP, common.HELP, "help", True),
            ("quit", words.QUIT, words.QUIT, "quit", True),
        ]
        return [
            Button(command, label, partial(self.command, command), icon, caption, enabled=enabled)
            for command, label, caption, icon, enabled in specs
        ]
