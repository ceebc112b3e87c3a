"""Joining a class: the code, the list of names, and waiting for the teacher's yes."""

from functools import partial
from http import HTTPStatus

from factorcade.app.live.attendance import Attendance
from factorcade.app.live.connection import RETRY_MS, CallFailed, Connection
from factorcade.core.errors import BadInput
from factorcade.core.messages import Message
from factorcade.core.tasks import Refused, Tasks
from factorcade.i18n import error_sentence, tr
from factorcade.store.place import Memory
from factorcade.teach.live.codes import is_card, new_key, read_typed_code
from factorcade.teach.live.messages import Admission, Joining, NameList
from factorcade.ui.draw.shapes import CENTRE
from factorcade.ui.draw.theme import GREEN
from factorcade.ui.navigator import Navigator
from factorcade.ui.notices import Notices
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.dialog import Dialog
from factorcade.ui.widgets.field import Field
from factorcade.ui.widgets.flow import Flow

_TRIES = 3


def _describe_failure(failure: CallFailed) -> str:
    if failure.status == HTTPStatus.TOO_MANY_REQUESTS:
        return tr("Too many wrong codes have been typed. Scan the QR code, or wait a minute.")
    if failure.status in (HTTPStatus.FORBIDDEN, HTTPStatus.REQUEST_ENTITY_TOO_LARGE):
        return tr("This code lets nobody in just now. Ask your teacher for a new one.")
    return tr(
        "This tablet cannot reach your teacher’s computer. Check the Wi-Fi, or ask your teacher "
        "for a link to play and hand in with."
    )


class JoinScreen(form.ScrollingScreen):
    """Shows whichever step the pupil has got to."""

    tint = GREEN
    width = 1000

    def __init__(
        self,
        navigator: Navigator,
        notices: Notices,
        tasks: Tasks,
        connection: Connection,
        attendance: Attendance,
    ) -> None:
        super().__init__(navigator, Message("Join a class"), "code")
        self._notices = notices
        self._tasks = tasks
        self._connection = connection
        self._attendance = attendance
        attendance.join_screen = self
        self._field = Field("code", tr("The code on the big screen, or on your card"))
        self._code = self._pupil = self._problem = ""
        self._key = new_key()
        self._names: NameList | None = None
        self._is_busy = self._is_closed = self._can_retry = False
        self._waiting_as = 0

    def memory(self) -> Memory:
        """Return how far the pupil has got. The key may have been let in already."""
        return {
            "typed": self._field.value,
            "code": self._code,
            "pupil": self._pupil,
            "key": self._key,
        }

    def recall(self, memory: Memory) -> None:
        """Go on from there."""
        self._field.set(str(memory.get("typed", "")))
        self._key = str(memory.get("key", self._key))
        self._code, self._pupil = str(memory.get("code", "")), str(memory.get("pupil", ""))
        self.use_code(self._code, self._pupil)

    def close(self) -> None:
        """Stop waiting for the teacher."""
        self._is_closed = True

    def use_code(self, code: str, pupil_id: str = "") -> None:
        """Go on with a class's code or a card's."""
        if code and not self._is_busy:
            if (code, pupil_id) != (self._code, self._pupil):  # The last key may be let in already.
                self._key = self._attendance.members.key_for(pupil_id, code) or new_key()
            self._code, self._pupil = code, pupil_id
            self._tasks.start(self._go_on())

    def submit(self) -> None:
        """Go on with the code that has been typed."""
        try:
            self.use_code(read_typed_code(self._field.value))
        except BadInput as error:
            self._say(error_sentence(error))

    def _say(self, problem: str) -> None:
        self._problem = problem
        self._notices.announce(problem)

    async def _choose(self, pupil_id: str, name: str) -> None:
        choices = [Button("yes", tr("Yes, play")), Button("no", tr("No"))]
        question = Dialog(self.navigator, name, tr("Is this you?"), choices)
        if await self.navigator.ask(question) == "yes":
            self.use_code(self._code, pupil_id)

    async def _go_on(self) -> None:
        self._is_busy, self._can_retry, self._problem = True, False, ""
        try:
            for tries_left in reversed(range(_TRIES)):
                try:
                    await self._take_next_step()
                    return
                except CallFailed as failure:
                    if not (tries_left and failure.status == HTTPStatus.SERVICE_UNAVAILABLE):
                        raise
                    await self._connection.timer(RETRY_MS)
        except CallFailed as failure:
            self._can_retry = failure.status != HTTPStatus.FORBIDDEN
            self._names = self._names if self._can_retry else None
            self._say(_describe_failure(failure))
        except Refused as refusal:
            self._can_retry = True
            self._say(error_sentence(refusal))
        finally:
            self._is_busy, self._waiting_as = False, 0

    async def _take_next_step(self) -> None:
        call, wanted = self._connection.call, Joining(self._code, self._pupil)
        if self._pupil or is_card(self._code):
            admission = await call("join", self._key, wanted, Admission)
            while admission.waiting_as and not self._is_closed:
                self._waiting_as = admission.waiting_as
                admission = await call("join", self._key, wanted, Admission)
            self._waiting_as = 0
            if admission.pupil_ids:
                await self._enter()
                return
            self._pupil = ""
            self._say(tr("Your teacher has said no. Did you pick your own name?"))
        self._names = await call("names", "", wanted, NameList)
        self.cursor.focus = "back"

    async def _enter(self) -> None:
        card = self._code if is_card(self._code) else ""
        courier = await self._attendance.members.fetch_pupil(self._key, card)
        orders = await self._attendance.first_orders(courier)
        if not self._is_closed:
            await self._attendance.begin(courier.profile.id, orders)

    def fill(self, flow: Flow) -> None:
        """Lay out the present step."""
        if self._waiting_as:
            flow.paragraph(
                tr("This name is in use on another tablet."), flow.page.theme.text, CENTRE
            )
            flow.page.label(str(self._waiting_as), flow.take(110), 72, flow.page.theme.gold)
            text = tr("Show this number to your teacher, or scan your own card.")
            flow.paragraph(text, align=CENTRE)
        elif self._is_busy:
            flow.paragraph(tr("Asking your teacher’s computer."), align=CENTRE)
        else:
            form.problem(flow, self._problem)
            if self._can_retry:
                flow.buttons([Button("retry", tr("Try again"), self._go_on, primary=True)])
            if self._names:
                self._fill_names(flow, self._names)
            else:
                form.entry(flow, self._field, "ABCD-1234")
                flow.buttons([Button("join", tr("Join"), self.submit, primary=not self._can_retry)])

    def _fill_names(self, flow: Flow, names: NameList) -> None:
        flow.heading(tr("{name}: pick your name", name=names.class_name))
        buttons = [
            Button(f"pupil {key}", name, partial(self._choose, key, name))
            for key, name in names.names
        ]
        if buttons:
            flow.buttons(buttons, 160)
        else:
            flow.paragraph(tr("There are no pupils here yet."))
