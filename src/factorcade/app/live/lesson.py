"""The teacher's view of a live lesson."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from factorcade.app.live import pupil_cards, words
from factorcade.app.live.cards_html import write_cards
from factorcade.app.live.connection import CallFailed, Connection
from factorcade.app.live.lesson_options import AssignmentQuestion, GoalQuestion, RaceQuestion
from factorcade.app.live.watcher import Watcher, describe_failure
from factorcade.app.sender import Sender
from factorcade.core.tasks import Tasks
from factorcade.i18n import tr, tr_context
from factorcade.learn.assignments import assignment_title
from factorcade.store.gradebook import Gradebook
from factorcade.store.names import file_name
from factorcade.teach.live.codes import address_to_type
from factorcade.teach.live.messages import (
    Cards,
    Decision,
    Empty,
    JoinRequest,
    NewRace,
    Presence,
    PupilRow,
    Release,
    Switches,
    TeacherView,
)
from factorcade.ui import widgets
from factorcade.ui.draw.page import GAP
from factorcade.ui.draw.shapes import LEFT
from factorcade.ui.navigator import Navigator
from factorcade.ui.screen import Question
from factorcade.ui.view import Effect, OpenPage, SignOut
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.dialog import Dialog, confirm, show_message
from factorcade.ui.widgets.flow import ROW, Flow

T = TypeVar("T")


class TeacherServices(NamedTuple):
    """What the live view needs."""

    navigator: Navigator
    tasks: Tasks
    connection: Connection
    gradebook: Gradebook
    sender: Sender
    emit: Callable[[Effect], None]
    key: str
    site: str
    """The address at which the tablets find the server."""


class LessonScreen(form.ScrollingScreen):
    """One class as it is now, with the buttons that steer its tablets and its projector."""

    width = 1240

    def __init__(self, services: TeacherServices, class_id: str) -> None:
        self._class_name = services.gradebook.classes[class_id]
        super().__init__(services.navigator, tr("Live: {name}", name=self._class_name), "projector")
        self._services = services
        self._class_id = class_id
        self._watcher = Watcher(services.connection, self._path("watch"), services.key, TeacherView)
        services.tasks.start(self._watcher.run())

    def _path(self, route: str) -> str:
        return f"classes/{self._class_id}/{route}"

    def close(self) -> None:
        """Stop watching. The lesson goes on."""
        self._watcher.stop()

    def wake_in(self) -> float | None:
        """Ask for a frame for each second of a race, and until the first view has come."""
        if view := self._watcher.view:
            return words.ms_to_next_second(view.race, self._services.connection.server_now)
        return None if self._watcher.problem else 0

    # What the buttons do

    async def _call(self, route: str, message: object, kind: type[T]) -> T | None:
        try:
            services = self._services
            return await services.connection.call(self._path(route), services.key, message, kind)
        except CallFailed as failure:
            show_message(self.navigator, tr("That did not work"), describe_failure(failure))
            return None

    async def _send(self, route: str, message: object) -> None:
        await self._call(route, message, Empty)

    async def _ask_and_send(self, route: str, make_question: Callable[[], Question[T]]) -> None:
        if (answer := await self.navigator.ask(make_question())) is not None:
            await self._send(route, answer)

    async def _open_projector(self, view: TeacherView) -> None:
        self._services.emit(OpenPage(f"projector#{view.projector_key}", in_new_tab=True))
        if not (view.code or _count_present(view)):  # The lesson is beginning.
            await self._send("switches", Switches(is_joining=True))

    async def _choose_assignment(self, view: TeacherView) -> None:
        assignments = self._services.gradebook.assignments_of(self._class_id)
        chosen = view.assignment.id if view.assignment else ""
        if answer := await self.navigator.ask(
            AssignmentQuestion(self.navigator, assignments, chosen)
        ):
            await self._send("switches", Switches(assignment=answer))

    async def _save_cards(self) -> None:
        if cards := await self._call("cards", Empty(), Cards):
            name = file_name(tr("Cards of {name}", name=self._class_name), ".html")
            page = write_cards(cards, self._class_name, self._services.site)
            await self._services.sender.save_file(name, page)

    async def _end_lesson(self) -> None:
        text = tr("This closes joining, clears the race, and lifts the pause and the silence.")
        ends = await confirm(
            self.navigator,
            tr("End the lesson?"),
            text,
            tr_context("not ending the lesson", "Go on"),
            tr("End it"),
        )
        all_off = Switches(is_joining=False, is_paused=False, is_muted=False)
        if ends and await self._call("switches", all_off, Empty) is not None:
            await self._send("race", NewRace())
            self.navigator.dismiss(self)

    async def _sign_out(self) -> None:
        text = tr("This browser forgets the teacher’s key. The lesson goes on.")
        if await confirm(self.navigator, tr("Sign out?"), text, tr("Cancel"), tr("Sign out")):
            self._services.emit(SignOut())

    async def _open_pupil(self, view: TeacherView, row: PupilRow) -> None:
        doing, going = words.describe_pupil(view, row)
        text = "\n".join(pupil_cards.describe_results(view, row)[:6]) or f"{going} {doing}".strip()
        choices = [Button("ok", tr("OK")), Button("release", tr("Free the name"))]
        if await self.navigator.ask(Dialog(self.navigator, row.name, text, choices)) != "release":
            return
        text = tr(
            "Every tablet of this pupil is signed out, and their card stops working. If somebody "
            "else has played under the name, you can remove all its live results for good."
        )
        choices = [
            Button("no", tr("Cancel")),
            Button("keep", tr("Keep the results")),
            Button("remove", tr("Remove the results")),
        ]
        answer = await self.navigator.ask(
            Dialog(self.navigator, tr("Free the name?"), text, choices)
        )
        if answer in ("keep", "remove"):
            await self._send("release", Release(row.id, answer == "remove"))

    # Layout

    def fill(self, flow: Flow) -> None:
        """Lay out the buttons first, where nothing that happens in the class can move them."""
        if (view := self._watcher.view) is None:
            flow.paragraph(self._watcher.problem or tr("Loading…"))
            return
        flow.buttons(self._buttons(view), 150 if flow.page.spacious else 105)
        form.problem(flow, self._watcher.problem)
        self._fill_warnings(flow, view)
        flow.paragraph(" ".join(self._describe_lesson(view)))
        self._fill_requests(flow, view.requests)
        flow.paragraph(pupil_cards.describe_class(view), flow.page.theme.text)
        pupil_cards.fill_cards(flow, view, partial(self._open_pupil, view))
        more = [
            Button("assignment", tr("Assignment"), partial(self._choose_assignment, view)),
            Button("cards", tr("Cards to print"), self._save_cards),
            Button("end", tr("End the lesson"), self._end_lesson),
            Button("sign out", tr("Sign out"), self._sign_out),
        ]
        flow.buttons(more, 150)

    def _buttons(self, view: TeacherView) -> list[Button]:
        def switch(name: str, label: str, is_on: bool, change: Switches) -> Button:
            return Button(name, label, partial(self._send, "switches", change), selected=is_on)

        race = partial(RaceQuestion, self.navigator, bool(view.race))
        goal = partial(GoalQuestion, self.navigator, bool(view.goal))
        is_open, is_paused, is_muted = bool(view.code), view.is_paused, view.is_muted
        hides = view.hides_names
        return [
            Button("projector", tr("Projector"), partial(self._open_projector, view), primary=True),
            switch("joining", tr("Let pupils join"), is_open, Switches(is_joining=not is_open)),
            switch("pause", tr("Pause all"), is_paused, Switches(is_paused=not is_paused)),
            switch("mute", tr("Mute all"), is_muted, Switches(is_muted=not is_muted)),
            Button("race", tr("Race"), partial(self._ask_and_send, "race", race)),
            Button("goal", tr("Shared goal"), partial(self._ask_and_send, "goal", goal)),
            switch("names", tr("Hide names"), hides, Switches(hides_names=not hides)),
        ]

    def _fill_warnings(self, flow: Flow, view: TeacherView) -> None:
        if view.is_unreached:
            text = tr(
                "No tablet has reached this computer yet. If {address} does not open on one, they "
                "are on different networks, a firewall is in the way, or the Wi-Fi keeps devices "
                "apart. Without the server, pupils can open the assignment’s link on your "
                "school’s copy of Factorcade, and hand in with a link.",
                address=self._services.site,
            )
            form.problem(flow, text)
        if view.problem:
            text = tr(
                "Results are safe, but cannot be written to the gradebook just now: {reason}.",
                reason=view.problem,
            )
            form.problem(flow, text)

    def _describe_lesson(self, view: TeacherView) -> list[str]:
        here, total = _count_present(view), len(view.pupils)
        sentences = [tr("Here: {count} of {total}.", count=here, total=total)]
        if view.is_paused:
            sentences.append(tr("Every screen is paused."))
        if view.is_muted:
            sentences.append(tr("Every tablet is silent."))
        if view.assignment:
            sentences.append(tr("Assignment: {title}.", title=assignment_title(view.assignment)))
        else:
            sentences.append(tr("There is no assignment, so pupils play what they like."))
        if view.code:
            address = address_to_type(self._services.site)
            sentences.append(tr("Code {code} at {address}.", code=view.code, address=address))
        if view.race and (left := view.race.ends - self._services.connection.server_now) > 0:
            time = words.format_time_left(min(left, view.race.ends - view.race.starts))
            sentences.append(tr("Race: {time} left.", time=time))
        if view.goal:
            goal = words.name_goal(view.goal)
            sentences.append(tr("{goal}: {count:,} so far.", goal=goal, count=view.goal_count))
        return sentences

    def _fill_requests(self, flow: Flow, requests: tuple[JoinRequest, ...]) -> None:
        def answer(control_id: str, label: str, numbers: tuple[int, ...], is_yes: bool) -> Button:
            send = partial(self._send, "decision", Decision(numbers, is_yes))
            return Button(control_id, label, send, primary=is_yes and len(numbers) == 1)

        for number, name in requests:
            answers, text = flow.take(ROW).cut_right(min(220, flow.w * 0.45), GAP)
            asking = tr("Tablet {number} asks to play as {name}.", number=number, name=name)
            flow.page.label(asking, text, 18, flow.page.theme.gold, LEFT)
            buttons = [
                answer(f"yes {number}", tr("Yes"), (number,), True),
                answer(f"no {number}", tr("No"), (number,), False),
            ]
            widgets.draw_buttons(flow.page, answers.split(2, gap=GAP), buttons)
        if len(requests) > 1:
            numbers = tuple(request.number for request in requests)
            flow.buttons([answer("yes to all", tr("Yes to all"), numbers, True)])


def _count_present(view: TeacherView) -> int:
    return sum(row.presence in (Presence.ACTIVE, Presence.IDLE) for row in view.pupils)
