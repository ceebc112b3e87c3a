"""The list of tutorials, lessons and puzzles, and the tab with progress and practice."""

from datetime import date
from functools import partial
from typing import Any

from factorcade.app.journey.progress import draw_progress
from factorcade.app.starter import GameStarter
from factorcade.core.clock import WallClock
from factorcade.core.ids import IdSource
from factorcade.core.messages import Message
from factorcade.core.setup import LESSON, PRACTICE, PUZZLE, TUTORIAL, Setup
from factorcade.games.registry import GAMES, games_with_lessons
from factorcade.games.spec import GameSpec
from factorcade.i18n import tr, tr_plural, translate
from factorcade.learn import course, mastery
from factorcade.learn.mastery import ChanceCount
from factorcade.learn.practice import practice_setup
from factorcade.store.place import Memory, recalled
from factorcade.store.profile import Profile
from factorcade.ui import widgets
from factorcade.ui.draw.theme import GREEN
from factorcade.ui.navigator import Navigator
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.flow import Flow

_DAYS_SHOWN = 14


def lesson_names(number: int, setup: Setup) -> tuple[str, str]:
    """Return a lesson's numbered title, and a line with its game and its goal."""
    game = GAMES[setup.game]
    assert setup.goal
    name = tr("{number}. {title}", number=number, title=course.title_of(setup.assignment))
    return name, tr("{name}. {detail}", name=game.title, detail=game.describe_goal(setup.goal))


class LessonsScreen(form.ScrollingScreen):
    """The screen behind the menu's card of the course."""

    tint = GREEN

    def __init__(
        self,
        navigator: Navigator,
        profile: Profile,
        clock: WallClock,
        ids: IdSource,
        starter: GameStarter,
    ) -> None:
        super().__init__(navigator, Message("Learn"), f"tab {LESSON}")
        self._profile = profile
        self._clock = clock
        self._ids = ids
        self._starter = starter
        self._tab = LESSON
        self._read_at: int | None = None
        self._stars: dict[str, int] = {}
        self._factors: dict[int, ChanceCount] = {}
        self._days: dict[date, ChanceCount] = {}

    def memory(self) -> Memory:
        """Return the chosen tab."""
        return {"tab": self._tab}

    def recall(self, memory: Memory) -> None:
        """Choose that tab again."""
        self._tab = recalled(memory, "tab", (LESSON, PUZZLE, PRACTICE), self._tab)

    def _refresh(self) -> None:
        """Count again if the games have changed, but not for each one of a loading history."""
        index = self._profile.index
        if self._read_at is None or (
            self._profile.history.complete and self._read_at != index.changes
        ):
            self._read_at, games = index.changes, index.games.values()
            self._stars = mastery.course_stars(games)
            self._factors = mastery.mastery(games)
            self._days = mastery.by_day(games, self._clock, _DAYS_SHOWN)

    def fill(self, flow: Flow) -> None:
        """Lay out the tabs, and the contents of the chosen one."""
        self._refresh()
        tabs = {LESSON: tr("Lessons"), PUZZLE: tr("Puzzles"), PRACTICE: tr("Progress")}
        form.choice(flow, "tab", tabs, self._tab, partial(setattr, self, "_tab"))
        if self._tab == LESSON:
            self._fill_tutorials(flow)
            self._fill_lessons(flow)
        elif self._tab == PUZZLE:
            for game in GAMES.values():
                self._fill_puzzles(flow, game)
        else:
            self._fill_progress(flow)

    def _fill_tutorials(self, flow: Flow) -> None:
        flow.heading(tr("How to play"))
        games = [game for game in GAMES.values() if course.entries(TUTORIAL, game.id)]
        flow.buttons(
            [
                Button(
                    f"tutorial {game.id}",
                    translate(game.title),
                    partial(self._starter.start_tutorial, game.id),
                )
                for game in games
            ],
            100,
        )

    def _fill_lessons(self, flow: Flow) -> None:
        flow.heading(tr("Lessons"))
        lessons = course.entries(LESSON)
        upcoming = next((lesson for lesson in lessons if lesson.id not in self._stars), None)
        for number, lesson in enumerate(lessons, 1):
            setup, stars = lesson.setup, self._stars.get(lesson.id, 0)
            name, detail = lesson_names(number, setup)
            label = tr_plural("{name}, {count} star", "{name}, {count} stars", stars, name=name)
            play = partial(self._starter.introduce_and_play, setup)
            button = Button(
                lesson.id, label, play, caption=name, selected=lesson is upcoming or None
            )
            widgets.stars(flow.page, form.row(flow, button, detail, 80), stars, 24)

    def _fill_puzzles(self, flow: Flow, game: GameSpec[Any]) -> None:
        puzzles = course.entries(PUZZLE, game.id)
        if puzzles:
            flow.heading(translate(game.title))
        cells = flow.cells(len(puzzles), flow.columns_of(50, 8), 56)
        for puzzle, rect in zip(puzzles, cells, strict=True):
            solved, title = puzzle.id in self._stars, course.title_of(puzzle.setup.assignment)
            label = tr("{name} is solved.", name=title) if solved else title
            play, number = partial(self._starter.play, puzzle.setup), course.entry_number(puzzle.id)
            button = Button(
                puzzle.id, label, play, "tick" if solved else "", str(number), primary=solved
            )
            widgets.draw_button(flow.page, rect, button)

    def _fill_progress(self, flow: Flow) -> None:
        flow.heading(tr("Practice"))
        flow.paragraph(tr("A short game that deals more of the factors that you miss most."))
        flow.buttons(
            [
                Button(
                    f"practise {game.id}", translate(game.title), partial(self._practise, game.id)
                )
                for game in games_with_lessons()
            ]
        )
        draw_progress(flow, self._factors, self._days)

    def _practise(self, game: str) -> None:
        weak = mastery.weak_factors(self._profile.index.games.values())
        setup = practice_setup(game, weak, self._ids.new_seed())
        self._starter.introduce_and_play(setup.with_aids(self._profile.preferences.aids))
