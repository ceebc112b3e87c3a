"""Playing TACTICS: the panel of icons, and the box that places a move."""

from functools import partial

from factorcade.core.match import Match
from factorcade.games.common import words as common
from factorcade.games.common.arena import Arena, Needs
from factorcade.games.common.play import HELP_KEY, PlayScreen
from factorcade.games.tactics import words
from factorcade.games.tactics.chooser import setup_for
from factorcade.games.tactics.drag import drag_of
from factorcade.games.tactics.rules.boards import PATTERNS
from factorcade.games.tactics.rules.moves import (
    KINDS,
    OTHER_DIRECTION,
    SPANS,
    Move,
    nearest,
    places,
)
from factorcade.games.tactics.rules.play import State, table, verdict
from factorcade.games.tactics.stage import ICONS, box_of, draw_pieces
from factorcade.ui import widgets
from factorcade.ui.gestures import Stroke, track
from factorcade.ui.inputs import Pointer
from factorcade.ui.navigate import DIRECTIONS
from factorcade.ui.page import GAP, TARGET, Page
from factorcade.ui.screen import Binding
from factorcade.ui.theme import INK, PAPER
from factorcade.ui.view import Control
from factorcade.ui.widgets import Button

BINDINGS = (
    Binding("reverse", ("space",), words.OTHER_WAY),
    Binding("undo", ("x", "backspace"), words.UNDO),
    Binding("redo", ("y",), words.REDO),
    Binding("boards", ("b",), words.BOARDS),
    Binding("quit", ("q",), words.QUIT),
    HELP_KEY,
)


def _place_id(move: Move) -> str:
    return f"place {move.row} {move.column}"


class TacticsScreen(PlayScreen[State]):
    needs = Needs(panel_width=4 * TARGET + 3 * GAP, tray_height=3 * TARGET + 2 * GAP)
    help_in_corner = False

    def begin(self, match: Match[State]) -> None:
        super().begin(match)
        self._box = nearest("C", 0, 0)
        self._hovering = False
        self._stroke: Stroke | None = None
        self.cursor.focus = "kind C"

    @property
    def _placing(self) -> bool:
        """Whether the cursor keys move the box, rather than choose an icon."""
        return self.cursor.focus.startswith("place")

    def show_end(self) -> None:
        state = self.match.state
        unsolved = [
            setup_for(start, target)
            for start in (state.start, *PATTERNS.values())
            for target in PATTERNS.values()
            if start != target and not self.context.best(self.game.id, table(start, target))
        ]
        onward = [
            Button("next", words.NEXT_BOARD, partial(self.begin, self.game.start(setup)))
            for setup in unsolved[:1]
        ]
        boards = Button("boards", words.BOARDS, self.shell.pop)
        text = words.VERDICTS[verdict(state.points)]
        self.show_result(words.SOLVED, text, words.POINTS, None, onward, [boards])

    # Input

    def command(self, command: str) -> None:
        if command == "help":
            self.show_help()
        elif command == "quit":
            self.leave(self.shell.home)
        elif command == "boards":
            self.back()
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
        inside = board.rect.holds(pointer.x, pointer.y) and not self.match.state.over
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
        if stroke is None or pointer.phase != "up":
            return
        if drag := drag_of(stroke, board):
            for move in drag.moves:
                self._play(str(move), seen=True)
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

    def _play(self, action: str, seen: bool = False) -> None:
        """A new move cuts short the last one's animation. A dragged one was `seen` already."""
        state = self.match.state
        if state.board != state.target:
            self.playhead.skip()
            if self.act(action) and seen:
                self.playhead.skip()
                self.playhead.update(0)

    # Drawing

    def draw(self, page: Page) -> None:
        state = self.match.state
        in_place = sum(map(str.__eq__, state.board, state.target))
        readings = [
            (words.POINTS, str(state.points)),
            (common.BEST, self.best_text),
            (words.IN_PLACE, words.OF_ALL.format(count=in_place)),
        ]
        arena = self.draw_frame(
            page, readings, words.priced(words.KINDS[self._box.kind], self._box)
        )
        if drag := self._stroke and drag_of(self._stroke, self.board):
            draw_pieces(page, self.board, state, drag.offsets)
        else:
            self.draw_board(page)
            by_key = self._placing and page.surface.device == "keys"
            if (by_key or self._hovering or self._stroke) and not state.over:
                self._draw_box(page)
        self._draw_panel(page, arena)
        for move in places(self._box.kind):
            control = Control(
                _place_id(move), words.move_name(move), box_of(self.board, move), direct=False
            )
            page.offer(control, partial(self._place, move))

    def _draw_box(self, page: Page) -> None:
        rect, cell = box_of(self.board, self._box), self.board.cell
        page.box(rect.inset(-4), INK, cell * 0.18, stroke=9)
        page.box(rect.inset(-2), PAPER, cell * 0.17, stroke=5)
        shift = cell / 2 * (max(SPANS[self._box.kind]) % 2)  # Between pieces, not on one.
        dx, dy = (shift, 0.0) if rect.w > rect.h else (0.0, shift)
        mark = rect._replace(x=rect.x + dx, y=rect.y + dy).centred(cell * 0.44, cell * 0.44)
        page.box(mark, PAPER, mark.w / 2)
        page.icon(ICONS[self._box.kind], mark, cell * 0.3, INK)

    def _draw_panel(self, page: Page, arena: Arena) -> None:
        state = self.match.state
        if arena.wide:
            height = 62 if page.roomy else TARGET + 8
            arrows, rest = arena.tools.cut_top(2 * height + GAP, 14)
            others, rest = rest.cut_top(2 * height + GAP, 14)
            cells = others.split(3, 2, GAP)
            self.draw_legend(page, rest)
        else:
            others, arrows = arena.tools.cut_bottom((arena.tools.h - 2 * GAP) / 3, GAP)
            cells = others.split(5, gap=GAP)
        for cell, kind in zip(arrows.split(4, 2, GAP), KINDS, strict=True):
            label, chosen = (
                words.priced(words.KINDS[kind], Move(kind, 0, 0)),
                kind == self._box.kind,
            )
            take = partial(self._take, kind)
            widgets.button(
                page, cell, Button(f"kind {kind}", label, take, ICONS[kind], "", selected=chosen)
            )
        specs = [
            ("undo", words.UNDO, words.UNDO, "undo", bool(state.done) and not state.over),
            ("redo", words.REDO, words.REDO, "redo", bool(state.undone) and not state.over),
            ("boards", words.CHOOSE_BOARD, words.BOARDS, "list", True),
            ("help", common.HELP, common.HELP, "help", True),
            ("quit", words.QUIT, words.QUIT, "quit", True),
        ]
        for cell, (command, label, caption, icon, enabled) in zip(cells, specs, strict=False):
            action = partial(self.command, command)
            widgets.button(
                page, cell, Button(command, label, action, icon, caption, enabled=enabled)
            )
