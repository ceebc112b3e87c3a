"""Showing the solution of the board that is being played, and the shortcuts in the player's own."""

from factorcade.games.tactics.rules.play import SEEN, State
from factorcade.i18n import tr
from factorcade.play.controller import Controller
from factorcade.play.services import PlayServices
from factorcade.play.tactics.seen_solutions import has_seen, note_seen
from factorcade.play.tactics.shortcut_list import ShortcutList
from factorcade.play.tactics.solution_player import MoveSequence, SolutionPlayer
from factorcade.play.tactics.solver_queue import SolverQueue
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.dialog import confirm


class Solutions:
    """Opens the screens that give a board away, and notes that the player has seen them."""

    def __init__(
        self, services: PlayServices, controller: Controller[State], solver: SolverQueue
    ) -> None:
        self._services = services
        self._navigator = services.navigator
        self._controller = controller
        self._match = controller.match
        self._solver = solver

    @property
    def are_offered(self) -> bool:
        """Whether the solution may be shown. A challenge or a tutorial has to be solved first."""
        return self._match.state.solved or not self._match.setup.assignment

    def note_seen(self) -> None:
        """Mark this game, and later ones on its board, as played with the solution known."""
        note_seen(self._controller.profile, self._match.state)
        if self._controller.under_way:  # An untouched game gets the mark with its first move.
            self._controller.act(SEEN)

    async def confirm_showing(self) -> bool:
        """Return whether to show it. The player is asked if that would mark their later records."""
        state = self._match.state
        if not state.looks_classic or has_seen(self._controller.profile, state):
            return True
        title = tr("Show the solution?")
        text = tr("Later records on this board and its reverse will say that you had seen it.")
        return await confirm(self._navigator, title, text, tr("Keep thinking"), tr("Show it"))

    def show(self) -> None:
        """Show par's solution, and after the end the player's own. The solver has to be done."""
        state, par = self._match.state, self._solver.par
        if not par:
            self._services.notices.toast(tr("No way on was found."))
            return
        self.note_seen()
        lines = [MoveSequence("par", tr("Par"), par.moves)]
        lines += [MoveSequence("own", tr("Yours"), tuple(state.done))] if state.over else []
        opening = state._replace(board=state.start)
        shortcuts = None
        if state.over and state.points > par.points:
            shortcuts = Button("shortcuts", tr("Shortcuts"), self._show_shortcuts)
        self._navigator.push(
            SolutionPlayer(self._services, tr("Solution"), opening, lines, shortcuts)
        )

    def _show_shortcuts(self) -> None:
        self._navigator.push(
            ShortcutList(self._services, self._match.state, self._solver, self.note_seen)
        )
