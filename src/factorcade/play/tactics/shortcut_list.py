"""The list of places where the player's solution could have been shorter."""

from collections.abc import Callable
from functools import partial

from factorcade.games.tactics import words
from factorcade.games.tactics.rules.moves import after, points_of
from factorcade.games.tactics.rules.play import State
from factorcade.games.tactics.solver.shortcuts import Shortcut
from factorcade.play.tactics.solution_player import MoveSequence, SolutionPlayer
from factorcade.play.tactics.solver_queue import SolverQueue
from factorcade.ui.screen import Shell
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.flow import Flow

_MOST_LISTED = 20


class ShortcutList(form.ScrollingScreen):
    title = words.SHORTCUTS

    def __init__(
        self, shell: Shell, state: State, solver: SolverQueue, note_seen: Callable[[], None]
    ) -> None:
        super().__init__(shell, "back")
        self._state, self._note_seen = state, note_seen
        self._found: list[Shortcut] | None = None
        self._open = True
        solver.review(state, lambda: self._open, self._take)

    def close(self) -> None:
        self._open = False

    def _take(self, found: list[Shortcut]) -> None:
        self._found = sorted(sorted(found, key=lambda cut: -cut.saving)[:_MOST_LISTED])
        self._summary = words.review_summary(self._state.points, self._points_with(found))
        self.shell.announce(self._summary)
        if found:
            self.cursor.move_to("shortcut 0")

    def _points_with(self, found: list[Shortcut]) -> int:
        """Only the last one can overlap others, and then it takes their place."""
        last = found[-1:]
        taken = [cut for cut in found[:-1] if cut.end <= last[0].first] + last
        return self._state.points - sum(cut.saving for cut in taken)

    def fill(self, flow: Flow) -> None:
        if self._found is None:
            flow.paragraph(words.REVIEWING)
            return
        flow.paragraph(self._summary)
        for place, cut in enumerate(self._found):
            own = self._state.done[cut.first : cut.end]
            name = words.stretch(cut.first, cut.end, len(self._state.done))
            spec = Button(f"shortcut {place}", name, partial(self._show, cut, name))
            detail = words.shortcut_detail(points_of(own), cut.moves)
            form.figure_row(flow, spec, detail, words.SAVES.format(points=cut.saving))

    def _show(self, cut: Shortcut, title: str) -> None:
        state = self._state
        board = after(state.done[: cut.first], state.start)
        lines = [
            MoveSequence("shorter", words.SHORTER, cut.moves),
            MoveSequence("own", words.YOURS, state.done[cut.first : cut.end]),
        ]
        if (board, cut.end) == (state.start, len(state.done)):
            self._note_seen()
        shown = lines if cut.moves else lines[1:]
        self.shell.push(SolutionPlayer(self.shell, title, state._replace(board=board), shown))
