"""A page that asks for some text."""

from collections.abc import Callable, Sequence

from factorcade.app import words
from factorcade.app.session import Session
from factorcade.core.errors import BadInput
from factorcade.core.requests import Paste
from factorcade.i18n import error_sentence
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.field import Field
from factorcade.ui.widgets.flow import ROW, Flow


class EntryScreen(form.ScrollingScreen):
    """`accept` gets the text of each field. If it raises BadInput, the page says why and stays."""

    def __init__(
        self,
        session: Session,
        title: str,
        fields: Sequence[Field],
        verb: str,
        accept: Callable[..., object],
        note: str = "",
        extras: Sequence[Button] = (),
    ) -> None:
        super().__init__(session, next((f for f in fields if not f.value), fields[0]).id)
        self.title, self._session, self._fields = title, session, fields
        self._verb, self._accept, self._note, self._extras = verb, accept, note, extras
        self._problem = ""

    def submit(self) -> None:
        try:
            self._accept(*(field.value for field in self._fields))
        except BadInput as error:
            self._problem = error_sentence(error)
            self.shell.announce(self._problem)

    def _paste(self) -> None:
        async def paste() -> None:
            self._fields[-1].set(await Paste())

        self.shell.start(self._session.attempt(paste(), words.CANNOT_PASTE))

    def fill(self, flow: Flow) -> None:
        for field in self._fields:
            form.entry(flow, field, height=190 if field.lines else ROW)
        form.problem(flow, self._problem)
        done = Button("done", self._verb, self.submit, primary=True)
        paste = [Button("paste", words.PASTE, self._paste)] * (self._fields[-1].id != "name")
        flow.buttons([done, *paste, *self._extras], 100)
        if self._note:
            flow.paragraph(self._note)
