"""The list of classes: choosing, adding, renaming and deleting one."""

from functools import partial

from factorcade.app.teacher.open_class import OpenClass
from factorcade.core.messages import Message
from factorcade.i18n import tr, tr_context, tr_plural
from factorcade.store.gradebook_formats import NO_CLASS, SchoolClass
from factorcade.store.players import Players
from factorcade.teach.report import class_ids_in_order, class_title
from factorcade.ui.draw.page import Action
from factorcade.ui.navigator import Navigator
from factorcade.ui.notices import Notices
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.dialog import Dialog
from factorcade.ui.widgets.field import Field
from factorcade.ui.widgets.flow import Flow
from factorcade.ui.widgets.text_question import TextQuestion


class ClassesScreen(form.ScrollingScreen):
    """A row for each class, which opens it in the gradebook."""

    def __init__(
        self,
        navigator: Navigator,
        notices: Notices,
        players: Players,
        open_class: OpenClass,
        add_class: Action,
    ) -> None:
        super().__init__(navigator, Message("Classes"), f"open {open_class.id}")
        self._notices = notices
        self._players = players
        self._gradebook = players.gradebook
        self._open_class = open_class
        self._add_class = add_class

    def fill(self, flow: Flow) -> None:
        """Lay out the classes, and the button for a new one."""
        for class_id in class_ids_in_order(self._gradebook):
            name, count = (
                class_title(self._gradebook, class_id),
                len(self._gradebook.pupils_of(class_id)),
            )
            is_open = class_id == self._open_class.id
            button = Button(
                f"open {class_id}", name, partial(self._open, class_id), selected=is_open
            )
            label = tr("Rename or delete {name}", name=name)
            edit = Button(
                f"edit {class_id}", label, partial(self._edit, class_id, name), "settings", ""
            )
            detail = tr_plural("{count:,} pupil", "{count:,} pupils", count)
            form.row(flow, button, detail, extra=None if class_id == NO_CLASS else edit)
        flow.buttons([Button("add", tr("New class"), self._add_class, "plus")])

    def _open(self, class_id: str) -> None:
        self._open_class.choose(class_id)
        self.navigator.dismiss(self)

    async def _edit(self, class_id: str, name: str) -> None:
        question = TextQuestion(
            self.navigator,
            self._notices,
            name,
            [Field("name", tr_context("of a class", "Name"), name)],
            tr("Rename"),
            partial(self._gradebook.check_class_name, for_class=class_id),
            extras=[Button("delete", tr("Delete"), lambda: self._delete(class_id, name), "bin")],
            can_paste=False,
        )
        if new_name := await self.navigator.ask(question):
            self._gradebook.put_class(class_id, SchoolClass(new_name))

    async def _delete(self, class_id: str, name: str) -> None:
        text = tr(
            "Its pupils can stay, in no class, with their results. Or they can be erased with all "
            "their games and results, and then there is no way back."
        )
        choices = [
            Button("no", tr("Keep the class")),
            Button("class only", tr("Keep the pupils")),
            Button("pupils too", tr("Erase the pupils")),
        ]
        title = tr("Delete {name}?", name=name)
        answer = await self.navigator.ask(Dialog(self.navigator, title, text, choices))
        if answer in (None, "no"):
            return
        self.navigator.pop()
        pupil_ids = self._gradebook.pupils_of(class_id)
        if answer == "pupils too":
            roster = self._players.roster.players
            await self._players.erase_all(
                [key for key in roster if roster[key].class_id == class_id]
            )
        for pupil_id in pupil_ids:
            self._players.change(pupil_id, lambda old: old._replace(class_id=NO_CLASS))
        self._gradebook.put_class(class_id, SchoolClass(name, deleted=True))
