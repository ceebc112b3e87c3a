"""The assignments that a class has been given, each of which can be handed out again."""

from collections.abc import Callable
from functools import partial

from factorcade.app.teacher.choosers import ClassChooser
from factorcade.app.teacher.open_class import OpenClass
from factorcade.core.clock import WallClock
from factorcade.core.ids import IdSource
from factorcade.core.messages import Message
from factorcade.i18n import format_date, format_series, tr
from factorcade.learn.assignments import assignment_title, item_title
from factorcade.store import limits
from factorcade.store.gradebook import Gradebook
from factorcade.store.gradebook_formats import ClassAssignment
from factorcade.store.names import clean_name
from factorcade.ui.navigator import Navigator
from factorcade.ui.notices import Notices
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.dialog import confirm
from factorcade.ui.widgets.field import Field
from factorcade.ui.widgets.flow import Flow
from factorcade.ui.widgets.text_question import TextQuestion


class AssignmentsScreen(form.ScrollingScreen):
    """A row for each assignment of the open class, which leads to its link and QR code."""

    def __init__(
        self,
        navigator: Navigator,
        notices: Notices,
        gradebook: Gradebook,
        open_class: OpenClass,
        clock: WallClock,
        ids: IdSource,
        share: Callable[[ClassAssignment], object],
        hand_out: Callable[[ClassAssignment], object],
    ) -> None:
        """`share` shows the link of an assignment that is kept, and `hand_out` keeps a new one."""
        super().__init__(navigator, Message("Assignments"), "back")
        self._notices = notices
        self._gradebook = gradebook
        self._open_class = open_class
        self._clock = clock
        self._ids = ids
        self._share = share
        self._hand_out = hand_out

    def fill(self, flow: Flow) -> None:
        """Lay out the assignments, the latest first."""
        assignments = self._gradebook.assignments_of(self._open_class.id)
        flow.paragraph(
            tr("Choose one to hand it out again. Its results stay.")
            if assignments
            else tr("Nothing has been handed out to this class yet.")
        )
        for each in assignments:
            day, items = format_date(self._clock.day_of(each.made)), map(item_title, each.items)
            label = tr("Rename, copy or delete {name}", name=assignment_title(each))
            form.row(
                flow,
                Button(f"share {each.id}", assignment_title(each), partial(self._share, each)),
                tr("{name}: {value}", name=day, value=format_series(items)),
                extra=Button(f"edit {each.id}", label, partial(self._edit, each), "settings", ""),
            )

    async def _edit(self, assignment: ClassAssignment) -> None:
        extras = [
            Button("copy", tr("Give to another class"), partial(self._copy, assignment)),
            Button("delete", tr("Delete"), partial(self._delete, assignment), "bin"),
        ]
        question = TextQuestion(
            self.navigator,
            self._notices,
            assignment_title(assignment),
            [Field("title", tr("Title"), assignment_title(assignment))],
            tr("Rename"),
            _read_title,
            extras=extras,
            can_paste=False,
        )
        title = await self.navigator.ask(question)
        if title and title != assignment_title(assignment):
            self._gradebook.put_assignment(assignment._replace(title=title))

    async def _copy(self, assignment: ClassAssignment) -> None:
        title = tr("For which class?")
        chooser = ClassChooser(self.navigator, title, self._gradebook, assignment.class_id)
        if (class_id := await self.navigator.ask(chooser)) is not None:
            new_id, now = self._ids.new_id(), self._clock.now_ms
            self._hand_out(assignment.for_pupils._replace(id=new_id, made=now, class_id=class_id))

    async def _delete(self, assignment: ClassAssignment) -> None:
        title = tr("Delete {name}?", name=assignment_title(assignment))
        text = tr("The pupils keep their stars, which you find under All lessons.")
        if await confirm(self.navigator, title, text, tr("Keep"), tr("Delete")):
            self._gradebook.put_assignment(assignment._replace(deleted=True))
            self.navigator.pop()


def _read_title(text: str) -> str:
    limits.check_text(text.strip(), limits.TITLE)
    return clean_name(text)
