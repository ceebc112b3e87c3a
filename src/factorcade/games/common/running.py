"""A match on a screen: running it, coaching it, and keeping it until it is filed."""

from typing import Generic

from factorcade.core.cells import Landed
from factorcade.core.match import Match, Step
from factorcade.core.rules import Ended, Result, S
from factorcade.core.setup import CHALLENGE, HINTS, PRACTICE, PREVIEW, TUTORIAL, Setup
from factorcade.games.common import words
from factorcade.games.common.game import Context, Game, GameInProgress
from factorcade.learn.coach import Chances, Coach
from factorcade.play.animation import Animator
from factorcade.play.falling.steering import STEERING
from factorcade.play.keys import bindings_of
from factorcade.play.narration import narrate
from factorcade.ui.screen import Screen


class RunningScreen(Screen, Generic[S]):
    def __init__(self, context: Context, game: Game[S], match: Match[S]) -> None:
        super().__init__(context)
        self.context, self.game = context, game
        self.bindings = bindings_of(game, context.preferences)
        self.paused = False
        self.begin(match)

    def begin(self, match: Match[S]) -> None:
        self.match, self.match_id = match, self.context.new_id()
        assignment = match.setup.assignment
        named = assignment and assignment.kind != TUTORIAL and assignment.title
        self.title = named or self.game.title
        speed, planner = self.shell.preferences.animation_speed, self.game.planner
        durations_ms = {
            kind: ms * 100 // speed for kind, ms in self.game.renderer.durations_ms.items()
        }
        self.animator = Animator(match, durations_ms, self.on_step)
        self.coach = Coach(planner, self.shell.start) if planner else None
        self._look_ahead(match.state)
        self._kept = 0, match.state
        self.caption = ""
        self._ending = False
        self.best_before: Result | None = None
        self._filed: tuple[Result, Chances] | None = None

    def carry_on(self, match_id: str, chances: Chances) -> None:
        """The match is one that was kept. It waits, paused."""
        self.match_id = match_id
        if self.coach:
            # Whether the falling piece had a hint is not kept.
            self.coach.chances, self.coach.helped = dict(chances), True
            self.paused = True
            self.act("slow")
        self._ending = self.match.result.over
        if self._ending:
            self.paused = False

    @property
    def game_in_progress(self) -> GameInProgress:
        return GameInProgress(
            self.match_id, self.match, dict(self.coach.chances) if self.coach else {}
        )

    @property
    def taught(self) -> bool:
        """Whether this is a lesson or the like, and so has its own readings and its own end."""
        return self.match.setup.kind not in ("", CHALLENGE)

    @property
    def best(self) -> Result | None:
        return self.context.best(self.game.id, self.match.result.table)

    @property
    def at_stake(self) -> bool:
        """Whether the game has begun and not ended."""
        return not (self.match.untouched or self.match.result.over)

    def act(self, action: str) -> bool:
        steps = self.match.act(action)
        self.animator.show(steps)
        return bool(steps and steps[-1].action)

    def on_step(self, step: Step[S], links: int) -> None:
        self.caption = narrate(self.shell, self.game.renderer, step, links) or self.caption
        if self.coach:
            self.coach.watch(step)
            self._look_ahead(step.after)
        kinds = set(map(type, step.events))
        if Ended in kinds:
            self.file()
            self._ending = True
        elif Landed in kinds or (step.action and step.action not in STEERING):
            self.keep()

    def _look_ahead(self, state: S) -> None:
        if self.coach and PREVIEW in self.match.setup.aids:
            self.coach.look_ahead(state)

    def give_hint(self) -> None:
        if HINTS not in self.match.setup.aids:
            self.shell.toast(words.NO_HINTS)
        elif self.coach and not self.animator.busy:
            self.coach.give_hint(self.match.state, lambda h: self.shell.announce(words.hinted(h)))

    def keep(self) -> None:
        now = self.match.clock, self.match.state
        if self.at_stake and now != self._kept:
            self._kept = now
            self.context.keep(self.game_in_progress)
        elif self.match.result.over:
            self.file()

    def file(self) -> None:
        result, game_in_progress = self.match.result, self.game_in_progress
        if (result.over or result.ranked) and (result, game_in_progress.chances) != self._filed:
            if not self._filed or result != self._filed[0]:
                self.best_before = self.best
            self._filed = result, game_in_progress.chances
            self.context.file(game_in_progress)

    def next_setup(self) -> Setup:
        setup = self.match.setup
        fresh = setup.kind in ("", PRACTICE)
        return setup._replace(seed=self.context.new_seed()) if fresh else setup

    def again(self) -> None:
        self.close()
        if self.at_stake and not self.taught:
            self.shell.toast(words.KEPT)
        self.begin(self.game.start(self.next_setup()))

    def update(self, ms: float) -> None:
        if not self.paused:
            self.animator.update(ms)
            if self._ending and not (self.animator.busy or (self.coach and self.coach.busy)):
                self._ending = False
                self.file()
                self.finish()

    def wake_in(self) -> float | None:
        return None if self.paused else 0 if self._ending else self.animator.wake_in()

    def close(self) -> None:
        for _ in self.match.run_to(self.match.clock):
            pass
        self.file()
        self.keep()

    def finish(self) -> None:
        """The game is over, and its last step has been shown."""
        raise NotImplementedError
