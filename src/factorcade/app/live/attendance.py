"""A tablet in a live classroom: it follows the teacher for whichever pupil is playing."""

from collections.abc import Callable
from typing import Any, NamedTuple

from factorcade.app.live import words
from factorcade.app.live.courier import Courier, PupilServices
from factorcade.app.live.covers import PausedScreen
from factorcade.app.live.members import Members
from factorcade.app.live.racing import Racer
from factorcade.app.live.reporter import Reporter
from factorcade.app.starter import GameStarter
from factorcade.core.errors import BadInput
from factorcade.games.drills.rules import progress_of
from factorcade.i18n import error_sentence, tr, tr_plural
from factorcade.learn.assignments import (
    assignment_title,
    check_playable,
    receive_assignment,
    received_assignments,
)
from factorcade.play.player_choices import avatar_of
from factorcade.play.screen import PlayScreen
from factorcade.store.gradebook_formats import ClassAssignment
from factorcade.teach.live.codes import new_key
from factorcade.teach.live.messages import Activity, Goal, Orders, Report
from factorcade.ui.audio.speaker import Speaker
from factorcade.ui.banner import Banner
from factorcade.ui.navigator import Navigator
from factorcade.ui.screen import Screen
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.dialog import Dialog

_ORDERS_LAPSE_MS = 30_000
"""A tablet that hears nothing for this long is neither paused nor muted any more."""


class AttendanceRoutes(NamedTuple):
    """What the teacher's orders and the tablet's notices lead to."""

    show_assignment: Callable[[ClassAssignment, bool], None]
    """With True, it also starts the first lesson that is not passed."""
    hand_in: Callable[[ClassAssignment | None], None]
    join: Callable[[], None]
    ignore_presses: Callable[[], None]
    """Keeps presses that were meant for one screen from one that has appeared by itself."""


