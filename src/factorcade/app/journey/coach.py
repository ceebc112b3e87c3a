"""The coach's page: today's practice, and how the player stands with each skill."""

from collections.abc import Collection, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from factorcade.app.journey.charts import draw_days, draw_skills
from factorcade.app.starter import GameStarter
from factorcade.core.clock import WallClock
from factorcade.core.drill import Exercise
from factorcade.core.messages import Message
from factorcade.core.setup import Assignment
from factorcade.i18n import format_list, tr, tr_plural
from factorcade.learn import course, journey
from factorcade.learn.mastery import ChanceCount, Mastery, by_day, mastery
from factorcade.learn.mastery_text import prime_name, skill_name, table_name
from factorcade.learn.practice import plan_practice, practice_setup
from factorcade.learn.standing import best_stars
from factorcade.store.formats import Summary
from factorcade.store.profile import Profile
from factorcade.ui import widgets
from factorcade.ui.draw.shapes import LEFT
from factorcade.ui.draw.theme import GREEN
from factorcade.ui.navigator import Navigator
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.flow import Flow

_DAYS_SHOWN = 14


class _Findings(NamedTuple):
    """All that the page shows, which takes too long to work out in every frame."""

    mastery: Mastery
    plan: list[tuple[str, Exercise]]
    days: dict[date, ChanceCount]
    other_stars: list[tuple[Assignment, int]]
    """Those of each lesson that is not on the map: a teacher's, or one of the first release."""


class CoachScreen(form.ScrollingScreen):
    """Offers practice, and reports by times table, by prime and by topic."""

    tint = GREEN
    width = 1000

    def __init__(
        self, navigator: Navigator, profile: Profile, clock: WallClock, starter: GameStarter
    ) -> None:
        super().__init__(navigator, Message("Practice"), "practise")
        self._profile = profile
        self._clock = clock
        self._starter = starter
        self._found: tuple[object, _Findings] | None = None

    def _findings(self) -> _Findings:
        """Count again if the games have changed, but not for each one of a loading history."""
        profile, clock = self._profile, self._clock
        now = clock.today, profile.games_revision
        if self._found is None or self._found[0] != now:
            self._found = now, _find(profile.index.games.values(), clock)
        return self._found[1]

    def fill(self, flow: Flow) -> None:
        """Lay out the practice, the stars that the map does not show, the bars and the chart."""
        found, plan, days, other_stars = self._findings()
        names = format_list(dict.fromkeys(skill_name(skill) for skill, _ in plan))
        flow.paragraph(tr("Today: {skills}.", skills=names), flow.page.theme.text)
        practise = partial(self._starter.open_stop, practice_setup(plan))
        flow.buttons([Button("practise", tr("Practise"), practise, primary=True)])
        flow.paragraph(
            tr("What you miss most comes first. What you know comes back less and less often.")
        )
        if other_stars:
            flow.heading(tr("Stars from other lessons"))
            _draw_other_stars(flow, other_stars)
        flow.heading(tr("Times tables"))
        draw_skills(flow, [(table_name(n), count, 0) for n, count in found.tables.items()])
        flow.heading(tr("Your factors"))
        flow.paragraph(tr("How often you took a chance to divide by each prime, in any game."))
        primes = found.small_primes | found.primes
        draw_skills(flow, [(prime_name(prime), count, prime) for prime, count in primes.items()])
        flow.heading(tr("More skills"))
        draw_skills(flow, [(skill_name(topic), count, 0) for topic, count in found.topics.items()])
        if days:
            flow.heading(tr("Day by day"))
            draw_days(flow.page, flow.take(190), days)


def _find(games: Collection[Summary], clock: WallClock) -> _Findings:
    assignments = {game.assignment.id: game.assignment for game in games if game.assignment}
    stars = best_stars(games)
    other_stars = [
        (assignments[lesson_id], stars[lesson_id])
        for lesson_id in sorted(stars, key=course.entry_number)
        if not journey.chapter_of(lesson_id)
    ]
    days = by_day(games, clock, _DAYS_SHOWN)
    return _Findings(mastery(games), plan_practice(games, clock), days, other_stars)


def _draw_other_stars(flow: Flow, lessons: Sequence[tuple[Assignment, int]]) -> None:
    page, cells = flow.page, flow.cells(len(lessons), flow.columns_of(300, 3), 36)
    for cell, (assignment, stars) in zip(cells, lessons, strict=True):
        title = course.title_of(assignment)
        start, name = cell.cut_left(84, 8)
        widgets.stars(page, start, stars, 24)
        page.write(title, name, 17, align=LEFT)
        label = tr_plural("{name}, {count} star", "{name}, {count} stars", stars, name=title)
        page.describe(label, cell)
