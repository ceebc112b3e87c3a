"""Runs one player's match: its clock, its pause, its coach and its saving."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from enum import Enum, auto
from typing import Any, Generic, Protocol

from factorcade.core.clock import WallClock
from factorcade.core.errors import BadInput
from factorcade.core.match import Match, Step
from factorcade.core.rules import Ended, Event, Result, S
from factorcade.core.setup import HINTS, PREVIEW
from factorcade.core.tasks import Tasks, in_slices
from factorcade.games.falling.highlights import Highlights
from factorcade.games.falling.planner import Forecast
from factorcade.games.spec import GameSpec
from factorcade.learn.coach import Coach
from factorcade.learn.ghosts import GhostRun, ghost_for, run_ghost
from factorcade.learn.judging import lands
from factorcade.learn.trends import Trends, trends_up_to
from factorcade.play.animation import Animator
from factorcade.store.formats import Chances, Ghost
from factorcade.store.profile import Profile
from factorcade.store.saves import GameInProgress, summary_of

_DWELLING_IN_A_LESSON = 1.7
"""Where nothing falls by itself, a learner gets more time to read a cancellation."""
PAST_STEPS_PER_FRAME = 100


class Listener(Protocol[S]):
    """Whoever shows a controller's match."""

    def on_step(self, step: Step[S], place_in_chain: int) -> None:
        """Handle a step that is starting to show."""

    def on_end(self) -> None:
        """Handle the end of the game, once its last step has been shown and its result recorded."""


class _Pause(Enum):
    """Whether the clock is stopped, and why."""

    NONE = auto()
    CHOSEN = auto()
    """The player asked for it, and the rules may charge for it."""
    INTERRUPTED = auto()
    """The player is away from the game, in its help or in another window. This is always free."""


