"""Tutorials, the ladder of lessons, puzzles and practice."""

from datetime import date
from functools import partial

from factorcade.app import starting, words
from factorcade.app.journey.progress import draw_progress
from factorcade.app.session import Session
from factorcade.core.setup import LESSON, PUZZLE, TUTORIAL
from factorcade.games.registry import GAMES
from factorcade.learn import course, mastery
from factorcade.learn import words as learning
from factorcade.learn.mastery import Standing
from factorcade.learn.practice import practice
from factorcade.play.last_choices import with_aids
from factorcade.ui import widgets
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.flow import Flow

_DAYS = 14


class LearnScreen(form.ScrollingScreen):
    title = words.LEARN

    def __init__(self, session: Session) -> None:
        super().__init__(session, f"tab {LESSON}")
        self._session, self._tab = session, LESSON
        self._seen = -1
        self._stars: dict[str, int] = {}
        self._factors: dict[int, Standing] = {}
        self._days: dict[date, Standing] = {}

    def fill(self, flow: Flow) -> None:
        history = self._session.profile.history
        if self._seen < 0 or (history.complete and self._seen != history.book.changes):
            self._seen, games = history.book.changes, history.book.games.values()
            self._stars = mastery.best_stars(games, LESSON) | mastery.best_stars(games, PUZZLE)
            self._factors = mastery.mastery(games)
            self._days = mastery.by_day(games, self._session.launch.utc_offset_minutes, _DAYS)
        form.choice(flow, "tab", words.LEARN_TABS, self._tab, partial(setattr, self, "_tab"))
        {LESSON: self._lessons, PUZZLE: self._puzzles}.get(self._tab, self._practice)(flow)

    def _lessons(self, flow: Flow) -> None:
        flow.heading(words.TUTORIALS)
        start = partial(starting.start_tutorial, self._session)
        games = [game for game in GAMES.values() if course.steps(TUTORIAL, game.id)]
        flow.buttons([Button(f"tutorial {g.id}", g.title, partial(start, g)) for g in games], 100)
        flow.heading(words.LADDER)
        ids = [course.brief_of(setup).id for setup in course.steps(LESSON)]
        upcoming = next((lesson for lesson in ids if lesson not in self._stars), "")
        for number, setup in enumerate(course.steps(LESSON), 1):
            assignment = course.brief_of(setup)
            assert setup.goal
            stars, name = self._stars.get(assignment.id, 0), f"{number}. {assignment.title}"
            play = partial(starting.start, self._session, setup)
            spec = Button(
                assignment.id,
                words.with_stars(name, stars),
                play,
                caption=name,
                selected=assignment.id == upcoming or None,
            )
            share = Button(
                f"share {assignment.id}",
                words.SHARE,
                partial(self._session.share, setup),
                "export",
                "",
            )
            end = form.row(
                flow, spec, f"{GAMES[setup.game].title}. {learning.goal(setup.goal)}", 66, share
            )
            widgets.stars(flow.page, end, stars, 20)

    def _puzzles(self, flow: Flow) -> None:
        page, ladder = flow.page, course.steps(PUZZLE)
        for game in GAMES.values():
            if puzzles := course.steps(PUZZLE, game.id):
                flow.heading(game.title)
            for setup, rect in zip(
                puzzles, flow.cells(len(puzzles), flow.columns_of(50, 8), 56), strict=True
            ):
                assignment = course.brief_of(setup)
                solved = assignment.id in self._stars
                label = (
                    words.SOLVED_NAME.format(name=assignment.title) if solved else assignment.title
                )
                spec = Button(
                    assignment.id,
                    label,
                    partial(self._session.play, setup),
                    "tick" * solved,
                    str(ladder.index(setup) + 1),
                    solved,
                )
                widgets.button(page, rect, spec)

    def _practice(self, flow: Flow) -> None:
        flow.heading(learning.PRACTICE)
        flow.paragraph(words.PRACTICE_NOTE)
        games = [game for game in GAMES.values() if game.planner]
        flow.buttons(
            [Button(f"practise {g.id}", g.title, partial(self._practise, g.id)) for g in games]
        )
        draw_progress(flow, self._factors, self._days)

    def _practise(self, game: str) -> None:
        session = self._session
        weak = mastery.weak_factors(session.profile.book.games.values())
        starting.start(
            session, with_aids(practice(game, weak, session.new_seed()), session.preferences.aids)
        )
