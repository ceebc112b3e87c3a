"""Asking which class, or which pupil."""

from functools import partial

from factorcade.i18n import tr
from factorcade.store.gradebook import Gradebook
from factorcade.store.roster import Roster
from factorcade.teach.name_order import pupil_order
from factorcade.teach.report import class_ids_in_order, class_title, names_in
from factorcade.ui.navigator import Navigator
from factorcade.ui.screen import Question
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.flow import Flow


class ClassChooser(Question[str], form.ScrollingScreen):
    """Answers with the id of a class, which may be `NO_CLASS`."""

    def __init__(
        self, navigator: Navigator, title: str, gradebook: Gradebook, other_than: str
    ) -> None:
        super().__init__(navigator, title, "back")
        self._gradebook = gradebook
        self._other_than = other_than

    def fill(self, flow: Flow) -> None:
        """Lay out a row for each class."""
        others = [key for key in class_ids_in_order(self._gradebook) if key != self._other_than]
        for class_id in others:
            name = class_title(self._gradebook, class_id)
            form.row(flow, Button(f"to {class_id}", name, partial(self.answer, class_id)))
        if not others:
            flow.paragraph(tr("There is no other class."))


class PupilChooser(Question[str], form.ScrollingScreen):
    """Answers with the id of a pupil."""

    width = 1000

    def __init__(
        self,
        navigator: Navigator,
        title: str,
        roster: Roster,
        gradebook: Gradebook,
        first_class: str,
        order: str,
        other_than: str = "",
    ) -> None:
        super().__init__(navigator, title, "back")
        self._classes: list[tuple[str, list[Button]]] = []
        for class_id in sorted(class_ids_in_order(gradebook), key=lambda key: key != first_class):
            names = names_in(class_id, gradebook, roster.players)
            ids = sorted(names, key=lambda key: pupil_order(roster.players[key], order))
            buttons = [
                Button(f"choose {key}", names[key], partial(self.answer, key))
                for key in ids
                if key != other_than
            ]
            if buttons:
                self._classes.append((class_title(gradebook, class_id), buttons))

    def fill(self, flow: Flow) -> None:
        """Lay out each class's pupils."""
        for name, buttons in self._classes:
            flow.heading(name)
            flow.buttons(buttons, 160)
        if not self._classes:
            flow.paragraph(tr("There is nobody else."))
