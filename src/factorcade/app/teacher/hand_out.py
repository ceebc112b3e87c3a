"""Choosing a lesson of the course, to hand out to a class."""

from collections.abc import Callable
from functools import partial

from factorcade.app.journey.lessons import lesson_names
from factorcade.core.messages import Message
from factorcade.core.setup import LESSON, Setup
from factorcade.learn import course
from factorcade.ui.navigator import Navigator
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.flow import Flow


class HandOutScreen(form.ScrollingScreen):
    """A row for each lesson, which leads to its link, QR code and file."""

    def __init__(self, navigator: Navigator, share: Callable[[Setup], None]) -> None:
        self._lessons = course.entries(LESSON)
        super().__init__(navigator, Message("Hand out a lesson"), f"share {self._lessons[0].id}")
        self._share = share

    def fill(self, flow: Flow) -> None:
        """Lay out the lessons."""
        for number, lesson in enumerate(self._lessons, 1):
            name, detail = lesson_names(number, lesson.setup)
            button = Button(f"share {lesson.id}", name, partial(self._share, lesson.setup))
            flow.page.icon("export", form.row(flow, button, detail, 24), 22, flow.page.theme.muted)
