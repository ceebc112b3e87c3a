"""Par, hints and shortcuts for a screen, worked out a slice a frame."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import chain

from factorcade.core.requests import Asset
from factorcade.core.tasks import NextFrame, Refused, Task
from factorcade.games.tactics import words
from factorcade.games.tactics.rules.moves import Moves, backwards
from factorcade.games.tactics.rules.play import State, table
from factorcade.games.tactics.rules.shuffle import way_back
from factorcade.games.tactics.solver.guides import GUIDES_FILE, Guides
from factorcade.games.tactics.solver.par import PAR_FILE, Pars, load_pars
from factorcade.games.tactics.solver.quick import IN_A_SECOND, IN_THREE_SECONDS, QuickSearch, Steps
from factorcade.games.tactics.solver.shortcuts import Shortcut, find_shortcuts
from factorcade.games.tactics.solver.solution import Solution
from factorcade.ui.screen import Shell

SLICE_MICROSECONDS = 2_200


async def fetch_pars(shell: Shell) -> Pars:
    try:
        return load_pars(await Asset(PAR_FILE))
    except (Refused, ValueError) as error:
        shell.toast(words.NO_PAR.format(cause=error))
        return {}


class _Dropped(Exception):
    """Nobody wants the answer any more."""


class SolverQueue:
    """It takes one question at a time, in the order asked, about one board."""

    def __init__(self, shell: Shell, state: State) -> None:
        self._shell, self._opening = shell, state
        self.par: Solution | None = None
        self.pars: Pars = {}
        self._guides: Guides | None = None
        self._jobs: deque[Callable[[], Task[None]]] = deque()
        self._par_asked = self._closed = False

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def close(self) -> None:
        self._closed = True

    def find_par(self) -> None:
        if not self._par_asked:
            self._par_asked = True
            self._ask(self._find_par)

    def plan(
        self, state: State, wanted: Callable[[], bool], answer: Callable[[Moves], object]
    ) -> None:
        """The best way on that can be found in a second or so, while it is still `wanted`."""
        self.find_par()
        self._ask(partial(self._plan, state, wanted, answer))

    def review(
        self, state: State, wanted: Callable[[], bool], answer: Callable[[list[Shortcut]], object]
    ) -> None:
        async def job() -> None:
            guides = await self._fetch_guides()

            def steps() -> Steps:
                answer((yield from find_shortcuts(state.start, state.done, guides)))

            await self._think(steps(), wanted)

        self._ask(job)

    def _ask(self, job: Callable[[], Task[None]]) -> None:
        self._jobs.append(job)
        if len(self._jobs) == 1:
            self._shell.start(self._work())

    async def _work(self) -> None:
        while self._jobs and not self._closed:
            with suppress(_Dropped):
                await self._jobs[0]()
            self._jobs.popleft()

    async def _think(self, steps: Steps, wanted: Callable[[], bool] = lambda: True) -> None:
        spent = SLICE_MICROSECONDS  # The frame that asks has other work to do.
        for cost in chain([0], steps):
            spent += cost
            if spent >= SLICE_MICROSECONDS:
                spent = 0
                await NextFrame()
                if self._closed or not wanted():
                    raise _Dropped

    async def _fetch_guides(self) -> Guides:
        if self._guides is None:
            try:
                self._guides = Guides(await Asset(GUIDES_FILE))
            except Refused as error:
                self._shell.toast(words.NO_GUIDES.format(cause=error))
                self._guides = Guides()
        return self._guides

    async def _find_par(self) -> None:
        start, target, setup = self._opening.start, self._opening.target, self._opening.setup
        if self._opening.is_classic:
            self.pars = await fetch_pars(self._shell)
            self.par = self.pars.get(table(start, target))
        if target and not self.par:
            known = way_back(target, setup.seed, self._opening.depth)
            search = QuickSearch(start, target, await self._fetch_guides(), known)
            await self._think(search.steps(IN_THREE_SECONDS))
            self.par = search.solution

    async def _plan(
        self, state: State, wanted: Callable[[], bool], answer: Callable[[Moves], object]
    ) -> None:
        moves, on_course = self._by_way_of_par(state)
        if not on_course:
            search = QuickSearch(state.board, state.target, await self._fetch_guides(), moves)
            await self._think(search.steps(IN_A_SECOND), wanted)
            moves = search.solution.moves if search.solution else ()
        if wanted() and not self._closed:
            answer(moves)

    def _by_way_of_par(self, state: State) -> tuple[Moves, bool]:
        """Back to par's path and on along it, and whether the player is on that path now."""
        if self.par is None:
            return (), False
        board, onward = state.start, {}
        for place, move in enumerate(self.par.moves):
            onward[board], board = self.par.moves[place:], move.on(board)
        board, back = state.board, backwards(state.done)
        for place, move in enumerate(back):
            if board in onward:
                return back[:place] + onward[board], place == 0
            board = move.on(board)
        return back + self.par.moves, not back
