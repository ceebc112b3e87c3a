"""A pupil's assignments: playing them, and handing them in at any time."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from factorcade.app.starter import GameStarter
from factorcade.core.messages import Message
from factorcade.core.setup import Setup
from factorcade.i18n import tr
from factorcade.learn import course
from factorcade.learn.assignments import (
    assignment_title,
    describe_result,
    games_by_item,
    is_challenge,
    item_title,
    lesson_results,
    received_assignments,
    results_in,
    setup_of,
)
from factorcade.store.formats import Summary
from factorcade.store.gradebook_formats import ClassAssignment, ItemResult
from factorcade.store.profile import Profile
from factorcade.ui import widgets
from factorcade.ui.draw.theme import GREEN
from factorcade.ui.navigator import Navigator
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.flow import Flow

OpenHandIn = Callable[[ClassAssignment | None], object]


class HandingIn(NamedTuple):
    """The two ways in which results reach the teacher."""

    open: OpenHandIn
    """Shows the link."""
    is_delivered: Callable[[], bool]
    """Tells whether a live classroom's server has them all."""


class _Games:
    """A player's games by lesson or challenge, sorted again only when they have changed."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._sorted: tuple[int, dict[str, list[Summary]]] | None = None

    @property
    def by_item(self) -> dict[str, list[Summary]]:
        if self._sorted is None or self._sorted[0] != self._profile.games_revision:
            games = self._profile.index.games.values()
            self._sorted = self._profile.games_revision, games_by_item(games)
        return self._sorted[1]

    def results_in(self, assignment: ClassAssignment) -> dict[str, ItemResult]:
        return {result.item: result for result in results_in(assignment, self.by_item)}


class MyWorkScreen(form.ScrollingScreen):
    """A row for each assignment that the player has opened, the latest first."""

    tint = GREEN

    def __init__(
        self, navigator: Navigator, profile: Profile, starter: GameStarter, hand_in: HandingIn
    ) -> None:
        latest = received_assignments(profile)[:1]
        super().__init__(navigator, Message("My work"), control_for(*latest) if latest else "back")
        self._profile = profile
        self._starter = starter
        self._hand_in = hand_in
        self._games = _Games(profile)

    def screen_for(self, assignment: ClassAssignment) -> "AssignmentScreen":
        """Return the screen of one assignment."""
        return AssignmentScreen(
            self.navigator, self._games, self._starter, assignment, self._hand_in
        )

    def fill(self, flow: Flow) -> None:
        """Lay out the assignments, and then the way to hand in any other lessons."""
        assignments = received_assignments(self._profile)
        for assignment in assignments:
            passed = sum(result.passed for result in self._games.results_in(assignment).values())
            detail = tr("{passed} of {total} passed.", passed=passed, total=len(assignment.items))
            button = Button(
                control_for(assignment),
                assignment_title(assignment),
                partial(self._open, assignment),
            )
            end = form.row(flow, button, detail, 24)
            if passed == len(assignment.items):
                flow.page.icon("tick", end, 22, flow.page.theme.accent)
        if lesson_results(self._games.by_item):
            button = Button("latest", tr("Your latest lessons"), partial(self._hand_in.open, None))
            form.row(flow, button, tr("Hand in what you have played by yourself"))
        elif not assignments:
            flow.paragraph(tr("When you open a link from your teacher, it is kept here."))

    def _open(self, assignment: ClassAssignment) -> None:
        self.navigator.push(self.screen_for(assignment))


def control_for(assignment: ClassAssignment) -> str:
    """Return the id of an assignment's row."""
    return f"work {assignment.id}"


class AssignmentScreen(form.ScrollingScreen):
    """A row for each lesson or challenge of one assignment, and the button that hands it in."""

    tint = GREEN

    def __init__(
        self,
        navigator: Navigator,
        games: _Games,
        starter: GameStarter,
        assignment: ClassAssignment,
        hand_in: HandingIn,
    ) -> None:
        super().__init__(navigator, "", f"play {assignment.items[0].id}")
        self._games = games
        self._starter = starter
        self._assignment = assignment
        self._hand_in = hand_in

    @property
    def title(self) -> str:
        """It is looked up late, as the assignment may have just changed the language."""
        return assignment_title(self._assignment)

    def fill(self, flow: Flow) -> None:
        """Lay out the rows. The first that is not passed yet stands out."""
        results = self._games.results_in(self._assignment)
        next_id = self._next_id()
        for item in self._assignment.items:
            result, setup = results.get(item.id), setup_of(item)
            assert setup
            play = partial(self._play, setup, bool(result and result.passed))
            button = Button(f"play {item.id}", item_title(item), play, selected=item.id == next_id)
            end = form.row(flow, button, describe_result(result), 84)
            if not is_challenge(item.id):
                widgets.stars(flow.page, end, result.stars if result else 0, 24)
            elif result and result.passed:
                flow.page.icon("tick", end, 22, flow.page.theme.accent)
        if results and self._hand_in.is_delivered():
            flow.paragraph(tr("Your teacher has all your results."), flow.page.theme.accent)

    def play_next(self) -> None:
        """Start the first item that is not passed yet, if there is one."""
        for item in self._assignment.items:
            if item.id == self._next_id() and (setup := setup_of(item)):
                self.cursor.focus = f"play {item.id}"
                self._play(setup, False)

    def _next_id(self) -> str:
        results = self._games.results_in(self._assignment)
        passed = {item_id for item_id, result in results.items() if result.passed}
        return next((item.id for item in self._assignment.items if item.id not in passed), "")

    def main_button(self) -> Button:
        """Return the button that hands in, which stands out once all is passed but not sent."""
        hand_in = partial(self._hand_in.open, self._assignment)
        is_due = not (self._next_id() or self._hand_in.is_delivered())
        return Button("hand in", tr("Hand in"), hand_in, primary=is_due)

    def _play(self, setup: Setup, is_passed: bool) -> None:
        self._starter.introduce_and_play(course.only_the_proof(setup) if is_passed else setup)
