"""Par, hints and shortcuts for a screen, worked out a slice a frame."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import chain

from factorcade.core.requests import Asset
from factorcade.core.setup import BOARD
from factorcade.core.tasks import NextFrame, Refused, Task, Tasks
from factorcade.games.tactics.rules.moves import Moves, backwards, read_move
from factorcade.games.tactics.rules.play import State
from factorcade.games.tactics.rules.shuffle import way_back
from factorcade.games.tactics.rules.tables import board_table
from factorcade.games.tactics.solver.guides import GUIDES_FILE, Guides
from factorcade.games.tactics.solver.par import PAR_FILE, Pars, load_pars
from factorcade.games.tactics.solver.quick import IN_A_SECOND, IN_THREE_SECONDS, QuickSearch, Steps
from factorcade.games.tactics.solver.shortcuts import Shortcut, find_shortcuts
from factorcade.games.tactics.solver.solution import Solution
from factorcade.i18n import tr
from factorcade.learn import course
from factorcade.ui.notices import Notices

SLICE_MICROSECONDS = 2_200


async def fetch_pars(notices: Notices) -> Pars:
    """Return the par of each of the 90 boards. If the file is missing, say so and return none."""
    try:
        return load_pars(await Asset(PAR_FILE))
    except (Refused, ValueError) as error:
        notices.toast(tr("Par could not be loaded: {cause}.", cause=error))
        return {}


class _Cancelled(Exception):
    """Nobody wants the answer any more."""


class SolverQueue:
    """Runs the quick solver for one board, one job at a time, in the order asked."""

    def __init__(self, notices: Notices, tasks: Tasks, state: State) -> None:
        self._notices = notices
        self._tasks = tasks
        self._opening = state
        self.par: Solution | None = None
        self.pars: Pars = {}
        self._guides: Guides | None = None
        self._jobs: deque[Callable[[], Task[None]]] = deque()
        self._par_asked = self._closed = False

    @property
    def busy(self) -> bool:
        """Whether any job is unfinished."""
        return bool(self._jobs)

    def close(self) -> None:
        """Cancel all jobs."""
        self._closed = True

    def find_par(self) -> None:
        """Set `par`, from the file or by a search. Asking again does nothing."""
        if not self._par_asked:
            self._par_asked = True
            self._enqueue(self._find_par)

    def plan(
        self, state: State, wanted: Callable[[], bool], answer: Callable[[Moves], object]
    ) -> None:
        """Search for about a second for a way to finish, and pass it to `answer`.

        The search stops as soon as `wanted` returns False.
        """
        self.find_par()
        self._enqueue(partial(self._plan, state, wanted, answer))

    def find_shortcuts(
        self, state: State, wanted: Callable[[], bool], answer: Callable[[list[Shortcut]], object]
    ) -> None:
        """Find the shortcuts in a solved game, and pass them to `answer`."""

        async def job() -> None:
            guides = await self._fetch_guides()

            def steps() -> Steps:
                answer((yield from find_shortcuts(state.start, tuple(state.done), guides)))

            await self._run_in_slices(steps(), wanted)

        self._enqueue(job)

    def _enqueue(self, job: Callable[[], Task[None]]) -> None:
        self._jobs.append(job)
        if len(self._jobs) == 1:
            self._tasks.start(self._work())

    async def _work(self) -> None:
        while self._jobs and not self._closed:
            with suppress(_Cancelled):
                await self._jobs[0]()
            self._jobs.popleft()

    async def _run_in_slices(self, steps: Steps, wanted: Callable[[], bool] = lambda: True) -> None:
        spent = SLICE_MICROSECONDS  # The frame that asks has other work to do.
        for cost in chain([0], steps):
            spent += cost
            if spent >= SLICE_MICROSECONDS:
                spent = 0
                await NextFrame()
                if self._closed or not wanted():
                    raise _Cancelled

    async def _fetch_guides(self) -> Guides:
        if self._guides is None:
            try:
                self._guides = Guides(await Asset(GUIDES_FILE))
            except Refused as error:
                self._notices.toast(
                    tr(
                        "The solver's tables could not be loaded, so it is slower: {cause}.",
                        cause=error,
                    )
                )
                self._guides = Guides()
        return self._guides

    async def _find_par(self) -> None:
        start, target, setup = self._opening.start, self._opening.target, self._opening.setup
        if (
            (entry := course.entry_for(setup.assignment))
            and entry.setup == setup
            and setup.kind == BOARD
        ):
            # Hints then follow the trick that the board teaches, not some other shortest way.
            moves = tuple(read_move(action) for _, action in entry.solution.timed_actions())
            self.par = Solution(moves, course.par_of(entry.id))
        elif self._opening.looks_classic:
            self.pars = await fetch_pars(self._notices)
            self.par = self.pars.get(board_table(start, target))
        if target and not self.par:
            known = way_back(target, setup.seed, self._opening.depth)
            search = QuickSearch(start, target, await self._fetch_guides(), known)
            await self._run_in_slices(search.steps(IN_THREE_SECONDS))
            self.par = search.solution

    async def _plan(
        self, state: State, wanted: Callable[[], bool], answer: Callable[[Moves], object]
    ) -> None:
        moves, on_course = self._by_way_of_par(state)
        if not on_course:
            search = QuickSearch(state.board, state.target, await self._fetch_guides(), moves)
            await self._run_in_slices(search.steps(IN_A_SECOND), wanted)
            moves = search.solution.moves if search.solution else ()
        if wanted() and not self._closed:
            answer(moves)

    def _by_way_of_par(self, state: State) -> tuple[Moves, bool]:
        """Return moves that go back to par's solution and follow it to the end.

        Also return whether the board is on that solution now.
        """
        if self.par is None:
            return (), False
        board, onward = state.start, {}
        for place, move in enumerate(self.par.moves):
            onward[board], board = self.par.moves[place:], move.on(board)
        board, back = state.board, backwards(tuple(state.done))
        for place, move in enumerate(back):
            if board in onward:
                return back[:place] + onward[board], place == 0
            board = move.on(board)
        return back + self.par.moves, not back
