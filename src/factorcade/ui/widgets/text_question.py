"""A page that asks for some text."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from factorcade.core.errors import BadInput
from factorcade.core.requests import Paste
from factorcade.i18n import error_sentence, tr
from factorcade.store.place import Memory
from factorcade.ui.navigator import Navigator
from factorcade.ui.notices import Notices
from factorcade.ui.screen import Question
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.dialog import showing_errors
from factorcade.ui.widgets.field import Field
from factorcade.ui.widgets.flow import ROW, Flow

T = TypeVar("T")


class TextQuestion(Question[T], form.ScrollingScreen):
    """Some text fields, and a button that accepts them."""

    def __init__(
        self,
        navigator: Navigator,
        notices: Notices,
        title: str,
        fields: Sequence[Field],
        accept_label: str,
        read: Callable[..., T],
        note: str = "",
        extras: Sequence[Button] = (),
        can_paste: bool = True,
    ) -> None:
        """Set the question up.

        Args:
            navigator: The stack that it is shown on.
            notices: Reads out what is wrong with the text.
            title: The page's title.
            fields: The fields. The first empty one has the focus.
            accept_label: The label of the button that accepts them.
            read: Makes the answer from the text of each field. If it raises BadInput, the page
                says why and stays open.
            note: An explanation under the buttons.
            extras: More buttons.
            can_paste: Whether there is a button that pastes into the last field.
        """
        super().__init__(navigator, title, next((f for f in fields if not f.value), fields[0]).id)
        self._notices = notices
        self._fields = fields
        self._at_first = {field.id: field.value for field in fields}
        self._read = read
        self._note = note
        self._problem = ""
        self._buttons = [Button("done", accept_label, self.submit, primary=True)]
        if can_paste:
            self._buttons.append(Button("paste", tr("Paste"), self._paste))
        self._buttons += extras

    def submit(self) -> None:
        """Answer with what the fields hold, or say what is wrong with it."""
        try:
            value = self._read(*(field.value for field in self._fields))
        except BadInput as error:
            self._problem = error_sentence(error)
            self._notices.announce(self._problem)
        else:
            self.answer(value)

    def memory(self) -> Memory:
        """Return what has been typed."""
        now = {field.id: field.value for field in self._fields}
        return {name: text for name, text in now.items() if text != self._at_first[name]}

    def recall(self, memory: Memory) -> None:
        """Put back what had been typed."""
        for field in self._fields:
            field.set(str(memory.get(field.id, field.value)))

    async def _paste(self) -> None:
        with showing_errors(self.navigator, tr("Nothing could be pasted")):
            self._fields[-1].set(await Paste())

    def fill(self, flow: Flow) -> None:
        """Lay out the fields, any problem and the buttons."""
        for field in self._fields:
            form.entry(flow, field, height=190 if field.lines else ROW)
        form.problem(flow, self._problem)
        flow.buttons(self._buttons, 100)
        if self._note:
            flow.paragraph(self._note)
