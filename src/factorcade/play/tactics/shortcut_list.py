"""The list of places where the player's solution could have been shorter."""

from collections.abc import Callable
from functools import partial

from factorcade.core.messages import Message
from factorcade.games.tactics.rules.moves import Moves, after, points_of
from factorcade.games.tactics.rules.play import State
from factorcade.games.tactics.solver.shortcuts import Shortcut
from factorcade.i18n import tr, tr_plural
from factorcade.play.services import PlayServices
from factorcade.play.tactics.solution_player import MoveSequence, SolutionPlayer
from factorcade.play.tactics.solver_queue import SolverQueue
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.flow import Flow

_MOST_LISTED = 20


class ShortcutList(form.ScrollingScreen):
    """Lists the shortcuts in a solved game. Choosing one plays both ways."""

    def __init__(
        self,
        services: PlayServices,
        state: State,
        solver: SolverQueue,
        note_seen: Callable[[], None],
    ) -> None:
        super().__init__(services.navigator, Message("Shortcuts"), "back")
        self._services = services
        self._summary = ""
        self._state, self._note_seen = state, note_seen
        self._played = tuple(state.done)
        self._found: list[Shortcut] | None = None
        self._open = True
        solver.find_shortcuts(state, lambda: self._open, self._take)

    def close(self) -> None:
        """Stop the search, if it is still going on."""
        self._open = False

    def _take(self, found: list[Shortcut]) -> None:
        self._found = sorted(sorted(found, key=lambda cut: -cut.saving)[:_MOST_LISTED])
        self._summary = _summarise(self._state.points, self._points_with(found))
        self._services.notices.announce(self._summary)
        if found:
            self.cursor.move_to("shortcut 0")

    def _points_with(self, found: list[Shortcut]) -> int:
        """Return the points with all shortcuts taken. The last replaces any it overlaps."""
        last = found[-1:]
        taken = [cut for cut in found[:-1] if cut.end <= last[0].first] + last
        return self._state.points - sum(cut.saving for cut in taken)

    def fill(self, flow: Flow) -> None:
        """Lay out the summary, and a row for each shortcut."""
        if self._found is None:
            flow.paragraph(tr("Looking for shortcuts…"))
            return
        flow.paragraph(self._summary)
        for place, cut in enumerate(self._found):
            own = self._played[cut.first : cut.end]
            name = _name_stretch(cut.first, cut.end, len(self._played))
            button = Button(f"shortcut {place}", name, partial(self._show, cut, name))
            detail = _describe_saving(points_of(own), cut.moves)
            form.figure_row(flow, button, detail, f"−{cut.saving}")

    def _show(self, cut: Shortcut, title: str) -> None:
        state = self._state
        board = after(self._played[: cut.first], state.start)
        lines = [
            MoveSequence("shorter", tr("Shorter"), cut.moves),
            MoveSequence("own", tr("Yours"), self._played[cut.first : cut.end]),
        ]
        if (board, cut.end) == (state.start, len(self._played)):
            self._note_seen()
        shown = lines if cut.moves else lines[1:]
        self.navigator.push(
            SolutionPlayer(self._services, title, state._replace(board=board), shown)
        )


def _summarise(points: int, shortened: int) -> str:
    if shortened == points:
        return tr("No detour was found. A shorter solution takes another way from early on.")
    return tr_plural(
        "You took {count:,} point. With these shortcuts, {fewer} would do.",
        "You took {count:,} points. With these shortcuts, {fewer} would do.",
        points,
        fewer=shortened,
    )


def _name_stretch(first: int, end: int, length: int) -> str:
    if end == first + 1:
        return tr("Move {number}", number=end)
    if end == length:
        return tr("From move {number} on", number=first + 1)
    return tr("Moves {first} to {last}", first=first + 1, last=end)


def _describe_saving(points: int, shorter: Moves) -> str:
    if not shorter:
        return tr_plural(
            "{count:,} point, to no effect.", "{count:,} points, to no effect.", points
        )
    return tr_plural(
        "{count:,} point, where {fewer} would do.",
        "{count:,} points, where {fewer} would do.",
        points,
        fewer=len(shorter),
    )
