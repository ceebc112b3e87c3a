"""Choosing a lesson of the course, to hand out to a class."""

from collections.abc import Callable
from functools import partial

from factorcade.core.messages import Message
from factorcade.core.setup import Setup
from factorcade.games.registry import GAMES
from factorcade.i18n import tr, translate
from factorcade.learn import course, journey
from factorcade.ui.navigator import Navigator
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.flow import Flow


class HandOutScreen(form.ScrollingScreen):
    """A row for each lesson, which leads to its link, QR code and file."""

    def __init__(self, navigator: Navigator, share: Callable[[Setup], None]) -> None:
        super().__init__(
            navigator, Message("Hand out a lesson"), f"share {journey.lessons()[0].id}"
        )
        self._share = share

    def fill(self, flow: Flow) -> None:
        """Lay out the lessons, chapter by chapter."""
        for chapter in journey.CHAPTERS:
            flow.heading(translate(chapter.title))
            for lesson in chapter.lessons:
                setup, game = lesson.setup, GAMES[lesson.setup.game]
                detail = tr("{name}. {detail}", name=game.title, detail=game.describe_goal(setup))
                name = course.title_of(setup.assignment)
                button = Button(f"share {lesson.id}", name, partial(self._share, setup))
                end = form.row(flow, button, detail, 24)
                flow.page.icon("export", end, 22, flow.page.theme.muted)