class Controller(Generic[S]):
    """One player's match. It draws nothing and knows no keys, so a screen can hold several.

    Views go through it to act, pause or save, and never change the match themselves.
    """

    def __init__(
        self,
        spec: GameSpec[S],
        game: GameInProgress,
        durations_ms: Mapping[type[Event], int],
        profile: Profile,
        clock: WallClock,
        tasks: Tasks,
    ) -> None:
        """Take charge of a match. A falling game that has already begun waits, interrupted.

        Args:
            spec: The game that it is a match of.
            game: The match, its id, and the coach's counts so far.
            durations_ms: For how long each kind of event is animated, at the usual speed.
            profile: The player's, for their settings, saves and records.
            clock: Dates the saves and the records.
            tasks: Runs the coach's work.
        """
        self.spec = spec
        self.id = game.id
        self.match: Match[S] = game.match
        self.profile = profile
        self.listener: Listener[S] | None = None
        self.listener_is_busy: Callable[[], bool] = lambda: False
        """A listener with work of its own sets this, to hear of the end only once that is done."""
        self.best_before: Result | None = None
        """The player's best in this table before this game's result was recorded."""
        speed = profile.preferences.animation_speed
        scaled = {kind: ms * 100 // speed for kind, ms in durations_ms.items()}
        setup = self.match.setup
        dwelling = _DWELLING_IN_A_LESSON if setup.is_taught and not setup.pieces_fall else 1
        self.animator = Animator(self.match, scaled, self._on_step, dwelling)
        self.has_ended = False
        """Whether the end is on the screen. The match is over a little earlier."""
        self.highlights = Highlights()
        self.ghost: GhostRun | None = None
        """A friend's game of the same challenge, once it has been played through."""
        self._is_catching_up = self._awaits_ghost = False
        # A drill's own rules judge its drops.
        planner = None if setup.drill else spec.board_game.planner
        self.coach: Coach[Any] | None = (
            Coach(planner, tasks.start, game.chances) if planner else None
        )
        self._clock, self._tasks = clock, tasks
        self._pause = _Pause.NONE
        self._unpaid_pause_ms = 0.0
        self._last_saved = 0, self.match.state, game.chances
        self._last_recorded: tuple[Result, Chances] | None = None
        self._end_pending = self._save_is_due = False
        self._has_just_saved = False
        self._update_preview(self.match.state)
        if not self.match.untouched:
            self._continue_saved_game(game)
        if ghost := ghost_for(profile, setup):
            tasks.start(self._run_ghost(ghost))

    async def _run_ghost(self, ghost: Ghost) -> None:
        self._awaits_ghost = True
        with suppress(BadInput):  # It was checked as it came, so its entry has been edited since.
            self.ghost = await in_slices(run_ghost(ghost), PAST_STEPS_PER_FRAME)
        self._awaits_ghost = False

    async def _catch_up_on_highlights(self) -> None:
        self._is_catching_up = True
        try:
            past = self.spec.own_steps(self.match.record)
            await in_slices(self.highlights.catch_up(past), PAST_STEPS_PER_FRAME)
        finally:
            self._is_catching_up = False

    def _continue_saved_game(self, game: GameInProgress) -> None:
        if self.match.result.over:
            self._end_pending = self.has_ended = True
        if self.coach:
            self._tasks.start(self._catch_up_on_highlights())
            self.coach.catch_up(self.spec.own_steps(self.match.record), game.missed, game.unjudged)
            self.coach.skip_this_piece = True  # A save does not say whether the piece had a hint.
            self.interrupt()
            self.act(self.coach.planner.end_soft_drop_action)

    @property
    def game_in_progress(self) -> GameInProgress:
        """The match as it is saved."""
        if not (coach := self.coach):
            return GameInProgress(self.id, self.match, {})
        drops = coach.missed_drops, coach.unjudged_drops
        best_chain = 0 if self.match.setup.is_taught else self.highlights.best_chain
        return GameInProgress(self.id, self.match, dict(coach.chances), *drops, best_chain)

    @property
    def trends(self) -> Trends:
        """The figures of this game, after those of the player's latest games like it."""
        return trends_up_to(summary_of(self.game_in_progress), self.profile.index.games.values())

    @property
    def shown(self) -> S:
        """The state on the screen, which is behind the match's while a chain is being shown."""
        return self.animator.scene.after

    @property
    def under_way(self) -> bool:
        """Whether the game has begun and not ended."""
        return not (self.match.untouched or self.match.result.over)

    @property
    def best(self) -> Result | None:
        """The player's best result in the table that this game belongs in."""
        return self.profile.best(self.spec.id, self.match.result.table)

    @property
    def is_new_best(self) -> bool:
        """Whether the game that has just ended beat the player's best, or is their first score."""
        result, best = self.match.result, self.best_before
        beats = self.spec.beats(result.score, best.score) if best else result.score > 0
        return result.ranked and beats

    @property
    def is_happy_end(self) -> bool:
        """Whether that game is one to celebrate: it was won, or it set a record."""
        return self.match.result.won or self.is_new_best

    def act_at_once(self, actions: Iterable[str]) -> None:
        """Make several actions, and show only where they lead."""
        steps = [step for action in actions for step in self.match.act(action)]
        if steps:
            self.animator.skip()
            self.animator.show([steps[-1]._replace(before=steps[0].before, events=())])

    def act(self, action: str) -> bool:
        """Give the rules an action, and return whether it did anything."""
        steps = self.match.act(action)
        self.animator.show(steps)
        return bool(steps and steps[-1].action)

    # Time

    def update(self, ms: float) -> None:
        """Let time pass."""
        self._has_just_saved = self._save_is_due
        self.save_if_due()
        if self.pause_is_charged:
            self._unpaid_pause_ms += ms
        if self.paused:
            return
        self.animator.update(ms)
        is_working = self._is_catching_up or self._awaits_ghost or (self.coach and self.coach.busy)
        if self._end_pending and not (self.animator.busy or is_working or self.listener_is_busy()):
            self._end_pending = False
            self._record_result()  # Again, with what the coach has counted since.
            if self.listener:
                self.listener.on_end()

    @property
    def has_full_frame(self) -> bool:
        """Whether this frame has had a save or a new step, so that other work should wait."""
        return self._has_just_saved or self.animator.has_begun_a_step

    def add_thinking_time(self, ticks: int) -> None:
        """Move the clock on in a game that waits for the player, whose clock otherwise stands."""
        if self.match.due is None and self.under_way:
            self.match.clock += ticks

    def wake_in(self) -> float | None:
        """Return the milliseconds until `update` would change something, or None for never."""
        if self._save_is_due:
            return 0
        if self.spec.pause_cost and self.pause_is_charged:
            return self.spec.pause_cost.ms_to_next_charge(self.match.state, self._unpaid_pause_ms)
        if self.paused:
            return None
        return 0 if self._end_pending else self.animator.wake_in()

    # Pausing

    @property
    def paused(self) -> bool:
        """Whether the clock is stopped, for either reason."""
        return self._pause is not _Pause.NONE

    @property
    def interrupted(self) -> bool:
        """Whether it is paused because the player went away from the game."""
        return self._pause is _Pause.INTERRUPTED

    @property
    def pause_is_charged(self) -> bool:
        """Whether the game is in a pause that costs points."""
        cost = self.spec.pause_cost
        return self._pause is _Pause.CHOSEN and cost is not None and cost.applies(self.match.state)

    @property
    def shown_with_pause_paid(self) -> S:
        """The state on the screen, with the cost of the present pause already taken off."""
        if not (self.spec.pause_cost and self.pause_is_charged):
            return self.shown
        action = self.spec.pause_cost.action(self._unpaid_pause_ms)
        paid = self.match.rules.act(self.match.state, self.match.clock, action)
        return paid.state if paid else self.shown

    def pause(self) -> None:
        """Pause because the player asked to."""
        self._set_pause(_Pause.CHOSEN)

    def interrupt(self) -> None:
        """Pause, free of charge, because the player is away from the game."""
        self._set_pause(_Pause.INTERRUPTED)

    def resume(self) -> None:
        """Let the clock run."""
        self._set_pause(_Pause.NONE)

    def _set_pause(self, pause: _Pause) -> None:
        self._pay_for_pause()
        # A game that is over must run on, or its end would never be shown.
        self._pause = _Pause.NONE if self.match.result.over else pause

    def _pay_for_pause(self) -> None:
        if self.spec.pause_cost and self._unpaid_pause_ms >= 1:
            self.act(self.spec.pause_cost.action(self._unpaid_pause_ms))
            self._unpaid_pause_ms = 0

    # The coach

    @property
    def allows_hints(self) -> bool:
        """Whether the game has a coach who may give hints."""
        return self.coach is not None and HINTS in self.match.setup.aids

    def find_hint(self, on_found: Callable[[Forecast[S]], None]) -> None:
        """Have the coach look for a good drop, if hints are allowed and a piece is in view."""
        if self.coach and self.allows_hints and not self.animator.busy:
            self.coach.give_hint(self.match.state, on_found)

    def _update_preview(self, state: S) -> None:
        if self.coach and PREVIEW in self.match.setup.aids:
            self.coach.update_preview(state)

    # Saving

    def autosave(self) -> None:
        """Save the game if it has changed, or record its result if it is over."""
        game, self._save_is_due = self.game_in_progress, False
        now = self.match.clock, self.match.state, game.chances
        if self.under_way and now != self._last_saved:
            self._last_saved = now
            self.profile.autosave(game, self._clock.now_ms)
        elif self.match.result.over:
            self._record_result()

    def _autosave_soon(self) -> None:
        """Save now, or while pieces fall in the next frame, as this one has a new step to show."""
        if self.coach and self.match.due is not None and not self.paused:
            self._save_is_due = True
        else:
            self.autosave()

    def save_if_due(self) -> None:
        """Make the save that the last frame has put off, if there is one."""
        if self._save_is_due:
            self.autosave()

    def save_untouched(self) -> None:
        """Save a game that has not begun, unless the player has a save of the same setup."""
        if all(save.record.setup != self.match.setup for save in self.profile.saves.by_id.values()):
            self.profile.autosave(self.game_in_progress, self._clock.now_ms)

    def close(self) -> None:
        """Leave the match: finish any chain, record the score if it counts, and save the rest."""
        self._pay_for_pause()
        for own in filter(None, map(self.spec.own_step, self.match.run_to(self.match.clock))):
            self.highlights.watch(own)
        self._record_result()
        self.autosave()

    def _record_result(self) -> None:
        result, game = self.match.result, self.game_in_progress
        # The drops of a drill count for the coach even if it is never finished.
        counts = result.over or result.ranked or (self.match.setup.drill and result.pieces)
        if counts and (result, game.chances) != self._last_recorded:
            if not self._last_recorded or result != self._last_recorded[0]:
                self.best_before = self.best
            self._last_recorded = result, game.chances
            self.profile.record_result(game, self._clock.now_ms)

    def _on_step(self, step: Step[S], place_in_chain: int) -> None:
        if self.listener:
            self.listener.on_step(step, place_in_chain)
        own, planner = self.spec.own_step(step), self.spec.board_game.planner
        if self.coach and own:
            self.highlights.watch(own)
            self.coach.watch(own)
            self._update_preview(own.after)
        steering = planner.steering_actions if planner else ()
        if any(isinstance(event, Ended) for event in step.events):
            self._record_result()
            self._end_pending = self.has_ended = True
        elif own and (lands(own) or (own.action and own.action not in steering)):
            self._autosave_soon()