class Attendance:
    """Reports for the current player, if they have joined, and carries out the orders."""

    def __init__(
        self,
        services: PupilServices,
        navigator: Navigator,
        speaker: Speaker,
        starter: GameStarter,
        routes: AttendanceRoutes,
    ) -> None:
        self._services, self._players = services, services.players
        self._navigator = navigator
        self._speaker = speaker
        self._starter = starter
        self._routes = routes
        self.members = Members(services, lambda: bool(self._game))
        self._courier: Courier | None = None
        self._reporter: Reporter | None = None
        self._racer: Racer | None = None
        self._pause: PausedScreen | None = None
        self._help: Dialog | None = None
        self._goal: Goal | None = None
        self._assignment_id = ""
        self._games_revision = 0
        self._last_input_ms = 0.0
        self._tab = new_key()[:8]
        self.join_screen: Screen | None = None
        """While this is open, the tablet may be in the next child's hands, and attends nobody."""

    # Joining

    async def first_orders(self, courier: Courier) -> Orders:
        """Return the orders for a pupil who has just been let in. Raises CallFailed."""
        return await courier.call("report", Report(tab=self._tab), Orders)

    async def begin(self, player_id: str, orders: Orders) -> None:
        """Make a pupil who has just joined the current player, and start their assignment."""

        async def choose() -> None:
            await self._players.choose(player_id)

        self._services.tasks.queue_store_task(choose)
        await self._services.tasks.wait_for_store()
        await self._players.profile.history.until_complete()
        self._navigator.home()
        self._speaker.mute_for_now()  # A whole class joins at the same moment.
        self._attend(self.members.current)
        if assignment := self._receive(orders.assignment):
            self._routes.show_assignment(assignment, True)
        else:
            self._services.notices.toast(tr("You are in, {name}!", name=orders.name))
        self._routes.ignore_presses()

    # Following the teacher

    @property
    def _game(self) -> PlayScreen[Any] | None:
        stack = reversed(self._navigator.stack)
        return next((screen for screen in stack if isinstance(screen, PlayScreen)), None)

    def _activity(self) -> Activity:
        if (game := self._game) is None:
            return Activity()
        match = game.controller.match
        activity = Activity(match.setup.game, *(match.setup.assignment or ())[:2])
        if not match.setup.drill:
            return activity
        progress = progress_of(match.state)
        return activity._replace(part=progress.part, right=progress.right, wrong=progress.wrong)

    def _report(self) -> Report:
        if self._pause:  # Nobody is idle who has been told to wait.
            self.note_input()
        idle_ms = self._services.connection.running_ms - self._last_input_ms
        return Report(self._activity(), int(idle_ms // 1000), tab=self._tab)

    def note_input(self) -> None:
        """Note that the pupil has pressed something."""
        self._last_input_ms = self._services.connection.running_ms

    def _attend(self, courier: Courier | None) -> None:
        """Stop reporting for the last pupil, and begin for this one."""
        if self._reporter:
            self._reporter.is_stopped = True
        if self._courier:
            self._courier.nudge()
        self._courier, self._reporter, self._racer, self._assignment_id = courier, None, None, ""
        if courier:
            courier.change_membership(courier.membership._replace(is_settled=False))
            self._reporter = Reporter(self._services, courier, self._report, self._take_orders)
            self._services.tasks.start(self._reporter.run())
            if not courier.is_running:
                self._services.tasks.start(courier.run())

    def _take_orders(self, orders: Orders) -> None:
        if not (courier := self._courier) or not courier.is_current:
            return
        courier.hear_of_changes(orders.changes)
        if courier.membership.name not in ("", orders.name):
            self._players.rename(courier.profile.id, self._players.roster.unused_name(orders.name))
        courier.change_membership(courier.membership._replace(name=orders.name))
        if orders.assignment and orders.assignment.id != self._assignment_id:
            had = [each.id for each in received_assignments(courier.profile)]
            is_news = bool(self._assignment_id) or orders.assignment.id not in had
            if (assignment := self._receive(orders.assignment)) and is_news:
                self._announce(assignment)
        if orders.goal and orders.goal != self._goal:
            self._services.notices.toast(
                tr("Class goal: {goal}", goal=words.name_goal(orders.goal))
            )
        self._goal = orders.goal

    def _receive(self, assignment: ClassAssignment | None) -> ClassAssignment | None:
        if assignment is None:
            return None
        self._assignment_id = assignment.id
        try:
            profile, now = self._players.profile, self._services.clock.now_ms
            return receive_assignment(profile, check_playable(assignment), now)
        except BadInput as error:
            self._services.notices.toast(error_sentence(error))
            return None

    def _announce(self, assignment: ClassAssignment) -> None:
        """A game is never taken away for new work."""
        if self._game or self._pause or self.wake_in():
            self._services.notices.toast(
                tr("New in My work: {title}", title=assignment_title(assignment))
            )
        else:
            self._navigator.home()
            self._routes.show_assignment(assignment, False)
            self._routes.ignore_presses()

    def follow(self) -> None:
        """Look at what has changed since the last frame, and do what the teacher has asked."""
        self.members.follow()
        is_joining = self.join_screen in self._navigator.stack
        courier = None if is_joining else self.members.current
        if courier is not self._courier:
            self._attend(courier)
            if courier:
                self._services.notices.toast(
                    tr("Playing as {name}.", name=self._players.shown_name)
                )
        orders, is_heard = None, False
        if courier and self._reporter and not courier.is_signed_out:
            self._reporter.notice(self._activity())
            orders, is_heard = self._reporter.orders, self._reporter.silent_ms < _ORDERS_LAPSE_MS
        is_paused = bool(orders and is_heard and orders.is_paused)
        self._speaker.is_muted_by_teacher = bool(orders and is_heard and orders.is_muted)
        if not is_paused:
            self._follow_pause(False)
        self._follow_race(orders, is_paused)
        self._follow_pause(is_paused)
        if courier and self._games_revision != courier.profile.games_revision:
            self._games_revision = courier.profile.games_revision
            courier.nudge()

    def _follow_pause(self, is_paused: bool) -> None:
        if is_paused and self._pause not in self._navigator.stack:
            profile = self._players.profile
            self._pause = PausedScreen(self._navigator, avatar_of(profile.id, profile.preferences))
            self._navigator.push(self._pause)
        elif self._pause and not is_paused:
            self._navigator.dismiss(self._pause)
            self._pause = None
            self._routes.ignore_presses()

    def _follow_race(self, orders: Orders | None, is_paused: bool) -> None:
        race = orders.race if orders else None
        if self._racer and self._racer.race != race:
            self._racer.end()
            self._racer = None
        if race and self._courier and not self._racer:
            self._racer = Racer(
                self._services,
                self._navigator,
                self._starter,
                self._courier,
                race,
                self._routes.ignore_presses,
            )
        if self._racer:
            self._racer.follow(is_paused)

    def wake_in(self) -> float | None:
        """Return the milliseconds until `follow` has something to do, or None for never."""
        return self._racer.wake_in() if self._racer else None

    # Telling the pupil

    @property
    def is_delivered(self) -> bool:
        """Whether the current player is in a class whose server has all their games."""
        courier = self._courier
        return bool(
            courier and not (courier.is_signed_out or courier.has_trouble or courier.waiting)
        )

    @property
    def banner(self) -> Banner | None:
        """A race's clock, or else a notice of trouble. Waiting results never disturb a game."""
        if self._racer and not self._pause and (clock := self._racer.banner):
            return clock
        courier, reporter = self._courier, self._reporter
        if not (courier and reporter):
            return None
        if courier.is_signed_out:
            return Banner("signed out", tr("Not in the class. Press to join."), self._routes.join)
        is_stuck = reporter.is_offline or courier.has_trouble
        if is_stuck and not (self._game or self._pause) and courier.waiting:
            return Banner("offline", tr("Results not sent yet. Press for help."), self._explain)
        return None

    def _explain(self) -> None:
        if not self._courier or self._help in self._navigator.stack:
            return
        text = tr_plural(
            "{count} game is kept here, and is sent as soon as this tablet can reach your "
            "teacher’s computer. You can play on, or hand in with a link.",
            "{count} games are kept here, and are sent as soon as this tablet can reach your "
            "teacher’s computer. You can play on, or hand in with a link.",
            len(self._courier.waiting),
        )
        latest = next(iter(received_assignments(self._courier.profile)), None)
        hand_in = Button("hand in", tr("Hand in"), lambda: self._routes.hand_in(latest))
        choices = [Button("ok", tr("OK")), hand_in]
        self._help = Dialog(self._navigator, tr("No connection"), text, choices)
        self._navigator.push(self._help)
